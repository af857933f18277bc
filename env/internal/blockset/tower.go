package blockset

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/sim"
)

// A Tower is blocks in their places, with whatever was felt or measured of them.
type Tower struct {
	Pieces sim.Tower
	Taps   map[sim.Spot]float64
	Loose  map[sim.Spot]bool
	Notes  []string

	set sim.Block // the nominal block of the tower's set
}

const leastLayers, mostLayers = 3, 100

// ParseTower reads a tower from typed text, CSV or JSON. Its blocks must be of the nominal one's set.
func ParseTower(text []byte, nominal sim.Block) (Tower, error) {
	if err := checkLines(text); err != nil {
		return Tower{}, err
	}
	t := Tower{Taps: map[sim.Spot]float64{}, Loose: map[sim.Spot]bool{}, set: nominal}
	if err := t.read(remark.ReplaceAll(text, nil)); err != nil {
		return Tower{}, err
	}
	slices.SortFunc(t.Pieces, func(a, b sim.Piece) int { return cmp.Compare(a.Spot, b.Spot) })
	for i := range t.Pieces {
		t.Pieces[i].Pitch = nominal.Pitch
	}
	if layers := t.Pieces.Layers(); layers < leastLayers || layers > mostLayers {
		return Tower{}, fmt.Errorf("the tower has %d layers; give %d to %d, a line each, such as XXX or X.X", layers, leastLayers, mostLayers)
	}
	t.Notes = append(t.Notes, t.impossibleMarks()...)
	return t, checkPlaces(t.Pieces)
}

// checkPlaces refuses an empty layer, and offsets that put one block inside its neighbour.
func checkPlaces(pieces sim.Tower) error {
	const leastApart = 0.014 // m; less than any standard block is wide
	next := 0
	for i, piece := range pieces {
		if piece.Spot.Layer() < next && apart(pieces[i-1], piece) < leastApart*piece.Scale() {
			return fmt.Errorf("%v overlaps slot %d, or has passed it; give each block's offset from its own place, not from the middle of the tower", piece.Spot, pieces[i-1].Spot.Slot())
		}
		if piece.Spot.Layer() > next {
			return fmt.Errorf("the tower cannot stand: layer %d has no blocks (the bottom layer is 0); add them, or number the layers from 0", next)
		}
		next = piece.Spot.Layer() + 1
	}
	return nil
}

// apart returns how far block b is from block a, across a's length and towards the higher slots.
func apart(a, b sim.Piece) float64 {
	ax, ay := a.Centre()
	bx, by := b.Centre()
	sin, cos := math.Sincos(a.Offset.Yaw)
	if a.Spot.Layer()%2 == 0 {
		return cos*(by-ay) - sin*(bx-ax)
	}
	return cos*(bx-ax) + sin*(by-ay)
}

func (t *Tower) read(text []byte) error {
	if start := bytes.TrimSpace(text); !bytes.HasPrefix(start, []byte("{")) && !bytes.HasPrefix(start, []byte("[")) {
		if cells, found, err := readTowerCSV(text); found {
			return cmp.Or(err, t.readTable(cells))
		}
		return t.readTyped(strings.Split(string(text), "\n"), false)
	}
	return t.readJSON(text)
}
