package network

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/internal/simd"
)

// dense is the arithmetic of one layer. Its parameters are an (in+1)×out
// matrix: a row of weights for each input, then the biases. In that order the
// forward product reads them as they lie.
type dense struct {
	in, out    int
	activation activation
	offset     int // of its parameters among the network's
}

// part returns the layer's part of a network's parameters, or of their gradient.
func (d dense) part(all []float32) []float32 {
	return all[d.offset:][:(d.in+1)*d.out]
}

func (d dense) split(parameters []float32) (weights, biases []float32) {
	return parameters[:d.in*d.out], parameters[d.in*d.out:]
}

// randomise draws the weights, and leaves the biases.
func (d dense) randomise(parameters []float32, rng *rand.Rand) {
	variance := 1 / float64(d.in)
	if d.activation == relu || d.activation == leakyReLU {
		variance *= 2 // half of the units are off
	}
	bound := math.Sqrt(3 * variance)
	weights, _ := d.split(parameters)
	for i := range weights {
		weights[i] = float32(bound * (2*rng.Float64() - 1))
	}
}

func (d dense) export(parameters []float32) Layer {
	weights, biases := d.split(parameters)
	l := Layer{d.in, d.out, make([]float32, len(weights)), slices.Clone(biases)}
	simd.Transpose(l.Weights, weights, d.in, d.out)
	return l
}

// forward computes y = activation(x·weights + biases).
func (d dense) forward(y, x, parameters []float32) { d.forwardSparse(y, x, parameters, nil) }

// forwardSparse skips the zeros among the weights, if it is given their strips.
func (d dense) forwardSparse(y, x, parameters []float32, strips []simd.Strip) {
	weights, biases := d.split(parameters)
	if d.out == 1 && d.activation == linear {
		simd.Dots(y, x, weights, biases[0])
		return
	}
	p := simd.Product{
		M: len(y) / d.out, K: d.in, N: d.out,
		A: x, ARow: d.in, ACol: 1,
		B: weights, Bias: biases, ReLU: d.activation == relu, Strips: strips,
	}
	p.Into(y)
	d.activation.apply(y)
}

var one = []float32{1}

// parameterGradient computes xᵀ·dz for the weights and dz's column sums for the biases.
func (d dense) parameterGradient(gradient, x, dz []float32) {
	weights, biases := d.split(gradient)
	batch := len(dz) / d.out
	p := simd.Product{M: d.in, K: batch, N: d.out, A: x, ARow: 1, ACol: d.in, B: dz}
	if d.out == 1 { // dzᵀ·x lies the same in memory, and fills whole vectors
		p = simd.Product{M: 1, K: batch, N: d.in, A: dz, ACol: 1, B: x}
	}
	p.Into(weights)
	p = simd.Product{M: 1, K: batch, N: d.out, A: one, B: dz}
	p.Into(biases)
}

// inputGradient computes dx = dz·weightsᵀ. Scratch has room for the weights.
func (d dense) inputGradient(dx, dz, parameters, scratch []float32) {
	simd.Transpose(scratch, parameters, d.in, d.out)
	p := simd.Product{M: len(dz) / d.out, K: d.out, N: d.in, A: dz, ARow: d.out, ACol: 1, B: scratch}
	p.Into(dx)
}
