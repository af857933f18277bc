package handmade

import (
	"math"

	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/sim"
)

// A pull that is under all of these limits nearly always stands: about 1 in 300
// fell on training towers, and 1 in 10 just beyond them.
const safeShare, safeTwist, safeTipping = 0.37, 0.7, 0.85

// twist returns a side pull's torque over the grip of the blocks that stay in
// its layer, which hold with the narrower of their two joints.
func (s *survey) twist(layer, slot int, shares [sim.Slots]float64) float64 {
	if slot == centreSlot {
		return 0
	}
	rest := max(1-shares[slot], 1e-3)
	far := shares[2-slot] / rest // how much of the grip is on the other side
	narrower := min(s.layers[layer+1].reach, s.below(layer).reach)
	return shares[slot] * sim.Pitch * (1 + far) / (rest * arm(reach(2*far*(1-far)), narrower))
}

// strain returns how near a pull comes to the nearest of its limits, which is 1.
func (s *survey) strain(layer, slot int, shares [sim.Slots]float64) float64 {
	l := &s.layers[layer]
	return max(s.slipStrain(layer, slot, shares), l.forceAt(shares[slot])*l.tipping[0]/safeTipping)
}

// slipStrain is the part of strain that dragging and twisting give. A layer that
// rests on both sides touches them along two lines, which grip far less than faces.
func (s *survey) slipStrain(layer, slot int, shares [sim.Slots]float64) float64 {
	share := shares[slot]
	if slot != centreSlot {
		share *= 1 + 2*shares[2-slot]
	}
	return max(share/safeShare, s.twist(layer, slot, shares)/safeTwist)
}

// forceAt returns the force that slides a typical block with this share of the load.
func (l *surveyedLayer) forceAt(share float64) float64 { return 2*share*l.weight + 1 }

// safePulls is what a layer can give, one safe pull after another: its "harvest" in the columns.
type safePulls struct {
	blocks int
	share  float64 // the greatest among them
}

func (s *survey) safePullsOf(layer int, p board.Pattern) (best safePulls) {
	shares := s.layers[layer].sharesOf(p)
	for slot, share := range shares {
		left := p.Without(slot)
		if !p.Has(slot) || !left.Holds() || share >= safeShare || s.strain(layer, slot, shares) >= 1 {
			continue
		}
		h := safePulls{1, share}
		if isPair(left) {
			next := s.safePullsOf(layer, left)
			h = safePulls{1 + next.blocks, max(share, next.share)}
		}
		if h.blocks > best.blocks || h.blocks == best.blocks && h.share < best.share {
			best = h
		}
	}
	return best
}

// An outlook is the safe pulls of the whole tower.
type outlook struct {
	layers [sim.MaxLayers]safePulls
	blocks int
	// delicate lists the layers whose safe pulls include a block that is not loose. Its
	// pull may tip the tower once a lower layer is narrowed, so order matters.
	delicate      [sim.MaxLayers]int16
	delicateCount int

	plans [sim.MaxLayers]plan
	paths [2][2]prospectPath // by parity and side
}

func (o *outlook) take(s *survey) {
	o.blocks, o.delicateCount = 0, 0
	for i := range s.unlocked {
		o.layers[i] = s.safePullsOf(i, s.layers[i].pattern)
		o.plans[i] = s.planOf(i, s.layers[i].pattern, o.layers[i])
		o.blocks += o.layers[i].blocks
		if o.layers[i].share >= looseShare {
			o.delicate[o.delicateCount] = int16(i)
			o.delicateCount++
		}
	}
	for parity := range o.paths {
		o.paths[parity][0].take(s, o.plans[:], parity, 0)
		o.paths[parity][1].take(s, o.plans[:], parity, 2)
	}
}

// outlookNames lists the columns of appendOutlook. README.md explains each.
var outlookNames = []string{"strain", "overstrain", "unsafe", "harvest", "harvest_wasted", "delicate", "delicate_spoilt", "prospects", "other_prospects"}

func (s *survey) appendOutlook(dst []float32, o *outlook, take sim.Spot) []float32 {
	layer, slot := take.Layer(), take.Slot()
	l := &s.layers[layer]
	left := l.pattern.Without(slot)
	strain, here := 3.0, safePulls{}
	if left.Holds() {
		strain = s.strain(layer, slot, l.shares)
	}
	if isPair(left) {
		here = s.safePullsOf(layer, left)
	}

	margins := l.margins(l.edgesOf(left), l.moment, l.weight)
	righting := l.weight * math.Min(margins[0], margins[1])
	delicate, spoilt := flag(here.share >= looseShare), float32(0)
	for _, i := range o.delicate[:o.delicateCount] {
		if rise := int(i) - layer; rise != 0 {
			delicate++
			moment := s.layers[i].forceAt(o.layers[i].share) * tippingMoment(rise)
			spoilt += flag(rise%2 == 1 && moment >= safeTipping*righting)
		}
	}
	var best, other float64
	if left.Holds() {
		plan := s.planOf(layer, left, here)
		for parity := range 2 {
			a, b := s.prospects(&o.paths[parity][0], o.plans[:], take, plan, righting), s.prospects(&o.paths[parity][1], o.plans[:], take, plan, righting)
			best, other = best+max(a, b), other+min(a, b)
		}
	}
	lost := o.layers[layer].blocks - here.blocks
	return append(dst, capped(strain), capped(2*max(0, strain-1)), flag(strain >= 1),
		float32(o.blocks-lost)/(2*countScale), float32(lost-1), min(delicate/2, 3), min(spoilt, 3), capped(best), capped(other))
}
