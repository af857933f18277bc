package env

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// typical is the block that a player has to assume.
var typical = sim.NominalBlock()

// A layerKind says which blocks a layer has, and which of them carry it.
type layerKind int

const (
	fullOnCentre layerKind = iota // both sides are loose
	fullOnSides                   // the centre is loose
	fullOther
	pairLoose // the centre and a loose side
	pairLight
	pairLoaded
	loneBlock
	bothSides
	layerKinds

	// lightShare is the share of its layer's load below which a block is light.
	lightShare = 0.25
)

var layerKindNames = [layerKinds]string{
	"full_on_centre", "full_on_sides", "full_other", "pair_loose", "pair_light", "pair_loaded", "lone", "both_sides",
}

func kindOf(p Pattern, shares [sim.Slots]float64) layerKind {
	switch side := max(shares[0], shares[2]); {
	case p == Full && side < senses.LooseShare:
		return fullOnCentre
	case p == Full && shares[centreSlot] < senses.LooseShare:
		return fullOnSides
	case p == Full:
		return fullOther
	case p.Count() < 2:
		return loneBlock
	case !p.Has(centreSlot):
		return bothSides
	case side < senses.LooseShare:
		return pairLoose
	case side < lightShare:
		return pairLight
	}
	return pairLoaded
}

// edges has a number for each way in which a layer can tip: towards slot 0, and towards slot 2.
type edges [2]float64

// A plainLayer is what all moves have in common of one layer.
type plainLayer struct {
	shares [sim.Slots]float64
	kind   layerKind
	yaw    float64 // the mean of its blocks'
	shift  r2.Vec  // likewise, with the lean
	across r2.Vec  // the direction in which its slots rise

	above  float64 // blocks
	mass   r2.Vec  // their centre of mass
	height float64 // of that, in metres over the layer
	// slots has each block's distance across from that centre of mass, in metres.
	slots [sim.Slots]float64

	kindsBelow [layerKinds]float64
	// These two are by the parity of the layers below or above.
	marginBelow [2]edges // the least margin, in metres
	angleAbove  [2]edges // the least margin over its height: the tilt that would tip all on it

	// leverage is the greatest moment of a pull of one block's weight, over the
	// righting moment of a crossing layer below.
	leverage edges
}

// margins returns how far the edges of some blocks lie beyond the centre of mass above.
func (l *plainLayer) margins(p Pattern) edges {
	margins := edges{-1, -1}
	for slot, distance := range l.slots {
		if p.Has(slot) {
			margins = edges{max(margins[0], typical.Width/2-distance), max(margins[1], typical.Width/2+distance)}
		}
	}
	return margins
}

// surveyTower describes each layer, and counts the unlocked ones by kind.
func surveyTower(dst []plainLayer, o *Observation) (layers []plainLayer, kinds [layerKinds]float64) {
	layers = append(dst[:0], make([]plainLayer, len(o.Board))...)
	var blocks, heights float64 // sums over the layers so far, from the top
	var centres r2.Vec
	wide := [2]edges{{1, 1}, {1, 1}}
	angles := wide
	for i, pattern := range slices.Backward(o.Board) {
		l, sensed := &layers[i], &o.Layers[i]
		l.shares = o.Shares(i)
		l.kind, l.shift, l.angleAbove = kindOf(pattern, l.shares), sensed.Lean, angles
		for _, offset := range sensed.Offsets {
			part := 1 / float64(max(1, pattern.Count()))
			l.yaw, l.shift = l.yaw+part*offset.Yaw, r2.Add(l.shift, r2.Vec{X: part * offset.X, Y: part * offset.Y})
		}
		l.across, l.above = senses.AcrossAxis(i, l.yaw), blocks
		l.mass, l.height = r2.Scale(1/max(1, blocks), centres), (heights/max(1, blocks)-float64(i)-0.5)*typical.Thickness
		for slot, offset := range sensed.Offsets {
			if pattern.Has(slot) {
				centre := r2.Add(sensed.Lean, senses.Centre(sim.Piece{Spot: sim.SpotAt(i, slot), Offset: offset}))
				l.slots[slot] = r2.Dot(l.across, r2.Sub(centre, l.mass))
				blocks, heights, centres = blocks+1, heights+float64(i), r2.Add(centres, centre)
			}
		}
		for edge, margin := range l.margins(pattern) {
			if l.above > 0 {
				angles[i%2][edge] = min(angles[i%2][edge], margin/l.height)
			}
		}
	}
	least, unlocked := wide, o.Unlocked()
	for i := range unlocked {
		l := &layers[i]
		l.marginBelow, l.kindsBelow = least, kinds
		kinds[l.kind]++
		for edge, margin := range l.margins(o.Board[i]) {
			least[i%2][edge] = min(least[i%2][edge], margin)
			righting := l.above * max(margin, leanResolution)
			for pulled := i + 1; pulled < unlocked; pulled += 2 {
				arm := (float64(pulled-i) - 0.5) * typical.Thickness
				layers[pulled].leverage[edge] = max(layers[pulled].leverage[edge], arm/righting)
			}
		}
	}
	return layers, kinds
}
