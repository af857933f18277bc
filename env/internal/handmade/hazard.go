package handmade

import (
	"math"

	"github.com/jenga-alpha/jenga/sim"
)

// A hazard is what decides whether a pull leaves the tower standing.
type hazard struct {
	share, opposite float64 // of the block and, if it is a side, of the other side
	twist           float64
	lightness       float64 // 3 / the number of blocks above
	// shove is large where the pull drags idle blocks of the layer above against
	// a load that is too light to stay put.
	shove   float64
	tipping [2]float64 // the hand's moment over the righting one, for each direction
	margin  float64    // m; of the block's layer without it
}

// hazardOf leaves tipping and margin to the caller.
func (s *survey) hazardOf(layer, slot int, shares [sim.Slots]float64, weight float64) hazard {
	h := hazard{share: shares[slot], twist: s.twist(layer, slot, shares), lightness: sim.Slots / weight}
	if slot != centreSlot {
		h.opposite = shares[2-slot]
	}
	above := &s.layers[layer+1]
	for _, side := range [...]int{0, 2} {
		if above.pattern.Has(side) {
			h.shove += 2 * loaded(h.share) * (1 - loaded(above.shares[side])) / weight
		}
	}
	return h
}

// loaded rises from 0 for a loose block to 1 for one that is not easy.
func loaded(share float64) float64 {
	return min(1, max(0, share-looseShare)/(easyShare-looseShare))
}

// chance estimates how often the tower stands. The block must not drag its
// layer, the hand must not tip the tower, and what stays must hold the load.
// The weights follow a logistic fit to pulls on statics; a network refines them.
func (h hazard) chance() float64 {
	// A layer on both sides rests on two edges, which grip little.
	drag := h.share * (15.5 + 6*h.opposite*(1+2*h.lightness) + 5*h.lightness)
	steady := 6.3 + 5*h.lightness - 2.4*max(0, h.twist-0.4)
	upright := (logistic(steady-7.9*h.tipping[0]) + logistic(steady-7.9*h.tipping[1])) / 2
	return logistic(9.5-drag-2*h.shove) * upright * logistic(0.2+680*h.margin)
}

func logistic(x float64) float64 {
	if x > 8 { // most are, and it saves the exponential
		return 1
	}
	return 1 / (1 + math.Exp(-x))
}
