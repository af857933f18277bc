package rigid

import (
	"math"

	"gonum.org/v1/gonum/num/quat"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/rigid/internal/box"
)

// Except for contactMargin, the lengths and areas here grow with the scale of the set.
const (
	// contactMargin is the gap in metres under which resting bodies get a patch.
	// It exceeds a step's fall from rest. Nothing pushes until the gap is closed.
	contactMargin = 1e-3
	// A patch's outline is found anew after a relative movement of outlineTravel
	// metres, or sooner if tilted faces could make its gaps wrong by gapError.
	outlineTravel, gapError = 3e-5, 2e-7
	// recoverySpeed in m/s is how fast an overlap is undone that the last step's
	// force does not explain. All at once would throw the blocks apart.
	recoverySpeed = 5e-3
	// spareCornerGap is how far, in metres, a fifth or later corner stays clear of a flat face.
	spareCornerGap = 2e-6
	// leastArea in m² keeps a sliver of overlap from having no stiffness.
	leastArea = 4e-6
	// edgeArea in m² sets the least stiffness of an edge or corner against a face.
	edgeArea = 2e-4
	// edgeTilt is the sine of the angle beyond which faces meet by an edge: 10°.
	edgeTilt = 0.17
)

// A patch is the contact between two bodies that are near each other.
type patch struct {
	pair
	count     int     // of points; 0 while the bodies are apart
	friction  float64 // kinetic
	stiffness float64 // N/m at each point
	loaded    bool    // whether any point has a normal or a shear force

	// The contact plane in the world. The axes are two tangents, then the normal from a to b.
	origin r3.Vec
	axes   box.Frame
	points [box.MaxCorners]point

	// The same in a's frame, and the faces that meet.
	localOrigin  r3.Vec
	localAxes    box.Frame
	faceA, faceB box.Face
	tilt         float64 // sine of the angle between them

	// Where b was in a's frame when the outline was found, and how far away.
	outlineAt   r3.Vec
	outlineTurn quat.Number
	distance    float64
}

// A point is a corner of a patch. Forces are those on b, in newtons along the patch's axes.
type point struct {
	x, y   float64 // in the contact plane
	height float64 // of a's face above that plane
	gap    float64 // at the start of the step

	normal, shearX, shearY      float64
	startNormal, startX, startY float64 // the same at the start of the step
	friction                    float64 // static or kinetic, for this step
	limit                       float64 // of the shear
	shearScale                  float64 // shear over the shear that sticking would need
	sliding                     bool    // in the last step, fast enough for kinetic friction

	estimate
}

// update follows the bodies to where they are at the start of a step.
func (p *patch) update(a, b *body, dt float64) {
	between := r3.Sub(b.Centre, a.Centre)
	at, turn := a.Axes.Local(between), quat.Mul(quat.Conj(a.rotation), b.rotation)
	d := quat.Sub(turn, p.outlineTurn)
	moved := length(r3.Sub(at, p.outlineAt)) + 2*b.radius*math.Sqrt(d.Real*d.Real+d.Imag*d.Imag+d.Jmag*d.Jmag+d.Kmag*d.Kmag)
	if moved > outlineTravel*b.scale || moved*p.tilt > gapError*b.scale || p.count == 0 {
		closing := r3.Sub(b.velocity, r3.Add(a.velocity, r3.Cross(a.spin, between)))
		margin := contactMargin + dt*(length(closing)+b.radius*length(r3.Sub(b.spin, a.spin)))
		if p.count == 0 && (p.distance-moved > margin || p.distance < contactMargin && moved <= outlineTravel*b.scale) {
			return
		}
		p.outlineAt, p.outlineTurn = at, turn
		if p.findOutline(a, b, margin); p.count == 0 {
			return
		}
	}

	p.origin = r3.Add(a.Centre, a.Axes.World(p.localOrigin))
	for i := range p.axes {
		p.axes[i] = a.Axes.World(p.localAxes[i])
	}
	// b's face is the plane of points x with (x - centre) · out = its half size.
	out := b.Axes[p.faceB.Axis]
	slope := p.axes.Local(out)
	level := p.faceB.Sign*b.Half[p.faceB.Axis] - r3.Dot(out, r3.Sub(p.origin, b.Centre))
	perRise, compliance := 1/slope.Z, 1/p.stiffness
	for i := range p.count {
		c := &p.points[i]
		c.gap = (level-slope.X*c.x-slope.Y*c.y)*perRise - c.height
		if deepest := -recoverySpeed*dt - c.normal*compliance; c.gap < deepest {
			c.gap = deepest
		}
	}
}

