package network

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/jenga-alpha/jenga/internal/simd"
)

type algorithm uint32

// Saved optimiser states hold these numbers.
const (
	adam algorithm = iota
	rmsprop
	sgd
	stock // a Gorgonia solver, whose moments are not here
)

var optimizers = map[string]algorithm{"adam": adam, "rmsprop": rmsprop, "sgd": sgd}

// PyTorch's defaults.
const (
	adamBeta1, adamBeta2 = 0.9, 0.999
	rmspropDecay         = 0.99
	epsilon              = 1e-8
)

// An optimizer moves weights down a gradient. Gorgonia's solvers hide their state,
// which an exact resume needs.
type optimizer struct {
	stateHeader
	mean, square []float32 // running moments of the gradient
}

const stateVersion = 1

// stateHeader starts a saved state. The moments follow; all is little-endian.
type stateHeader struct {
	Version   uint32
	Algorithm algorithm
	Steps     uint64
	Rate      float64
}

func newOptimizer(kind algorithm, rate float64, parameters int) optimizer {
	return optimizer{stateHeader{stateVersion, kind, 0, rate}, make([]float32, parameters), make([]float32, parameters)}
}

// update takes one step along scale × gradient.
func (o *optimizer) update(weights, gradient []float32, scale float32) {
	o.Steps++
	switch o.Algorithm {
	case adam:
		// The moments start at zero. Correcting them for that is the same as
		// correcting the rate and epsilon.
		mean := 1 - math.Pow(adamBeta1, float64(o.Steps))
		root := math.Sqrt(1 - math.Pow(adamBeta2, float64(o.Steps)))
		step := simd.Adam{Scale: scale, Beta1: adamBeta1, Beta2: adamBeta2, Rate: float32(o.Rate * root / mean), Epsilon: float32(epsilon * root)}
		step.Update(weights, gradient, o.mean, o.square)
	case rmsprop: // Adam without momentum or correction
		step := simd.Adam{Scale: scale, Beta2: rmspropDecay, Rate: float32(o.Rate), Epsilon: epsilon}
		step.Update(weights, gradient, o.mean, o.square)
	case sgd:
		rate := float32(o.Rate) * scale
		for i, g := range gradient {
			weights[i] -= rate * g
		}
	}
}

func (o *optimizer) marshal() (data []byte, err error) {
	for _, part := range []any{o.stateHeader, o.mean, o.square} {
		if data, err = binary.Append(data, binary.LittleEndian, part); err != nil {
			return nil, err
		}
	}
	return data, nil
}

// unmarshal changes nothing unless data is a sound state for this optimiser.
func (o *optimizer) unmarshal(data []byte) error {
	var header stateHeader
	n, err := binary.Decode(data, binary.LittleEndian, &header)
	moments := make([]float32, 2*len(o.mean))
	switch {
	case err != nil:
		return errors.New("it is cut short")
	case header.Version != stateVersion:
		return errors.New("it comes from another version of jenga")
	case header.Algorithm != o.Algorithm:
		return errors.New("it belongs to another optimiser")
	case len(data)-n != binary.Size(moments):
		return errors.New("it belongs to a network of another size")
	}
	if _, err := binary.Decode(data[n:], binary.LittleEndian, moments); err != nil {
		return err
	}
	if !finite(moments...) || !finite(float32(header.Rate)) {
		return errors.New("it holds numbers that are not finite")
	}
	o.stateHeader = header
	copy(o.mean, moments)
	copy(o.square, moments[len(o.mean):])
	return nil
}
