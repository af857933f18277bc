package handmade

import (
	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/sim"
)

// A side block that is thicker than its centre carries about half of the load:
// too much to pull. By the lever rule it carries less the further the weight
// above lies towards the other side. So a player who first takes the loose
// blocks over it, and leaves those opposite, may free it. A prospect is such a
// stuck side, counted by the chance that this works.

// middleLever is the part of a block's weight that a stuck side bears when the
// block lies over the middle: the layer above rests on the side's inner edge
// and the centre's far one. It is one more over that side, and one less opposite.
var middleLever = typical.Width / 2 / sim.Pitch

// side returns -1, 0 or 1 for slots 0, 1 and 2.
func side(slot int) float64 { return float64(slot - centreSlot) }

// stuckSlot returns the layer's stuck side, or -1, if it had only some of its blocks.
func (s *survey) stuckSlot(layer int, p board.Pattern, h safePulls) int {
	shares := s.layers[layer].sharesOf(p)
	for _, slot := range [...]int{0, 2} {
		if p.Has(slot) && p.Has(centreSlot) && shares[2-slot] < looseShare && h.blocks < p.Count()-1 {
			return slot
		}
	}
	return -1
}

// A plan sums up a layer for prospects.
type plan struct {
	stuck int           // slot, or -1
	share float64       // of the stuck side
	free  board.Pattern // the blocks that can be taken for nothing
}

func (s *survey) planOf(layer int, p board.Pattern, h safePulls) plan {
	shares := s.layers[layer].sharesOf(p)
	out := plan{stuck: s.stuckSlot(layer, p, h)}
	if out.stuck >= 0 {
		out.share = shares[out.stuck]
	}
	for slot, share := range shares {
		if p.Has(slot) && p.Without(slot).Holds() && share < tightShare && h.blocks > 0 {
			out.free = out.free.With(slot)
		}
	}
	if out.free.Has(centreSlot) {
		out.free = centreOnly
	}
	return out
}

// A prospectSum adds up, from the top down, the prospects of the layers of one
// parity on one side.
type prospectSum struct {
	gone, relief float64 // blocks taken above, and the load that this takes off the side
	sum          float64
}

// A prospectPath lists, top first, the layers whose plans matter to a prospectSum.
type prospectPath struct {
	parity, slot int
	lowest       int // layer with a stuck side, or above all if there is none
	layers       []int
}

func (t *prospectPath) take(s *survey, plans []plan, parity, slot int) {
	*t = prospectPath{parity, slot, s.unlocked, t.layers[:0]}
	for i := parity; i < s.unlocked; i += 2 {
		if plans[i].stuck == slot {
			t.lowest = min(t.lowest, i)
		}
	}
	for i := s.unlocked - 1; i >= t.lowest; i-- {
		if p := plans[i]; p.free == centreOnly || i%2 == parity && (p.stuck == slot || p.free.Has(slot)) {
			t.layers = append(t.layers, i)
		}
	}
}

// prospects returns how many of a prospectPath's stuck sides could be freed after a
// move. here is the plan of the move's layer, and righting what that layer then
// has to resist tipping.
func (s *survey) prospects(t *prospectPath, plans []plan, take sim.Spot, here plan, righting float64) float64 {
	var d prospectSum
	layer, rest := take.Layer(), t.layers
	for ; len(rest) > 0 && rest[0] >= layer; rest = rest[1:] {
		if i := rest[0]; i > layer {
			d.pass(s, t, i, &plans[i], i-layer, righting)
		}
	}
	if layer < t.lowest {
		return d.sum
	}
	d.pass(s, t, layer, &here, 0, 0)
	d.gone, d.relief = d.gone+1, d.relief+middleLever
	if layer%2 == t.parity {
		d.relief += side(t.slot) * side(take.Slot())
	}
	for _, i := range rest {
		d.pass(s, t, i, &plans[i], 0, 0)
	}
	return d.sum
}

// pass takes in a layer that is rise layers above the move's, or 0 if it is not above.
func (d *prospectSum) pass(s *survey, t *prospectPath, layer int, p *plan, rise int, righting float64) {
	if layer%2 == t.parity {
		freed := 0.0
		if p.stuck == t.slot {
			freed = d.chance(s, layer, p, rise, righting)
			d.sum += freed
		}
		if p.free.Has(t.slot) {
			freed = 1
		}
		d.gone, d.relief = d.gone+freed, d.relief+freed*(middleLever+1)
	}
	if p.free == centreOnly {
		d.gone, d.relief = d.gone+1, d.relief+middleLever
	}
}

// chance returns the chance that the layer's stuck side is free once the blocks above have gone.
func (d *prospectSum) chance(s *survey, layer int, p *plan, rise int, righting float64) float64 {
	const hopeless, doubtful = 1.15, 0.3 // a strain, and the range of strains below it
	l := &s.layers[layer]
	weight := l.weight - d.gone
	var shares [sim.Slots]float64
	shares[p.stuck] = max(0, p.share*l.weight-d.relief) / weight
	if shares[p.stuck]/safeShare >= hopeless {
		return 0 // as most are
	}
	tipping := l.tipping[0]
	if rise%2 == 1 {
		tipping = max(tipping, tippingMoment(rise)/righting)
	}
	strain := max(s.slipStrain(layer, p.stuck, shares), (2*shares[p.stuck]*weight+1)*tipping/safeTipping)
	return min(1, max(0, (hopeless-strain)/doubtful))
}

// tippingMoment returns the moment of a unit force on a layer so far below the pull.
func tippingMoment(rise int) float64 {
	return typical.Friction * (float64(rise) + 0.5) * typical.Thickness
}
