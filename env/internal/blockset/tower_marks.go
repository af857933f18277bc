package blockset

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/sim"
)

// impossibleMarks returns a note for each way in which the loose and tight marks defy statics.
func (t *Tower) impossibleMarks() (notes []string) {
	var unborne []string
	top := t.Pieces.Layers() - 1
	for layer := range top {
		if !t.canBear(layer) {
			unborne = append(unborne, fmt.Sprintf("layer %d (%s, number %d from the top)", layer, t.marks(layer), top+1-layer))
		}
	}
	if unborne != nil {
		notes = append(notes, "no tower has these marks, since a block that bears the weight above it is tight; check "+strings.Join(unborne, " and "))
	}
	if marks := t.marks(top); strings.ContainsRune(marks, tightMark) {
		notes = append(notes, "no block of the top layer ("+marks+") can be tight, since nothing rests on it; check that the top comes first")
	}
	return notes
}

// canBear reports whether the blocks of a layer that are not marked loose could carry what is above them.
func (t *Tower) canBear(layer int) bool {
	// A standard side block begins 13 mm from the middle. The difference allows for the tower's lean.
	const leastOverhang = 0.003 // m
	var bearers, above sim.Tower
	for _, piece := range t.Pieces {
		if piece.Spot.Layer() > layer {
			above = append(above, piece)
		} else if piece.Spot.Layer() == layer && !t.Loose[piece.Spot] {
			bearers = append(bearers, piece)
		}
	}
	if !strings.ContainsRune(t.marks(layer), looseMark) || len(bearers) > 1 {
		return true
	}
	return slices.ContainsFunc(bearers, func(bearer sim.Piece) bool {
		side, inwards := float64(bearer.Spot.Slot()-1), 0.0
		for _, piece := range above {
			inwards -= side * apart(bearer, piece) / float64(len(above))
		}
		return inwards < bearer.Spacing()-leastOverhang*bearer.Scale()
	})
}

// marks returns a layer as it would be typed.
func (t *Tower) marks(layer int) string {
	marks := []rune("...")
	for slot := range marks {
		spot := sim.SpotAt(layer, slot)
		if loose, felt := t.Loose[spot]; loose {
			marks[slot] = looseMark
		} else if felt {
			marks[slot] = tightMark
		} else if _, present := t.Pieces.Find(spot); present {
			marks[slot] = 'X'
		}
	}
	return string(marks)
}
