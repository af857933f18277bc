package replay

import (
	"slices"
	"sync"

	"github.com/x448/float16"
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

// A row is decoded many times, and a table does that without a branch.
var floatOfHalf = sync.OnceValue(func() *[1 << 16]float32 {
	lookup := new([1 << 16]float32)
	for bits := range lookup {
		lookup[bits] = float16.Frombits(half(bits)).Float32()
	}
	return lookup
})

func appendFloats(dst []float32, halves []half) []float32 {
	lookup, start := floatOfHalf(), len(dst)
	dst = slices.Grow(dst, len(halves))[:start+len(halves)]
	floats := dst[start:][:len(halves)]
	for i, h := range halves {
		floats[i] = lookup[h]
	}
	return dst
}
