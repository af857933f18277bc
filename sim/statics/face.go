package statics

import (
	"math"
	"sort"

	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// A patch is up to four points at which two bodies touch. The lanes beyond its
// corners never have a normal force.
type patch struct {
	corner points
	normal quad.Quad // N
	// mobilised is the friction on the lower body at each corner, as a fraction
	// of the most that the corner can give. Its length is at most 1.
	mobilised    points
	friction     float64 // Coulomb coefficient
	lower, upper int     // indices of the bodies, lower < upper
	corners      int
}

// load returns the sum of the normal forces.
func (p *patch) load() float64 { return p.normal.Sum() }

// shear returns the friction force on the lower body.
func (p *patch) shear() point {
	return point{p.mobilised.x.Times(p.normal).Sum(), p.mobilised.y.Times(p.normal).Sum()}.scaled(p.friction)
}

// A face is where one block lies on another, or on the table. Each corner of
// their overlap is a spring that can only push.
type face struct {
	patch
	stiffness  quad.Quad // N/mm; 0 beyond the corners
	compliance float64   // of a corner, mm/N
	separation float64   // between the mid-planes when the faces just touch, mm
	driftMM    float64   // how far its bodies have slid on each other since it was clipped
	moved      bool      // whether either has moved since then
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
	each := contact.Stiffness / (mmPerM * mmPerM * mmPerM) * max(area, leastArea) / float64(max(n, 1))
	var stiffness, normal [4]float64
	var mobilised [4]point
	for c := range n {
		stiffness[c] = each
	}
	// Each new corner takes over the state of the nearest old one, which starts
	// the next solve close to its answer.
	if f.load() > 0 {
		oldNormal, oldMobilised := f.normal.Lanes(), f.mobilised.each()
		for c, p := range corner[:n] {
			nearest := nearestTo(p, before[:wasCorners])
			normal[c], mobilised[c] = oldNormal[nearest], oldMobilised[nearest]
		}
	}
	f.corner, f.corners, f.normal, f.mobilised = pointsOf(corner), n, quad.Of(normal), pointsOf(mobilised)
	f.stiffness, f.compliance = quad.Of(stiffness), 1/each
	f.driftMM, f.moved = 0, false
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

// sumBodyForces derives each body's load, friction limit and lean from the faces.
func (e *Engine) sumBodyForces() {
	for i := range e.bodies {
		b := &e.bodies[i]
		b.load, b.frictionLimit = 0, 0
	}
	var shift point // of the present block's underside, weighted by load
	var loadBelow float64
	for k := range e.faces {
		f := &e.faces[k]
		lower, upper, load := &e.bodies[f.lower], &e.bodies[f.upper], f.load()
		lower.load += load
		lower.frictionLimit += f.friction * load
		upper.frictionLimit += f.friction * load
		shift = shift.plus(lower.lean.minus(lower.slope().scaled(lower.thickness / 2)).scaled(load))
		loadBelow += load
		if k+1 == len(e.faces) || e.faces[k+1].upper != f.upper {
			upper.lean = shift.scaled(1 / max(loadBelow, 1e-9)).minus(upper.slope().scaled(upper.thickness / 2))
			shift, loadBelow = point{}, 0
		}
	}
}
