package statics

import (
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// The slip stage finds the blocks' velocities seen from above. With the loads
// fixed, a time step minimises the power lost to Coulomb friction plus the energy
// of the change in velocity. That convex problem is solved by Newton's method on
// the velocities and the friction forces together. See "Slip" in README.md.
//
// Its velocities, and the speeds among these constants, are multiples of slipState.unitMPerS.

const (
	// maxUnitMPerS bounds the unit of velocity, which is otherwise the hand's speed.
	// A tower that is flicked moves far more slowly than the hand.
	maxUnitMPerS = 0.1
	// stickSpeed is the speed of slip at which friction reaches its limit. Below it
	// a corner counts as stuck, and its friction is in proportion to the slip.
	stickSpeed = 1e-3
	// slideSpeed is the speed under which a block is not moved at all.
	slideSpeed = 10 * stickSpeed
	// slipTolerance bounds the error of each force, as a fraction of slipState.forceScale.
	slipTolerance = 0.05
	// handMass is so great that no force changes the velocity of the hand's block.
	handMass = 1e30
	// Full steps converge fastest but can cycle; after so many, each is shortened by a line search.
	fullSlipSteps     = 10
	maxSlipIterations = 2000
)

// slipState is the state of the slip stage.
type slipState struct {
	active bool // whether the faces have friction from the last solveSlip

	unitMPerS    float64 // the unit of the velocities
	unitTravelMM float64 // how far a velocity of 1 goes in this time step
	forceScale   float64 // N; the weight and the load of the hand's block as the pull began

	// By part. The velocities, which are the unknowns, are for [vec.velocityAt].
	velocity, previous []vec // in this time step and the last
	mass               []sym // the force that changes the velocity by 1 in this time step
	tiltForce          []vec

	contacts   []frictionContact
	sides      []side
	spareSides []side // those of the time step before

	inertialForce []point  // by level: the force that accelerates it and all above
	moving        []bool   // by body: whether advance moves it
	motions       []motion // by body: how advance last moved it
}

// reset starts from rest.
func (p *slipState) reset(bodies int) {
	p.velocity, p.previous = zeroed(p.velocity, bodies), zeroed(p.previous, bodies)
	p.mass, p.tiltForce = zeroed(p.mass, bodies), zeroed(p.tiltForce, bodies)
	p.sides = p.sides[:0]
	p.inertialForce = zeroed(p.inertialForce, level(bodies))
	p.moving, p.motions = zeroed(p.moving, bodies), zeroed(p.motions, bodies)
}

// solveSlip finds the velocities and the friction forces of the next dt seconds, and
// reports whether it converged.
func (s *solver) solveSlip(dt float64) bool {
	s.slip.active, s.slip.unitTravelMM = true, s.slip.unitMPerS*mmPerM*dt
	s.findMasses(dt)
	s.findTiltForces()
	s.findSides()
	s.findContacts()
	s.slip.velocity[s.hand.body] = vec{s.hand.direction.x, s.hand.direction.y, 0}.scaled(s.hand.speedMPerS / s.slip.unitMPerS)
	if s.hand.sinAim != 0 {
		s.slip.velocity[s.hand.body] = s.slip.velocity[s.hand.body].minus(s.tiltVelocity())
	}
	for iteration := range maxSlipIterations {
		s.findSlipStep()
		length := 1.0
		if iteration >= fullSlipSteps {
			length = s.backtrack()
		}
		if s.takeSlipStep(length) < slipTolerance*s.slip.forceScale {
			s.sumInertialForces(dt)
			s.hand.sideForce = s.sideForce()
			return true
		}
	}
	return false
}

// findSlipStep puts Newton's change of the velocities into step.
func (s *solver) findSlipStep() {
	for i := firstBlock; i < s.parts(); i++ {
		if s.matrix.rowOf[i] > 0 {
			m := &s.slip.mass[i]
			s.matrix.setDiagonal(i, m, m.times(s.slip.previous[i].minus(s.slip.velocity[i])).plus(s.slip.tiltForce[i]))
		}
	}
	s.matrix.setDiagonal(s.hand.body, &sym{xx: handMass, yy: handMass, zz: handMass}, vec{})
	s.matrix.reset()
	for k := range s.slip.contacts {
		r := &s.slip.contacts[k]
		lower, upper, between := s.matrix.tilesOf(r.patch)
		addFrictionFast(r.patch, &r.law, &s.slip.velocity[r.lower], &s.slip.velocity[s.part(r.upper)], lower, upper, between)
	}
	for k := range s.slip.sides {
		s.addSide(&s.slip.sides[k])
	}
	s.matrix.solve(s.step)
}

// A frictionContact is a patch that carries a load, with its law at the present velocities.
type frictionContact struct {
	law frictionLaw
	*patch
}

// findContacts lists the faces and sides that can have friction.
func (s *solver) findContacts() {
	s.slip.contacts = slices.Grow(s.slip.contacts[:0], len(s.freeFaces)+len(s.slip.sides))
	add := func(p *patch) {
		if n := len(s.slip.contacts); p.load() > 0 {
			s.slip.contacts = s.slip.contacts[:n+1]
			s.slip.contacts[n].patch = p
		}
	}
	for k := range s.freeFaces {
		add(&s.freeFaces[k].patch)
	}
	for k := range s.slip.sides {
		add(&s.slip.sides[k].patch)
	}
}

// takeSlipStep goes some length along step. It returns the most, in N, by which
// a force then differs from what its law gives.
func (s *solver) takeSlipStep(length float64) (residual float64) {
	var squares quad.Quad
	for k := range s.slip.contacts {
		r := &s.slip.contacts[k]
		updateFrictionFast(r.patch, &r.law, &s.step[r.lower], &s.step[r.upper], &squares)
	}
	for k := range s.slip.sides {
		residual = larger(residual, s.updateSide(&s.slip.sides[k], length))
	}
	for i := firstBlock; i < s.parts(); i++ {
		s.slip.velocity[i] = s.slip.velocity[i].plus(s.step[i].scaled(length))
	}
	return larger(residual, math.Sqrt(squares.Greatest()))
}

// backtrack halves the step for as long as that lowers slipObjective, and returns its length.
func (s *solver) backtrack() float64 {
	length, least := 1.0, s.slipObjective(1)
	for range 30 {
		shorter := s.slipObjective(length / 2)
		if shorter >= least {
			break
		}
		length, least = length/2, shorter
	}
	return length
}

// slipObjective returns what solveSlip minimises, some length along step.
func (s *solver) slipObjective(length float64) (sum float64) {
	velocity := func(i int) vec { return s.slip.velocity[s.part(i)].plus(s.step[s.part(i)].scaled(length)) }
	for i := firstBlock; i < s.parts(); i++ {
		m, change := &s.slip.mass[i], velocity(i).minus(s.slip.previous[i])
		sum += change.dot(m.times(change))/2 - s.slip.tiltForce[i].dot(change)
	}
	for k := range s.freeFaces {
		f := &s.freeFaces[k]
		sum += f.dissipation(velocity(f.upper).minus(velocity(f.lower)))
	}
	for k := range s.slip.sides {
		d := &s.slip.sides[k]
		relative := velocity(d.upper).minus(velocity(d.lower))
		a, b := larger(d.normalForce(0, relative), 0), larger(d.normalForce(1, relative), 0)
		sum += d.dissipation(relative) + (a*a+b*b)/(2*sidePenalty)
	}
	return sum
}
