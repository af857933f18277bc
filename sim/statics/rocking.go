package statics

import (
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
)

// While a tower moves, each search for the loads is a step of backward Euler:
// inertia is a spring that holds each plane to where its momentum would take it.

// rock moves the planes on by dt seconds under the applied forces, and finds the
// loads that go with that. So many corners open and close that the last set is
// seldom right, so it takes an interior-point search.
func (s *solver) rock(dt float64) verdict {
	s.savePlanes()
	s.shareLoads()
	s.findInertia(dt)
	s.keepMomentum(dt)
	if !s.searchMoving(&s.plan, interiorIterations) && !s.searchMoving(&wary, maxIterations) {
		s.restorePlanes()
		return undecided
	}
	s.move(1)
	if s.fallen() {
		s.restorePlanes()
		return falls
	}
	for k := range s.window {
		s.window[k].normal = s.slack[k].load
	}
	s.followPlanes(dt)
	return stands
}

// keepMomentum takes the planes to where they would be after dt seconds without any force.
func (s *solver) keepMomentum(dt float64) {
	for i := firstBlock; i < s.parts(); i++ {
		s.step[i] = s.rate[i].plus(s.acceleration[i].scaled(dt * s.lead() / (1 + s.lead())))
	}
	if h := &s.hand; h.pulling() {
		s.step[h.body] = s.rate[h.body].scaled(1 / (1 + h.carried*dt/contact.SteadyTime))
	}
	s.move(dt)
}

// searchMoving puts into step how far the forces take the planes from there, and reports whether it converged.
func (s *solver) searchMoving(plan *schedule, steps int) bool {
	s.startSlack(plan)
	for range steps {
		if s.interiorStep(&s.swaying, plan) {
			return true
		}
	}
	return false
}

// followPlanes finds the rates of the planes, and each level's sway.
func (s *solver) followPlanes(dt float64) {
	var sway point // of the present level's underside
	for l := 1; l < len(s.levels); l++ {
		var gained point
		for i := sim.Slots * l; i < sim.Slots*(l+1); i++ {
			b := &s.bodies[i]
			rate := b.plane.minus(s.saved[i]).scaled(1 / dt)
			s.rate[i], s.acceleration[i] = rate, rate.minus(s.rate[i]).scaled(1/dt)
			gained = gained.minus(point{s.acceleration[i].y, s.acceleration[i].z}.scaled(b.thickness * s.share[i]))
		}
		s.levels[l].sway, sway = sway.plus(gained.scaled(0.5)), sway.plus(gained)
	}
}

// swing returns the kinetic energy of the planes, but the hand's block's, in N·mm.
func (s *solver) swing() (energy float64) {
	s.shareLoads()
	var under point // the velocity of the present level's underside
	for l := 1; l < len(s.levels); l++ {
		var gained point
		for i := sim.Slots * l; i < sim.Slots*(l+1); i++ {
			b, tipping := &s.bodies[i], point{s.rate[i].y, s.rate[i].z}
			gained = gained.minus(tipping.scaled(b.thickness * s.share[i]))
			if i != s.hand.body {
				across, up := under.minus(tipping.scaled(b.thickness/2)), s.rate[i].at(b.centre)
				pitch, roll := tipping.dot(b.axis)*b.halfLength, tipping.cross(b.axis)*b.halfWidth
				energy += b.weight * (across.dot(across) + up*up + (pitch*pitch+roll*roll)/3) / (2 * gravity)
			}
		}
		under = under.plus(gained)
	}
	return energy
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
