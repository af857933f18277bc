package statics

// The loads stage finds each block's plane, and so the normal force at every
// corner. Its equations are under "Loads" in README.md.

const (
	// The tower is in equilibrium once a round of updating the couples moves the
	// line of thrust by less than thrustTolerance, in mm.
	thrustTolerance = 0.05
	maxCoupleRounds = 500
	// activeSetIterations is how often the last active set is corrected before
	// the interior-point method takes over.
	activeSetIterations = 3
	maxIterations       = 5000
)

// An initialGuess says what a solve for the loads can start from.
type initialGuess int

const (
	warmStart  initialGuess = iota // the planes and the forces of an equilibrium nearby
	planesOnly                     // its planes, but not its forces
	coldStart                      // nothing
)

// loadState is the state of the loads stage. Its unknowns are the bodies' planes.
type loadState struct {
	guess       initialGuess
	applied     []vec        // by part: weights and couples, as the gradient of their energy
	sums        []levelSum   // by level
	breakpoints []breakpoint // of the line search
}

func (l *loadState) reset(bodies int) {
	l.guess = warmStart
	l.applied, l.sums = zeroed(l.applied, bodies), zeroed(l.sums, level(bodies))
}

// solveEquilibrium finds the static equilibrium of the whole tower. A leaning
// tower loads its low side and so leans further. The rounds of this fixed-point
// iteration go on until the lean has stopped growing or the tower has fallen.
func (s *solver) solveEquilibrium() verdict {
	s.freeAll()
	s.slip.active = false
	s.updateApplied()
	for range maxCoupleRounds {
		if v := s.minimiseEnergy(); v != stands {
			return v
		}
		if s.updateApplied() < thrustTolerance {
			s.sumBodyForces()
			return stands
		}
	}
	return unconverged
}

// minimiseEnergy minimises the energy of the springs and the applied forces. That
// energy is convex: either it has a minimum, or some blocks fall without end.
//
// The work is in finding the active set: the corners that touch. Three methods
// are tried, from the quickest to the surest. Only the last may judge a fall
// before it has converged, because only its steps always lower the energy.
//
// If the blocks fall, their planes are left as they were.
func (s *solver) minimiseEnergy() verdict {
	s.savePlanes()
	s.setConstantTerms()
	if s.loads.guess != warmStart || !s.tryActiveSet() {
		if s.overturns() {
			s.restorePlanes()
			return falls
		}
		if !s.solveInterior() {
			s.restorePlanes()
		}
		if !s.dampedNewton() {
			s.restorePlanes()
			return unconverged
		}
	}
	if s.fallen() {
		s.restorePlanes()
		return falls
	}
	return stands
}

// tryActiveSet takes full Newton steps from the last active set, and reports
// whether that reached the minimum.
func (s *solver) tryActiveSet() bool {
	s.assemble(addActiveSetFast)
	for range activeSetIterations {
		s.matrix.solve(s.step)
		s.movePlanes(1)
		if s.assemble(addPenetratingFast); s.inEquilibrium() {
			return true
		}
	}
	return false
}

// dampedNewton takes Newton steps with an exact line search, and reports whether
// that reached the minimum or a fall.
func (s *solver) dampedNewton() bool {
	for range maxIterations {
		if s.assemble(addPenetratingFast); s.inEquilibrium() {
			return true
		}
		s.matrix.solve(s.step)
		s.movePlanes(s.lineSearch())
		if s.fallen() {
			return true
		}
	}
	return false
}
