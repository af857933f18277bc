package statics

import (
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// While a tower moves, each search for the loads is a step of backward Euler:
// inertia is a spring that holds each plane to where its momentum would take it.
//
// A layer that tilts also carries all above it sideways, which is most of the
// inertia of rocking. About a hinge under a layer of thickness t, the blocks
// above have 2t·Σm·h more inertia than about a hinge on top of it, with h
// measured from the layer's middle. Each layer's tilt is given that difference.
// The sum is exact for rocking about any one hinge, and the matrix stays a band.
// whip.go adds what it lacks for several hinges.

// gravity is in mm/s², so that a weight over it is a mass in N·s²/mm.
const gravity = sim.Gravity * mm

// A tether pulls a row's plane towards an aim.
type tether struct {
	stiffness          sym
	aim                vec
	carried            float64 // the part of the stiffness of each slope that stands for the blocks above
	couple, correction point   // see correctWhip
}

// rock moves the planes on by dt seconds under the applied forces, and
// finds the loads that go with that.
func (s *solver) rock(dt float64) verdict {
	s.tether(dt)
	v := s.balanceMoving()
	if v == stands {
		s.followPlanes(dt)
	}
	s.tethers = s.tethers[:0]
	return v
}

// balanceMoving is balance, but quicker. In a moving tower so many corners open
// and close that the last set is seldom right, and the next step makes up for
// what the interior-point search leaves unbalanced.
func (s *solver) balanceMoving() verdict {
	// nearGap, in mm, is the gap within which that search's force counts as a load.
	const nearGap = 0.002
	s.savePlanes()
	s.startBalance()
	if !s.rattling && s.correctGuess() && !s.fallen() && s.correctWhip() {
		return stands
	}
	if steps, found := s.searchInterior(true); found && !s.fallen() {
		for k := range s.window {
			f := &s.window[k]
			depth := f.depth(&s.bodies[f.lower].plane, &s.bodies[f.upper].plane)
			f.normal = s.slack[k].force.Where(depth.Plus(quad.All(nearGap))).Where(f.stiffness)
		}
		s.rattling = steps > 2
		return stands
	}
	for i := range s.tethers {
		s.tethers[i].couple = point{}
	}
	s.restorePlanes()
	s.guess = planesOnly
	return s.balance()
}

func (s *solver) tethered() bool { return len(s.tethers) > 0 }

// followPlanes finds the rates of the planes, their energy, and each level's sway.
func (s *solver) followPlanes(dt float64) {
	s.swing = 0
	var sway point // of the present level's underside
	for l := 1; l < len(s.levels); l++ {
		var gained point
		for i := sim.Slots * l; i < sim.Slots*(l+1); i++ {
			b := &s.bodies[i]
			rate := b.plane.minus(s.saved[i]).scaled(1 / dt)
			s.rate[i], s.acceleration[i] = rate, rate.minus(s.rate[i]).scaled(1/dt)
			gained = gained.minus(point{s.acceleration[i].y, s.acceleration[i].z}.scaled(b.thickness * s.share[i]))
			if i < len(s.tethers) && i != s.hand.body {
				s.swing += rate.dot(s.tethers[i].stiffness.times(rate)) * dt * dt / 2 / (1 + s.lead())
			}
		}
		s.levels[l].sway, sway = sway.plus(gained.scaled(0.5)), sway.plus(gained)
	}
}

// lead returns how far, in steps, the acceleration is extrapolated. At 0 that is
// backward Euler, which damps a tall tower's springing back too soon. At 1 it is
// Houbolt's method, whose blocks bounce; they must not while they slide.
func (s *solver) lead() float64 {
	if s.slipping {
		return 0
	}
	return 0.6
}

// tether sets the tethers for a step of dt seconds.
func (s *solver) tether(dt float64) {
	s.tethers = zeroed(s.tethers, s.rows())
	s.shareLoads()
	k := (1 + s.lead()) / (gravity * dt * dt)
	s.springiness = k
	var above, moment float64 // the weight over the present level, and its moment about the table
	for l := len(s.levels) - 1; l > 0; l-- {
		weight, weightMoment := above, moment
		for i := sim.Slots * l; i < sim.Slots*(l+1); i++ {
			if b := &s.bodies[i]; b.present {
				height, t := b.heightAt(b.centre), &s.tethers[s.row(i)]
				b.addInertia(&t.stiffness, k)
				carried := k * s.share[i] * 2 * b.thickness * (weightMoment - weight*height)
				t.stiffness.yy, t.stiffness.zz, t.carried = t.stiffness.yy+carried, t.stiffness.zz+carried, t.carried+carried
				above, moment = above+b.weight, moment+b.weight*height
			}
		}
	}
	for i := firstBlock; i < s.rows(); i++ {
		rate := s.rate[i].plus(s.acceleration[i].scaled(dt * s.lead() / (1 + s.lead())))
		s.tethers[i].aim = s.bodies[i].plane.plus(rate.scaled(dt))
	}
	if h := &s.hand; h.pulling() { // it damps the block that it carries
		b, t := &s.bodies[h.body], &s.tethers[h.body]
		damping := h.carried * dt / contact.SteadyTime
		b.addInertia(&t.stiffness, k*damping)
		t.aim = b.plane.plus(s.rate[h.body].scaled(dt / (1 + damping)))
	}
}

// shareLoads finds the part of its level's load that each block carries.
func (s *solver) shareLoads() {
	const leastLoad = 1e-4 // N; shares out a level that has lost all its load
	for i := range s.bodies {
		if s.share[i] = 0; s.bodies[i].present {
			s.share[i] = leastLoad
		}
	}
	for k := range s.faces {
		s.share[s.faces[k].lower] += s.faces[k].load()
	}
	for l := 1; l < len(s.levels); l++ {
		layer := s.share[sim.Slots*l:][:sim.Slots]
		whole := 1 / larger(layer[0]+layer[1]+layer[2], leastLoad)
		for slot := range layer {
			layer[slot] *= whole
		}
	}
}

// addInertia adds k times the block's weight and its second moments, as they resist a change of its plane.
func (b *body) addInertia(m *sym, k float64) {
	k *= b.weight
	m.addOuter(k, vec{1, b.centre.x, b.centre.y})
	upright := b.thickness * b.thickness / 3 // about its underside
	m.addOuter(k*(b.halfLength*b.halfLength/3+upright), vec{0, b.axis.x, b.axis.y})
	m.addOuter(k*(b.halfWidth*b.halfWidth/3+upright), vec{0, -b.axis.y, b.axis.x})
}
