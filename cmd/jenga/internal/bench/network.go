package bench

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent/network"
)

// A Network is the time that one call takes on a batch of random rows.
type Network struct {
	Shape        string  `json:"shape"`
	Rows         int     `json:"rows"`
	Microseconds float64 `json:"microseconds"`
}

// A Shape is a network of ReLU layers with one output, and the size of a batch.
type Shape struct {
	Inputs int
	Hidden []int
	Rows   int
}

// shippedShapes have the plain features without and with placing, and the default and the widest hidden layers.
var shippedShapes = []Shape{{128, []int{64, 64}, 128}, {182, []int{64, 64}, 128}, {128, []int{96, 64}, 128}, {182, []int{96, 64}, 128}}

// Step times a step of Adam on squared error.
func (m Meter) Step(ctx context.Context, s Shape) (result Network, err error) {
	net, rows, targets, err := m.draw(s)
	if err != nil {
		return result, err
	}
	learner, err := network.NewLearner(net, network.LearnerConfig{Batch: s.Rows, Loss: "mse", Optimizer: "adam", LearningRate: 0.001})
	if err != nil {
		return result, err
	}
	seconds, err := m.perUnit(ctx, func() (int, error) {
		_, err := learner.Step(rows, targets, nil)
		return 1, err
	})
	return s.result(seconds), errors.Join(err, learner.Close())
}

// Score times the scoring of candidates.
func (m Meter) Score(ctx context.Context, s Shape) (Network, error) {
	net, rows, values, err := m.draw(s)
	if err != nil {
		return Network{}, err
	}
	const calls = 100 // enough to hide the reading of the clock
	score := net.Valuer()
	seconds, err := m.perUnit(ctx, func() (int, error) {
		for range calls {
			score(rows, values)
		}
		return calls, nil
	})
	return s.result(seconds), err
}

func (m Meter) draw(s Shape) (net *network.Network, rows, values []float32, err error) {
	rng := rand.New(rand.NewPCG(m.Seed, 0))
	numbers := make([]float32, s.Rows*(s.Inputs+1))
	for i := range numbers {
		numbers[i] = float32(rng.NormFloat64())
	}
	spec := network.Spec{Inputs: s.Inputs, Hidden: s.Hidden}
	for range s.Hidden {
		spec.Activations = append(spec.Activations, "relu")
	}
	net, err = network.New(spec, rng)
	return net, numbers[s.Rows:], numbers[:s.Rows], err
}

func (s Shape) result(seconds float64) Network {
	name := fmt.Sprint(s.Inputs)
	for _, width := range s.Hidden {
		name += fmt.Sprint("-", width)
	}
	return Network{name + "-1", s.Rows, seconds * 1e6}
}
