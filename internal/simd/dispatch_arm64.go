//go:build !purego

package simd

const neon = portable + 1

var tilesOf = [][]tile{neon: tilesNEON}

const lanes = 4

// Every arm64 processor has NEON.
func detect() instructionSet { return neon }

func dots(dst, rows, weights []float32, bias float32) {
	if active == portable {
		dotsPortable(dst, rows, weights, bias)
		return
	}
	dotsKernel(&dst[0], &rows[0], &weights[0], len(dst), len(weights)/(2*lanes), len(weights)%(2*lanes), bias)
}

func transpose(dst, src []float32, rows, cols int) { transposePortable(dst, src, rows, cols) }
