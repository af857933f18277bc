package statics

import (
	"cmp"
	"math"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/internal/moves"
)

const (
	// stepTravelM is the hand's travel in one time step while other blocks slide.
	// While they do not, a step may go twice as far.
	stepTravelM = 0.003
	// shortestStep and longestStep, in seconds, bound the steps of a fast hand
	// and of a very slow one: a tower rocks at its own rate.
	shortestStep, longestStep = 0.007, 0.04
	// flickMPerS is the speed from which inertia hides small errors in the loads.
	flickMPerS = 0.25
	// freeLevels is how many layers above the hand's move block by block.
	freeLevels = 3
	// A block is loose if its load is under looseLoadRatio times its own weight.
	looseLoadRatio = 0.02
	// stillEnergyRatio is the fraction of energyBarrier under which the tower counts as still.
	stillEnergyRatio = 1e-3
	// grazeMM is how far a neighbour may reach into a loose block's path.
	grazeMM = 0.3
)

// hand is the state of the pull in progress.
type hand struct {
	body        int // table when there is no pull
	direction   point
	sinAim      float64 // sine of the angle from the block's length to that direction
	speedMPerS  float64 // at present
	weightShare float64 // the fraction of the block's weight that the hand bears
	sideForce   point   // of the block on its neighbours
}

func (h *hand) pulling() bool { return h.body != table }

func (h *hand) touches(p *patch) bool { return h.pulling() && (p.lower == h.body || p.upper == h.body) }

// Pull implements [sim.Engine].
func (e *Engine) Pull(pull sim.Pull) (sim.Outcome, error) {
	if e.err != nil {
		return sim.Outcome{}, e.err
	}
	if err := moves.CheckPull(e, pull); err != nil {
		return sim.Outcome{}, err
	}
	s := e.newSolver()
	defer s.release()
	var gauge contact.Gauge
	v, moving := s.slideOut(pull, &gauge)
	s.hand = hand{}
	e.remove(index(pull.Spot))
	if v == stands && moving {
		v = s.coast()
	} else if v == stands {
		s.clipMoved()
		v = s.solveEquilibrium()
	}
	outcome, err := e.recordVerdict(v)
	peak, early := gauge.Forces()
	outcome.PeakForce, outcome.EarlyForce = peak*e.forceUnitN(), early*e.forceUnitN()
	return outcome, err
}

// slideOut slides the block out in steps until it is free, and reports whether the
// tower may still be moving then. Each time step runs the stages in the order
// solveSlip, updateApplied, advance, solveRocking.
func (s *solver) slideOut(pull sim.Pull, gauge *contact.Gauge) (v verdict, moving bool) {
	i := index(pull.Spot)
	b := &s.bodies[i]
	sin, cos := math.Sincos(pull.Aim)
	direction := b.axis.scaled(cos).plus(b.axis.left().scaled(sin)).scaled(float64(pull.Direction))
	timeUnitS := math.Sqrt(s.set.Scale()) // the engine's second, in the caller's
	totalM := contact.Travel(b.piece.Length/s.set.Scale(), pull.Aim)
	speedMPerS := cmp.Or(pull.Speed, sim.HandSpeed) / timeUnitS
	if s.slidesFree(i, b.load, direction.scaled(totalM*mmPerM), sin) {
		gauge.Hold(b.frictionLimit, 0, speedMPerS/timeUnitS)
		return stands, false
	}
	s.startPull(i, direction, speedMPerS)
	s.hand.sinAim = sin
	step := min(stepTravelM/speedMPerS, longestStep)
	for age, travelM := 0.0, 0.0; travelM < totalM; {
		dt := max(step, shortestStep)
		shoving := s.hand.shoving()
		if shoving {
			dt = min(dt, shovingStep)
		}
		s.hand.speedMPerS = speedMPerS * contact.Ramp((age+dt/2)*timeUnitS)
		if !s.solveSlip(dt) {
			return unconverged, false
		}
		force, load := s.handForce()
		if !s.findMoving() {
			restMM := direction.scaled((totalM - travelM) * mmPerM)
			if s.slidesFree(i, load, restMM, sin) && s.rockingEnergy() < stillEnergyRatio*s.energyBarrier() {
				gauge.Hold(force.dot(direction), travelM, speedMPerS/timeUnitS)
				return stands, false
			}
			// Off line, the longer step could cut into a neighbour.
			if math.Abs(sin)*stepTravelM*mmPerM < grazeMM && !shoving && !s.hand.shoving() {
				dt = max(2*step, shortestStep)
			}
		}
		gauge.Read(force.dot(direction), travelM+s.hand.speedMPerS*dt/2, dt*timeUnitS)
		age, travelM = age+dt, travelM+s.hand.speedMPerS*dt
		s.hand.weightShare = contact.Carried(travelM)
		s.updateApplied()
		s.advance(dt)
		if v := s.solveRocking(dt); v != stands {
			return v, false
		}
	}
	return stands, true
}

