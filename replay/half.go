package replay

import (
	"slices"

	"github.com/x448/float16"

	"github.com/jenga-alpha/jenga/internal/simd"
)

// A half holds the bits of an IEEE 754 16-bit float.
type half = uint16

// maxHalf is the largest finite half. Larger features are stored as this.
const maxHalf = 65504

func appendHalves(dst []half, floats []float32) []half {
	for _, x := range floats {
		if x > maxHalf {
			x = maxHalf
		} else if x < -maxHalf {
			x = -maxHalf
		}
		dst = append(dst, float16.Fromfloat32(x).Bits())
	}
	return dst
}

func appendFloats(dst []float32, halves []half) []float32 {
	start := len(dst)
	dst = slices.Grow(dst, len(halves))[:start+len(halves)]
	simd.Widen(dst[start:], halves)
	return dst
}
