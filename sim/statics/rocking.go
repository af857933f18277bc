package statics

import (
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
)

// The rocking stage is the loads stage with inertia, for a tower that moves. Each
// solve is an implicit time step, in which inertia acts as a spring that holds each
// plane to where its momentum would take it. See "Rocking" in README.md.

// rockingState is the state of the rocking stage. Its unknowns are the bodies'
// planes and the levels' sways.
type rockingState struct {
	matrix  band // unlike the solver's, it has rows for the sways
	options interiorOptions

	rate, acceleration []vec     // by body: the time derivatives of its plane
	loadShare          []float64 // by body: the fraction of its level's load that it carries
	swayAcceleration   []point   // by level: of its middle, by the tilts, in mm/s²

	tower Engine // the copy that rockToRest follows
}

// reset starts from rest.
func (r *rockingState) reset(bodies int) {
	r.options = flickOptions
	r.rate, r.acceleration = zeroed(r.rate, bodies), zeroed(r.acceleration, bodies)
	r.loadShare, r.swayAcceleration = zeroed(r.loadShare, bodies), zeroed(r.swayAcceleration, level(bodies))
}

// solveRocking moves the planes on by dt seconds under the applied forces, and finds
// the loads that go with that. So many corners open and close that the last active
// set is seldom right, so it goes straight to the interior-point method.
func (s *solver) solveRocking(dt float64) verdict {
	s.savePlanes()
	s.shareLoads()
	s.setRockingInertia(dt)
	s.predictPlanes(dt)
	if !s.findRockingStep(&s.rocking.options, interiorIterations) && !s.findRockingStep(&fallbackOptions, maxIterations) {
		s.restorePlanes()
		return unconverged
	}
	s.movePlanes(1)
	if s.fallen() {
		s.restorePlanes()
		return falls
	}
	for k := range s.freeFaces {
		s.freeFaces[k].normal = s.interior.iterates[k].normal
	}
	s.updateRates(dt)
	return stands
}

// predictPlanes takes the planes to where they would be after dt seconds without any force.
func (s *solver) predictPlanes(dt float64) {
	for i := firstBlock; i < s.parts(); i++ {
		s.step[i] = s.rocking.rate[i].plus(s.rocking.acceleration[i].scaled(dt * s.extrapolation() / (1 + s.extrapolation())))
	}
	if h := &s.hand; h.pulling() {
		s.step[h.body] = s.rocking.rate[h.body].scaled(1 / (1 + h.weightShare*dt/contact.DampingTime))
	}
	s.movePlanes(dt)
}

// findRockingStep puts into step how far the forces take the planes from there, and reports whether it converged.
func (s *solver) findRockingStep(options *interiorOptions, iterations int) bool {
	s.startInterior(options)
	for range iterations {
		if s.interiorStep(&s.rocking.matrix, options) {
			return true
		}
	}
	return false
}

// updateRates finds the time derivatives of the planes, and each level's sway acceleration.
func (s *solver) updateRates(dt float64) {
	r := &s.rocking
	var under point // the acceleration of the present level's underside
	for l := 1; l < s.levels(); l++ {
		var gained point
		for i := sim.Slots * l; i < sim.Slots*(l+1); i++ {
			b := &s.bodies[i]
			rate := b.plane.minus(s.savedPlanes[i]).scaled(1 / dt)
			r.rate[i], r.acceleration[i] = rate, rate.minus(r.rate[i]).scaled(1/dt)
			gained = gained.minus(r.acceleration[i].slope().scaled(b.thickness * r.loadShare[i]))
		}
		r.swayAcceleration[l], under = under.plus(gained.scaled(0.5)), under.plus(gained)
	}
}

// extrapolation returns how far, in steps, the acceleration is extrapolated. At 0 that is
// backward Euler, which damps a tall tower's springing back too soon. At 1 it is
// Houbolt's method, whose blocks bounce; they must not while they slide.
func (s *solver) extrapolation() float64 {
	if s.slip.active {
		return 0
	}
	return 0.6
}
