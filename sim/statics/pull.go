package statics

import (
	"cmp"
	"math"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/internal/moves"
)

const (
	// The hand's travel in one step, in metres, while other blocks slide. While
	// they do not, a step may go twice as far.
	stepTravel = 0.003
	// shortestStep and longestStep, in seconds, bound the steps of a fast hand
	// and of a very slow one: a tower rocks at its own rate.
	shortestStep, longestStep = 0.007, 0.04
	// flickSpeed, in m/s, is that from which inertia hides small errors in the loads.
	flickSpeed = 0.25
	// stuckSpeed is the slip, against the pace, under which nothing else has moved.
	stuckSpeed = 10 * creep
	// freeLevels is how many layers above the hand's move block by block.
	freeLevels = 3
	// freeLoad, as a share of its own weight, is the load under which the hand's block slides out untouched.
	freeLoad = 0.02
	// faintSwing is the part of the barrier under which the tower counts as still.
	faintSwing = 1e-3
	// grazing, in mm, is how far a neighbour may reach into that block's path.
	grazing = 0.3
)

// hand is the state of the pull in progress.
type hand struct {
	body      int // table when there is no pull
	direction point
	slant     float64 // sine of the angle from the block's length to that direction
	speed     float64 // m/s, at present
	carried   float64 // share of the block's weight
	sideForce point   // of the block on its neighbours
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
	v, moving := s.draw(pull, &gauge)
	s.hand = hand{}
	e.remove(index(pull.Spot))
	if v == stands && moving {
		v = s.coast()
	} else if v == stands {
		s.clipCarried()
		v = s.settle()
	}
	outcome, err := e.conclude(v)
	peak, early := gauge.Forces()
	outcome.PeakForce, outcome.EarlyForce = peak*e.newtons(), early*e.newtons()
	return outcome, err
}

// draw slides the block out in steps until it is free, and reports whether the
// tower may still be moving then.
func (s *solver) draw(pull sim.Pull, gauge *contact.Gauge) (v verdict, moving bool) {
	i := index(pull.Spot)
	b := &s.bodies[i]
	sin, cos := math.Sincos(pull.Aim)
	direction := b.axis.scaled(cos).plus(b.axis.left().scaled(sin)).scaled(float64(pull.Direction))
	second := math.Sqrt(s.set.Scale()) // the engine's unit of time, and so of speed
	total, speed := contact.Travel(b.piece.Length/s.set.Scale(), pull.Aim), cmp.Or(pull.Speed, sim.HandSpeed)/second
	if s.slidesFree(i, b.load, direction.scaled(total*mm), sin) {
		gauge.Hold(b.grip, 0, speed/second)
		return stands, false
	}
	s.grasp(i, direction, speed)
	s.hand.slant = sin
	step := min(stepTravel/speed, longestStep)
	for age, travel := 0.0, 0.0; travel < total; {
		dt := max(step, shortestStep)
		shoving := s.hand.shoving()
		if shoving {
			dt = min(dt, shovingStep)
		}
		s.hand.speed = speed * contact.Ramp((age+dt/2)*second)
		if !s.slip(dt) {
			return undecided, false
		}
		force, load := s.handForce()
		if !s.findMoving() {
			if s.slidesFree(i, load, direction.scaled((total-travel)*mm), sin) && s.swing() < faintSwing*s.barrier() {
				gauge.Hold(force.dot(direction), travel, speed/second)
				return stands, false
			}
			// Off line, the longer step could cut into a neighbour.
			if math.Abs(sin)*stepTravel*mm < grazing && !shoving && !s.hand.shoving() {
				dt = max(2*step, shortestStep)
			}
		}
		gauge.Read(force.dot(direction), travel+s.hand.speed*dt/2, dt*second)
		age, travel = age+dt, travel+s.hand.speed*dt
		s.hand.carried = contact.Carried(travel)
		s.apply()
		s.advance(dt)
		if v := s.rock(dt); v != stands {
			return v, false
		}
	}
	return stands, true
}

// slidesFree reports whether body i, under the given load, can go the whole way
// without moving another: it carries nothing and no neighbour is in its path.
// Slant is the sine of the angle from its length to the way.
func (s *solver) slidesFree(i int, load float64, way point, slant float64) bool {
	b := &s.bodies[i]
	if load >= freeLoad*b.weight {
		return false
	}
	drift := way.length() * slant
	ahead := way.minus(b.axis.left().scaled(math.Copysign(1, way.dot(b.axis)) * drift))
	swept := b.outline
	swept.centre, swept.halfLength = b.centre.plus(ahead.scaled(0.5)), b.halfLength+ahead.length()/2
	swept.halfWidth -= grazing
	if slant == 0 {
		return s.clearOfNeighbours(i, &swept)
	}
	// Off line, the rear corner cuts deepest into the neighbour's place, and
	// what it gains sideways is no graze.
	back, side := -math.Copysign(1, way.dot(b.axis)), math.Copysign(1, slant)
	corner := b.toWorld(point{b.halfLength, -side * (b.halfWidth - larger(0, grazing-math.Abs(drift)))}.scaled(back))
	wake := outline{axis: way.scaled(1 / way.length()), halfLength: way.length()/2 + b.halfLength, halfWidth: b.halfWidth / 2}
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

func (s *solver) grasp(i int, direction point, speed float64) {
	b := &s.bodies[i]
	s.hand = hand{body: i, direction: direction}
	s.pace, s.stake = min(speed, fastestPace), b.weight+b.load
	s.startMotion()
	if speed < flickSpeed {
		s.plan = slow
	} else {
		s.plan.tolerance = min(brisk.tolerance, slipTolerance*s.stake)
	}
	s.freeUpTo(level(i) + freeLevels)
	s.swaying.layOut(s.bodies, s.top, true)
	for k := range s.faces {
		s.faces[k].drag = points{}
	}
	s.apply()
}

// handForce returns the force of the hand, seen from above, and the load on its block.
func (s *solver) handForce() (force point, load float64) {
	if !s.hand.pulling() {
		return force, load
	}
	force = s.hand.sideForce
	for k := s.firstFaceUnder(s.hand.body); k < len(s.window); k++ {
		switch f := &s.window[k]; s.hand.body {
		case f.upper:
			force = force.plus(f.shear())
		case f.lower:
			force, load = force.minus(f.shear()), load+f.load()
		}
	}
	return force, load
}
