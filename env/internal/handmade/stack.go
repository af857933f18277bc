package handmade

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/sim"
)

// Stack describes a pull and the placing that follows, for classic and solo.
// Most moves are safe and differ by a fraction of a turn, so it says as little
// as it can about those: a network would learn each detail's noise.
var Stack = Set{
	Names: slices.Concat([]string{"fatal", "hopeless"}, riskNames, balanceNames, supplyNames),
	// "risk" is the name of a column.
	Groups: slices.Concat(group("risks", 2+len(riskNames)), group("balance", len(balanceNames)), group("supply", len(supplyNames))),
	encode: func(dst []float32, s *survey, o *Input, moves []board.Move) []float32 {
		s.take(o)
		var left supply
		var after afterstate
		left.take(s, o)
		for _, m := range moves {
			fatal := !o.Board.HoldsWithout(m.Take)
			if fatal || s.layers[m.Take.Layer()].shares[m.Take.Slot()] > hopelessShare {
				dst = append(append(dst, flag(fatal), 1), make([]float32, len(riskNames)+len(balanceNames)+len(supplyNames))...)
				continue
			}
			after.picture(s, o, m)
			dst = s.appendRisk(append(dst, 0, 0), m.Take, left.easy)
			dst = s.appendBalanceAfter(dst, &after)
			dst = s.appendSupply(dst, &left, &after)
		}
		return dst
	},
}

// hopelessShare is the share above which a block nearly always takes the tower with it.
const hopelessShare = 0.65

// riskNames lists the columns of appendRisk. README.md explains each.
var riskNames = []string{
	"risk", "stake", "strain",
	"centre", "leaves_pair", "bottom", "lightness", "share", "opposite_share",
	"slip", "tip_worse", "twist_below", "overhang", "shove",
}

func (s *survey) appendRisk(dst []float32, take sim.Spot, easy int) []float32 {
	layer, slot := take.Layer(), take.Slot()
	l := &s.layers[layer]
	left, force := l.pattern.Without(slot), l.forces[slot]
	margins := l.margins(l.edgesOf(left), l.moment, l.weight)
	h := s.hazardOf(layer, slot, l.shares, l.weight)
	h.tipping, h.margin = [2]float64{force * l.tipping[0], force * l.tipping[1]}, min(margins[0], margins[1])
	risk, strain := 1-h.chance(), float32(loaded(h.share))
	// The root spreads out the small risks, among which most choices are made.
	dst = append(dst, float32(math.Sqrt(risk)), capped(risk*float64(easy+2)/2), strain)
	details := len(dst)
	dst = append(dst,
		flag(slot == centreSlot), flag(isPair(left)), flag(layer == 0), float32(h.lightness),
		float32(h.share), float32(h.opposite), capped(max(0, 2*h.twist-1)), capped(h.tipping[0]),
		capped(force*sim.Pitch/l.grip), 1-min(1, scaledMargin(h.margin)), float32(h.shove))
	for i := details; i < len(dst); i++ {
		dst[i] *= strain
	}
	return dst
}

// balanceNames lists the columns of appendBalanceAfter. README.md explains each.
var balanceNames = []string{"teeter", "crooked", "top_tipping", "next_tipping", "turned_top", "height"}

func (s *survey) appendBalanceAfter(dst []float32, a *afterstate) []float32 {
	summit := &s.layers[s.unlocked]
	least, crooked := widestMargin, 0.0
	for i := range a.unlocked {
		l := &s.layers[i]
		least = min(least, a.layers[i].margin)
		if a.layers[i].pattern.Has(centreSlot) {
			// All the weight to come will lie over the summit's middle.
			crooked = max(crooked, math.Abs(r2.Dot(l.across, r2.Sub(summit.middle, l.centres[centreSlot]))))
		}
	}
	here, next := a.tipping(a.unlocked-1, 1), a.tipping(a.unlocked, 1)
	return append(dst,
		capped(max(0, 1-least/shiftScale)), capped(crooked/(2*shiftScale)),
		capped(max(here[0], here[1])), capped(max(next[0], next[1])),
		capped(math.Abs(summit.yaw)/(8*twistScale)), float32(a.unlocked)/(4*countScale))
}
