package handmade

import (
	"slices"

	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/sim"
)

// These sizes count every position that 30 layers can lead to.
const fullColumns, pairColumns = 31, 46

// Counts is all that matters under ideal physics.
var Counts = Set{
	Names: slices.Concat([]string{"fatal"}, censusNames(fullColumns, pairColumns)),
	encode: func(dst []float32, _ *survey, o *Input, moves []board.Move) []float32 {
		before := takeCensus(o)
		for _, m := range moves {
			if o.Board.HoldsWithout(m.Take) {
				dst = before.after(o.Board, m).appendTo(append(dst, 0), fullColumns, pairColumns)
			} else {
				// All fatal moves are alike, so there is only one row to learn.
				dst = append(append(dst, 1), make([]float32, sim.Slots+fullColumns+pairColumns)...)
			}
		}
		return dst
	},
}

// A census is a position in the terms of the combinatorial game.
type census struct {
	full, pairs int // unlocked layers that can still give two blocks, and one
	top         int // blocks in an unfinished top layer
}

func takeCensus(o *Input) census {
	c := census{top: o.top().Count()}
	for _, pattern := range o.Board[:o.Unlocked] {
		c.add(pattern, 1)
	}
	return c
}

func (c *census) add(p board.Pattern, n int) {
	switch {
	case p == board.Full:
		c.full += n
	case isPair(p):
		c.pairs += n
	}
}

func (c census) after(b board.Board, m board.Move) census {
	pattern := b[m.Take.Layer()]
	c.add(pattern, -1)
	c.add(pattern.Without(m.Take.Slot()), 1)
	if c.top++; c.top == sim.Slots {
		c.top = 0
		c.full++ // finishing a layer unlocks the one beneath
	}
	return c
}

func censusNames(fullSize, pairSize int) []string {
	return slices.Concat(oneHotNames("top", sim.Slots), oneHotNames("full", fullSize), oneHotNames("pairs", pairSize))
}

func (c census) appendTo(dst []float32, fullSize, pairSize int) []float32 {
	dst = appendOneHot(dst, c.top, sim.Slots)
	dst = appendOneHot(dst, c.full, fullSize)
	return appendOneHot(dst, c.pairs, pairSize)
}
