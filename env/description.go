package env

import (
	"github.com/jenga-alpha/jenga/env/internal/blockset"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/textfile"
	"github.com/jenga-alpha/jenga/sim"
)

// A Description is a real tower, as far as a person or a robot has told of it.
type Description struct {
	// Pieces has a piece for each block, and no empty layer. A size, mass or
	// friction that was not measured is 0.
	Pieces sim.Tower
	// Taps holds the forces, in newtons, that were measured to start blocks sliding.
	Taps map[sim.Spot]float64
	// Loose is true for the blocks that felt loose, and false for those that felt tight.
	Loose map[sim.Spot]bool
	// Notes are what the user should know of how the file was read.
	Notes []string
	// Scale is that of the game's blocks.
	Scale Scale
}

// ParseDescription reads the bytes of a tower file: typed text, CSV or JSON.
// docs/advise.md describes them. The tower must be of the game's set of blocks.
func (e *Env) ParseDescription(data []byte) (Description, error) {
	text, err := textfile.DecodeTyped(data)
	if err != nil {
		return Description{}, err
	}
	tower, err := blockset.ParseTower(text, e.TypicalBlock())
	if err != nil {
		return Description{}, fault.Input("%w", err)
	}
	return Description{tower.Pieces, tower.Taps, tower.Loose, tower.Notes, e.Scale()}, nil
}

// Observation returns what can be seen of the tower under some rules, with the
// measured taps. Under [Zero], every gap that the rules allow counts as a block won.
func (d Description) Observation(rules Rules) *Observation {
	layers := d.Pieces.Layers()
	o := &Observation{Position: Position{Rules: rules, Board: make(Board, layers)}, Layers: make([]SensedLayer, layers)}
	for _, piece := range d.Pieces {
		layer, slot := piece.Spot.Layer(), piece.Spot.Slot()
		o.Board[layer] = o.Board[layer].With(slot)
		o.Layers[layer].Offsets[slot], o.Layers[layer].Taps[slot] = piece.Offset, d.Taps[piece.Spot]
	}
	o.standardise(d.Scale)
	for _, pattern := range o.Board[:o.Unlocked()] {
		o.Turn += sim.Slots - pattern.Count()
	}
	o.Score = o.Turn * rules.set().points
	return o
}
