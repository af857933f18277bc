package statics

import (
	"math"
	"sort"

	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// A patch is up to four points at which two bodies rub. The lanes beyond its
// corners never have a normal force.
type patch struct {
	corner points
	normal quad.Quad // N
	// drag is the friction on the lower body at each corner, as a share of the
	// most that the corner can give.
	drag         points
	friction     float64
	lower, upper int // indices of the bodies, lower < upper
	corners      int
}

func (p *patch) load() float64 { return p.normal.Sum() }

// shear returns the friction force on the lower body.
func (p *patch) shear() point {
	return point{p.drag.x.Times(p.normal).Sum(), p.drag.y.Times(p.normal).Sum()}.scaled(p.friction)
}

// A face is where one block lies on another, or on the table. Each corner of
// their overlap is a spring that can only push.
type face struct {
	patch
	stiffness  quad.Quad // N/mm; 0 beyond the corners
	compliance float64   // of a corner, mm/N
	separation float64   // between the mid-planes when the faces just touch, mm
	drift      float64   // mm that its bodies have slid on each other since it was clipped
	carried    bool      // moved since then
}

func (e *Engine) newFace(lower, upper int) face {
	a, b := &e.bodies[lower], &e.bodies[upper]
	f := face{
		patch:      patch{lower: lower, upper: upper, friction: contact.Friction(a.piece.Friction, b.piece.Friction)},
		separation: (a.thickness + b.thickness) / 2,
	}
	if lower == table {
		f.friction = b.piece.Friction
	}
	e.clip(&f)
	return f
}

// clip finds the face's corners from the outlines as they are now.
func (e *Engine) clip(f *face) {
	upper := &e.bodies[f.upper].outline
	corner, n, area := upper.corners(), 4, 4*upper.halfLength*upper.halfWidth
	if f.lower != table {
		corner, n, area = overlap(&e.bodies[f.lower].outline, upper)
	}
	before, wasCorners := f.corner.each(), f.corners
	each := contact.Stiffness / (mm * mm * mm) * max(area, leastArea) / float64(max(n, 1))
	var stiffness, normal [4]float64
	var drag [4]point
	for c := range n {
		stiffness[c] = each
	}
	// Each new corner takes over the state of the nearest old one, which starts
	// the next solve close to its answer.
	if f.load() > 0 {
		oldNormal, oldDrag := f.normal.Lanes(), f.drag.each()
		for c, p := range corner[:n] {
			nearest := nearestTo(p, before[:wasCorners])
			normal[c], drag[c] = oldNormal[nearest], oldDrag[nearest]
		}
	}
	f.corner, f.corners, f.normal, f.drag = pointsOf(corner), n, quad.Of(normal), pointsOf(drag)
	f.stiffness, f.compliance = quad.Of(stiffness), 1/each
	f.drift, f.carried = 0, false
}

func nearestTo(p point, among []point) (nearest int) {
	least := math.Inf(1)
	for i, q := range among {
		if d := p.minus(q); d.dot(d) < least {
			nearest, least = i, d.dot(d)
		}
	}
	return nearest
}

// firstFaceUnder returns the position of the first face under body i or a later one.
func (e *Engine) firstFaceUnder(i int) int {
	return sort.Search(len(e.faces), func(k int) bool { return e.faces[k].upper >= i })
}

// tally derives each body's load, grip and lean from the faces.
func (e *Engine) tally() {
	for i := range e.bodies {
		b := &e.bodies[i]
		b.load, b.grip = 0, 0
	}
	var shift point // of the present block's underside, weighted by load
	var support float64
	for k := range e.faces {
		f := &e.faces[k]
		lower, upper, load := &e.bodies[f.lower], &e.bodies[f.upper], f.load()
		lower.load += load
		lower.grip += f.friction * load
		upper.grip += f.friction * load
		shift = shift.plus(lower.lean.minus(lower.slope().scaled(lower.thickness / 2)).scaled(load))
		support += load
		if k+1 == len(e.faces) || e.faces[k+1].upper != f.upper {
			upper.lean = shift.scaled(1 / max(support, 1e-9)).minus(upper.slope().scaled(upper.thickness / 2))
			shift, support = point{}, 0
		}
	}
}
