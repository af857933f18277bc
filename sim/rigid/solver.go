package rigid

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/rigid/internal/skyline"
)

const (
	// tolerance is the force that may stay unbalanced on a body, over its weight.
	tolerance = 0.02
	// fullStepIterations is how many full Newton steps are tried before each is
	// checked by a line search. Full steps decide many contacts at once, but can cycle.
	fullStepIterations = 24
	// unrelaxedIterations is for how many of them the friction limits keep up with the
	// normal forces. After that they go half way each time, which damps a cycle.
	unrelaxedIterations = 5
	// maxIterations bounds one step.
	maxIterations = 100
)

// scratch is working memory that carries nothing from one step to the next.
// Slices of screws and blocks are indexed by body.
type scratch struct {
	pairs    []pair
	touching []*patch
	toLocal  []skyline.Block // for each of those: takes a motion to its origin and axes

	motion       []screw         // over the step: the unknown
	constantLoad []screw         // the load at zero motion, contacts aside
	inertia      []skyline.Block // the rate at which that load falls with motion
	residual     []screw         // the load that is left unbalanced
	direction    []screw         // Newton's step
	sorted       []screw         // by matrix row
	matrix       skyline.Matrix
	ordering
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// prepare sets up backward Euler: mass × (motion/dt - velocity)/dt = load at
// the end of the step. The first guess is that the velocities persist.
func (w *World) prepare(dt float64) {
	n := len(w.bodies)
	w.motion, w.constantLoad, w.inertia = resized(w.motion, n), resized(w.constantLoad, n), resized(w.inertia, n)
	w.residual, w.direction, w.sorted = resized(w.residual, n), resized(w.direction, n), resized(w.sorted, n-1)
	perDt2 := 1 / (dt * dt)
	for i := table + 1; i < n; i++ {
		b := &w.bodies[i]
		shift, turn, m := r3.Scale(dt, b.velocity), r3.Scale(dt, b.spin), b.block.Mass*perDt2
		set(&w.motion[i], r3.Sub(shift, r3.Cross(turn, b.Centre)), turn)
		moments := r3.Scale(perDt2, b.inertia)
		setSprings(&w.inertia[i], b.Centre, (*[3]r3.Vec)(&b.Axes), r3.Vec{X: m, Y: m, Z: m}, moments)
		force := r3.Scale(m, shift)
		force.Z -= b.block.Mass * sim.Gravity
		w.constantLoad[i] = screw{}
		addLoad(&w.constantLoad[i], b.Centre, force, b.Axes.World(times(moments, b.Axes.Local(turn))))
	}
	w.toLocal = resized(w.toLocal, len(w.touching))
	for i, p := range w.touching {
		p.begin(w.staticRatio)
		setToLocal(&w.toLocal[i], p.origin, (*[3]r3.Vec)(&p.axes))
	}
	w.order(n, w.touching)
}

// solve finds the motion that balances every body, by Newton's method, and
// reports whether it did. The friction limits start from the last step's normal
// forces and follow the new ones. For the line search they are held fixed.
func (w *World) solve() bool {
	w.computeForces(lastActiveSet, 0)
	for iteration := range maxIterations {
		if iteration == fullStepIterations {
			w.computeForces(exactLaw, 0) // the line search needs the true slope
		}
		if !w.findDirection() {
			return false
		}
		smoothed := false
		if iteration < fullStepIterations {
			relaxation := 1.0
			if iteration >= unrelaxedIterations {
				relaxation = 0.5
			}
			w.advance(1)
			smoothed = w.computeForces(smoothedLaw, relaxation)
		} else {
			w.lineSearch()
		}
		if !smoothed && w.converged() {
			return true
		}
	}
	return false
}

// computeForces sets every contact force, and the load left over on each body, for the present
// motion. The friction limits go the fraction relaxation of the way to the new normal forces.
func (w *World) computeForces(mode lawMode, relaxation float64) (smoothed bool) {
	copy(w.residual, w.constantLoad)
	for i := table + 1; i < len(w.bodies); i++ {
		w.inertia[i].SubtractFrom(&w.residual[i], &w.motion[i])
	}
	for _, p := range w.touching {
		if p.addForces(&w.motion[p.a], &w.motion[p.b], &w.residual[p.a], &w.residual[p.b], mode, relaxation) {
			smoothed = true
		}
	}
	if i := w.grab.body; i != table {
		w.grab.addForces(&w.motion[i], &w.residual[i])
	}
	return smoothed
}

// converged reports whether every residual is within the tolerance.
func (w *World) converged() bool {
	const arm = 0.02 // m, to weigh torque against force
	perArm2 := 1 / (arm * arm) / (w.set.Scale() * w.set.Scale())
	for i := table + 1; i < len(w.bodies); i++ {
		b, force := &w.bodies[i], linear(&w.residual[i])
		torque := r3.Sub(angular(&w.residual[i]), r3.Cross(b.Centre, force))
		allowed := tolerance * b.block.Mass * sim.Gravity
		if !(r3.Norm2(force)+r3.Norm2(torque)*perArm2 <= allowed*allowed) {
			return false
		}
	}
	return true
}

// findDirection solves for the Newton step, and reports whether there is one.
func (w *World) findDirection() bool {
	w.matrix.Reset(w.last)
	for i := table + 1; i < len(w.bodies); i++ {
		w.matrix.Anchor(w.row[i], &w.inertia[i])
		w.sorted[w.row[i]] = w.residual[i]
	}
	var k, local skyline.Block
	for i, p := range w.touching {
		if !p.loaded {
			continue
		}
		p.stiffnessMatrix(&local)
		if k.SetContact(&local, &w.toLocal[i]); p.a == table {
			w.matrix.Anchor(w.row[p.b], &k)
		} else {
			w.matrix.Couple(w.row[p.a], w.row[p.b], &k)
		}
	}
	if w.grab.body != table {
		w.grab.stiffnessMatrix(&k)
		w.matrix.Anchor(w.row[w.grab.body], &k)
	}
	if !w.matrix.Factor() {
		return false
	}
	w.matrix.Solve(w.sorted)
	for i := table + 1; i < len(w.bodies); i++ {
		w.direction[i] = w.sorted[w.row[i]]
	}
	return true
}

func (w *World) advance(by float64) {
	for i := table + 1; i < len(w.bodies); i++ {
		add(&w.motion[i], r3.Scale(by, linear(&w.direction[i])), r3.Scale(by, angular(&w.direction[i])))
	}
}

// descent returns how fast the energy falls along the direction.
func (w *World) descent() (sum float64) {
	for i := table + 1; i < len(w.bodies); i++ {
		d, load := &w.direction[i], &w.residual[i]
		sum += r3.Dot(linear(d), linear(load)) + r3.Dot(angular(d), angular(load))
	}
	return sum
}

// lineSearch advances to near the least energy along the direction, by false
// position on its slope (the Illinois rule).
func (w *World) lineSearch() {
	const maxTrials, nearEnough = 30, 0.3
	start := w.descent()
	low, high, atLow, atHigh := 0.0, 1.0, start, 0.0
	at, next, wasShort := 0.0, 1.0, false
	for trial := range maxTrials {
		w.advance(next - at)
		w.computeForces(exactLaw, 0)
		at = next
		descent := w.descent()
		short := descent > 0
		if math.Abs(descent) <= nearEnough*start || short && trial == 0 {
			return
		}
		if short {
			low, atLow = at, descent
		} else {
			high, atHigh = at, descent
		}
		if short && wasShort {
			atHigh /= 2
		} else if !short && !wasShort && trial > 0 {
			atLow /= 2
		}
		next, wasShort = low+(high-low)*atLow/(atLow-atHigh), short
	}
}
