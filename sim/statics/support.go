package statics

import "github.com/jenga-alpha/jenga/sim/internal/contact"

const (
	// restTolerance, in mm, is how still the line of thrust must be from one
	// round of couples to the next for the tower to be at rest.
	restTolerance = 0.05
	restRounds    = 500
	// guessIterations is how often the last set of pressed corners is corrected
	// before the search starts afresh.
	guessIterations = 3
	maxIterations   = 5000
)

// settle brings the whole tower to rest. A leaning tower loads its low side and
// so leans further: the rounds go on until that has ended, one way or the other.
func (s *solver) settle() verdict {
	s.freeAll()
	s.slipping = false
	s.apply()
	for range restRounds {
		if v := s.balance(); v != stands {
			return v
		}
		if s.apply() < restTolerance {
			s.tally()
			return stands
		}
	}
	return undecided
}

// balance minimises the energy of the springs and the applied forces. That
// energy is convex: either it has a minimum, or some blocks fall without end.
//
// The work is in finding which corners press, and there are three ways, from
// the quickest to the surest. Of these only the last may judge a fall before it
// has converged, because only its steps always lower the energy.
//
// If the blocks fall, their planes are left as they were.
func (s *solver) balance() verdict {
	s.savePlanes()
	s.startBalance()
	if s.guess != warm || !s.correctGuess() {
		if s.overturns() {
			s.restorePlanes()
			return falls
		}
		if !s.searchInterior() {
			s.restorePlanes()
		}
		if !s.descend() {
			s.restorePlanes()
			return undecided
		}
	}
	if s.fallen() {
		s.restorePlanes()
		return falls
	}
	return stands
}

// correctGuess takes full Newton steps from the corners that pressed last time,
// and reports whether that reached the balance.
func (s *solver) correctGuess() bool {
	s.assemble(pressAsBeforeFast)
	for range guessIterations {
		s.matrix.solve(s.step)
		s.move(1)
		if s.assemble(pressOverlappingFast); s.balanced() {
			return true
		}
	}
	return false
}

// descend takes Newton steps with an exact line search, and reports whether
// that reached the balance or a fall.
func (s *solver) descend() bool {
	for range maxIterations {
		if s.assemble(pressOverlappingFast); s.balanced() {
			return true
		}
		s.matrix.solve(s.step)
		s.move(s.lineSearch())
		if s.fallen() {
			return true
		}
	}
	return false
}

func (s *solver) savePlanes() {
	for i := range s.bodies {
		s.saved[i] = s.bodies[i].plane
	}
}

func (s *solver) restorePlanes() {
	for i := range s.bodies {
		s.bodies[i].plane = s.saved[i]
	}
}

// fallen reports whether a block other than the hand's has dropped or tilted too far.
func (s *solver) fallen() bool {
	for i := firstBlock; i < len(s.bodies); i++ {
		b := &s.bodies[i]
		if !b.present || i == s.hand.body {
			continue
		}
		tilted := b.slope().dot(b.slope()) > contact.MaxTilt*contact.MaxTilt
		if tilted || contact.Dropped(s.startHeight[i]-b.heightAt(b.centre), b.thickness) {
			return true
		}
	}
	return false
}
