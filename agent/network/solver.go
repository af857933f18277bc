package network

import (
	"fmt"
	"reflect"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// A solver lets one of Gorgonia's take the optimiser's place.
type solver struct {
	stock                     gorgonia.Solver
	firstRate                 float64
	weights, gradient, before []float32
	model                     []gorgonia.ValueGrad // one node, which views weights and gradient
}

// newSolver first tries a solver of the same kind on two weights.
func newSolver(create func(rate float64) gorgonia.Solver, rate float64, weights, gradient []float32) (*solver, error) {
	trial, s := bindSolver(create(rate), rate, []float32{0, 0}, []float32{1, -1}), bindSolver(create(rate), rate, weights, gradient)
	switch v := reflect.ValueOf(s.stock); {
	case s.stock == nil:
		return nil, fault.Input("the Solver function returned nil; leave it out to use the optimiser")
	case v.Kind() == reflect.Pointer && v.Type().Elem().Size() > 0 && s.stock == trial.stock:
		return nil, fault.Input("the Solver function returned the same solver twice; make a new one in each call, since each network needs its own")
	}
	if err := trial.update(1, rate); err != nil {
		return nil, fault.Input("%w; use another solver", err)
	}
	if !(trial.weights[0] < 0 && trial.weights[1] > 0) {
		return nil, fault.Input("the solver %T does not move weights down their gradient; use another, such as gorgonia.NewAdamSolver", s.stock)
	}
	return s, nil
}

func bindSolver(stock gorgonia.Solver, rate float64, weights, gradient []float32) *solver {
	buildMutex.Lock()
	defer buildMutex.Unlock()
	node := gorgonia.NewVector(gorgonia.NewGraph(), tensor.Float32, gorgonia.WithName("weights"), gorgonia.WithShape(len(weights)),
		gorgonia.WithValue(view(weights, len(weights))), gorgonia.WithGrad(view(gradient, len(gradient))))
	return &solver{stock, rate, weights, gradient, make([]float32, len(weights)), []gorgonia.ValueGrad{node}}
}

// update takes one step along scale × gradient. A solver cannot be told a new rate, so its step is scaled.
func (s *solver) update(scale float32, rate float64) error {
	// Under a gradient of 0 a solver's moments would fade into subnormal numbers, which are slow.
	const least = 1e-15
	for i, g := range s.gradient {
		if s.gradient[i] = scale * g; s.gradient[i] > -least && s.gradient[i] < least {
			s.gradient[i] = least
		}
	}
	copy(s.before, s.weights)
	if err := s.stock.Step(s.model); err != nil {
		copy(s.weights, s.before)
		return fmt.Errorf("the solver %T: %w", s.stock, err)
	}
	share := float32(rate / s.firstRate)
	for i, before := range s.before {
		s.weights[i] = before + share*(s.weights[i]-before)
	}
	return nil
}
