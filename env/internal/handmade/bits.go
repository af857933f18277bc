package handmade

import (
	"slices"

	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/sim"
)

// The sets of this file have columns for each spot of a tower of up to bitLayers.
const (
	bitLayers = 18
	bitSpots  = bitLayers * sim.Slots
	turnScale = 32 // the longest game
)

// Bits is the textbook state and action: which blocks are there, and which is taken.
var Bits = Set{
	MaxLayers: bitLayers,
	Names:     slices.Concat(oneHotNames("has", bitSpots), oneHotNames("take", bitSpots)),
	encode: func(dst []float32, _ *survey, o *Input, moves []board.Move) []float32 {
		for _, m := range moves {
			dst = appendBits(dst, o.Board, m)
		}
		return dst
	},
}

// Order is Bits with the turn in which each missing block was taken.
var Order = Set{
	MaxLayers: bitLayers,
	Names:     slices.Concat(Bits.Names, oneHotNames("taken", bitSpots)),
	encode: func(dst []float32, _ *survey, o *Input, moves []board.Move) []float32 {
		for _, m := range moves {
			dst = appendBits(dst, o.Board, m)
			for _, turn := range o.History {
				dst = append(dst, float32(turn)/turnScale)
			}
		}
		return dst
	},
}

func appendBits(dst []float32, b board.Board, m board.Move) []float32 {
	for s := range sim.Spot(bitSpots) {
		dst = append(dst, flag(b.Has(s)))
	}
	return appendOneHot(dst, int(m.Take), bitSpots)
}

// A History holds the turn, from 1, in which each spot was emptied under the zero rules.
type History [bitSpots]uint8

// Note records a turn.
func (h *History) Note(take sim.Spot, turn int) {
	if take < bitSpots {
		h[take] = uint8(turn)
	}
}
