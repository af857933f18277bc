package agent

import (
	"math"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// An estimator is a network that learns, with the scaling that keeps its inputs and output at about unit size.
type estimator struct {
	net     *network.Network
	learner *network.Learner
	scaling network.Scaling
	masked  []int // the features that it does not see
	epochs  int

	raw *network.Network // in a dueling network, net with the scaling folded in

	rows, targets, values []float32 // scratch
	scorer                network.Scorer
}

// newEstimator returns the nth estimator of an agent.
func newEstimator(c Config, spec network.Spec, settings network.LearnerConfig, n int64, masked []int) (*estimator, error) {
	net, err := network.New(spec, c.generator(weightStream, n))
	if err != nil {
		return nil, err
	}
	net.Fold(network.Scaling{OutputScale: 0.01}) // untrained, all moves look alike
	learner, err := network.NewLearner(net, settings)
	if err != nil {
		return nil, err
	}
	return &estimator{net: net, learner: learner, scaling: identity(spec.Inputs), masked: masked, epochs: c.Epochs, raw: net.Clone()}, nil
}

// residuals returns each raw target less the raw output for its row. The slice is valid until the next call.
func (e *estimator) residuals(rows, targets []float32) []float32 {
	e.values = resize(e.values, len(targets))
	e.scorer.Score(e.raw, rows, e.values)
	for k, target := range targets {
		e.values[k] = target - e.values[k]
	}
	return e.values
}

// standardised returns copies of raw rows and targets in the network's own scale. They are valid until the next call.
func (e *estimator) standardised(rows, targets []float32) (_, _ []float32) {
	e.rows, e.targets = append(e.rows[:0], rows...), e.targets[:0]
	e.scaling.Normalise(e.rows)
	for _, target := range targets {
		e.targets = append(e.targets, (target-e.scaling.OutputShift)/e.scaling.OutputScale)
	}
	return e.rows, e.targets
}

// store writes the network to dst in a form that takes raw features and gives the raw output.
func (e *estimator) store(dst *network.Network) *network.Network {
	dst.CopyFrom(e.net)
	dst.Fold(e.scaling)
	return dst
}

// load is the reverse of store.
func (e *estimator) load(src *network.Network) {
	e.net.CopyFrom(src)
	e.net.Fold(e.scaling.Inverse())
}

// storeEstimators writes V and the uncalibrated p to q.
func (d *DQN) storeEstimators(q network.Q) {
	if d.position == nil {
		d.value.store(q.Value)
	} else {
		q.Value.Join(d.position.store(d.position.raw), d.value.store(d.value.raw))
	}
	if d.collapse != nil {
		d.collapse.store(q.Collapse)
	}
}

// loadEstimators is the reverse of storeEstimators.
func (d *DQN) loadEstimators(q network.Q) error {
	if d.collapse != nil {
		d.collapse.load(q.Collapse)
	}
	if d.position == nil {
		d.value.load(q.Value)
		return nil
	}
	position, advantage, ok := q.Value.Split()
	if !ok {
		return fault.Input("the model is not a dueling network; set dueling to false, or train without it")
	}
	d.position.load(position)
	d.value.load(advantage)
	return nil
}

// updateOnline brings the online networks up to date with the estimators.
func (d *DQN) updateOnline() {
	d.storeEstimators(d.online)
	d.calibration.apply(d.online)
}

// updateAverage moves the average towards the estimators, by as much as they have learned since the last time.
func (d *DQN) updateAverage() {
	// The average spans at most the last tenth of the run so far, so it fits a run of any length.
	span := min(float64(d.config.Average), float64(d.counts.Learned)/10)
	keep := float32(math.Exp(-float64(d.counts.Learned-d.counts.Published) / span))
	latest := d.online.Clone()
	d.storeEstimators(latest)
	for i, net := range latest.Networks() {
		mean := d.average.Networks()[i].Parameters()
		for k, weight := range net.Parameters() {
			mean[k] = weight + keep*(mean[k]-weight)
			if max(mean[k], -mean[k]) < 1e-20 { // it would fade into subnormal numbers, which are slow
				mean[k] = 0
			}
		}
	}
	if d.collapse != nil {
		d.average.CollapseReward.CopyFrom(latest.CollapseReward) // which is not noisy
	}
}
