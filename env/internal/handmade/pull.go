package handmade

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/sim"
)

// Pull describes a pull and the tower that it leaves, for the zero rules.
var Pull = Set{
	Names:  slices.Concat(takeNames, outlookNames, []string{"points"}),
	Groups: slices.Concat(group("taking", len(takeNames)), group("outlook", len(outlookNames)), group("points", 1)),
	encode: func(dst []float32, s *survey, o *Input, moves []board.Move) []float32 {
		s.take(o)
		s.ahead.take(s)
		for _, m := range moves {
			dst = s.appendOutlook(s.appendTake(dst, m.Take), &s.ahead, m.Take)
			dst = append(dst, float32(o.Score)/pointsScale)
		}
		return dst
	},
}

// Scales bring features to about unit size.
const (
	pointsScale = 200
	countScale  = 8
	twistScale  = 5 * math.Pi / 180 // rad
	shiftScale  = 0.005             // m
)

// takeNames lists the columns of appendTake. README.md explains each.
var takeNames = slices.Concat(
	[]string{"centre", "fatal", "leaves_pair", "leaves_centre", "bottom", "lightness"},
	[]string{"share", "loose", "force", "force_over_weight", "centre_share", "side_share", "doubt"},
	[]string{"drag", "twist_here", "twist_below", "tip_worse", "tip_better"},
	[]string{"margin_here", "margin_below", "off_balance", "turned", "turned_top", "shifted", "sticks_out"},
	neighbourNames("above"), neighbourNames("below"),
	stockNames[:],
	[]string{"spare", "spare_below", "narrow_below", "loaded_above", "next_share_here", "next_share_elsewhere"},
)

func (s *survey) appendTake(dst []float32, take sim.Spot) []float32 {
	layer, slot := take.Layer(), take.Slot()
	l := &s.layers[layer]
	left := l.pattern.Without(slot)
	dst = append(dst,
		flag(slot == centreSlot), flag(!left.Holds()), flag(isPair(left)), flag(left == centreOnly),
		flag(layer == 0), float32(sim.Slots/l.weight))
	dst = l.appendFeel(dst, slot)
	dst = s.appendHazards(dst, layer, slot)
	dst = s.appendBalance(dst, layer, slot)
	dst = s.layers[layer+1].appendAsNeighbour(dst)
	dst = s.below(layer).appendAsNeighbour(dst)
	return s.appendRemains(dst, layer, left)
}

// ground stands in for the layer under the bottom one.
var ground = surveyedLayer{pattern: board.Full, shares: [sim.Slots]float64{1. / 3, 1. / 3, 1. / 3}, reach: reach(1)}

func (s *survey) below(layer int) *surveyedLayer {
	if layer == 0 {
		return &ground
	}
	return &s.layers[layer-1]
}

// appendFeel describes the block's tap, and those of the blocks that stay.
func (l *surveyedLayer) appendFeel(dst []float32, slot int) []float32 {
	others := l.shares
	others[slot] = 0
	return append(dst,
		float32(l.shares[slot]), flag(l.shares[slot] < looseShare),
		float32(math.Log(max(l.forces[slot], 0.5))/3), capped(l.forces[slot]/(2*l.weight+1)),
		float32(others[centreSlot]), float32(max(others[0], others[2])), float32(l.doubts[slot]))
}

// appendHazards compares what the pull does with what resists it. Each ratio
// is near 1 where the tower starts to move.
func (s *survey) appendHazards(dst []float32, layer, slot int) []float32 {
	l := &s.layers[layer]
	share, force := l.shares[slot], l.forces[slot]
	rest := max(1-share, 1e-3)
	var twistBelow float64
	if slot != centreSlot {
		twistBelow = force * sim.Pitch / l.grip
	}
	return append(dst,
		capped(share/rest), capped(s.twist(layer, slot, l.shares)), capped(twistBelow),
		capped(force*l.tipping[0]), capped(force*l.tipping[1]))
}

// appendBalance describes what can be seen: how the tower sits without the
// block, and what earlier pulls have disturbed.
func (s *survey) appendBalance(dst []float32, layer, slot int) []float32 {
	l, above, below := &s.layers[layer], &s.layers[layer+1], s.below(layer)
	here := l.margins(l.edgesOf(l.pattern.Without(slot)), l.moment, l.weight)
	// The load's centre counts as positive on the side of the block that is taken.
	off := r2.Dot(l.across, r2.Sub(r2.Scale(1/l.weight, l.moment), l.middle))
	if off *= float64(slot - centreSlot); slot == centreSlot {
		off = math.Abs(here[0]-here[1]) / 2
	}
	sticksOut := r2.Cross(l.across, r2.Sub(l.centres[slot], above.middle))
	shifted := max(r2.Norm2(r2.Sub(l.middle, above.middle)), r2.Norm2(r2.Sub(l.middle, below.middle)))
	return append(dst,
		scaledMargin(min(here[0], here[1])),
		scaledMargin(s.marginBelow(layer, r2.Scale(-1, l.centres[slot]), -1)),
		capped(off/shiftScale),
		capped(max(math.Abs(l.yaw-above.yaw), math.Abs(l.yaw-below.yaw))/twistScale),
		capped(math.Abs(s.layers[len(s.layers)-1].yaw)/(4*twistScale)),
		capped(math.Sqrt(shifted)/shiftScale),
		capped(math.Abs(sticksOut)/(2*shiftScale)))
}

func neighbourNames(where string) []string {
	return []string{where + "_pair", where + "_sides", where + "_centre", where + "_centre_share", where + "_loose_sides"}
}

// appendAsNeighbour describes a layer that crosses the pulled block. Its loose
// blocks may be dragged along.
func (l *surveyedLayer) appendAsNeighbour(dst []float32) []float32 {
	looseSides := flag(l.pattern.Has(0) && l.shares[0] < looseShare) + flag(l.pattern.Has(2) && l.shares[2] < looseShare)
	return append(dst,
		flag(isPair(l.pattern)), flag(l.pattern == sidesOnly), flag(l.pattern == centreOnly),
		float32(l.shares[centreSlot]), looseSides/2)
}

// appendRemains counts what could be taken after this move.
func (s *survey) appendRemains(dst []float32, layer int, left board.Pattern) []float32 {
	l := &s.layers[layer]
	here, easiest := l.stockOf(left)
	after := s.stock
	for kind := range after {
		after[kind] += here[kind] - l.stock[kind]
		dst = append(dst, after[kind]/countScale)
	}
	return append(dst,
		after.spare()/(2*countScale), l.stockBelow.spare()/(2*countScale), l.stockBelow[narrowLayers]/countScale,
		float32(l.loadedAbove/countScale), float32(easiest), float32(s.easiestElsewhere(layer)))
}

// capped keeps a feature within ±3, beyond which nothing more is to be learnt.
func capped(x float64) float32 {
	switch {
	case x > 3:
		return 3
	case x < -3:
		return -3
	}
	return float32(x)
}

// scaledMargin is 1 for a load that is centred on a single block.
func scaledMargin(margin float64) float32 { return capped(margin / (typical.Width / 2)) }
