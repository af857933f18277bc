//go:build (amd64 || arm64) && !purego

package simd

import "math"

const (
	floatBytes = 4
	// blockK is how many rows of a tall B are used before the next, so
	// that they stay in the nearest cache. It does not change the result.
	blockK        = 64
	maxUnblockedK = 2 * blockK
)

// A tile is a kernel for a block of C. Strides are in bytes.
type tile struct {
	rows, cols int
	masked     bool // whether it can do fewer columns
	run        func(a, b, c, start, mask *float32, count, k, aRow, aCol, row, startRow int, floor float32)
}

var (
	zeros [64]float32
	// A lane is enabled by its sign bit.
	masks = [32]float32{-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1}
)

// laneMask returns a mask that enables the first n lanes.
func laneMask(n int) *float32 { return &masks[16-min(n, 16)] }

func multiply(p *Product, c []float32) {
	if active == portable {
		multiplyPortable(p, c)
		return
	}
	if p.Strips == nil {
		multiplyStrip(p, c, Span{0, p.N}, []Span{{0, p.K}})
	}
	for _, s := range p.Strips {
		multiplyStrip(p, c, s.Columns, s.Rows)
	}
}

// multiplyStrip computes some columns of c from some rows of B.
func multiplyStrip(p *Product, c []float32, columns Span, rows []Span) {
	tiles := tilesOf[active]
	for j := columns.From; j < columns.To; j += tiles[0].cols {
		for tiles[0].cols > columns.To-j && !tiles[0].masked {
			tiles = tiles[1:]
		}
		for _, r := range rows {
			terms := r.To - r.From
			if terms > maxUnblockedK {
				terms = blockK
			}
			for k := r.From; k < r.To; k += terms {
				block := Span{k, min(k+terms, r.To)}
				addTerms(p, c, tiles, Span{j, columns.To}, block, k == rows[0].From, block.To == rows[len(rows)-1].To)
			}
		}
	}
}

// addTerms adds the terms of some rows of B to as many of the columns of c as the
// first tile is wide. The first terms are added to the bias, and the last are followed by the ReLU.
func addTerms(p *Product, c []float32, tiles []tile, columns, rows Span, first, last bool) {
	j, k, floor := columns.From, rows.From, float32(math.Inf(-1))
	if p.ReLU && last {
		floor = 0
	}
	for i := 0; i < p.M; tiles = tiles[1:] {
		t := &tiles[0]
		count := (p.M - i) / t.rows
		if count == 0 {
			continue
		}
		start, startRow := &zeros[0], 0
		if !first {
			start, startRow = &c[i*p.N+j], floatBytes*p.N
		} else if p.Bias != nil {
			start = &p.Bias[j]
		}
		t.run(&p.A[i*p.ARow+k*p.ACol], &p.B[k*p.N+j], &c[i*p.N+j], start, laneMask(columns.To-j),
			count, rows.To-k, floatBytes*p.ARow, floatBytes*p.ACol, floatBytes*p.N, startRow, floor)
		i += count * t.rows
	}
}

// vectors returns how many whole vectors a kernel can do of n elements. Each of the
// functions below does that many, and leaves the elements after them to its portable twin.
func vectors(n int) int {
	if active == portable {
		return 0
	}
	return n / lanes
}

func gateVectors(dst, x, gate []float32, slope float32) (done int) {
	count := vectors(len(dst))
	if count > 0 {
		gateKernel(&dst[0], &x[0], &gate[0], count, slope)
	}
	return count * lanes
}

func adamVectors(a Adam, weights, gradient, mean, square []float32) (done int) {
	count := vectors(len(weights))
	if count > 0 {
		adamKernel(&weights[0], &gradient[0], &mean[0], &square[0], count,
			a.Scale, a.Beta1, 1-a.Beta1, a.Beta2, 1-a.Beta2, a.Rate, a.Epsilon, smallestMean, smallestSquare)
	}
	return count * lanes
}

func standardiseVectors(x, shift, scale []float32) (done int) {
	count := vectors(len(x))
	if count > 0 {
		standardiseKernel(&x[0], &shift[0], &scale[0], count)
	}
	return count * lanes
}

func shrinkVectors(weights []float32, factor float32) (done int) {
	count := vectors(len(weights))
	if count > 0 {
		shrinkKernel(&weights[0], count, factor, leastWeight*leastWeight)
	}
	return count * lanes
}

func widenVectors(dst []float32, halves []uint16) (done int) {
	count := vectors(len(dst))
	if count > 0 {
		widenKernel(&dst[0], &halves[0], count)
	}
	return count * lanes
}
