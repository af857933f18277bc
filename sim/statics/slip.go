package statics

import (
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// The unknowns here are the blocks' velocities seen from above, in units of the
// solver's pace. With the loads fixed, a step of time minimises the power lost
// to Coulomb friction plus the energy of the change in velocity: a convex
// problem, solved by Newton's method on the velocities and the friction forces
// together.

const (
	// fastestPace, in m/s, bounds the pace, which is otherwise the hand's speed.
	// A tower that is flicked moves far more slowly than the hand.
	fastestPace = 0.1
	// creep is the speed of slip at which friction reaches its limit. Below it
	// a corner is stuck, and bears whatever balance asks of it.
	creep = 1e-3
	// slipTolerance bounds the error of each friction force, as a share of the forces at stake.
	slipTolerance = 0.05
	// unyielding is the mass of the hand's block, whose velocity nothing changes.
	unyielding = 1e30
	// Full steps converge fastest but can cycle; after so many, each must lower the dissipation.
	fullSlipSteps     = 10
	maxSlipIterations = 2000
)

// slip finds the velocities and the friction forces of the next dt seconds, and
// reports whether it converged.
func (s *solver) slip(dt float64) bool {
	s.slipping, s.stride = true, s.pace*mm*dt
	s.findMasses(dt)
	s.findPushes()
	s.findSides()
	s.findRubs()
	s.velocity[s.hand.body] = vec{s.hand.direction.x, s.hand.direction.y, 0}.scaled(s.hand.speed / s.pace)
	if s.hand.slant != 0 {
		s.velocity[s.hand.body] = s.velocity[s.hand.body].minus(s.yielding())
	}
	for iteration := range maxSlipIterations {
		s.slipStep()
		length := 1.0
		if iteration >= fullSlipSteps {
			length = s.shortenedStep()
		}
		if s.takeSlipStep(length) < slipTolerance*s.stake {
			s.sumInertia(dt)
			s.hand.sideForce = s.sideForce()
			return true
		}
	}
	return false
}

// slipStep puts Newton's change of the velocities into step.
func (s *solver) slipStep() {
	for i := firstBlock; i < s.parts(); i++ {
		if s.matrix.rowOf[i] > 0 {
			m := &s.mass[i]
			s.matrix.setOwn(i, m, m.times(s.coasting[i].minus(s.velocity[i])).plus(s.push[i]))
		}
	}
	s.matrix.setOwn(s.hand.body, &sym{xx: unyielding, yy: unyielding, zz: unyielding}, vec{})
	s.matrix.start()
	for k := range s.rubs {
		r := &s.rubs[k]
		lower, upper, between := s.matrix.link(r.patch)
		tieFrictionFast(r.patch, &r.law, &s.velocity[r.lower], &s.velocity[s.part(r.upper)], lower, upper, between)
	}
	for k := range s.sides {
		s.addSide(&s.sides[k])
	}
	s.matrix.solve(s.step)
}

// A rub is a patch that carries a load, with its law at the present velocities.
type rub struct {
	law dragLaw
	*patch
}

func (s *solver) findRubs() {
	s.rubs = slices.Grow(s.rubs[:0], len(s.window)+len(s.sides))
	add := func(p *patch) {
		if n := len(s.rubs); p.load() > 0 {
			s.rubs = s.rubs[:n+1]
			s.rubs[n].patch = p
		}
	}
	for k := range s.window {
		add(&s.window[k].patch)
	}
	for k := range s.sides {
		add(&s.sides[k].patch)
	}
}

// takeSlipStep goes some length along step. It returns the most, in N, by which
// a force then differs from what its law gives.
func (s *solver) takeSlipStep(length float64) (miss float64) {
	var squares quad.Quad
	for k := range s.rubs {
		r := &s.rubs[k]
		updateFrictionFast(r.patch, &r.law, &s.step[r.lower], &s.step[r.upper], &squares)
	}
	for k := range s.sides {
		miss = larger(miss, s.updateSide(&s.sides[k], length))
	}
	for i := firstBlock; i < s.parts(); i++ {
		s.velocity[i] = s.velocity[i].plus(s.step[i].scaled(length))
	}
	return larger(miss, math.Sqrt(squares.Greatest()))
}

// shortenedStep halves the step for as long as that lowers the dissipation.
func (s *solver) shortenedStep() float64 {
	length, least := 1.0, s.dissipation(1)
	for range 30 {
		shorter := s.dissipation(length / 2)
		if shorter >= least {
			break
		}
		length, least = length/2, shorter
	}
	return length
}

// dissipation returns what slip minimises, some length along step.
func (s *solver) dissipation(length float64) (sum float64) {
	velocity := func(i int) vec { return s.velocity[s.part(i)].plus(s.step[s.part(i)].scaled(length)) }
	for i := firstBlock; i < s.parts(); i++ {
		m, change := &s.mass[i], velocity(i).minus(s.coasting[i])
		sum += change.dot(m.times(change))/2 - s.push[i].dot(change)
	}
	for k := range s.window {
		f := &s.window[k]
		sum += f.dissipation(velocity(f.upper).minus(velocity(f.lower)))
	}
	for k := range s.sides {
		d := &s.sides[k]
		relative := velocity(d.upper).minus(velocity(d.lower))
		a, b := larger(d.pressure(0, relative), 0), larger(d.pressure(1, relative), 0)
		sum += d.dissipation(relative) + (a*a+b*b)/(2*sideStiffness)
	}
	return sum
}
