package statics

import (
	"math"

	"github.com/jenga-alpha/jenga/sim"
)

// These energies decide when a tower need not be followed any further.
// See "After the pull" in README.md.

// rockingEnergy returns the kinetic energy of the planes, in N·mm. It leaves out the hand's block.
func (s *solver) rockingEnergy() (energy float64) {
	s.shareLoads()
	var under point // the velocity of the present level's underside
	for l := 1; l < s.levels(); l++ {
		var gained point
		for i := sim.Slots * l; i < sim.Slots*(l+1); i++ {
			b, tipping := &s.bodies[i], s.rocking.rate[i].slope()
			gained = gained.minus(tipping.scaled(b.thickness * s.rocking.loadShare[i]))
			if i != s.hand.body {
				across, up := under.minus(tipping.scaled(b.thickness/2)), s.rocking.rate[i].at(b.centre)
				pitch, roll := tipping.dot(b.axis)*b.halfLength, tipping.cross(b.axis)*b.halfWidth
				energy += b.weight * (across.dot(across) + up*up + (pitch*pitch+roll*roll)/3) / (2 * gravityMMPerS2)
			}
		}
		under = under.plus(gained)
	}
	return energy
}

// slipEnergy returns the kinetic energy of the motion seen from above, in N·mm.
func (s *solver) slipEnergy() (energy float64) {
	for i := firstBlock; i < len(s.bodies); i++ {
		b, v := &s.bodies[i], s.slip.velocity[s.part(i)].scaled(s.slip.unitMPerS*mmPerM)
		acrossMMPerS := v.velocityAt(b.centre)
		energy += b.weight * (acrossMMPerS.dot(acrossMMPerS) + b.gyrationSquared()*v.z*v.z) / (2 * gravityMMPerS2)
	}
	return energy
}

// potentialEnergy returns the energy of the blocks' heights, in N·mm. It leaves out
// that a leaning tower sinks, and so is never too low.
func (s *solver) potentialEnergy() (energy float64) {
	for i := firstBlock; i < len(s.bodies); i++ {
		b := &s.bodies[i]
		energy += b.weight * b.heightAt(b.centre)
	}
	return energy
}

// energyBarrier returns the least energy, in N·mm, that would carry the tower over an edge.
func (s *solver) energyBarrier() float64 {
	least := math.Inf(1)
	for l, under := range s.supports {
		if len(under.faces) == 0 {
			return 0
		}
		b := &s.bodies[under.faces[0].upper]
		for _, outward := range [...]point{b.axis, b.axis.left(), b.axis.scaled(-1), b.axis.left().scaled(-1)} {
			least = min(least, s.liftEnergy(l, under, larger(0, under.margin(outward))))
		}
	}
	return least
}

// liftEnergy returns the energy, in N·mm, that brings the weight on level l's support right above
// an edge. At height h, with its line of thrust d from that edge, it must rise by d²/2h.
func (s *solver) liftEnergy(l int, b support, d float64) float64 {
	h := s.bodies[b.faces[0].upper].thickness * float64(s.levels()-l) / 2
	return b.weight.x * d * d / (2 * h)
}
