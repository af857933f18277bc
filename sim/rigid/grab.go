package rigid

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/num/quat"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/rigid/internal/skyline"
)

const (
	grabLag       = 0.04 // s in which a free block closes on the target
	grabSpeed     = 2    // m/s at most
	grabStiffness = 2e4  // N/m against a lag within one step
	grabArm       = 0.01 // m: the fingers' greatest torque over their greatest force
	maxGrabForce  = 100  // N
	maxGrabReach  = 100  // m from the origin
)

// A grab is a pinch that draws a point of a block towards a target and keeps
// the block from turning, each as far as its strength allows.
type grab struct {
	body     int    // table when nothing is held
	local    r3.Vec // the point, in the block's frame
	target   r3.Vec
	rotation quat.Number
	strength float64 // N

	// For the present step.
	point       r3.Vec
	shift, turn cappedSpring
}

// A cappedSpring is a spring that yields at a limit.
type cappedSpring struct {
	wanted r3.Vec  // motion in this step
	force  r3.Vec  // force or torque
	secant float64 // force over the motion that is missing
	capped bool    // at the limit
}

// A Hit is where a ray meets a block.
type Hit struct {
	Spot  sim.Spot
	Point r3.Vec
}

// Pick returns the first block on a ray, and false if there is none.
func (w *World) Pick(origin, direction r3.Vec) (Hit, bool) {
	hit, nearest := Hit{}, math.Inf(1)
	for i := table + 1; i < len(w.bodies); i++ {
		if t, found := w.bodies[i].RayCast(origin, direction); found && t < nearest {
			hit, nearest = Hit{w.bodies[i].spot, r3.Add(origin, r3.Scale(t, direction))}, t
		}
	}
	return hit, !math.IsInf(nearest, 1)
}

// Grab pinches a block at a point, with a force of at most strength newtons,
// and lets go of any other. The held block cannot count as fallen.
func (w *World) Grab(at Hit, strength float64) error {
	if err := w.checkReady(); err != nil {
		return err
	}
	if w.collapsed {
		return sim.ErrCollapsed
	}
	i, present := w.find(at.Spot)
	if !present {
		return fmt.Errorf("%v has no block to grab", at.Spot)
	}
	b := &w.bodies[i]
	arm := r3.Sub(at.Point, b.Centre)
	if !(length(arm) <= 2*b.radius) {
		return fmt.Errorf("the point %v is not on the block at %v; take one from Pick", at.Point, at.Spot)
	}
	if !(strength > 0 && strength <= maxGrabForce) {
		return fmt.Errorf("grab strength is %g N; give more than 0 and at most %d", strength, maxGrabForce)
	}
	w.grab = grab{body: i, local: b.Axes.Local(arm), target: at.Point, rotation: b.rotation, strength: strength}
	w.wake()
	return nil
}

// Drag sets the target towards which the grabbed point is drawn, at up to 2 m/s.
func (w *World) Drag(target r3.Vec) error {
	if w.grab.body == table {
		return errors.New("no block is held; call Grab first")
	}
	if !(length(target) <= maxGrabReach) {
		return fmt.Errorf("drag target %v is not within %d m of the tower", target, maxGrabReach)
	}
	if target != w.grab.target {
		w.grab.target = target
		w.wake()
	}
	return nil
}

// GrabForce returns the force in newtons that the grab exerted in the last step.
func (w *World) GrabForce() r3.Vec { return w.grab.shift.force }

// Release ends the grab, if there is one. A block that then drops is a
// collapse: [World.Remove] one that has left the tower.
func (w *World) Release() {
	if w.grab.body != table {
		w.grab = grab{}
		w.wake()
	}
}

// Detached reports whether the block at a spot is more than a millimetre from every other.
func (w *World) Detached(s sim.Spot) bool {
	i, present := w.find(s)
	for j := table + 1; present && j < len(w.bodies); j++ {
		if j != i && w.bodies[i].near(&w.bodies[j]) {
			return false
		}
	}
	return present
}

// Remove takes a block away at once, without waiting for what follows.
func (w *World) Remove(s sim.Spot) error {
	i, present := w.find(s)
	if !present {
		return fmt.Errorf("%v has no block to remove", s)
	}
	w.remove(i)
	return w.err
}

func (g *grab) pointOn(b *body) r3.Vec { return r3.Add(b.Centre, b.Axes.World(g.local)) }

// speed returns how fast the grab would like to move its block.
func (g *grab) speed(b *body) float64 {
	return min(grabSpeed, length(r3.Sub(g.target, g.pointOn(b)))/grabLag)
}

// aim sets the motion that the grab wants in the next dt seconds.
func (g *grab) aim(b *body, dt float64) {
	if g.body == table {
		return
	}
	g.point = g.pointOn(b)
	way, share := r3.Sub(g.target, g.point), dt/(dt+grabLag)
	g.shift.wanted = r3.Scale(min(share, grabSpeed*dt/length(way)), way)
	q := quat.Mul(g.rotation, quat.Conj(b.rotation))
	g.turn.wanted = r3.Scale(math.Copysign(2*share, q.Real), r3.Vec{X: q.Imag, Y: q.Jmag, Z: q.Kmag})
}

func (g *grab) addForces(motion, load *screw) {
	g.shift.update(shiftAt(motion, g.point), grabStiffness, g.strength)
	g.turn.update(angular(motion), grabStiffness*grabArm*grabArm, g.strength*grabArm)
	addLoad(load, g.point, g.shift.force, g.turn.force)
}

func (g *grab) stiffnessMatrix(k *skyline.Block) {
	var local skyline.Block
	g.shift.stiffnessMatrix(&local, 0)
	g.turn.stiffnessMatrix(&local, 3)
	setStiffness(k, &local, g.point, &[3]r3.Vec{{X: 1}, {Y: 1}, up})
}

func (t *cappedSpring) update(motion r3.Vec, stiffness, limit float64) {
	missing := r3.Sub(t.wanted, motion)
	t.secant = min(stiffness, limit/length(missing))
	t.force, t.capped = r3.Scale(t.secant, missing), t.secant < stiffness
}

// stiffnessMatrix fills the 3 × 3 part of k that starts at a place on its diagonal.
func (t *cappedSpring) stiffnessMatrix(k *skyline.Block, at int) {
	// At the limit there is no stiffness along the force; a tenth is kept against overshoot.
	soften := 0.0
	if t.capped {
		soften = 0.9 * t.secant / r3.Norm2(t.force)
	}
	force := [3]float64{t.force.X, t.force.Y, t.force.Z}
	for i := range force {
		for j := range force {
			k[at+i][at+j] = -soften * force[i] * force[j]
		}
		k[at+i][at+i] += t.secant
	}
}
