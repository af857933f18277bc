package rigid

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/internal/moves"
	"github.com/jenga-alpha/jenga/sim/rigid/internal/skyline"
)

const (
	handStiffness = 1e9  // N/m: it gives way by nanometres
	handArm       = 0.03 // m, to turn that into a stiffness in yaw
)

// A hand slides one block out of the tower.
type hand struct {
	body        int    // table when there is no pull
	along       r3.Vec // level unit vector
	speed       float64
	age, travel float64 // s, and m over the set's scale
	end         float64 // the travel at which the block is taken away
}

// Pull slides a block out, takes it away and waits for the tower to rest. It
// stops at the moment of a collapse; [World.RunOn] goes on from there. The peak
// force is the greatest mean over 40 ms.
func (w *World) Pull(p sim.Pull) (sim.Outcome, error) {
	if err := w.StartPull(p); err != nil {
		return sim.Outcome{}, err
	}
	for w.Pulling() && w.err == nil {
		w.step(w.stepLength())
	}
	if err := w.stepToRest(swayTime * w.timeScale()); err != nil {
		return sim.Outcome{}, err
	}
	outcome := sim.Outcome{Collapsed: w.collapsed}
	outcome.PeakForce, outcome.EarlyForce = w.gauge.Forces()
	return outcome, nil
}

// StartPull begins a pull that [World.Step] carries out. It ends any grab. The
// block vanishes at the end of its travel; in a collapse the hand lets it go.
func (w *World) StartPull(p sim.Pull) error {
	if err := cmp.Or(w.checkReady(), moves.CheckPull(w, p)); err != nil {
		return err
	}
	w.Release()
	i, _ := w.find(p.Spot)
	sin, cos := math.Sincos(w.bodies[i].pose().Heading() + p.Aim)
	w.hand = hand{body: i, along: r3.Scale(float64(p.Direction), r3.Vec{X: cos, Y: sin}), speed: cmp.Or(p.Speed, sim.HandSpeed)}
	w.hand.end = contact.Travel(w.bodies[i].block.Length/w.set.Scale(), p.Aim)
	w.gauge = contact.Gauge{}
	w.wake()
	return nil
}

// Pulling reports whether the hand holds a block.
func (w *World) Pulling() bool { return w.hand.body != table }

// travelIn returns how far the hand moves in the next dt seconds.
func (h *hand) travelIn(dt float64) float64 { return dt * h.speed * contact.Ramp(h.age+dt) }

// driveHand adds the hand to a prepared step.
func (w *World) driveHand(dt float64) {
	h := &w.hand
	if h.body == table {
		return
	}
	b, weightShare := &w.bodies[h.body], contact.Carried(h.travel)
	shift := r3.Scale(h.travelIn(dt), h.along)
	damping := weightShare / (contact.DampingTime * w.timeScale() * dt)
	var k skyline.Block
	setSprings(&k, b.Centre, &[3]r3.Vec{h.along, r3.Cross(up, h.along), up},
		r3.Vec{X: handStiffness, Y: handStiffness, Z: damping * b.block.Mass},
		r3.Vec{X: damping * b.inertia.X, Y: damping * b.inertia.Y, Z: handStiffness * handArm * handArm})
	for i := range k {
		add(&w.inertia[h.body][i], linear(&k[i]), angular(&k[i]))
	}
	force := r3.Add(r3.Scale(handStiffness, shift), r3.Scale(weightShare*b.block.Weight(), up))
	addLoad(&w.constantLoad[h.body], b.Centre, force, r3.Vec{})

	turn := r3.Vec{X: dt * b.spin.X, Y: dt * b.spin.Y}
	shift.Z = dt * b.velocity.Z
	set(&w.motion[h.body], r3.Sub(shift, r3.Cross(turn, b.Centre)), turn)
}

// followHand reads the force after a step, and ends the pull when it is time.
func (w *World) followHand(dt float64) {
	h := &w.hand
	if h.body == table {
		return
	}
	h.travel += h.travelIn(dt) / w.set.Scale()
	h.age += dt
	force := 0.0
	for _, p := range w.touching {
		switch h.body {
		case p.a:
			force += r3.Dot(p.axes.World(p.force()), h.along)
		case p.b:
			force -= r3.Dot(p.axes.World(p.force()), h.along)
		}
	}
	w.gauge.Read(force, h.travel, dt)
	if w.collapsed {
		w.hand = hand{}
	} else if h.travel >= h.end {
		w.remove(h.body)
	}
}
