package simd

import (
	"math"
	"sync"

	"github.com/x448/float16"
)

// A term is an element of A, and the start of the row of B that it multiplies.
type term struct {
	factor float32
	row    uint32
}

// multiplyPortable leaves out the zeros of A, which are most of what a ReLU gives.
func multiplyPortable(p *Product, c []float32) {
	var room [128]term
	for i := range p.M {
		row := c[i*p.N:][:p.N]
		clear(row[copy(row, p.Bias):])
		for k := 0; k < p.K; k += len(room) {
			terms := nonZero(room[:min(len(room), p.K-k)], p.A[i*p.ARow+k*p.ACol:], p.ACol, p.N)
			addRows(row, terms, p.B[k*p.N:])
		}
		if p.ReLU {
			for j, v := range row {
				row[j] = choose(v < 0, 0, v)
			}
		}
	}
}

// nonZero reads len(room) elements of a, stride apart, and returns those that
// are not 0 as terms for rows of the given width. Inlined, it would run out of registers.
//
//go:noinline
func nonZero(room []term, a []float32, stride, width int) []term {
	count := 0
	for k := range room {
		factor := a[k*stride]
		room[count] = term{factor, uint32(k * width)}
		if math.Float32bits(factor)<<1 != 0 { // compiles without a branch
			count++
		}
	}
	return room[:count]
}

// addRows adds the terms to sum, eight columns at a time so that these stay in registers.
func addRows(sum []float32, terms []term, b []float32) {
	for ; len(sum) >= 8; sum, b = sum[8:], b[8:] {
		s0, s1, s2, s3, s4, s5, s6, s7 := sum[0], sum[1], sum[2], sum[3], sum[4], sum[5], sum[6], sum[7]
		for _, t := range terms {
			// The second bounds check keeps the compiler from making all eight products first, and spilling.
			r := b[int(t.row) : int(t.row)+4]
			s0 += t.factor * r[0]
			s1 += t.factor * r[1]
			s2 += t.factor * r[2]
			s3 += t.factor * r[3]
			r = b[int(t.row)+4 : int(t.row)+8]
			s4 += t.factor * r[0]
			s5 += t.factor * r[1]
			s6 += t.factor * r[2]
			s7 += t.factor * r[3]
		}
		sum[0], sum[1], sum[2], sum[3], sum[4], sum[5], sum[6], sum[7] = s0, s1, s2, s3, s4, s5, s6, s7
	}
	for j, s := range sum {
		for _, t := range terms {
			s += t.factor * b[int(t.row)+j]
		}
		sum[j] = s
	}
}

// choose picks between bits, which takes no branch: no processor can foresee a unit's sign.
func choose(first bool, a, b float32) float32 {
	bits, other := math.Float32bits(b), math.Float32bits(a)
	if first {
		bits = other
	}
	return math.Float32frombits(bits)
}

func dotsPortable(dst, rows, weights []float32, bias float32) {
	for i := range dst {
		sum := bias
		for k, x := range rows[i*len(weights):][:len(weights)] {
			sum += x * weights[k]
		}
		dst[i] = sum
	}
}

func gatePortable(dst, x, gate []float32, slope float32) {
	for i := range dst {
		dst[i] = choose(gate[i] > 0, x[i], slope*x[i])
	}
}

func standardisePortable(x, shift, scale []float32) {
	for i := range x {
		x[i] = (x[i] - shift[i]) * scale[i]
	}
}

func shrinkPortable(weights []float32, factor float32) {
	for i, w := range weights {
		if w*w < leastWeight*leastWeight {
			w = 0
		}
		weights[i] = factor * w
	}
}

// A table converts halves without a branch.
var floatOfHalf = sync.OnceValue(func() *[1 << 16]float32 {
	lookup := new([1 << 16]float32)
	for bits := range lookup {
		lookup[bits] = float16.Frombits(uint16(bits)).Float32()
	}
	return lookup
})

func widenPortable(dst []float32, halves []uint16) {
	lookup := floatOfHalf()
	for i := range dst {
		dst[i] = lookup[halves[i]]
	}
}

func transposePortable(dst, src []float32, rows, cols int) {
	for i := range rows {
		for j, v := range src[i*cols:][:cols] {
			dst[j*rows+i] = v
		}
	}
}

func adamPortable(a Adam, weights, gradient, mean, square []float32) {
	for i := range weights {
		g := a.Scale * gradient[i]
		m := a.Beta1*mean[i] + (1-a.Beta1)*g
		if size := math.Float32frombits(math.Float32bits(m) &^ (1 << 31)); size < smallestMean { // no branch on the sign
			m = 0
		}
		s := a.Beta2*square[i] + (1-a.Beta2)*(g*g)
		if s < smallestSquare { // quicker than max
			s = smallestSquare
		}
		mean[i], square[i] = m, s
		weights[i] -= a.Rate * m / (float32(math.Sqrt(float64(s))) + a.Epsilon)
	}
}
