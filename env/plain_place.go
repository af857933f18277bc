package env

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// The columns of rules that place describe the tower after the move, and are the
// same in every mirror image. None names the slot: a network would learn its noise.

// tightShare is the share from which a block counts as carrying its layer. It is
// wider than a loose block's, because taps near the top are mostly noise.
const tightShare = 0.15

var supplyNames = [...]string{"free_0", "free_1", "free_2", "free_3", "free_4", "free_5", "free_6", "free_7"}

// freeBlocks returns how many blocks a layer can spare without losing one that carries it.
func freeBlocks(p Pattern, shares [sim.Slots]float64) float64 {
	sides := is(p.Has(0) && shares[0] < tightShare) + is(p.Has(2) && shares[2] < tightShare)
	return max(is(p.Has(centreSlot))*sides, is(p == Full && shares[centreSlot] < tightShare))
}

func (p *plainRow) describePlacing(m Move) {
	o, layer, slot := p.o, m.Take.Layer(), m.Take.Slot()
	top, filled := o.PlaceLayer()
	from, support, side := &p.layers[layer], &p.layers[top-1], float64(m.Place-centreSlot)
	across := senses.AcrossAxis(top, support.yaw)
	origin := r2.Add(from.shift, r2.Scale(float64(slot-centreSlot)*sim.Pitch, from.across))
	target := r2.Add(support.shift, r2.Scale(side*sim.Pitch, across))
	dealt := (int(p.layers[0].above) + o.Board[0].Count()) / sim.Slots // layers
	unlocked := o.Unlocked() + int(is(filled.Count() == 2))

	// A thick block carries its layer, and one that was moved before came loose before.
	thick := 3*is(from.shares[slot] >= tightShare) + is(layer < dealt) + 0.5
	for _, share := range from.shares {
		thick -= is(share >= tightShare)
	}
	p.put("place", "first", is(filled.Count() == 0))
	p.put("place", "last", is(filled.Count() == 2))
	p.put("place", "thick_centre", thick*(1-1.5*math.Abs(side)))
	p.put("place", "heavy_side", side*r2.Dot(r2.Sub(p.layers[0].mass, p.layers[0].shift), across)/cm)

	var free, dealtSides, crooked, tight, relief, lightness, slack, lightSlack float64
	var righting [sim.MaxLayers]float64 // moments, in block weights times metres
	leverage := func(pulled int) (most float64) {
		for i := pulled - 1; i >= 0; i -= 2 {
			most = max(most, (float64(pulled-i)-0.5)*typical.Thickness/righting[i])
		}
		return most * typical.Friction
	}
	margin, freeMargin := typical.Width/2, typical.Width/2
	for i, pattern := range o.Board[:unlocked] {
		l := &p.layers[i]
		shares, above, moved := l.shares, l.above+1, r2.Sub(target, l.mass)
		if i < layer {
			above, moved = l.above, r2.Sub(target, origin)
		} else if i == layer { // a lost side's load falls on the centre, and as much of the other side's
			pattern, shares = pattern.Without(slot), [sim.Slots]float64{max(0, shares[0]-shares[2]), 1, max(0, shares[2]-shares[0])}
		}
		drift := r2.Dot(l.across, moved) / above // of the centre of mass above
		least := func(e edges) float64 { return min(e[0]+drift, e[1]-drift) }
		here := least(l.margins(pattern))
		margin, righting[i] = min(margin, here), above*max(here, leanResolution)
		if !pattern.Has(centreSlot) {
			continue
		}
		crooked = max(crooked, math.Abs(r2.Dot(l.across, r2.Sub(support.shift, l.mass))-l.slots[centreSlot]))
		if n := freeBlocks(pattern, shares); n > 0 {
			free, dealtSides = free+n, dealtSides+n*is(i < dealt && max(shares[0], shares[2]) < tightShare)
			freeMargin = min(freeMargin, least(l.margins(Pattern(0).With(centreSlot))))
		}
		for _, s := range [...]int{0, 2} {
			if pattern.Has(s) && shares[s] >= tightShare && shares[2-s] < tightShare {
				share := max(0, shares[s]+float64(s-centreSlot)*drift/sim.Pitch) // by the lever rule
				spare := max(0, 1-(2*share*above+1)*leverage(i))
				tight, relief, lightness = tight+1, relief+shares[s]-share, lightness+max(0, 1-2*share)
				slack, lightSlack = slack+spare, lightSlack+spare*max(0, 1-share)
			}
		}
	}

	next := is(filled.Count() == 1) * freeBlocks(Full, p.layers[unlocked].shares)
	free += next * is(free > 0)
	p.put("supply", "free", free/8)
	p.put("supply", "odd", math.Mod(free, 2))
	for n, name := range supplyNames {
		p.put("supply", name, is(free == float64(n)))
	}
	p.put("supply", "next", next/2)
	p.put("supply", "dealt_sides", dealtSides/6)
	p.put("tight", "count", tight/4)
	p.put("tight", "relief", 4*relief)
	p.put("tight", "lightness", lightness)
	p.put("tight", "slack", slack)
	p.put("tight", "light_slack", lightSlack)
	p.put("after", "margin", margin/(typical.Width/2))
	p.put("after", "free_margin", freeMargin/(typical.Width/2))
	p.put("after", "crooked", crooked/cm)
	p.put("after", "leverage", max(leverage(unlocked-1), leverage(unlocked)))
	p.put("after", "top_yaw", math.Abs(support.yaw)/(3*tenDegrees))
	p.put("after", "height", float64(unlocked)/32)
}
