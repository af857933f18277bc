// Package rigid is the engine with full dynamics: six degrees of freedom a
// block, so that towers wobble, twist and fall. Besides being a [sim.Engine], a
// [World] can be stepped in real time, grabbed, picked with a ray and recorded.
//
// Each step is backward Euler on compliant contact, solved by Newton's method;
// README.md has the details. Units and axes are those of package sim.
package rigid

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/rigid/internal/box"
)

// A World is a table with blocks on it. It is not safe for concurrent use: give
// each goroutine a clone.
type World struct {
	state
	scratch
	recorder recorder
}

var _ sim.Engine = (*World)(nil)

// state is all that decides what happens next.
type state struct {
	settings
	bodies  []body    // the table, then the blocks by spot
	patches []patch   // by pair
	set     sim.Block // any of the tower's, for its scale
	hand    hand
	gauge   contact.Gauge
	grab    grab

	time      float64 // s
	slowTime  float64 // s for which every block has been slow
	energy    float64 // kinetic, in J, after the last step
	gaining   bool    // whether that step raised it
	resting   bool
	collapsed bool
	err       error // once set, the world no longer moves
}

// New builds a tower and lets it settle. One that falls by itself is no error:
// it is Collapsed.
func New(tower sim.Tower, options ...Option) (*World, error) {
	w := &World{state: state{settings: defaultSettings()}}
	for _, option := range options {
		option(&w.settings)
	}
	if err := cmp.Or(w.validate(), tower.Validate()); err != nil {
		return nil, err
	}
	w.set = tower[0].Block
	w.timeStep *= min(1, w.timeScale()) // a longer step would fall through contactMargin
	w.stack(tower)
	for round := 0; !w.collapsed; round++ {
		w.lowerGently()
		if err := w.stepToRest(0); err != nil {
			return nil, err
		}
		const maxRounds = 3
		if w.collapsed || round == maxRounds || !w.align(tower) {
			break
		}
	}
	return w, nil
}

// timeScale returns how many times as long as a standard tower this one takes to sway or fall.
func (w *World) timeScale() float64 { return math.Sqrt(w.set.Scale()) }

// stack sets each layer level on the thickest block of the one below.
func (w *World) stack(tower sim.Tower) {
	w.bodies = append(make([]body, 0, len(tower)+1), newTable())
	base, sinking := 0.0, 0.0 // sinking is how far a layer may sink on to thinner blocks
	for layer := 0; len(tower) > 0; layer++ {
		count, _ := tower.Find(sim.SpotAt(layer+1, 0))
		thickest, thinnest := tower[0].Thickness, tower[0].Thickness
		for _, p := range tower[:count] {
			thickest, thinnest = max(thickest, p.Thickness), min(thinnest, p.Thickness)
			x, y := p.Centre()
			b := newBody(p, r3.Vec{X: x, Y: y, Z: base + p.Thickness/2}, yawed(p.Heading()))
			b.restHeight -= sinking
			w.bodies = append(w.bodies, b)
		}
		base, sinking, tower = base+thickest, sinking+thickest-thinnest, tower[count:]
	}
}

// Clone returns an independent *World that behaves identically.
func (w *World) Clone() sim.Engine {
	clone := &World{state: w.state}
	clone.bodies, clone.patches = slices.Clone(w.bodies), slices.Clone(w.patches)
	return clone
}

// Collapsed reports whether the tower has fallen.
func (w *World) Collapsed() bool { return w.collapsed }

// Pose returns where the block of a spot is, and false if there is none.
func (w *World) Pose(s sim.Spot) (sim.Pose, bool) {
	i, present := w.find(s)
	if !present {
		return sim.Pose{}, false
	}
	return w.bodies[i].pose(), true
}

var topFace, bottomFace = box.Face{Axis: 2, Sign: 1}, box.Face{Axis: 2, Sign: -1}

// Load returns the normal force in newtons on a block's top face.
func (w *World) Load(s sim.Spot) float64 {
	load, _ := w.faceForces(s, topFace)
	return load
}

// Tap returns the force in newtons that would start a block sliding.
func (w *World) Tap(s sim.Spot) float64 {
	_, above := w.faceForces(s, topFace)
	_, beneath := w.faceForces(s, bottomFace)
	return w.staticRatio * (above + beneath)
}

// faceForces returns the normal force on a face, and the kinetic friction that goes with it.
func (w *World) faceForces(s sim.Spot, face box.Face) (normal, friction float64) {
	i, present := w.find(s)
	if !present {
		return 0, 0
	}
	for j := range w.patches {
		if p := &w.patches[j]; p.a == i && p.faceA == face || p.b == i && p.faceB == face {
			force := p.force().Z
			normal, friction = normal+force, friction+p.friction*force
		}
	}
	return normal, friction
}

// find returns the index of a spot's body, or else where it would go.
func (w *World) find(s sim.Spot) (int, bool) {
	blocks := w.bodies[table+1:]
	i := sort.Search(len(blocks), func(i int) bool { return blocks[i].spot >= s })
	return table + 1 + i, i < len(blocks) && blocks[i].spot == s
}

// checkReady reports why no new move can begin.
func (w *World) checkReady() error {
	if w.err == nil && w.Pulling() {
		return errors.New("a pull is under way; step until it ends")
	}
	return w.err
}
