package statics

import (
	"math"

	"github.com/jenga-alpha/jenga/sim"
)

// A tower that bends at several hinges has less inertia than its tethers give
// it, and a tall one whips: when a low hinge shuts, a higher one flies open. The
// true inertia ties every layer to every other, so it stays out of the matrix.
// What it differs by is a force, which each step of the search corrects.

const (
	// whipTolerance, in mm, is how still that must leave the line of thrust,
	// unless whipSteps have been taken.
	whipTolerance, whipSteps = 1.0, 15
	// whipMomentum is the part of each correction that is made again with the next.
	whipMomentum = 0.5
)

// correctWhip corrects the tethers' forces for the present planes, and reports
// whether they were close already.
func (s *solver) correctWhip() bool {
	var base point
	for l := 1; l < len(s.levels); l++ {
		var across point
		for i := sim.Slots * l; i < sim.Slots*(l+1); i++ {
			across = across.plus(s.stray(i).scaled(s.share[i] * s.bodies[i].thickness))
		}
		s.levels[l].strayed, base = base.plus(across.scaled(0.5)), base.plus(across)
	}

	var shear, missing, change point // on the present level; missing is for its row
	var weight, moved float64
	for l := len(s.levels) - 1; l > 0; l-- {
		layer := s.bodies[sim.Slots*l:][:sim.Slots]
		own := layer[0].weight + layer[1].weight + layer[2].weight
		force := s.levels[l].strayed.scaled(own * s.springiness)
		middle := shear.plus(force.scaled(0.5))
		shear, weight = shear.plus(force), weight+own
		for i := sim.Slots*(l+1) - 1; i >= sim.Slots*l; i-- {
			missing = missing.minus(middle.scaled(s.share[i] * s.bodies[i].thickness))
			if i == s.row(i) {
				t := &s.tethers[i]
				missing = missing.plus(s.stray(i).scaled(t.carried)).minus(t.couple)
				t.correction = missing.plus(t.correction.scaled(whipMomentum))
				t.couple, change, missing = t.couple.plus(t.correction), change.plus(missing), point{}
			}
		}
		moved = larger(moved, (math.Abs(change.x)+math.Abs(change.y))/weight)
	}
	return moved < whipTolerance
}

// stray returns how far body i's slope is from where its momentum would take it.
func (s *solver) stray(i int) point {
	row := s.row(i)
	return s.bodies[row].slope().minus(point{s.tethers[row].aim.y, s.tethers[row].aim.z})
}
