// Package simd holds the float32 arithmetic of small dense networks.
//
// Each routine has a portable form and, on amd64 and arm64, assembly that is chosen
// at run time. AVX2 and AVX-512 agree bit for bit; NEON and the portable form round
// differently, and a portable product skips the zeros of A even where B is not finite.
// Within one form, a row of a result never depends on other rows.
// Slices that are too short cause a panic.
package simd

import (
	"math"
	"slices"
)

//go:generate go run ./gen

// Each instructionSet includes those before it.
type instructionSet int

const portable instructionSet = 0

// active changes only in tests.
var active = detect()

// Portably runs a test's work without the assembly. Nothing else may use this package meanwhile.
func Portably(work func()) {
	defer func() { active = detect() }()
	active = portable
	work()
}

// A Product describes C = A·B + Bias, where A is M×K and B is K×N.
// B and C are row-major; no matrix is packed or copied.
type Product struct {
	M, K, N int
	// A[i*ARow+k*ACol] is element (i, k), so swapping the strides transposes A.
	A          []float32
	ARow, ACol int
	B          []float32
	Bias       []float32 // added to every row; may be nil
	ReLU       bool      // whether to raise negative results to 0
	// Strips, unless nil, are those of B, whose zeros may then be skipped.
	// If A is finite, that changes no more than the sign of a zero in C.
	Strips []Strip
}

// Into writes the product to c.
func (p *Product) Into(c []float32) {
	if p.M == 0 {
		return
	}
	_, _, _ = p.A[(p.M-1)*p.ARow+(p.K-1)*p.ACol], p.B[p.K*p.N-1], c[p.M*p.N-1]
	if p.Bias != nil {
		_ = p.Bias[p.N-1]
	}
	multiply(p, c)
}

// Dots sets dst[i] to bias plus the dot product of weights and row i of rows.
func Dots(dst, rows, weights []float32, bias float32) {
	if len(dst) == 0 {
		return
	}
	_ = rows[len(dst)*len(weights)-1]
	dots(dst, rows, weights, bias)
}

// Gate sets dst[i] to x[i] where gate[i] > 0, and to slope·x[i] elsewhere.
func Gate(dst, x, gate []float32, slope float32) {
	done := gateVectors(dst, x[:len(dst)], gate[:len(dst)], slope)
	gatePortable(dst[done:], x[done:], gate[done:], slope)
}

// Standardise sets x[i] to (x[i] − shift[i]) × scale[i].
func Standardise(x, shift, scale []float32) {
	done := standardiseVectors(x, shift[:len(x)], scale[:len(x)])
	standardisePortable(x[done:], shift[done:], scale[done:])
}

// leastWeight is far above the subnormal numbers, which would slow all arithmetic.
const leastWeight = 1e-12

// Shrink multiplies weights by a factor, and clears those that have all but vanished.
func Shrink(weights []float32, factor float32) {
	shrinkPortable(weights[shrinkVectors(weights, factor):], factor)
}

// Widen converts IEEE 754 16-bit floats.
func Widen(dst []float32, halves []uint16) {
	done := widenVectors(dst, halves[:len(dst)])
	widenPortable(dst[done:], halves[done:])
}

// Finite reports whether no value is NaN or infinite.
func Finite(values []float32) bool {
	var squares [1]float32
	if len(values) > 0 {
		Dots(squares[:], values, values, 0)
	}
	// The sum is quick, but large values overflow it too.
	return squares[0] <= math.MaxFloat32 || !slices.ContainsFunc(values, func(v float32) bool { return v-v != 0 })
}

// Transpose writes the transpose of the rows×cols matrix src to dst.
func Transpose(dst, src []float32, rows, cols int) {
	transpose(dst[:rows*cols], src[:rows*cols], rows, cols)
}

// Adam holds the coefficients of one update of the Adam optimiser.
type Adam struct {
	Scale        float32 // multiplies the gradient
	Beta1, Beta2 float32 // decay of the mean and of the mean square
	Rate         float32
	Epsilon      float32
}

// The moments of a weight that gets no gradient decay into denormal numbers,
// which are many times slower. These floors are far below Epsilon's effect.
const (
	smallestMean   = 1e-20
	smallestSquare = 1e-30
)

// Update folds gradient into its running mean and mean square, and moves weights.
func (a Adam) Update(weights, gradient, mean, square []float32) {
	n := len(weights)
	done := adamVectors(a, weights, gradient[:n], mean[:n], square[:n])
	adamPortable(a, weights[done:], gradient[done:], mean[done:], square[done:])
}