// findOutline finds the outline of the patch, if the bodies are within margin.
func (p *patch) findOutline(a, b *body, margin float64) {
	var normal r3.Vec
	if p.a == table {
		normal = a.Axes[2]
		p.distance = r3.Dot(normal, r3.Sub(b.Centre, a.Centre)) - a.Half[2] - b.Reach(normal)
	} else {
		normal, p.distance = box.Separate(&a.Box, &b.Box, b.scale)
	}
	var overlap box.Overlap
	if p.distance <= margin {
		overlap.Find(&a.Box, &b.Box, normal)
	}
	if overlap.Count == 0 {
		p.count = 0
		return
	}
	old := *p
	p.count, p.faceA, p.faceB = overlap.Count, overlap.FaceA, overlap.FaceB
	area := max(overlap.Area, leastArea*b.scale*b.scale)
	if p.tilt = length(r3.Cross(a.Axes[p.faceA.Axis], b.Axes[p.faceB.Axis])); p.tilt > edgeTilt {
		area = max(area, edgeArea*b.scale*b.scale)
	}
	p.stiffness = contact.Stiffness * area / float64(min(p.count, box.MainCorners))

	deepest := 0
	for i := range p.count {
		if overlap.Gaps[i] < overlap.Gaps[deepest] {
			deepest = i
		}
	}
	tangent := a.Axes.Local(r3.Cross(normal, a.Axes[(p.faceA.Axis+1)%3]))
	tangent, normal = r3.Scale(1/length(tangent), tangent), a.Axes.Local(normal)
	p.localOrigin, p.localAxes = overlap.Corners[deepest], box.Frame{tangent, r3.Cross(normal, tangent), normal}
	for i := range p.count {
		at := p.localAxes.Local(r3.Sub(overlap.Corners[i], p.localOrigin))
		p.points[i] = point{x: at.X, y: at.Y, height: at.Z}
	}
	// Four corners bear a flat face. Any others stand back, to catch one that tilts.
	for i := box.MainCorners; i < p.count; i++ {
		p.points[i].height -= spareCornerGap*b.scale + old.force().Z/(contact.Stiffness*area)
	}
	p.warmStart(&old)
}

// warmStart hands the forces at each old point to the nearest new one.
func (p *patch) warmStart(old *patch) {
	for i := range old.count {
		from := &old.points[i]
		if from.normal == 0 {
			continue
		}
		at := r3.Add(old.localOrigin, old.localAxes.World(r3.Vec{X: from.x, Y: from.y}))
		at = p.localAxes.Local(r3.Sub(at, p.localOrigin))
		to, nearest := &p.points[0], math.Inf(1)
		for j := range p.count {
			c := &p.points[j]
			if d := (c.x-at.X)*(c.x-at.X) + (c.y-at.Y)*(c.y-at.Y); d < nearest {
				to, nearest = c, d
			}
		}
		force := p.localAxes.Local(old.localAxes.World(r3.Vec{X: from.shearX, Y: from.shearY, Z: from.normal}))
		to.shearX += force.X
		to.shearY += force.Y
		to.normal += max(0, force.Z)
		to.sliding, to.shearScale = from.sliding, from.shearScale
	}
}

// force returns the whole force on b along the patch's axes.
func (p *patch) force() (sum r3.Vec) {
	for i := range p.count {
		c := &p.points[i]
		sum = r3.Add(sum, r3.Vec{X: c.shearX, Y: c.shearY, Z: c.normal})
	}
	return sum
}
