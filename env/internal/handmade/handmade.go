// Package handmade holds the hand-made feature sets, and the memory of taps
// that they use. README.md explains each column.
//
// They are frozen. Stored models were trained on exactly these numbers, so even
// an improvement is a new version elsewhere; env's golden test fails on a change.
//
// Bits, Order and Counts only encode the board. Pull and Stack also judge it, with
// constants that were fitted to pulls on the statics engine with the 75 mm/s hand:
//
//   - strain.go: limits on training towers, under which about 1 pull in 300 fell.
//   - hazard.go: weights that follow a logistic fit to pulls on statics.
//   - thickness.go: means of three normal draws, given the order that taps reveal.
//   - The other thresholds and scales were chosen by hand.
//
// The pulls and programs behind the first two were not kept, so they cannot be
// fitted again. They say nothing of another hand or engine.
package handmade

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/sim"
)

// A Set is one way of describing moves by numbers.
type Set struct {
	Names []string
	// Groups, unless nil, has the group of each column.
	Groups []string
	// MaxLayers, unless 0, is the tallest tower that it can describe.
	MaxLayers int
	encode    func(dst []float32, s *survey, o *Input, moves []board.Move) []float32
}

// An Input is what the sets use of an observation, with scratch space that the
// next turn can use again.
type Input struct {
	Board  board.Board
	Layers []Layer
	// Unlocked is how many layers may be taken from, and PlaceLayer where the next block goes.
	Unlocked, PlaceLayer int
	Score                int
	Touch                bool
	History              History
	Moves                []board.Move

	survey survey
}

// A Layer is what is seen, felt and remembered of one layer, by slot.
type Layer struct {
	Offsets [sim.Slots]sim.Offset
	Taps    [sim.Slots]float64 // N
	Lean    r2.Vec             // m
	Memory
}

// Encode appends one row for each move.
func (set *Set) Encode(dst []float32, o *Input) []float32 {
	return set.encode(dst, &o.survey, o, o.Moves)
}

// top returns what the layer that the next block goes in already holds.
func (o *Input) top() board.Pattern {
	if o.PlaceLayer == len(o.Board) {
		return 0
	}
	return o.Board[o.PlaceLayer]
}

const (
	centreSlot               = 1
	centreOnly board.Pattern = 0b010
	sidesOnly  board.Pattern = 0b101
)

// isPair reports whether the layer is its centre and one side.
func isPair(p board.Pattern) bool { return p.Has(centreSlot) && p.Count() == 2 }

// typical is the block that a player has to assume.
var typical = sim.NominalBlock()

func flag(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

// appendOneHot appends size columns, of which the last stands for itself and
// any greater count.
func appendOneHot(dst []float32, count, size int) []float32 {
	dst = append(dst, make([]float32, size)...)
	dst[len(dst)-size+min(count, size-1)] = 1
	return dst
}

func group(name string, columns int) []string { return slices.Repeat([]string{name}, columns) }

func oneHotNames(prefix string, size int) []string {
	names := make([]string, size)
	for i := range names {
		names[i] = fmt.Sprintf("%s_%d", prefix, i)
	}
	return names
}
