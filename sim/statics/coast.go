package statics

import "math"

const (
	// coastStep is the step, in seconds, after the block has left.
	coastStep = 0.01
	// swayTime is how many seconds a tower is followed at most. Swings only shrink.
	swayTime = 3
	// A tower cannot fall any more if its energy is under these parts of the
	// barrier: at the fastest point of a swing, or at any point for two steps.
	safeSwing, faintSwing = 0.5, 1e-3
)

// coast lets the tower go on after the block has left, until it has stopped
// sliding and has too little swing to fall.
func (s *solver) coast() verdict {
	s.slipping = s.findMoving()
	s.freeAll()
	for age, gaining := 0.0, false; age < swayTime; age += coastStep {
		before := s.swing
		if s.slipping && !s.slip(coastStep) {
			return undecided
		}
		s.apply()
		sliding := s.slipping && s.findMoving()
		if s.slipping {
			s.advance(coastStep)
		}
		if v := s.rock(coastStep); v != stands {
			return v
		}
		// Only now may the friction end: that which stops the slide sets the tower rocking.
		if s.slipping = sliding; !sliding {
			barrier, fastest := s.barrier(), gaining && s.swing < before
			if fastest && before < safeSwing*barrier || max(before, s.swing) < faintSwing*barrier {
				break
			}
			gaining = s.swing > before
		}
	}
	return stands
}

// barrier returns the least energy, in N·mm, that would carry the tower over an
// edge. A weight at height h, whose line of thrust is d inside the edge, must
// rise by d²/2h.
func (s *solver) barrier() float64 {
	least := math.Inf(1)
	for l, bearing := range s.bearings {
		if len(bearing.faces) == 0 {
			return 0
		}
		b := &s.bodies[bearing.faces[0].upper]
		height := b.thickness * float64(len(s.levels)-l) / 2
		for _, outward := range [...]point{b.axis, b.axis.left(), b.axis.scaled(-1), b.axis.left().scaled(-1)} {
			margin := larger(0, bearing.margin(outward))
			least = min(least, bearing.weight.x*margin*margin/(2*height))
		}
	}
	return least
}
