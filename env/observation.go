package env

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/handmade"
	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// An Observation is everything that a player knows. It has no heights, tilts,
// sizes, masses or frictions. Its lengths and forces are divided by the game's [Scale].
type Observation struct {
	Position
	// Touch reports whether the taps were felt. If not, they are all 0.
	Touch bool
	// Layers has an entry for each layer of the board.
	Layers []SensedLayer

	scatter scatter // of the earlier turns' taps
}

// A SensedLayer is what can be seen and felt of one layer, by slot. Entries
// of empty slots are 0.
type SensedLayer struct {
	Offsets [sim.Slots]sim.Offset
	Taps    [sim.Slots]float64 // N; a noisy gauge may read below 0
	// Lean is how far the tower's tilt has carried the layer sideways, in metres.
	// It is seen only under rules that place, and only to the nearest
	// millimetre: exact leans would give away which blocks are thick.
	Lean r2.Vec

	sums   [sim.Slots]tapSum // of the earlier turns
	memory handmade.Memory
}

const leanResolution = 0.001 // m, for standard blocks

// Clone returns a copy that later moves leave alone.
func (o *Observation) Clone() *Observation {
	return &Observation{o.Position.Clone(), o.Touch, slices.Clone(o.Layers), o.scatter}
}

// Shares returns the part of a layer's load that each of its blocks seems to
// carry, judged by their taps. Without touch, the blocks share it equally.
func (o *Observation) Shares(layer int) [sim.Slots]float64 {
	return senses.Shares(o.Layers[layer].Taps, uint8(o.Board[layer]))
}

// Loose reports whether the block at a spot feels loose.
func (o *Observation) Loose(s sim.Spot) bool {
	return o.Shares(s.Layer())[s.Slot()] < senses.LooseShare
}

// observe fills in what the player senses at the start of a turn. It is the
// only way from the engine to the player.
func (g *Game) observe() {
	o := &g.seen
	o.Layers = append(o.Layers, make([]SensedLayer, max(0, len(o.Board)-len(o.Layers)))...)[:len(o.Board)]
	for i := range o.Layers {
		o.Layers[i] = SensedLayer{sums: o.Layers[i].sums, memory: o.Layers[i].memory}
	}
	if o.Collapsed {
		return
	}
	g.tower = g.engine.Tower(g.tower[:0])
	noise := rand.New(g.seed.source(tapStream, o.Turn))
	for _, piece := range g.tower {
		layer, slot := &o.Layers[piece.Spot.Layer()], piece.Spot.Slot()
		layer.Offsets[slot] = piece.Offset
		if o.Touch {
			layer.Taps[slot] = g.engine.Tap(piece.Spot) * math.Exp(g.env.config.TapNoise*noise.NormFloat64())
		}
		if o.Rules.Places() {
			layer.Lean = g.lean(piece)
		}
	}
	g.addSensorNoise()
	o.standardise(g.env.Scale())
	o.rememberTaps(g.env.config.TapNoise)
}

func (g *Game) lean(piece sim.Piece) r2.Vec {
	pose, _ := g.engine.Pose(piece.Spot)
	x, y := piece.Centre()
	step := leanResolution * piece.Scale()
	return r2.Vec{
		X: math.Round((pose.Centre.X-x)/step) * step,
		Y: math.Round((pose.Centre.Y-y)/step) * step,
	}
}
