package statics

import (
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

const (
	// sideStiffness, in N for each unit of speed, resists neighbours closing faster than their gap allows.
	sideStiffness = 300.0
	// sideRange, in mm, is the gap beyond which neighbours cannot meet in one step.
	sideRange = 8.0
	// sideDepth, in mm, is the overlap beyond which a corner has gone round its neighbour's end.
	sideDepth = 3.0
)

// A side is where two neighbours in a layer may press on each other. Its
// friction uses the normal forces of the previous step.
type side struct {
	patch
	// opening is how the gap at each end grows with the blocks' relative
	// velocity. Its first two parts point from the lower-numbered block to the other.
	opening [2]vec
	closing [2]float64 // speed that shuts the gap in one step
	force   [2]float64 // N
}

// findSides lists the neighbours that could meet in the next step.
func (s *solver) findSides() {
	previous := s.sides
	s.sides, s.spareSides = slices.Grow(s.spareSides[:0], s.top), previous
	for a := firstBlock; a < s.top; a++ {
		for b := a + 1; b%sim.Slots != 0; b++ {
			next := s.appendSide(a, b)
			if len(previous) > 0 && previous[0].lower == a && previous[0].upper == b {
				if next != nil {
					next.force, next.drag = previous[0].force, previous[0].drag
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
	if gap := min(ends[0].gap, ends[1].gap); !facing || gap > sideRange || gap < -sideDepth {
		return nil
	}
	s.sides = s.sides[:len(s.sides)+1]
	d := &s.sides[len(s.sides)-1]
	*d = side{}
	d.lower, d.upper, d.corners, d.friction = a, b, 2, contact.Friction(first.piece.Friction, second.piece.Friction)
	d.corner.x.A, d.corner.y.A, d.corner.x.B, d.corner.y.B = ends[0].at.x, ends[0].at.y, ends[1].at.x, ends[1].at.y
	// An off-line pull shoves so slowly that its neighbour would pass for stuck.
	// So the overlap that it gains is undone, at up to twice the speed of its drift.
	var recovery float64
	if s.hand.touches(&d.patch) {
		recovery = 2 * math.Abs(s.hand.slant) * s.hand.speed / s.pace
	}
	for c := range ends {
		end := &ends[c]
		d.opening[c], d.closing[c] = vec{end.normal.x, end.normal.y, end.at.cross(end.normal)}, larger(end.gap/s.stride, -recovery)
	}
	return d
}

// pressure returns the force at one end for a relative velocity; below zero the sides part.
func (d *side) pressure(c int, relative vec) float64 {
	return -sideStiffness * (d.opening[c].dot(relative) + d.closing[c])
}

func (s *solver) addSide(d *side) {
	relative := s.velocity[d.upper].minus(s.velocity[d.lower])
	for c := range 2 {
		if d.force[c] > 0 {
			var m sym
			m.addOuter(sideStiffness, d.opening[c])
			var spring tile
			spring.set(&m, d.opening[c].scaled(d.pressure(c, relative)))
			lower, upper, between := s.matrix.link(&d.patch)
			tie(&spring, lower, upper, between)
		}
	}
}

// updateSide finds which ends press after a step. It returns the greatest force
// at an end that the whole step opens or closes.
func (s *solver) updateSide(d *side, length float64) (miss float64) {
	relative, step := s.velocity[d.upper].minus(s.velocity[d.lower]), s.step[d.upper].minus(s.step[d.lower])
	for c := range 2 {
		if force := d.pressure(c, relative.plus(step)); (force > 0) != (d.force[c] > 0) {
			miss = larger(miss, math.Abs(force))
		}
		d.force[c] = larger(d.pressure(c, relative.plus(step.scaled(length))), 0)
	}
	return miss
}

// sideForce returns the force of the hand's block on its neighbours.
func (s *solver) sideForce() (force point) {
	for k := range s.sides {
		if d := &s.sides[k]; s.hand.touches(&d.patch) {
			push := d.opening[0].scaled(d.force[0]).plus(d.opening[1].scaled(d.force[1]))
			onLower := d.shear().minus(point{push.x, push.y})
			if d.lower == s.hand.body {
				onLower = onLower.scaled(-1)
			}
			force = force.plus(onLower)
		}
	}
	return force
}
