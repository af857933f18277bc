package rigid

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
)

const (
	// maxTravel is how far any point of a block may move in one step, over the
	// block's thickness. Faster motion shortens the step, so nothing tunnels.
	maxTravel = 0.4
	// shortestStep in seconds bounds that shortening, and the retries of a step
	// whose forces do not balance.
	shortestStep = 5e-5

	// The world is at rest once every block has been slower than restSpeed (m/s)
	// for restTime (s) and is not gathering speed, or is slower than stillSpeed.
	restSpeed, restTime, stillSpeed = 2e-4, 0.1, 1e-6
	// dampingSpeed is the speed in m/s under which a swing is stopped at its fastest.
	dampingSpeed = 3e-3
	// swayTime is how many seconds a tower sways freely after a move. Swings only
	// shrink, so one that has not fallen by then will not fall by swaying.
	swayTime = 3
	// restTimeout is how many seconds a tower may take to come to rest.
	restTimeout = 30
)

// Step advances the world by up to a second, in as many steps as that takes.
// It goes on after a collapse, and costs nothing while the world sleeps.
func (w *World) Step(seconds float64) error {
	if !(seconds >= 0 && seconds <= 1) {
		return fmt.Errorf("cannot step by %g s; give a time from 0 to 1 s", seconds)
	}
	const rounding = 1e-6
	for seconds > rounding && w.err == nil {
		if w.sleeps && w.AtRest() {
			w.advanceClock(seconds)
			break
		}
		seconds -= w.step(seconds / math.Ceil(seconds/w.stepLength()*(1-rounding)))
	}
	return w.err
}

// AtRest reports whether every block has stopped and none is being pulled.
// A grabbed block that is held still is at rest too.
func (w *World) AtRest() bool { return w.resting }

// RunOn steps until the world is at rest or the given seconds have passed.
// After a collapse it brings the blocks down on to the table.
func (w *World) RunOn(seconds float64) error {
	for end := w.time + seconds; w.time < end && !w.resting && w.err == nil; {
		w.step(w.stepLength())
	}
	return w.err
}

// stepToRest steps until the tower is at rest or has collapsed. After freeSwayTime
// seconds, each swing is stopped at its fastest (kinetic damping).
func (w *World) stepToRest(freeSwayTime float64) error {
	for start := w.time; !w.resting && !w.collapsed && w.err == nil; {
		gaining := w.gaining
		w.step(w.stepLength())
		if gaining && !w.gaining && w.time > start+freeSwayTime && !w.collapsed {
			w.zeroVelocities()
		}
		if w.time > start+restTimeout*w.timeScale() {
			w.err = fmt.Errorf("%w: the tower still moves after %.0f s", sim.ErrUnconverged, w.time-start)
		}
	}
	return w.err
}

// lowerGently lets new blocks down for a moment without letting them gather speed.
func (w *World) lowerGently() {
	const duration = 0.1                           // s
	landedSpeed := 0.02 * sim.Gravity * w.timeStep // a fiftieth of free fall
	for end, landed := w.time+duration, false; !landed && w.time < end && w.err == nil; {
		w.step(w.stepLength())
		landed = w.collapsed || w.fastest() < landedSpeed
		w.zeroVelocities()
	}
	w.wake()
}

func (w *World) fastest() (speed float64) {
	for i := table + 1; i < len(w.bodies); i++ {
		speed = max(speed, w.bodies[i].speed())
	}
	return speed
}

// stepLength returns the longest step that the present speeds allow.
func (w *World) stepLength() float64 {
	dt := w.timeStep
	for i := table + 1; i < len(w.bodies); i++ {
		b := &w.bodies[i]
		speed := b.speed()
		if i == w.grab.body {
			speed = max(speed, w.grab.speed(b))
		}
		if allowed := maxTravel * b.block.Thickness; speed*dt > allowed {
			dt = allowed / speed
		}
	}
	return max(dt, shortestStep)
}

// step advances by dt seconds, or by less if the forces will not balance, and
// returns the time taken.
func (w *World) step(dt float64) float64 {
	w.findContacts(dt)
	for {
		w.prepare(dt)
		w.driveHand(dt)
		w.grab.aim(&w.bodies[w.grab.body], dt)
		if w.solve() {
			break
		}
		if dt /= 2; dt < shortestStep {
			w.err = sim.ErrUnconverged
			return 0
		}
		for _, p := range w.touching {
			p.rewind()
		}
	}
	for _, p := range w.touching {
		p.end(dt)
	}
	for i := table + 1; i < len(w.bodies); i++ {
		b, motion := &w.bodies[i], &w.motion[i]
		b.velocity, b.spin = r3.Scale(1/dt, shiftAt(motion, b.Centre)), r3.Scale(1/dt, angular(motion))
		b.move(dt)
	}
	w.checkCollapse()
	w.checkRest(dt)
	w.followHand(dt)
	w.advanceClock(dt)
	return dt
}

func (w *World) checkCollapse() {
	upright := math.Cos(contact.MaxTilt)
	for i := table + 1; i < len(w.bodies); i++ {
		b := &w.bodies[i]
		held := i == w.hand.body || i == w.grab.body
		if !held && (b.Axes[2].Z < upright || contact.Dropped(b.restHeight-b.Centre.Z, b.block.Thickness)) {
			w.collapsed = true
		}
	}
}

func (w *World) checkRest(dt float64) {
	fastest, energy := w.fastest(), 0.0
	for i := table + 1; i < len(w.bodies); i++ {
		energy += w.bodies[i].kineticEnergy()
	}
	slowing := energy <= w.energy
	peaked := slowing && w.gaining
	w.energy, w.gaining = energy, !slowing
	if fastest > restSpeed || w.hand.body != table {
		w.slowTime, w.resting = 0, false
	} else if w.slowTime += dt; !w.resting && w.slowTime >= restTime*w.timeScale() && (slowing || fastest < stillSpeed) {
		w.resting = true
		for i := range w.bodies {
			if i != w.grab.body {
				w.bodies[i].restHeight = w.bodies[i].Centre.Z
			}
		}
	}
	// A slender tower would sway by micrometres for many seconds. It is fastest
	// where its forces balance, so stopping it there leaves it at rest. A tower
	// that topples has no such peak.
	if w.sleeps && w.hand.body == table && (w.resting || peaked && fastest < dampingSpeed && w.grab.body == table) {
		w.zeroVelocities()
	}
}

func (w *World) zeroVelocities() {
	for i := range w.bodies {
		w.bodies[i].velocity, w.bodies[i].spin = r3.Vec{}, r3.Vec{}
	}
	w.energy, w.gaining = 0, false
}

func (w *World) wake() { w.slowTime, w.resting = 0, false }
