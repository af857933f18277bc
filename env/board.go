package env

import (
	"slices"

	"github.com/jenga-alpha/jenga/env/internal/board"
)

type (
	// A Pattern says which slots of a layer are filled: bit i for slot i.
	// It has the methods Has, With, Without, Count and Holds.
	Pattern = board.Pattern
	// A Board says which blocks are there: one pattern a layer, from the bottom up.
	// It has the methods Has and HoldsWithout.
	Board = board.Board
	// A Move is one turn. Take is the spot of the block that is pulled, and Place
	// is the slot to fill in [Position.PlaceLayer], or [NoPlace].
	Move = board.Move
)

const (
	// Full is the pattern of a complete layer.
	Full = board.Full
	// NoPlace is the Place of a move under rules that place nothing.
	NoPlace = board.NoPlace

	centreSlot = 1
)

// FullBoard returns a tower of complete layers.
func FullBoard(layers int) Board { return slices.Repeat(Board{Full}, layers) }
