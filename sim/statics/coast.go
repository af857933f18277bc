package statics

const (
	// coastStep is the step, in seconds, after the block has left. Once nothing
	// slides, each step is longer by stepGrowth, up to maxRockingStep.
	coastStep, maxRockingStep, stepGrowth = 0.01, 0.02, 1.3
	// maxCoastTime is how many seconds a tower is followed at most. Swings only shrink.
	maxCoastTime = 3
	// A tower cannot fall any more if its energy is under this fraction of energyBarrier.
	safeEnergyRatio = 0.9
)

// coast lets the tower go on after the block has left, and brings it to rest.
func (s *solver) coast() verdict {
	s.slip.active = s.findMoving()
	s.freeAll()
	s.rocking.matrix.layOut(s.bodies, s.top, true)
	for age := 0.0; s.slip.active && age < maxCoastTime; age += coastStep {
		if !s.solveSlip(coastStep) {
			return unconverged
		}
		s.updateApplied()
		sliding := s.findMoving()
		s.advance(coastStep)
		if v := s.solveRocking(coastStep); v != stands {
			return v
		}
		if s.rocking.options == slowPullOptions && s.cannotRecover() {
			return falls
		}
		// Only now may the friction end: that which stops the slide sets the tower rocking.
		s.slip.active = sliding
	}
	return s.rockToRest()
}

// cannotRecover reports whether some weight has passed an edge, and all the tower's
// motion is too little to lift it back. That is energyBarrier from its other side.
func (s *solver) cannotRecover() bool {
	s.slip.active = false // the weights alone, where their lean has put them
	s.updateApplied()
	for l, under := range s.supports {
		outward, outside := outsideHull(under.faces, under.thrust())
		if outside && s.liftEnergy(l, under, under.margin(outward)) > s.rockingEnergy()+s.slipEnergy() {
			return true
		}
	}
	return false
}

// rockToRest finds the equilibrium of a tower that no longer slides. If it has the
// energy to tip over from there, a copy of it rocks on until it has fallen or lost that energy.
func (s *solver) rockToRest() verdict {
	s.clipMoved()
	atRest, moving, energy := s.Engine, &s.rocking.tower, s.rockingEnergy()+s.potentialEnergy()
	moving.bodies, moving.faces = append(moving.bodies[:0], s.bodies...), append(moving.faces[:0], s.faces...)
	s.loads.guess = planesOnly
	if v := s.solveEquilibrium(); v != stands {
		return v
	}
	safe := s.potentialEnergy() + safeEnergyRatio*s.energyBarrier()
	s.Engine, s.freeFaces = moving, moving.faces
	for age, dt := 0.0, coastStep; energy > safe && age < maxCoastTime; age += dt {
		dt = min(dt*stepGrowth, maxRockingStep)
		s.updateApplied()
		if v := s.solveRocking(dt); v != stands {
			copy(atRest.bodies, moving.bodies)
			return v
		}
		energy = s.rockingEnergy() + s.potentialEnergy()
	}
	return stands
}
