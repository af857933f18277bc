package box

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

const (
	// bevel is the highest step that one flat-lying box rides over rather than
	// butts against. Without it a micrometre of sinking would make a wall.
	bevel = 5e-5
	// faceBias keeps rounding from choosing between axes that are as good as equal.
	faceBias = 2e-6
	// parallelCosine is the cosine of the angle within which two faces lie flat: 1°.
	parallelCosine = 0.99985
)

// Distance returns the unit vector from a towards b along which they are
// farthest apart or overlap least, and that distance, negative for an overlap.
func Distance(a, b *Box) (normal r3.Vec, distance float64) { return separate(a, b, math.Inf(1), 1) }

// Separate is like Distance, but keeps to the thickness axis, the third, for
// boxes that lie flat on different levels. The distance may then be too small.
// The bevel and the bias are scale times the usual ones.
func Separate(a, b *Box, scale float64) (normal r3.Vec, distance float64) {
	return separate(a, b, -bevel*scale, scale)
}

func separate(a, b *Box, stacked, scale float64) (normal r3.Vec, distance float64) {
	between := r3.Sub(b.Centre, a.Centre)
	distance = math.Inf(-1)
	try := func(axis r3.Vec, reach float64) {
		along := r3.Dot(between, axis)
		if d := math.Abs(along) - reach; d > distance+faceBias*scale {
			normal, distance = r3.Scale(math.Copysign(1, along), axis), d
		}
	}
	for i := 2; i >= 0; i-- {
		try(a.Axes[i], a.Half[i]+b.Reach(a.Axes[i]))
		try(b.Axes[i], b.Half[i]+a.Reach(b.Axes[i]))
		if i == 2 && distance > stacked && math.Abs(r3.Dot(a.Axes[2], b.Axes[2])) > parallelCosine {
			return normal, distance
		}
	}
	for i := range a.Axes {
		for j := range b.Axes {
			across := r3.Cross(a.Axes[i], b.Axes[j])
			// Edges that are nearly parallel add nothing to the faces but noise.
			if sine2 := r3.Norm2(across); sine2 > 1e-3 {
				across = r3.Scale(1/math.Sqrt(sine2), across)
				try(across, a.Reach(across)+b.Reach(across))
			}
		}
	}
	return normal, distance
}
