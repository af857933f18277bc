package sim

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

const (
	// Slots is the number of blocks in a full layer.
	Slots = 3
	// Pitch is the distance in metres between the centres of neighbouring slots,
	// in a tower of standard blocks.
	Pitch = 0.0255
	// MaxLayers bounds the height of any tower, also one that has grown.
	MaxLayers = 300
)

// A Spot is a place in the tower, numbered 3 × layer + slot. Layer 0 is at the
// bottom. Even layers lie along x and odd ones along y; slots rise along the
// other axis. A block goes by the number of its spot.
type Spot int

// SpotAt returns the spot of a layer and slot.
func SpotAt(layer, slot int) Spot { return Spot(Slots*layer + slot) }

// Layer returns the spot's layer.
func (s Spot) Layer() int { return int(s) / Slots }

// Slot returns the spot's slot, 0 to 2.
func (s Spot) Slot() int { return int(s) % Slots }

func (s Spot) String() string { return fmt.Sprintf("layer %d slot %d", s.Layer(), s.Slot()) }

// An Offset is how far a block has slid from the middle of its spot, in world
// axes, and how far it has turned about its own centre, anticlockwise from
// above. The tower's lean is no part of it.
type Offset struct{ X, Y, Yaw float64 }

// A Piece is a block at a spot in a tower.
type Piece struct {
	Spot Spot
	Block
	Offset Offset
}

// Centre returns where the piece's centre is, seen from above, without lean.
func (p Piece) Centre() (x, y float64) {
	across := float64(p.Spot.Slot()-1) * p.Spacing()
	if p.Spot.Layer()%2 == 0 {
		return p.Offset.X, across + p.Offset.Y
	}
	return across + p.Offset.X, p.Offset.Y
}

// Heading returns the angle from the x axis to the piece's long axis.
func (p Piece) Heading() float64 {
	return float64(p.Spot.Layer()%2)*math.Pi/2 + p.Offset.Yaw
}

// Validate reports a spot, block or offset that no engine can take.
func (p Piece) Validate() error {
	if p.Spot < 0 || p.Spot.Layer() >= MaxLayers {
		return fmt.Errorf("block number %d is outside layers 0 to %d", int(p.Spot), MaxLayers-1)
	}
	if err := p.Block.Validate(); err != nil {
		return fmt.Errorf("%v: %w", p.Spot, err)
	}
	if o := p.Offset; !(math.Hypot(o.X, o.Y) <= 1 && math.Abs(o.Yaw) <= 100) {
		return fmt.Errorf("%v: offset %+v is not within a metre of the tower", p.Spot, o)
	}
	return nil
}

// A Tower lists pieces in rising order of spot.
type Tower []Piece

// Stack returns the aligned tower whose block number i is blocks[i].
func Stack(blocks []Block) Tower {
	tower := make(Tower, len(blocks))
	for i, b := range blocks {
		tower[i] = Piece{Spot: Spot(i), Block: b}
	}
	return tower
}

// Layers returns the number of layers up to and including the highest piece's.
func (t Tower) Layers() int {
	if len(t) == 0 {
		return 0
	}
	return t[len(t)-1].Spot.Layer() + 1
}

// Find returns the index of the piece at a spot, or else the index where it
// would be inserted, and whether it is there.
func (t Tower) Find(s Spot) (int, bool) {
	return slices.BinarySearchFunc(t, s, func(p Piece, s Spot) int { return int(p.Spot - s) })
}

// Validate reports the first piece that is invalid, repeated or out of order.
func (t Tower) Validate() error {
	if len(t) == 0 {
		return errors.New("the tower has no blocks")
	}
	for i, p := range t {
		if err := cmp.Or(p.Validate(), p.CheckSet(t[0].Block)); err != nil {
			return err
		}
		if i > 0 && p.Spot == t[i-1].Spot {
			return fmt.Errorf("%v holds two blocks; give each spot once", p.Spot)
		}
		if i > 0 && p.Spot < t[i-1].Spot {
			return fmt.Errorf("%v comes after %v; list blocks from the bottom up", p.Spot, t[i-1].Spot)
		}
	}
	return nil
}
