// Package box is the geometry of boxes in space: how far apart two are, where
// their faces overlap, and where a ray strikes one. Lengths are in metres.
package box

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// A Frame is three orthonormal axes.
type Frame [3]r3.Vec

// Local returns the components of v along the axes.
func (f *Frame) Local(v r3.Vec) r3.Vec {
	return r3.Vec{X: r3.Dot(f[0], v), Y: r3.Dot(f[1], v), Z: r3.Dot(f[2], v)}
}

// World returns the vector whose components along the axes are v.
func (f *Frame) World(v r3.Vec) r3.Vec {
	return r3.Vec{
		X: f[0].X*v.X + f[1].X*v.Y + f[2].X*v.Z,
		Y: f[0].Y*v.X + f[1].Y*v.Y + f[2].Y*v.Z,
		Z: f[0].Z*v.X + f[1].Z*v.Y + f[2].Z*v.Z,
	}
}

// A Box reaches Half[i] to each side of its centre along Axes[i].
type Box struct {
	Centre r3.Vec
	Axes   Frame
	Half   [3]float64
}

// Reach returns how far the box extends from its centre along a unit vector.
func (b *Box) Reach(along r3.Vec) float64 {
	return b.Half[0]*math.Abs(r3.Dot(b.Axes[0], along)) +
		b.Half[1]*math.Abs(r3.Dot(b.Axes[1], along)) +
		b.Half[2]*math.Abs(r3.Dot(b.Axes[2], along))
}

// A Face is the side of a box whose outward normal is Sign × Axes[Axis].
type Face struct {
	Axis int
	Sign float64
}

// Facing returns the face that looks most nearly in a direction.
func (b *Box) Facing(direction r3.Vec) Face {
	axis, best := 0, 0.0
	for i := range b.Axes {
		if along := r3.Dot(b.Axes[i], direction); math.Abs(along) > math.Abs(best) {
			axis, best = i, along
		}
	}
	return Face{axis, math.Copysign(1, best)}
}

// RayCast returns the least t ≥ 0 for which origin + t × direction is in the
// box, and false if there is none.
func (b *Box) RayCast(origin, direction r3.Vec) (float64, bool) {
	enter, leave := 0.0, math.Inf(1)
	for i, axis := range b.Axes {
		from, rate := r3.Dot(axis, r3.Sub(origin, b.Centre)), r3.Dot(axis, direction)
		if rate == 0 {
			if !(math.Abs(from) <= b.Half[i]) {
				return 0, false
			}
			continue
		}
		near, far := (-b.Half[i]-from)/rate, (b.Half[i]-from)/rate
		enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
	}
	return enter, enter <= leave
}
