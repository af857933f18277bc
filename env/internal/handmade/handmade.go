// Package handmade holds the feature sets of version 1, and the memory of taps
// that they use. README.md explains each column.
//
// They are frozen. Stored models were trained on exactly these numbers, so even
// an improvement is a new version elsewhere; env's golden test fails on a change.
//
// Bits, Order and Counts only encode the board. Pull and Stack also judge it, with
// constants that describe the first release's statics engine and its 75 mm/s hand:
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
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/ideal"
)

// A Set is one way of describing moves by numbers.
type Set struct {
	Names []string
	// Groups, unless nil, has the group of each column.
	Groups []string
	// MaxLayers, unless 0, is the tallest tower that it can describe.
	MaxLayers int
	encode    func(dst []float32, s *survey, o *Input, moves []Move) []float32
}

// An Input is what the sets use of an observation, with scratch space that the
// next turn can use again.
type Input struct {
	Board  []Pattern
	Layers []Layer
	// Unlocked is how many layers may be taken from, and PlaceLayer where the next block goes.
	Unlocked, PlaceLayer int
	Score                int
	Touch                bool
	History              History
	Moves                []Move

	survey survey
}

// A Layer is what is seen, felt and remembered of one layer, by slot.
type Layer struct {
	Offsets [sim.Slots]sim.Offset
	Taps    [sim.Slots]float64 // N
	Lean    r2.Vec             // m
	Memory
}

// A Move takes a block and, under rules that place, fills a slot on top.
type Move struct {
	Take  sim.Spot
	Place int
}

// Encode appends one row for each move.
func (set *Set) Encode(dst []float32, o *Input) []float32 {
	return set.encode(dst, &o.survey, o, o.Moves)
}

// top returns what the layer that the next block goes in already holds.
func (o *Input) top() Pattern {
	if o.PlaceLayer == len(o.Board) {
		return 0
	}
	return o.Board[o.PlaceLayer]
}

func (o *Input) holdsWithout(s sim.Spot) bool { return o.Board[s.Layer()].without(s.Slot()).holds() }

// A Pattern says which slots of a layer are filled: bit i for slot i.
type Pattern uint8

const (
	centreSlot         = 1
	full       Pattern = 0b111
	centreOnly Pattern = 0b010
	sidesOnly  Pattern = 0b101
)

func (p Pattern) has(slot int) bool        { return p>>slot&1 == 1 }
func (p Pattern) with(slot int) Pattern    { return p | 1<<slot }
func (p Pattern) without(slot int) Pattern { return p &^ (1 << slot) }
func (p Pattern) count() int               { return bits.OnesCount8(uint8(p)) }
func (p Pattern) holds() bool              { return ideal.Holds(p.has(0), p.has(1), p.has(2)) }

// isPair reports whether the layer is its centre and one side.
func (p Pattern) isPair() bool { return p.has(centreSlot) && p.count() == 2 }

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
