//go:build !purego

package simd

import "golang.org/x/sys/cpu"

const (
	avx2 = portable + 1 + iota
	avx512
)

var tilesOf = [][]tile{avx2: tilesAVX2, avx512: tilesAVX512}

const lanes = 8 // of an AVX2 vector

func detect() instructionSet {
	switch {
	case !cpu.X86.HasAVX2 || !cpu.X86.HasFMA:
		return portable
	case !cpu.X86.HasAVX512F:
		return avx2
	}
	return avx512
}

func dots(dst, rows, weights []float32, bias float32) {
	if active == portable {
		dotsPortable(dst, rows, weights, bias)
		return
	}
	n := len(weights)
	whole := (n - 1) / lanes * lanes
	dotsKernel(&dst[0], &rows[0], &weights[0], laneMask(n-whole), len(dst), floatBytes*whole, floatBytes*n, bias)
}

func transpose(dst, src []float32, rows, cols int) {
	if active == portable || rows%lanes != 0 || cols%4 != 0 {
		transposePortable(dst, src, rows, cols)
		return
	}
	for i := 0; i < rows; i += lanes {
		transposeKernel(&dst[i], &src[i*cols], cols/4, floatBytes*rows, floatBytes*cols)
	}
}
