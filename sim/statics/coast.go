package statics

import "math"

const (
	// coastStep is the step, in seconds, after the block has left. Once nothing
	// slides, each step is longer by stepGrowth, up to swayStep.
	coastStep, swayStep, stepGrowth = 0.01, 0.02, 1.3
	// swayTime is how many seconds a tower is followed at most. Swings only shrink.
	swayTime = 3
	// A tower cannot fall any more if its energy is under this part of the barrier.
	safeSwing = 0.9
)

// coast lets the tower go on after the block has left, and brings it to rest.
func (s *solver) coast() verdict {
	s.slipping = s.findMoving()
	s.freeAll()
	s.swaying.layOut(s.bodies, s.top, true)
	for age := 0.0; s.slipping && age < swayTime; age += coastStep {
		if !s.slip(coastStep) {
			return undecided
		}
		s.apply()
		sliding := s.findMoving()
		s.advance(coastStep)
		if v := s.rock(coastStep); v != stands {
			return v
		}
		if s.plan == slow && s.pastReturn() {
			return falls
		}
		// Only now may the friction end: that which stops the slide sets the tower rocking.
		s.slipping = sliding
	}
	return s.sway()
}

// pastReturn reports whether some weight has passed an edge, and all the tower's
// motion is too little to lift it back. That is the barrier from its other side.
func (s *solver) pastReturn() bool {
	s.slipping = false // the weights alone, where their lean has put them
	s.apply()
	for l, bearing := range s.bearings {
		if outward, outside := awayFrom(bearing.faces, bearing.thrust()); outside && s.lift(l, bearing, bearing.margin(outward)) > s.swing()+s.slideEnergy() {
			return true
		}
	}
	return false
}

// slideEnergy returns the kinetic energy of the motion seen from above, in N·mm.
func (s *solver) slideEnergy() (energy float64) {
	for i := firstBlock; i < len(s.bodies); i++ {
		b, v := &s.bodies[i], s.velocity[s.part(i)].scaled(s.pace*mm)
		across, gyration := v.velocityAt(b.centre), (b.halfLength*b.halfLength+b.halfWidth*b.halfWidth)/3
		energy += b.weight * (across.dot(across) + gyration*v.z*v.z) / (2 * gravity)
	}
	return energy
}

// sway settles a tower that no longer slides. If it has the energy to tip over
// from there, a copy of it rocks on until it has fallen or lost that energy.
func (s *solver) sway() verdict {
	s.clipCarried()
	settled, rocking, energy := s.Engine, &s.rocking, s.swing()+s.potential()
	rocking.bodies, rocking.faces = append(rocking.bodies[:0], s.bodies...), append(rocking.faces[:0], s.faces...)
	s.guess = planesOnly
	if v := s.settle(); v != stands {
		return v
	}
	safe := s.potential() + safeSwing*s.barrier()
	s.Engine, s.window = rocking, rocking.faces
	for age, dt := 0.0, coastStep; energy > safe && age < swayTime; age += dt {
		dt = min(dt*stepGrowth, swayStep)
		s.apply()
		if v := s.rock(dt); v != stands {
			copy(settled.bodies, rocking.bodies)
			return v
		}
		energy = s.swing() + s.potential()
	}
	return stands
}

// potential returns the energy of the blocks' heights, in N·mm. It leaves out
// that a leaning tower sinks, and so is never too low.
func (s *solver) potential() (energy float64) {
	for i := firstBlock; i < len(s.bodies); i++ {
		b := &s.bodies[i]
		energy += b.weight * b.heightAt(b.centre)
	}
	return energy
}

// barrier returns the least energy, in N·mm, that would carry the tower over an edge.
func (s *solver) barrier() float64 {
	least := math.Inf(1)
	for l, bearing := range s.bearings {
		if len(bearing.faces) == 0 {
			return 0
		}
		b := &s.bodies[bearing.faces[0].upper]
		for _, outward := range [...]point{b.axis, b.axis.left(), b.axis.scaled(-1), b.axis.left().scaled(-1)} {
			least = min(least, s.lift(l, bearing, larger(0, bearing.margin(outward))))
		}
	}
	return least
}

// lift returns the energy, in N·mm, that brings the weight on level l's bearing right above
// an edge. At height h, with its line of thrust d from that edge, it must rise by d²/2h.
func (s *solver) lift(l int, b bearing, d float64) float64 {
	h := s.bodies[b.faces[0].upper].thickness * float64(len(s.levels)-l) / 2
	return b.weight.x * d * d / (2 * h)
}
