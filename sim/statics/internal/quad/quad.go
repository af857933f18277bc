// Package quad is arithmetic on four numbers at once.
//
// A kernel is a function that takes pointers to structs of numbers, and works
// on them through this package alone: it neither branches on them nor does
// arithmetic of its own. As it stands, it is slow Go. Under the build tag
// "trace" the arithmetic is recorded instead, and Generate turns the record into
// AVX2 assembly, and into quicker Go for other processors.
// So each kernel is written once.
package quad

// A Quad is four numbers, its lanes. Methods work lane by lane.
type Quad struct{ A, B, C, D float64 }

// All returns x in every lane.
func All(x float64) Quad { return Quad{x, x, x, x} }

// Of returns the numbers as lanes.
func Of(x [4]float64) Quad { return Quad{x[0], x[1], x[2], x[3]} }

// Lanes is the reverse of [Of].
func (q Quad) Lanes() [4]float64 { return [4]float64{q.A, q.B, q.C, q.D} }

// Sum adds up the lanes. It is not for kernels, which have [Sums].
func (q Quad) Sum() float64 { return (q.A + q.B) + (q.C + q.D) }

// Greatest returns the greatest lane. It is not for kernels.
func (q Quad) Greatest() float64 { return larger(larger(q.A, q.B), larger(q.C, q.D)) }

// larger is max without its care for NaN and signed zeros, which is slow.
func larger(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}
