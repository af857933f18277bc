package agent

import (
	"math"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/jenga-alpha/jenga/agent/network"
)

const (
	// sampleSize is how many remembered moves the scales are measured on.
	sampleSize = 1024
	// leastStd limits how far a feature is scaled up: one that has hardly varied so far may soon do so.
	leastStd = 0.2
)

func identity(features int) network.Scaling {
	return network.Scaling{Shift: make([]float32, features), Scale: slices.Repeat([]float32{1}, features), OutputScale: 1}
}

// normaliseIfDue measures the features and returns anew whenever the number of batches
// has doubled, so that one learning rate and one temperature suit every game. As in
// PopArt (van Hasselt et al., 2016), the weights change so that the outputs do not.
func (d *DQN) normaliseIfDue() {
	if bits.OnesCount64(uint64(d.counts.Learned)) > 1 {
		return
	}
	b := d.sample(sampleSize, 1, d.config.generator(sampleStream, d.counts.Learned))
	columns, weights := columnsOf(b.rows, d.features), float64s(b.weights)

	inputs := identity(d.features)
	if d.config.NormaliseInputs {
		for i, column := range columns {
			mean, std := stat.PopMeanStdDev(column, weights)
			inputs.Shift[i], inputs.Scale[i] = float32(mean), float32(1/max(leastStd, std))
		}
	}
	whole := d.estimators()[0]
	shift, scale, noise := whole.scaling.OutputShift, whole.scaling.OutputScale, d.value.scaling.OutputScale
	mean, std := stat.PopMeanStdDev(float64s(b.targets), float64s(b.valueWeights))
	if d.counts.LargestReward > 0 && std+math.Abs(mean) > 0 {
		if d.config.RewardScale == 0 {
			shift, scale = float32(mean), float32(max(std, math.Abs(mean)/10))
		}
		noise = max(scale/20, d.rmsError(b))
	}
	if d.rescale(whole, inputs, shift, scale); d.position != nil {
		// Moves differ far less than positions do. On the scale of those, weight decay would kill this stream.
		d.rescale(d.value, inputs, 0, noise)
	}
	if d.collapse != nil {
		d.rescale(d.collapse, inputs, 0, 1)
		d.fitCollapseReward(b.indices, columns)
	}
	d.updateOnline()
}

// returnStd returns the standard deviation of the returns as last measured, or 1 / reward-scale.
func (d *DQN) returnStd() float64 { return float64(d.estimators()[0].scaling.OutputScale) }

// rmsError returns the root mean square of the temporal-difference errors in a batch.
func (d *DQN) rmsError(b *batch) float32 {
	squares := make([]float32, len(b.targets))
	d.scorer.Score(d.online.Value, b.rows, squares)
	for k, value := range squares {
		squares[k] = (value - b.targets[k]) * (value - b.targets[k])
	}
	return float32(math.Sqrt(stat.Mean(float64s(squares), float64s(b.valueWeights))))
}

// rescale gives an estimator another scaling. Untrained weights suit it as they are.
func (d *DQN) rescale(e *estimator, inputs network.Scaling, shift, scale float32) {
	s := network.Scaling{Shift: slices.Clone(inputs.Shift), Scale: slices.Clone(inputs.Scale), OutputShift: shift, OutputScale: scale}
	trained := d.counts.Learned > 0 || d.counts.Pretrained
	if trained {
		e.net.Fold(e.scaling)
	}
	for _, i := range e.masked {
		if !trained || e.net.Ignores(i) { // weights that were trained elsewhere may rely on it
			s.Scale[i] = 0
		}
	}
	if trained {
		e.net.Fold(s.Inverse())
	}
	e.scaling = s
}

// fitCollapseReward finds the reward of a collapse as a weighted sum of the features, since
// a model sees nothing else. Matching pursuit adds the best column at a time, so a reward that
// is constant, or that one column tells, is found exactly and holds for unseen positions too.
func (d *DQN) fitCollapseReward(moves []int, columns [][]float64) {
	const mostSteps, closeEnough = 100, 1e-5 // the share of the variance that may be left
	residual := make([]float64, len(moves))
	for k, i := range moves {
		residual[k] = float64(d.memory.Outcome(i).CollapseReward)
	}
	weights, bias, means := make([]float32, len(columns)), centre(residual), make([]float64, len(columns))
	for i, column := range columns {
		means[i] = centre(column)
	}
	tolerance := closeEnough*floats.Dot(residual, residual) + 1e-9
	for step := 0; step < mostSteps && floats.Dot(residual, residual) > tolerance; step++ {
		best, slope, gain := 0, 0.0, 0.0
		for i, column := range columns {
			if xx, xy := floats.Dot(column, column), floats.Dot(column, residual); xx > 1e-9 && xy*xy/xx > gain {
				best, slope, gain = i, xy/xx, xy*xy/xx
			}
		}
		floats.AddScaled(residual, -slope, columns[best])
		weights[best], bias = weights[best]+float32(slope), bias-slope*means[best]
	}
	d.online.CollapseReward.CopyFrom(linear(weights, float32(bias)))
}

// linear returns the network that gives a weighted sum of its inputs.
func linear(weights []float32, bias float32) *network.Network {
	net, _ := network.FromLayers([]network.Layer{{In: len(weights), Out: 1, Weights: weights, Biases: []float32{bias}}}, nil) // Validate has checked the width
	return net
}

// centre subtracts the mean, and returns it.
func centre(values []float64) (mean float64) {
	mean = stat.Mean(values, nil)
	floats.AddConst(-mean, values)
	return mean
}

func columnsOf(rows []float32, width int) [][]float64 {
	columns := make([][]float64, width)
	for j := range columns {
		columns[j] = make([]float64, len(rows)/width)
		for i := range columns[j] {
			columns[j][i] = float64(rows[i*width+j])
		}
	}
	return columns
}

func float64s(values []float32) []float64 { return columnsOf(values, 1)[0] }
