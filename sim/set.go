package sim

import (
	"cmp"
	"fmt"
	"math"
)

const (
	// MinWidth and MaxWidth bound the blocks of any set, in metres.
	MinWidth, MaxWidth = 0.010, 0.110
	// A set is standard if its mean width is at least standardWidth, in metres,
	// and no block is wider than [Pitch].
	standardWidth = 0.024
	// A tower is square enough if a block's length is within these numbers of widths.
	leastAspect, greatestAspect = 2.7, 3.6
	// The slots make room for a block of up to widestShare times the mean width.
	widestShare = 1.1
)

// NominalFor returns the block that stands for a set, with the Pitch that all of
// the set's blocks must be given. It reads only their lengths and widths, where
// those are not 0, and reports a set that makes no square tower.
//
// For a standard set, 24 to 25.5 mm wide, that is [NominalBlock]. Any other gets
// the standard proportions and wood, and lies with gaps of 2 % of its mean width.
func NominalFor(set []Block) (Block, error) {
	var length, width, widest, lengths, widths float64
	for _, b := range set {
		if b.Length != 0 {
			length, lengths = length+b.Length, lengths+1
		}
		if b.Width != 0 {
			width, widths, widest = width+b.Width, widths+1, max(widest, b.Width)
		}
	}
	length, width = length/max(1, lengths), width/max(1, widths)
	standard := NominalBlock()
	if widths == 0 {
		if width = standard.Width; lengths > 0 && !square(length, width) {
			width = length / Slots
		}
	}
	if !(width >= MinWidth-rounding && max(width, widest) <= MaxWidth+rounding) {
		return Block{}, fmt.Errorf("the blocks are %.4g mm wide; give a set from %g to %g mm wide", max(width, widest)*1e3, MinWidth*1e3, MaxWidth*1e3)
	}
	if lengths > 0 && !square(length, width) {
		return Block{}, fmt.Errorf("blocks of %.4g × %.4g mm make no square tower, since three side by side are %.4g mm wide; "+
			"check the sizes: a block must be %g to %g times as long as it is wide", length*1e3, width*1e3, Slots*width*1e3, leastAspect, greatestAspect)
	}
	if width >= standardWidth-rounding && max(width, widest) <= Pitch+rounding {
		return standard, nil
	}
	scale := width / standard.Width
	b := Block{Length: cmp.Or(length, scale*standard.Length), Width: width, Thickness: scale * standard.Thickness, Friction: standard.Friction}
	b.Mass = b.WoodMass()
	pitch := max(scale*Pitch, min(widest, widestShare*width))
	b.Pitch = math.Ceil(pitch*1e6-1e-6) / 1e6 // whole micrometres survive a file
	return b, nil
}

func square(length, width float64) bool {
	return length >= leastAspect*width-rounding && length <= greatestAspect*width+rounding
}

// WoodMass returns the mass of a block of this size in the wood of [NominalBlock].
func (b Block) WoodMass() float64 {
	n := NominalBlock()
	return n.Mass * (b.Length * b.Width * b.Thickness) / (n.Length * n.Width * n.Thickness)
}

// Scale returns the size of the block's set over that of a standard one. Lengths
// that the hand and the engines work by grow with it, and times with its root.
func (b Block) Scale() float64 { return b.Spacing() / Pitch }

// Spacing returns the distance in metres between the slots of the block's tower.
func (b Block) Spacing() float64 { return cmp.Or(b.Pitch, Pitch) }

// CheckSet reports a piece that is of another set than a block of its tower.
func (p Piece) CheckSet(other Block) error {
	if p.Spacing() != other.Spacing() {
		return fmt.Errorf("%v has a pitch of %.6g mm, and the tower %.6g mm; give blocks of one set", p.Spot, p.Spacing()*1e3, other.Spacing()*1e3)
	}
	return nil
}
