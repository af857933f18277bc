package network

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/blas/blas32"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/simd"
)

// ErrDiverged means that a batch gave a loss or a gradient that is not finite.
var ErrDiverged = errors.New("the loss or its gradient is no longer finite")

const (
	maxBatch = 1 << 16
	// maxBatchUnits bounds batch × the sum of the widths; each costs 12 bytes.
	maxBatchUnits = 1 << 26
)

// LearnerConfig says how a [Learner] fits its network.
type LearnerConfig struct {
	Batch        int    // rows in every step
	Loss         string // mse, huber, mae or [LogLoss]
	Optimizer    string // adam, rmsprop or sgd
	LearningRate float64
	ClipNorm     float64 // longest gradient, by its length over all weights; 0 for no limit
	WeightDecay  float64 // each step shrinks the weights by this times the learning rate, as in AdamW
}

// Validate reports whether the settings make sense.
func (c LearnerConfig) Validate() error {
	switch {
	case c.Batch < 1 || c.Batch > maxBatch:
		return fault.Input("a batch of %d rows is out of range; use 1 to %d", c.Batch, maxBatch)
	case !(c.LearningRate > 0) || math.IsInf(c.LearningRate, 0):
		return fault.Input("learning rate %v is out of range; use a positive number such as 0.001", c.LearningRate)
	case !(c.ClipNorm >= 0) || math.IsInf(c.ClipNorm, 0):
		return fault.Input("clip norm %v is out of range; use a positive number, or 0 for no limit", c.ClipNorm)
	}
	if _, err := lookUp("loss", c.Loss, losses); err != nil {
		return err
	}
	_, err := lookUp("optimizer", c.Optimizer, optimizers)
	return err
}

// A Learner fits a network to targets by gradient descent, changing it in
// place. It is not safe for concurrent use.
type Learner struct {
	net       *Network
	config    LearnerConfig
	graph     *graph
	optimizer optimizer
	solver    *solver // if not nil, it makes the updates, and optimizer only counts them
	l2        float32
}

// NewLearner returns a learner for net. Close it when done.
func NewLearner(net *Network, config LearnerConfig) (*Learner, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	units := 0
	for _, width := range net.spec.widths() {
		units += width
	}
	if most := maxBatchUnits / units; config.Batch > most {
		return nil, fault.Input("a batch of %d rows needs too much memory with this network; use at most %d", config.Batch, most)
	}
	g, err := newGraph(net, config.Batch, losses[config.Loss])
	if err != nil {
		return nil, err
	}
	l := &Learner{net: net, config: config, graph: g, optimizer: newOptimizer(optimizers[config.Optimizer], config.LearningRate, len(g.gradient))}
	if net.body != nil && net.body.Solver != nil {
		l.optimizer.Algorithm = stock
		if l.solver, err = newSolver(net.body.Solver, config.LearningRate, net.trained(), g.gradient); err != nil {
			return nil, cmp.Or(err, g.close())
		}
	}
	return l, nil
}

// Step makes one update from exactly one batch of rows and their targets, and
// returns the mean loss before it. Weights, unless nil, multiply each row's
// loss. After an error, such as [ErrDiverged], the network is as it was.
func (l *Learner) Step(rows, targets, weights []float32) (float64, error) {
	g := l.graph
	if len(rows) != len(g.rows) || len(targets) != len(g.targets) || weights != nil && len(weights) != len(g.weights) {
		panic(fmt.Sprintf("network: %d features, %d targets and %d weights for %d rows of %d",
			len(rows), len(targets), len(weights), len(g.targets), l.net.spec.Inputs))
	}
	copy(g.rows, rows)
	copy(g.targets, targets)
	for i := copy(g.weights, weights); i < len(g.weights); i++ {
		g.weights[i] = 1
	}
	if err := g.run(l.optimizer.Steps); err != nil {
		return 0, fmt.Errorf("run the network's graph: %w", err)
	}

	parameters := l.net.trained()
	if l.l2 > 0 {
		simd.Shrink(parameters, 1)
		blas32.Axpy(l.l2, vector(parameters), vector(g.gradient))
	}
	var squaredNorm [1]float32
	simd.Dots(squaredNorm[:], g.gradient, g.gradient, 0)
	if !finite(float32(g.loss), squaredNorm[0]) {
		return float64(g.loss), ErrDiverged
	}
	scale := 1.0
	if norm := math.Sqrt(float64(squaredNorm[0])); l.config.ClipNorm > 0 && norm > l.config.ClipNorm {
		scale = l.config.ClipNorm / norm
	}
	if l.config.WeightDecay > 0 {
		simd.Shrink(parameters, float32(max(0, 1-l.config.WeightDecay*l.optimizer.Rate)))
	}
	if l.solver != nil {
		l.optimizer.Steps++
		return float64(g.loss), l.solver.update(float32(scale), l.optimizer.Rate)
	}
	l.optimizer.update(parameters, g.gradient, float32(scale))
	return float64(g.loss), nil
}

func vector(data []float32) blas32.Vector { return blas32.Vector{N: len(data), Inc: 1, Data: data} }

// Errors returns value − target, or chance − target, for each row of the last step, as it was
// before the update. The next step overwrites the slice.
func (l *Learner) Errors() []float32 { return l.graph.errors }

// SetLearningRate sets the rate of the steps to come.
func (l *Learner) SetLearningRate(rate float64) { l.optimizer.Rate = rate }

// SetL2 adds l2/2 × the sum of the squared weights to what the steps to come minimise.
// The loss that [Learner.Step] returns leaves that penalty out.
func (l *Learner) SetL2(l2 float64) { l.l2 = float32(l2) }

// MarshalBinary returns the optimiser's state, with the learning rate but
// without the network's weights.
func (l *Learner) MarshalBinary() ([]byte, error) { return l.optimizer.marshal() }

// UnmarshalBinary restores a state from [Learner.MarshalBinary]. With the same
// weights and config, the steps that follow are the same bit for bit.
// It refuses if the learner has a Gorgonia solver.
func (l *Learner) UnmarshalBinary(data []byte) error {
	if l.solver != nil {
		return fault.Input("a Gorgonia solver keeps its state private, so its run cannot be resumed; " +
			"start a new run from the last model, and leave out the Solver in runs that you may want to resume")
	}
	if err := l.optimizer.unmarshal(data); err != nil {
		return fault.Input("cannot restore the optimiser's state: %w", err)
	}
	return nil
}

// Close releases the Gorgonia machine. The network stays usable.
func (l *Learner) Close() error { return l.graph.close() }
