// Package render draws wooden blocks on a table by casting rays, on the CPU.
// Units and axes are those of package sim.
package render

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/internal/parallel"
	"gonum.org/v1/gonum/spatial/r3"
)

const (
	tileSize = 12 // pixels
	// A pixel that an outline crosses takes the square of this many rays.
	samples = 3
)

// A Canvas holds a picture, and redraws only the tiles of it that change.
type Canvas struct {
	picture *image.RGBA
	camera  Camera
	solids  map[Block]*solid
}

// NewCanvas returns a canvas of that many pixels.
func NewCanvas(width, height int) *Canvas {
	return &Canvas{picture: image.NewRGBA(image.Rect(0, 0, width, height))}
}

// Draw returns the picture of the blocks. It is to be read only, and the next Draw changes it.
func (c *Canvas) Draw(camera Camera, blocks []Block) *image.RGBA {
	var dirty []image.Rectangle
	if camera != c.camera {
		c.camera, c.solids, dirty = camera, nil, append(dirty, c.picture.Rect)
	}
	solids, byBlock := make([]*solid, len(blocks)), make(map[Block]*solid, len(blocks))
	for i, b := range blocks {
		if solids[i] = c.solids[b]; solids[i] == nil {
			solids[i] = newSolid(b, camera)
			dirty = append(dirty, solids[i].near, solids[i].shaded)
		}
		byBlock[b] = solids[i]
		delete(c.solids, b)
	}
	for _, gone := range c.solids {
		dirty = append(dirty, gone.near, gone.shaded)
	}
	c.solids = byBlock

	rows := (c.picture.Rect.Dy() + tileSize - 1) / tileSize
	_ = parallel.For(context.Background(), 0, rows, func(row int) error { // nothing fails
		t, y := tile{camera: camera}, row*tileSize
		for x := 0; x < c.picture.Rect.Dx(); x += tileSize {
			if area := image.Rect(x, y, x+tileSize, y+tileSize).Intersect(c.picture.Rect); slices.ContainsFunc(dirty, area.Overlaps) {
				t.cull(area, solids)
				t.draw(c.picture, area)
			}
		}
		return nil
	})
	return c.picture
}

// A tile has the solids that matter to a small square of the picture.
type tile struct {
	camera                 Camera
	visible, near, shading []*solid
}

// A face is the side of a solid that the eye can see along one of its axes.
// The zero face is the table.
type face struct {
	solid *solid
	axis  int
}

// cull keeps the solids that can change the area's pixels.
func (t *tile) cull(area image.Rectangle, solids []*solid) {
	t.visible, t.near, t.shading = t.visible[:0], t.near[:0], t.shading[:0]
	for _, s := range solids {
		if s.body.Overlaps(area) {
			t.visible = append(t.visible, s)
		}
		if s.near.Overlaps(area) {
			t.near = append(t.near, s)
		}
		if s.shaded.Overlaps(area) {
			t.shading = append(t.shading, s)
		}
	}
}

// draw casts a ray through every pixel's corners, and more where those disagree.
func (t *tile) draw(picture *image.RGBA, area image.Rectangle) {
	if len(t.near)+len(t.shading) == 0 {
		draw.Draw(picture, area, image.NewUniform(Table.At(1)), image.Point{}, draw.Src)
		return
	}
	var corners [tileSize + 1][tileSize + 1]face
	for j := range area.Dy() + 1 {
		for i := range area.Dx() + 1 {
			corners[j][i] = t.cast(t.camera.ray(float64(area.Min.X+i), float64(area.Min.Y+j)))
		}
	}
	for j := range area.Dy() {
		for i := range area.Dx() {
			x, y := area.Min.X+i, area.Min.Y+j
			if f := corners[j][i]; f == corners[j][i+1] && f == corners[j+1][i] && f == corners[j+1][i+1] {
				picture.SetRGBA(x, y, t.shade(f, t.camera.ray(float64(x)+0.5, float64(y)+0.5)))
			} else {
				picture.SetRGBA(x, y, t.supersample(x, y))
			}
		}
	}
}

// supersample averages a grid of rays through a pixel. Each face is shaded once, in
// the middle of the rays that meet it.
func (t *tile) supersample(x, y int) color.RGBA {
	type hit struct {
		face
		rays int
		sum  r3.Vec
	}
	const rays = samples * samples
	hits := make([]hit, 0, rays)
	for n := range rays {
		// The grid is sheared, so that no two rays share a row or a column.
		i, j := n%samples, n/samples
		ray := t.camera.ray(float64(x)+(float64(i*samples+j)+0.5)/rays, float64(y)+(float64(j*samples+samples-1-i)+0.5)/rays)
		f := t.cast(ray)
		k := slices.IndexFunc(hits, func(s hit) bool { return s.face == f })
		if k < 0 {
			k, hits = len(hits), append(hits, hit{face: f})
		}
		hits[k].rays++
		hits[k].sum = r3.Add(hits[k].sum, ray)
	}
	var r, g, b int
	for _, s := range hits {
		c := t.shade(s.face, r3.Scale(1/float64(s.rays), s.sum))
		r, g, b = r+s.rays*int(c.R), g+s.rays*int(c.G), b+s.rays*int(c.B)
	}
	return color.RGBA{uint8(r / rays), uint8(g / rays), uint8(b / rays), 255}
}

// cast returns the first face on a ray from the eye.
func (t *tile) cast(ray r3.Vec) (first face) {
	nearest := math.Inf(1)
	for _, s := range t.visible {
		if depth, axis := s.intersect(ray); depth < nearest {
			nearest, first = depth, face{s, axis}
		}
	}
	return first
}
