package render

import (
	"image/color"
	"math"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"
)

// A Ramp is a material: its colours from darkest to brightest, evenly spaced.
// Every colour in a picture lies on a ramp or, at an outline, between two,
// which is why few colours can show it well.
type Ramp []color.RGBA

// The materials.
var (
	Wood   = Ramp{{58, 32, 18, 255}, {128, 76, 38, 255}, {190, 128, 68, 255}, {228, 178, 112, 255}, {250, 222, 170, 255}}
	Accent = Ramp{{6, 36, 70, 255}, {8, 76, 134, 255}, {16, 118, 190, 255}, {56, 160, 226, 255}, {140, 208, 250, 255}}
	Table  = Ramp{{150, 138, 128, 255}, {246, 242, 235, 255}}
)

// At returns the colour at a brightness from 0 to 1.
func (r Ramp) At(brightness float64) color.RGBA {
	x := clamp(brightness) * float64(len(r)-1)
	i := min(int(x), len(r)-2)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (x-float64(i))*(float64(b)-float64(a)) + 0.5) }
	return color.RGBA{mix(r[i].R, r[i+1].R), mix(r[i].G, r[i+1].G), mix(r[i].B, r[i+1].B), 255}
}

// occlusionRadius is how far above a surface, in metres, other blocks darken it.
const occlusionRadius = 0.014

// shade returns the colour of a face, or of the table, where a ray meets its plane.
func (t *tile) shade(f face, ray r3.Vec) color.RGBA {
	if f.solid == nil {
		return t.shadeTable(ray)
	}
	s := f.solid
	side := math.Copysign(1, s.eye[f.axis])
	normal := r3.Scale(side, s.axes[f.axis])
	depth := (s.half[f.axis] - side*s.eye[f.axis]) / r3.Dot(ray, normal)
	p := r3.Add(t.camera.eye, r3.Scale(depth, ray))
	local := s.local(p)

	brightness := 0.56 + 0.12*normal.Z + 0.2*r3.Dot(normal, sun) + 0.1*normal.X
	brightness += s.grain(f.axis, local)
	if !s.Chosen { // it has to show even deep in a gap
		brightness *= 1 - (0.3+0.2*math.Abs(normal.Z))*t.occlusion(p, normal, s)
	}
	u, v := (f.axis+1)%3, (f.axis+2)%3
	toEdge := min(s.half[u]-math.Abs(local[u]), s.half[v]-math.Abs(local[v]))
	pixel := depth / t.camera.focal
	brightness *= 0.6 + 0.4*smoothstep(0, 1.5*pixel, toEdge)
	if s.Chosen {
		return Accent.At(brightness)
	}
	return Wood.At(brightness)
}

// grain returns the wood's own lightness: a tone for the block, faint lines
// along it, and darker ends.
func (s *solid) grain(axis int, local [3]float64) float64 {
	const golden = 0.6180339887
	_, random := math.Modf(float64(s.Grain*s.Grain+1) * golden)
	tone := 0.13 * (random - 0.5)
	if axis == 0 {
		return tone - 0.035
	}
	if s.Chosen { // plain paint moves in fewer bytes
		return tone
	}
	phase := (local[1]+local[2])*(900+500*random) + local[0]*50*(random-0.5) + 40*random
	return tone + 0.016*math.Sin(phase)
}

// occlusion returns the ambient occlusion of a point on a surface by other blocks, 0 to 1.
func (t *tile) occlusion(p, normal r3.Vec, own *solid) float64 {
	probe := r3.Add(p, r3.Scale(occlusionRadius, normal))
	nearest := occlusionRadius * occlusionRadius
	for _, s := range t.near {
		if r := &s.bounds; probe.Z < r.Min.Z || probe.Z > r.Max.Z || probe.X < r.Min.X || probe.X > r.Max.X ||
			probe.Y < r.Min.Y || probe.Y > r.Max.Y || s == own {
			continue
		}
		if d := s.squaredDistance(probe); d < nearest {
			nearest = d
		}
	}
	return clamp(1.1*(1-math.Sqrt(nearest)/occlusionRadius) - 0.1) // blocks that are nearly flush leave no mark
}

func (t *tile) shadeTable(ray r3.Vec) color.RGBA {
	if ray.Z >= 0 {
		return Table.At(1)
	}
	p := r3.Add(t.camera.eye, r3.Scale(-t.camera.eye.Z/ray.Z, ray))
	lit := 1.0
	for _, s := range t.shading {
		lit *= 1 - 0.5*s.shadow.cover(r2.Vec{X: p.X, Y: p.Y})
	}
	return Table.At((0.5 + 0.5*lit) * (1 - 0.35*t.occlusion(p, r3.Vec{Z: 1}, nil)))
}

func clamp(x float64) float64 {
	if !(x > 0) {
		return 0
	}
	return min(x, 1)
}

func smoothstep(from, to, x float64) float64 {
	x = clamp((x - from) / (to - from))
	return x * x * (3 - 2*x)
}
