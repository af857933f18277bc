//go:build !purego

package simd

import (
	"math"

	"golang.org/x/sys/cpu"
)

func detect() instructionSet {
	switch {
	case !cpu.X86.HasAVX2 || !cpu.X86.HasFMA:
		return portable
	case !cpu.X86.HasAVX512F:
		return avx2
	}
	return avx512
}

const (
	floatBytes = 4
	lanes      = 8 // of an AVX2 vector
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
	tiles := tilesAVX2
	if active == avx512 {
		tiles = tilesAVX512
	}
	terms := p.K
	if terms > maxUnblockedK {
		terms = blockK
	}
	for j := 0; j < p.N; j += tiles[0].cols {
		for tiles[0].cols > p.N-j && !tiles[0].masked {
			tiles = tiles[1:]
		}
		for k := 0; k < p.K; k += terms {
			addTerms(p, c, tiles, j, k, min(terms, p.K-k))
		}
	}
}

// addTerms adds terms, from the kth on, to the strip of c that starts at
// column j and is as wide as the first tile.
func addTerms(p *Product, c []float32, tiles []tile, j, k, terms int) {
	floor := float32(math.Inf(-1))
	if p.ReLU && k+terms == p.K {
		floor = 0
	}
	for i := 0; i < p.M; tiles = tiles[1:] {
		t := &tiles[0]
		count := (p.M - i) / t.rows
		if count == 0 {
			continue
		}
		start, startRow := &zeros[0], 0
		if k > 0 {
			start, startRow = &c[i*p.N+j], floatBytes*p.N
		} else if p.Bias != nil {
			start = &p.Bias[j]
		}
		t.run(&p.A[i*p.ARow+k*p.ACol], &p.B[k*p.N+j], &c[i*p.N+j], start, laneMask(p.N-j),
			count, terms, floatBytes*p.ARow, floatBytes*p.ACol, floatBytes*p.N, startRow, floor)
		i += count * t.rows
	}
}

func dots(dst, rows, weights []float32, bias float32) {
	if active == portable {
		dotsPortable(dst, rows, weights, bias)
		return
	}
	n := len(weights)
	whole := (n - 1) / lanes * lanes
	dotsAVX2(&dst[0], &rows[0], &weights[0], laneMask(n-whole), len(dst), floatBytes*whole, floatBytes*n, bias)
}

func transpose(dst, src []float32, rows, cols int) {
	if active == portable || rows%lanes != 0 || cols%4 != 0 {
		transposePortable(dst, src, rows, cols)
		return
	}
	for i := 0; i < rows; i += lanes {
		transposeAVX2(&dst[i], &src[i*cols], cols/4, floatBytes*rows, floatBytes*cols)
	}
}

// gateVectors does as many elements as fill whole vectors, and returns how many.
func gateVectors(dst, x, gate []float32, slope float32) int {
	count := len(dst) / lanes
	if active == portable || count == 0 {
		return 0
	}
	gateAVX2(&dst[0], &x[0], &gate[0], count, slope)
	return count * lanes
}

// adamVectors does as many elements as fill whole vectors, and returns how many.
func adamVectors(a Adam, weights, gradient, mean, square []float32) int {
	count := len(weights) / lanes
	if active == portable || count == 0 {
		return 0
	}
	adamAVX2(&weights[0], &gradient[0], &mean[0], &square[0], count,
		a.Scale, a.Beta1, 1-a.Beta1, a.Beta2, 1-a.Beta2, a.Rate, a.Epsilon, smallestMean, smallestSquare)
	return count * lanes
}
