// Package ideal is Jenga without mechanics: a layer that carries another holds
// if it has its centre block or both its sides. Nothing drags, leans or can be
// felt, which makes it the combinatorial game that Zwick solved (SODA 2002).
package ideal

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/moves"
)

// Holds reports whether a layer with these slots filled can carry another.
func Holds(left, centre, right bool) bool { return centre || left && right }

// An Engine is a [sim.Engine] that looks only at which spots are filled.
type Engine struct {
	tower     sim.Tower
	set       sim.Block // has the pitch, and the thickness of every layer
	collapsed bool
}

// New returns an engine for a copy of the tower.
func New(t sim.Tower) (*Engine, error) {
	if err := t.Validate(); err != nil {
		return nil, err
	}
	e := &Engine{tower: slices.Clone(t), set: sim.NominalBlock()}
	if t[0].Pitch != 0 {
		e.set = slices.MaxFunc(t, func(a, b sim.Piece) int { return cmp.Compare(a.Thickness, b.Thickness) }).Block
	}
	for layer := range t.Layers() {
		e.judge(layer)
	}
	return e, nil
}

// judge brings the tower down if the layer cannot hold what it carries.
func (e *Engine) judge(layer int) sim.Outcome {
	has := func(slot int) bool {
		_, present := e.tower.Find(sim.SpotAt(layer, slot))
		return present
	}
	if layer >= 0 && layer < e.tower.Layers()-1 && !Holds(has(0), has(1), has(2)) {
		e.collapsed = true
	}
	return sim.Outcome{Collapsed: e.collapsed}
}

// Clone returns an independent copy.
func (e *Engine) Clone() sim.Engine {
	return &Engine{tower: slices.Clone(e.tower), set: e.set, collapsed: e.collapsed}
}

// Collapsed reports whether some layer has failed to hold.
func (e *Engine) Collapsed() bool { return e.collapsed }

// Tower appends the pieces to dst.
func (e *Engine) Tower(dst sim.Tower) sim.Tower { return append(dst, e.tower...) }

// Pose returns a level pose, as if every layer were of one thickness.
func (e *Engine) Pose(s sim.Spot) (sim.Pose, bool) {
	i, present := e.tower.Find(s)
	if !present {
		return sim.Pose{}, false
	}
	x, y := e.tower[i].Centre()
	return sim.Pose{
		Centre:   r3.Vec{X: x, Y: y, Z: (float64(s.Layer()) + 0.5) * e.set.Thickness},
		Rotation: r3.NewRotation(e.tower[i].Heading(), r3.Vec{Z: 1}),
	}, true
}

// Load is always 0: there are no forces.
func (*Engine) Load(sim.Spot) float64 { return 0 }

// Tap is always 0: there are no forces.
func (*Engine) Tap(sim.Spot) float64 { return 0 }

// Pull takes a block away.
func (e *Engine) Pull(p sim.Pull) (sim.Outcome, error) {
	if err := moves.CheckPull(e, p); err != nil {
		return sim.Outcome{}, err
	}
	i, _ := e.tower.Find(p.Spot)
	e.tower = slices.Delete(e.tower, i, i+1)
	return e.judge(p.Spot.Layer()), nil
}

// Place adds a block on top.
func (e *Engine) Place(p sim.Piece) (sim.Outcome, error) {
	if err := moves.CheckPlace(e, e.tower.Layers(), e.set, p); err != nil {
		return sim.Outcome{}, err
	}
	i, _ := e.tower.Find(p.Spot)
	e.tower = slices.Insert(e.tower, i, p)
	return e.judge(p.Spot.Layer() - 1), nil
}
