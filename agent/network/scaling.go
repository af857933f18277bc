package network

import (
	"fmt"
	"slices"

	"github.com/jenga-alpha/jenga/internal/simd"
)

// A Scaling relates the numbers that a network is fitted on, which are of about
// unit size, to the raw ones outside:
//
//	raw output = OutputShift + OutputScale × network((raw input − Shift) × Scale)
//
// Shift and Scale have one number for each input, or are both nil. A scale of 0 hides an input.
type Scaling struct {
	Shift, Scale             []float32
	OutputShift, OutputScale float32
}

// Inverse returns the scaling that undoes s.
func (s Scaling) Inverse() Scaling {
	inverse := Scaling{OutputShift: -s.OutputShift / s.OutputScale, OutputScale: 1 / s.OutputScale}
	for i, scale := range s.Scale {
		inverse.Shift, inverse.Scale = append(inverse.Shift, -s.Shift[i]*scale), append(inverse.Scale, 0)
		if scale != 0 {
			inverse.Scale[i] = 1 / scale
		}
	}
	return inverse
}

// Normalise turns rows of raw inputs into the network's, in place.
func (s Scaling) Normalise(rows []float32) {
	for width := len(s.Scale); width > 0 && len(rows) > 0; rows = rows[width:] {
		simd.Standardise(rows[:width], s.Shift, s.Scale)
	}
}

// Fold changes the first and last layers, or the ends of an [Expression], so that the network takes raw inputs and gives the raw output.
func (n *Network) Fold(s Scaling) {
	if len(s.Shift) != len(s.Scale) || s.Scale != nil && len(s.Scale) != n.spec.Inputs {
		panic(fmt.Sprintf("network: fold %d shifts and %d scales into %d inputs", len(s.Shift), len(s.Scale), n.spec.Inputs))
	}
	if n.body == nil {
		n.layers[0].foldInputs(n.parameters, s)
	} else {
		scales, offsets := n.inputScaling()
		for i, scale := range s.Scale {
			scales[i] *= scale
			offsets[i] -= scales[i] * s.Shift[i]
		}
	}
	output := n.layers[len(n.layers)-1].part(n.parameters)
	for i := range output {
		output[i] *= s.OutputScale
	}
	output[len(output)-1] += s.OutputShift
}

// Ignores reports whether an input is hidden, as a [Scaling] leaves it.
func (n *Network) Ignores(input int) bool {
	const trace = 1e-4 // an average of weights keeps this much of their random start, at most
	var weights []float32
	if n.body == nil {
		first := n.layers[0]
		weights = first.part(n.parameters)[input*first.out:][:first.out]
	} else {
		scales, _ := n.inputScaling()
		weights = scales[input:][:1]
	}
	return max(slices.Max(weights), -slices.Min(weights)) < trace
}

func (d dense) foldInputs(all []float32, s Scaling) {
	weights, biases := d.split(d.part(all))
	for i, scale := range s.Scale {
		row, shift := weights[i*d.out:][:len(biases)], s.Shift[i]
		for j := range biases {
			row[j] *= scale
			biases[j] -= row[j] * shift
		}
	}
}
