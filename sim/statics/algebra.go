package statics

import "github.com/jenga-alpha/jenga/sim/statics/internal/quad"

// vec holds the three unknowns of one block, or the forces that go with them.
type vec struct{ x, y, z float64 }

func (v vec) plus(w vec) vec       { return vec{v.x + w.x, v.y + w.y, v.z + w.z} }
func (v vec) minus(w vec) vec      { return vec{v.x - w.x, v.y - w.y, v.z - w.z} }
func (v vec) scaled(s float64) vec { return vec{v.x * s, v.y * s, v.z * s} }
func (v vec) dot(w vec) float64    { return v.x*w.x + v.y*w.y + v.z*w.z }

// at reads v as a plane, a height over the origin and two slopes, and returns its height over p.
func (v vec) at(p point) float64 { return v.x + v.y*p.x + v.z*p.y }

// slope reads v as a plane, and returns its slopes along x and y.
func (v vec) slope() point { return point{v.y, v.z} }

// velocityAt reads v as a motion seen from above, the velocity at the origin
// and a rate of turn, and returns the velocity at p.
func (v vec) velocityAt(p point) point { return point{v.x - v.z*p.y, v.y + v.z*p.x} }

// sym is a symmetric 3 × 3 matrix.
type sym struct{ xx, xy, xz, yy, yz, zz float64 }

// addOuter adds scale × v vᵀ.
func (m *sym) addOuter(scale float64, v vec) {
	x, y := scale*v.x, scale*v.y
	m.xx += x * v.x
	m.xy += x * v.y
	m.xz += x * v.z
	m.yy += y * v.y
	m.yz += y * v.z
	m.zz += scale * v.z * v.z
}

func (m *sym) times(v vec) vec {
	return vec{m.xx*v.x + m.xy*v.y + m.xz*v.z, m.xy*v.x + m.yy*v.y + m.yz*v.z, m.xz*v.x + m.yz*v.y + m.zz*v.z}
}

// points is four points, for kernels.
type points struct{ x, y quad.Quad }

func pointsOf(p [4]point) points {
	return points{quad.Quad{A: p[0].x, B: p[1].x, C: p[2].x, D: p[3].x}, quad.Quad{A: p[0].y, B: p[1].y, C: p[2].y, D: p[3].y}}
}

func (p *points) each() [4]point {
	return [4]point{{p.x.A, p.y.A}, {p.x.B, p.y.B}, {p.x.C, p.y.C}, {p.x.D, p.y.D}}
}

func (p *points) dot(q *points) quad.Quad { return p.x.Times(q.x).Plus(p.y.Times(q.y)) }

// difference returns each part of a - b in all four lanes.
func difference(a, b *vec) (x, y, z quad.Quad) {
	return quad.All(a.x).Minus(quad.All(b.x)), quad.All(a.y).Minus(quad.All(b.y)), quad.All(a.z).Minus(quad.All(b.z))
}

// larger is max without its care for NaN and signed zeros, which is slow.
func larger(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}
