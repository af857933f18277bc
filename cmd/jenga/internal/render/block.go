package render

import (
	"image"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
)

// A Block is a box to draw.
type Block struct {
	sim.Pose
	Size   r3.Vec // length, width and thickness
	Grain  int    // blocks of one number are cut from the same wood
	Chosen bool   // painted in the accent colour
}

// Corners returns the block's eight corners.
func (b Block) Corners() []r3.Vec { return b.grownCorners(0) }

func (b Block) grownCorners(margin float64) []r3.Vec {
	half := r3.Add(r3.Scale(0.5, b.Size), r3.Vec{X: margin, Y: margin, Z: margin})
	corners := r3.Box{Min: r3.Scale(-1, half), Max: half}.Vertices()
	for i, corner := range corners {
		corners[i] = r3.Add(b.Centre, b.Rotation.Rotate(corner))
	}
	return corners
}

// A solid is a block made ready for one camera.
type solid struct {
	Block
	axes      [3]r3.Vec
	half, eye [3]float64 // eye is in the block's own frame
	shadow    shadow
	bounds    r3.Box // holds all points within occlusionRadius
	// The pixels that it covers, that it can darken by being near, and that its shadow falls on.
	body, near, shaded image.Rectangle
}

func newSolid(b Block, c Camera) *solid {
	s := &solid{
		Block: b,
		axes:  [3]r3.Vec{b.Rotation.Rotate(r3.Vec{X: 1}), b.Rotation.Rotate(r3.Vec{Y: 1}), b.Rotation.Rotate(r3.Vec{Z: 1})},
		half:  [3]float64{b.Size.X / 2, b.Size.Y / 2, b.Size.Z / 2},
		body:  c.pixels(b.Corners()),
		near:  c.pixels(b.grownCorners(2 * occlusionRadius)),
	}
	s.bounds = r3.Box{Min: b.Centre, Max: b.Centre}
	for _, p := range b.grownCorners(occlusionRadius) {
		s.bounds.Min = r3.Vec{X: min(s.bounds.Min.X, p.X), Y: min(s.bounds.Min.Y, p.Y), Z: min(s.bounds.Min.Z, p.Z)}
		s.bounds.Max = r3.Vec{X: max(s.bounds.Max.X, p.X), Y: max(s.bounds.Max.Y, p.Y), Z: max(s.bounds.Max.Z, p.Z)}
	}
	s.eye, s.shadow = s.local(c.eye), newShadow(s)
	s.shaded = c.pixels(s.shadow.outline(b))
	return s
}

func (s *solid) local(p r3.Vec) [3]float64 {
	p = r3.Sub(p, s.Centre)
	return [3]float64{r3.Dot(p, s.axes[0]), r3.Dot(p, s.axes[1]), r3.Dot(p, s.axes[2])}
}

// intersect returns the depth at which a ray from the eye enters the solid, or
// infinity, and the axis of the face that it enters by.
func (s *solid) intersect(ray r3.Vec) (depth float64, axis int) {
	exit := math.Inf(1)
	for i := range s.axes {
		inverse := 1 / r3.Dot(ray, s.axes[i])
		middle, halfSpan := -s.eye[i]*inverse, s.half[i]*math.Abs(inverse)
		if middle-halfSpan > depth {
			depth, axis = middle-halfSpan, i
		}
		if middle+halfSpan < exit {
			exit = middle + halfSpan
		}
	}
	if depth == 0 || depth > exit {
		return math.Inf(1), 0
	}
	return depth, axis
}

// squaredDistance returns the squared distance from a point to the solid, 0 inside it.
func (s *solid) squaredDistance(p r3.Vec) (sum float64) {
	p = r3.Sub(p, s.Centre)
	for i := range s.axes {
		outside := math.Abs(r3.Dot(p, s.axes[i])) - s.half[i]
		sum += outside * (outside + math.Abs(outside)) / 2 // 0 if negative, without a branch
	}
	return sum
}
