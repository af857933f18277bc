// Package board says which blocks are there, and what a move is. It serves both env and its frozen feature sets.
package board

import (
	"fmt"
	"math/bits"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/ideal"
)

// A Pattern says which slots of a layer are filled: bit i for slot i.
type Pattern uint8

// Full is the pattern of a complete layer.
const Full Pattern = 1<<sim.Slots - 1

// Has reports whether a slot is filled.
func (p Pattern) Has(slot int) bool { return p>>slot&1 == 1 }

// With returns the pattern with a slot filled.
func (p Pattern) With(slot int) Pattern { return p | 1<<slot }

// Without returns the pattern with a slot empty.
func (p Pattern) Without(slot int) Pattern { return p &^ (1 << slot) }

// Count returns the number of blocks.
func (p Pattern) Count() int { return bits.OnesCount8(uint8(p)) }

// Holds reports whether the layer has its centre or both sides.
func (p Pattern) Holds() bool { return ideal.Holds(p.Has(0), p.Has(1), p.Has(2)) }

// String draws the layer from slot 0 to 2, as in "X.X".
func (p Pattern) String() string {
	text := []byte("...")
	for slot := range text {
		if p.Has(slot) {
			text[slot] = 'X'
		}
	}
	return string(text)
}

// A Board says which blocks are there: one pattern a layer, from the bottom up.
type Board []Pattern

// Has reports whether a spot is filled.
func (b Board) Has(s sim.Spot) bool {
	return s >= 0 && s.Layer() < len(b) && b[s.Layer()].Has(s.Slot())
}

// HoldsWithout reports whether a block's layer keeps its centre or both sides
// when the block is taken.
func (b Board) HoldsWithout(s sim.Spot) bool { return b[s.Layer()].Without(s.Slot()).Holds() }

// NoPlace is the Place of a move under rules that place nothing.
const NoPlace = -1

// A Move is one turn.
type Move struct {
	Take  sim.Spot
	Place int // the slot to fill on top, or NoPlace
}

func (m Move) String() string {
	if m.Place == NoPlace {
		return fmt.Sprintf("take %v", m.Take)
	}
	return fmt.Sprintf("take %v, place in slot %d", m.Take, m.Place)
}
