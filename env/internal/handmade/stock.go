package handmade

import (
	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// A block is loose below the first share of its layer's load, and tight from the second.
const looseShare, tightShare = senses.LooseShare, 0.25

// A stock counts layers by the blocks that they can still spare. A full layer
// spares both sides or else its centre; a pair, which is the centre and one
// side, spares that side.
type stock [stockKinds]float32

const (
	fullLayers = iota
	fullBothLoose
	fullOneLoose
	fullSideLight
	fullCentreLoose
	pairLayers
	pairLoose
	pairLight
	tippingLayers
	narrowLayers
	stockKinds
)

var stockNames = [stockKinds]string{
	fullLayers:      "full_layers",
	fullBothLoose:   "full_both_sides_loose",
	fullOneLoose:    "full_one_side_loose",
	fullSideLight:   "full_side_light",
	fullCentreLoose: "full_centre_loose",
	pairLayers:      "pair_layers",
	pairLoose:       "pair_side_loose",
	pairLight:       "pair_side_light",
	tippingLayers:   "tipping_layers",
	narrowLayers:    "narrow_layers",
}

// spare returns the most blocks that can still be taken.
func (s *stock) spare() float32 { return 2*s[fullLayers] + s[pairLayers] }

func (s *stock) add(other *stock, times float32) {
	for i, n := range other {
		s[i] += times * n
	}
}

// stockOf classes the layer as it would be with only some of its blocks, and
// returns the least share among those that it could spare then, or 1.
func (l *surveyedLayer) stockOf(p board.Pattern) (s stock, easiest float64) {
	shares := l.sharesOf(p)
	lesser, greater := min(shares[0], shares[2]), max(shares[0], shares[2])
	s[narrowLayers] = flag(p&sidesOnly != sidesOnly)
	switch {
	case p == board.Full:
		easiest = min(lesser, shares[centreSlot])
		s[fullLayers] = 1
		s[fullBothLoose] = flag(greater < looseShare)
		s[fullOneLoose] = flag(lesser < looseShare && greater >= looseShare)
		s[fullSideLight] = flag(lesser >= looseShare && lesser < tightShare)
		s[fullCentreLoose] = flag(shares[centreSlot] < looseShare)
	case isPair(p):
		easiest = greater
		s[pairLayers] = 1
		s[pairLoose] = flag(easiest < looseShare)
		s[pairLight] = flag(easiest >= looseShare && easiest < tightShare)
	default:
		return s, 1
	}
	s[tippingLayers] = flag((2*easiest*l.weight+1)*l.tipping[0] > 1)
	return s, easiest
}

// sharesOf returns the shares if only some blocks remained. A lost side's load
// falls on the centre, and so does as much from the side that it balanced.
func (l *surveyedLayer) sharesOf(p board.Pattern) [sim.Slots]float64 {
	if p == l.pattern {
		return l.shares
	}
	var shares [sim.Slots]float64
	for _, side := range [...]int{0, 2} {
		if p.Has(side) {
			shares[side] = max(0, l.shares[side]-l.shares[2-side])
		}
	}
	shares[centreSlot] = 1 - shares[0] - shares[2]
	return shares
}

func (s *survey) takeStock() {
	s.stock, s.easiest = stock{}, [2]int{-1, -1}
	for i := range s.unlocked {
		l := &s.layers[i]
		l.stock, l.easiest = l.stockOf(l.pattern)
		l.stockBelow = s.stock
		s.stock.add(&l.stock, 1)
		switch {
		case l.easiest < s.easiestShare(0):
			s.easiest = [2]int{i, s.easiest[0]}
		case l.easiest < s.easiestShare(1):
			s.easiest[1] = i
		}
	}
	var loaded [2]float64 // by the parity of the layer
	for i := s.unlocked - 1; i >= 0; i-- {
		l := &s.layers[i]
		l.loadedAbove = loaded[1-i%2]
		loaded[i%2] += float64(l.stock.spare() - 2*l.stock[fullBothLoose] - l.stock[fullOneLoose] - l.stock[pairLoose])
	}
}

func (s *survey) easiestShare(rank int) float64 {
	if s.easiest[rank] < 0 {
		return 1
	}
	return s.layers[s.easiest[rank]].easiest
}

// easiestElsewhere returns the least share of a spare block in any other layer, or 1.
func (s *survey) easiestElsewhere(layer int) float64 {
	if s.easiest[0] == layer {
		return s.easiestShare(1)
	}
	return s.easiestShare(0)
}
