package simd

import (
	"math"
	"slices"
)

// A Span is the indices from From up to, but without, To.
type Span struct{ From, To int }

// A Strip is some columns of a matrix, which are 0 in all but some rows.
type Strip struct {
	Columns Span
	Rows    []Span // in order; never empty
}

// leastGap is the fewest rows of zeros that are quicker to skip than to multiply.
const leastGap = 8

// FindStrips describes the left and right halves of a row-major matrix that has
// the given number of columns. It reuses the memory of an earlier result.
func FindStrips(earlier []Strip, matrix []float32, columns int) []Strip {
	strips := slices.Grow(earlier[:0], 2)[:2]
	left, right := &strips[0], &strips[1]
	left.find(matrix, columns, Span{0, columns / 2})
	right.find(matrix, columns, Span{columns / 2, columns})
	if slices.Equal(left.Rows, right.Rows) {
		left.Columns.To = columns
		return strips[:1]
	}
	return strips
}

func (s *Strip) find(matrix []float32, width int, columns Span) {
	s.Columns, s.Rows = columns, s.Rows[:0]
	for k := range len(matrix) / width {
		switch last := len(s.Rows) - 1; {
		case allZero(matrix[k*width:][columns.From:columns.To]):
		case last >= 0 && k-s.Rows[last].To < leastGap:
			s.Rows[last].To = k + 1
		default:
			s.Rows = append(s.Rows, Span{k, k + 1})
		}
	}
	if len(s.Rows) == 0 {
		s.Rows = append(s.Rows, Span{0, 1})
	}
}

func allZero(x []float32) bool {
	for ; len(x) >= 4; x = x[4:] {
		if (math.Float32bits(x[0])|math.Float32bits(x[1])|math.Float32bits(x[2])|math.Float32bits(x[3]))<<1 != 0 {
			return false
		}
	}
	return !slices.ContainsFunc(x, func(v float32) bool { return v != 0 })
}
