package rigid

import (
	"cmp"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/moves"
)

// A Contact is where two blocks, or a block and the table, press on each other.
type Contact struct {
	// Lower is the lesser of the two spots, and negative for the table.
	Lower, Upper sim.Spot
	Point        r3.Vec  // the centre of pressure
	Force        float64 // normal, in N
}

// Contacts appends every contact that bore a load in the last step to dst.
func (w *World) Contacts(dst []Contact) []Contact {
	for i := range w.patches {
		p := &w.patches[i]
		var moment r3.Vec
		for _, c := range p.points[:p.count] {
			moment = r3.Add(moment, r3.Vec{X: c.normal * c.x, Y: c.normal * c.y})
		}
		if force := p.force().Z; force > 0 {
			point := r3.Add(p.origin, p.axes.World(r3.Scale(1/force, moment)))
			dst = append(dst, Contact{w.bodies[p.a].spot, w.bodies[p.b].spot, point, force})
		}
	}
	return dst
}

// PullForce returns the force in newtons along the pull that is under way, or 0.
func (w *World) PullForce() float64 {
	if !w.Pulling() {
		return 0
	}
	return w.gauge.Latest()
}

// Landing returns the pose in which [World.Place] would set a piece down.
func (w *World) Landing(p sim.Piece) (sim.Pose, error) {
	if err := w.checkPlace(p); err != nil {
		return sim.Pose{}, err
	}
	b := w.onTop(p)
	return b.pose(), nil
}

func (w *World) checkPlace(p sim.Piece) error {
	layers := w.bodies[len(w.bodies)-1].spot.Layer() + 1
	return cmp.Or(w.checkReady(), moves.CheckPlace(w, layers, w.set, p))
}

// StartPlace is like [World.Place], but leaves what follows to [World.Step].
func (w *World) StartPlace(p sim.Piece) error {
	if err := w.checkPlace(p); err != nil {
		return err
	}
	w.Release()
	w.insert(w.onTop(p))
	w.lowerGently()
	return w.err
}
