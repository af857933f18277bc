package oracle

import (
	"math"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// An evaluation is what a tower may still yield, judged by its true loads.
type evaluation struct {
	// shares holds the part of its layer's load that each block carries.
	shares [][sim.Slots]float64
	// score is the blocks taken and those to come, less a little for overhang.
	score float64
}

// A heuristic is a way to score towers: the part of a block that counts as had before
// it is pulled, if it is loose and if it carries half the load.
type heuristic struct{ loose, tight float64 }

// The first heuristic takes loose blocks early, which shifts the weight and frees
// others. The second keeps them to steady the tower through its hard pulls.
// Neither wins on every tower.
var heuristics = []heuristic{{0.6, 0.15}, {0.9, 0.55}}

// overhangCost is in blocks for each metre.
const overhangCost = 25

func (t heuristic) evaluate(game *env.Game) evaluation {
	o, engine := game.Observation(), game.Reveal()
	out := evaluation{shares: make([][sim.Slots]float64, len(o.Board)), score: float64(o.Turn)}
	for layer, pattern := range o.Board {
		shares, total := &out.shares[layer], 1e-9
		for slot := range shares {
			shares[slot] = engine.Load(sim.SpotAt(layer, slot))
			total += shares[slot]
		}
		for slot := range shares {
			shares[slot] /= total
		}
		if layer < o.Unlocked() || o.Rules.Places() {
			out.score += t.yield(pattern, *shares)
		}
	}
	out.score -= overhangCost * overhang(len(o.Board), engine)
	return out
}

// overhang is how far the weight on a layer bears outside the midlines of its blocks, at worst.
func overhang(layers int, engine sim.Engine) float64 {
	var x, y, count, worst float64
	for layer := layers - 1; layer >= 0; layer-- {
		low, high := math.Inf(1), math.Inf(-1)
		cx, cy := x/count, y/count
		above := count
		for slot := range sim.Slots {
			if pose, ok := engine.Pose(sim.SpotAt(layer, slot)); ok {
				sin, cos := math.Sincos(pose.Heading())
				at := cos*(pose.Centre.Y-cy) - sin*(pose.Centre.X-cx)
				low, high = min(low, at), max(high, at)
				x, y, count = x+pose.Centre.X, y+pose.Centre.Y, count+1
			}
		}
		if above > 0 {
			worst = max(worst, low, -high)
		}
	}
	return worst
}

// credit is the part of a block with this share that counts as had.
func (t heuristic) credit(share float64) float64 {
	const lightShare = 0.3
	return t.tight*min(1, 2*(1-share)) + (t.loose-t.tight)*max(0, 1-share/lightShare)
}

// spares reports whether a layer is likely to hold without a block. One side
// is enough under a tower that has leant all its weight on it.
func spares(pattern env.Pattern, shares [sim.Slots]float64, slot int) bool {
	left := pattern.Without(slot)
	return pattern.Has(slot) && (left.Holds() || left.Has(0) && shares[0] > 0.8 || left.Has(2) && shares[2] > 0.8)
}

// yield estimates how many more blocks a layer will give.
func (t heuristic) yield(pattern env.Pattern, shares [sim.Slots]float64) float64 {
	best := 0.0
	for slot := range sim.Slots {
		if spares(pattern, shares, slot) {
			best = max(best, t.credit(shares[slot])*(1+t.yieldWithout(pattern, shares, slot)))
		}
	}
	return best
}

// yieldWithout is the yield once a block has gone. A side's load falls on the
// centre, and so does as much from the side that it balanced.
func (t heuristic) yieldWithout(pattern env.Pattern, shares [sim.Slots]float64, slot int) float64 {
	shares[2-slot] = max(0, shares[2-slot]-shares[slot])
	return t.yield(pattern.Without(slot), shares)
}

// gain estimates how much taking a block adds to the score.
func (t heuristic) gain(pattern env.Pattern, shares [sim.Slots]float64, slot int) float64 {
	return 1 + t.yieldWithout(pattern, shares, slot) - t.yield(pattern, shares)
}
