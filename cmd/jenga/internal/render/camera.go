package render

import (
	"image"
	"math"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"
)

// A Camera is an eye that looks one way, and a lens that zooms and pans.
type Camera struct {
	eye                  r3.Vec
	right, down, forward r3.Vec
	focal                float64 // pixels
	centre               r2.Vec  // the pixel that forward goes through
}

// Look returns an upright camera at eye that faces target. [Camera.Fit] gives it a lens.
func Look(eye, target r3.Vec) Camera {
	forward := r3.Unit(r3.Sub(target, eye))
	right := r3.Unit(r3.Cross(forward, r3.Vec{Z: 1}))
	return Camera{eye: eye, right: right, down: r3.Cross(forward, right), forward: forward, focal: 1}
}

// Fit returns the camera zoomed and panned so that the points just fill a window.
func (c Camera) Fit(points []r3.Vec, window image.Rectangle) Camera {
	c.focal, c.centre = 1, r2.Vec{}
	seen := c.extent(points)
	size := seen.Size()
	c.focal = min(float64(window.Dx())/size.X, float64(window.Dy())/size.Y)
	middle := window.Min.Add(window.Max)
	c.centre = r2.Sub(r2.Vec{X: float64(middle.X) / 2, Y: float64(middle.Y) / 2}, r2.Scale(c.focal, seen.Center()))
	return c
}

// Towards returns the camera with its lens a share t of the way to another's.
func (c Camera) Towards(other Camera, t float64) Camera {
	c.focal += t * (other.focal - c.focal)
	c.centre = r2.Add(c.centre, r2.Scale(t, r2.Sub(other.centre, c.centre)))
	return c
}

// PixelSize returns the width in metres of a pixel at a point.
func (c Camera) PixelSize(at r3.Vec) float64 { return c.depth(at) / c.focal }

// Project returns where in the picture a point appears.
func (c Camera) Project(p r3.Vec) r2.Vec {
	v := r3.Sub(p, c.eye)
	return r2.Add(c.centre, r2.Scale(c.focal/c.depth(p), r2.Vec{X: r3.Dot(v, c.right), Y: r3.Dot(v, c.down)}))
}

func (c Camera) depth(p r3.Vec) float64 {
	const nearest = 0.01 // m; what is behind the eye lands far outside the picture
	return max(nearest, r3.Dot(r3.Sub(p, c.eye), c.forward))
}

// ray returns the direction through a point of the picture, scaled to unit depth.
func (c *Camera) ray(x, y float64) r3.Vec {
	return r3.Add(c.forward, r3.Add(r3.Scale((x-c.centre.X)/c.focal, c.right), r3.Scale((y-c.centre.Y)/c.focal, c.down)))
}

func (c Camera) extent(points []r3.Vec) r2.Box {
	box := r2.Box{Min: r2.Vec{X: math.Inf(1), Y: math.Inf(1)}, Max: r2.Vec{X: math.Inf(-1), Y: math.Inf(-1)}}
	for _, p := range points {
		at := c.Project(p)
		box.Min = r2.Vec{X: min(box.Min.X, at.X), Y: min(box.Min.Y, at.Y)}
		box.Max = r2.Vec{X: max(box.Max.X, at.X), Y: max(box.Max.Y, at.Y)}
	}
	return box
}

// pixels returns a rectangle of pixels that covers the points.
func (c Camera) pixels(points []r3.Vec) image.Rectangle {
	box := c.extent(points)
	whole := func(x float64) int { return int(math.Floor(min(max(x, -1e6), 1e6))) }
	return image.Rect(whole(box.Min.X)-1, whole(box.Min.Y)-1, whole(box.Max.X)+2, whole(box.Max.Y)+2)
}