// slidesFree reports whether body i, under the given load, can go the whole way
// without moving another: it is loose and no neighbour is in its path.
// sinAim is the sine of the angle from its length to the way.
func (s *solver) slidesFree(i int, load float64, wayMM point, sinAim float64) bool {
	b := &s.bodies[i]
	if load >= looseLoadRatio*b.weight {
		return false
	}
	driftMM := wayMM.length() * sinAim
	aheadMM := wayMM.minus(b.axis.left().scaled(math.Copysign(1, wayMM.dot(b.axis)) * driftMM))
	swept := b.outline
	swept.centre, swept.halfLength = b.centre.plus(aheadMM.scaled(0.5)), b.halfLength+aheadMM.length()/2
	swept.halfWidth -= grazeMM
	if sinAim == 0 {
		return s.clearOfNeighbours(i, &swept)
	}
	// Off line, the rear corner cuts deepest into the neighbour's place, and
	// what it gains sideways is no graze.
	back, side := -math.Copysign(1, wayMM.dot(b.axis)), math.Copysign(1, sinAim)
	corner := b.toWorld(point{b.halfLength, -side * (b.halfWidth - larger(0, grazeMM-math.Abs(driftMM)))}.scaled(back))
	wake := outline{axis: wayMM.scaled(1 / wayMM.length()), halfLength: wayMM.length()/2 + b.halfLength, halfWidth: b.halfWidth / 2}
	wake.centre = corner.plus(wake.toWorld(point{wake.halfLength, -side * wake.halfWidth}))
	return s.clearOfNeighbours(i, &swept) && s.clearOfNeighbours(i, &wake)
}

// clearOfNeighbours reports whether an outline meets no other block of body i's layer.
func (s *solver) clearOfNeighbours(i int, o *outline) bool {
	for j := sim.Slots * level(i); j < sim.Slots*(level(i)+1); j++ {
		if j != i && s.bodies[j].present {
			if _, corners, _ := overlap(o, &s.bodies[j].outline); corners > 0 {
				return false
			}
		}
	}
	return true
}

// startPull puts the hand on body i and readies every stage.
func (s *solver) startPull(i int, direction point, speedMPerS float64) {
	b := &s.bodies[i]
	s.hand = hand{body: i, direction: direction}
	s.slip.unitMPerS, s.slip.forceScale = min(speedMPerS, maxUnitMPerS), b.weight+b.load
	s.startMotion()
	if speedMPerS < flickMPerS {
		s.rocking.options = slowPullOptions
	} else {
		s.rocking.options.tolerance = min(flickOptions.tolerance, slipTolerance*s.slip.forceScale)
	}
	s.freeUpTo(level(i) + freeLevels)
	s.rocking.matrix.layOut(s.bodies, s.top, true)
	for k := range s.faces {
		s.faces[k].mobilised = points{}
	}
	s.updateApplied()
}

// handForce returns the force of the hand, seen from above, and the load on its block.
func (s *solver) handForce() (force point, load float64) {
	if !s.hand.pulling() {
		return force, load
	}
	force = s.hand.sideForce
	for k := s.firstFaceUnder(s.hand.body); k < len(s.freeFaces); k++ {
		switch f := &s.freeFaces[k]; s.hand.body {
		case f.upper:
			force = force.plus(f.shear())
		case f.lower:
			force, load = force.minus(f.shear()), load+f.load()
		}
	}
	return force, load
}
