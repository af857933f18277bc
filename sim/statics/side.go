package statics

import (
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

const (
	// sidePenalty is the force, in N, for each unit of speed by which neighbours close faster than their gap allows.
	sidePenalty = 300.0
	// maxSideGap, in mm, is the gap beyond which neighbours cannot meet in one step.
	maxSideGap = 8.0
	// maxSideOverlap, in mm, is the overlap beyond which a corner has gone round its neighbour's end.
	maxSideOverlap = 3.0
)

// A side is where two neighbours in a layer may press on each other. Its
// friction uses the normal forces of the previous step.
type side struct {
	patch
	// jacobian is how the gap at each end grows with the blocks' relative velocity.
	// Its x and y are the normal, from the lower-numbered block to the other.
	jacobian [2]vec
	gapSpeed [2]float64 // speed that shuts the gap in one step
	force    [2]float64 // N
}

// findSides lists the neighbours that could meet in the next step.
func (s *solver) findSides() {
	previous := s.slip.sides
	s.slip.sides, s.slip.spareSides = slices.Grow(s.slip.spareSides[:0], s.top), previous
	for a := firstBlock; a < s.top; a++ {
		for b := a + 1; b%sim.Slots != 0; b++ {
			next := s.appendSide(a, b)
			if len(previous) > 0 && previous[0].lower == a && previous[0].upper == b {
				if next != nil {
					next.force, next.mobilised = previous[0].force, previous[0].mobilised
					next.normal = quad.Quad{A: next.force[0], B: next.force[1]}
				}
				previous = previous[1:]
			}
		}
	}
}

// appendSide lists and returns the side between two bodies, or nil if they are not near.
func (s *solver) appendSide(a, b int) *side {
	first, second := &s.bodies[a], &s.bodies[b]
	if !first.present || !second.present {
		return nil
	}
	ends, facing := approaches(&first.outline, &second.outline)
	if gap := min(ends[0].gap, ends[1].gap); !facing || gap > maxSideGap || gap < -maxSideOverlap {
		return nil
	}
	s.slip.sides = s.slip.sides[:len(s.slip.sides)+1]
	d := &s.slip.sides[len(s.slip.sides)-1]
	*d = side{}
	d.lower, d.upper, d.corners, d.friction = a, b, 2, contact.Friction(first.piece.Friction, second.piece.Friction)
	d.corner.x.A, d.corner.y.A, d.corner.x.B, d.corner.y.B = ends[0].at.x, ends[0].at.y, ends[1].at.x, ends[1].at.y
	// An off-line pull shoves so slowly that its neighbour would pass for stuck.
	// So the overlap that it gains is undone, at up to twice the speed of its drift.
	var recovery float64
	if s.hand.touches(&d.patch) {
		recovery = 2 * math.Abs(s.hand.sinAim) * s.hand.speedMPerS / s.slip.unitMPerS
	}
	for c := range ends {
		end := &ends[c]
		d.jacobian[c] = vec{end.normal.x, end.normal.y, end.at.cross(end.normal)}
		d.gapSpeed[c] = larger(end.gap/s.slip.unitTravelMM, -recovery)
	}
	return d
}

// normalForce returns the force at one end for a relative velocity; below zero the sides part.
func (d *side) normalForce(c int, relative vec) float64 {
	return -sidePenalty * (d.jacobian[c].dot(relative) + d.gapSpeed[c])
}

// addSide adds a spring to the matrix for each end that presses.
func (s *solver) addSide(d *side) {
	relative := s.slip.velocity[d.upper].minus(s.slip.velocity[d.lower])
	for c := range 2 {
		if d.force[c] > 0 {
			var m sym
			m.addOuter(sidePenalty, d.jacobian[c])
			var spring tile
			spring.set(&m, d.jacobian[c].scaled(d.normalForce(c, relative)))
			lower, upper, between := s.matrix.tilesOf(&d.patch)
			addSpring(&spring, lower, upper, between)
		}
	}
}

// updateSide finds which ends press after a step. It returns the greatest force
// at an end that the whole step opens or closes.
func (s *solver) updateSide(d *side, length float64) (residual float64) {
	relative, step := s.slip.velocity[d.upper].minus(s.slip.velocity[d.lower]), s.step[d.upper].minus(s.step[d.lower])
	for c := range 2 {
		if force := d.normalForce(c, relative.plus(step)); (force > 0) != (d.force[c] > 0) {
			residual = larger(residual, math.Abs(force))
		}
		d.force[c] = larger(d.normalForce(c, relative.plus(step.scaled(length))), 0)
	}
	return residual
}

// sideForce returns the force of the hand's block on its neighbours.
func (s *solver) sideForce() (force point) {
	for k := range s.slip.sides {
		if d := &s.slip.sides[k]; s.hand.touches(&d.patch) {
			push := d.jacobian[0].scaled(d.force[0]).plus(d.jacobian[1].scaled(d.force[1]))
			onLower := d.shear().minus(point{push.x, push.y})
			if d.lower == s.hand.body {
				onLower = onLower.scaled(-1)
			}
			force = force.plus(onLower)
		}
	}
	return force
}
