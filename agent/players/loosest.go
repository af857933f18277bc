package players

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// loosest takes the block that feels loosest, among those whose layer holds
// without them. Its parameters are in shares of a layer's load.
type loosest struct {
	stop   float64 // where it may stop, it takes no block that carries more
	height float64 // bonus for the highest layer over the lowest; negative prefers low ones
	centre float64 // penalty for a centre block, which costs its layer's second block
}

// loosestDefaults are tuned by comparing names such as loosest:0.3:0.1:0 in
// jenga eval --towers selection.
var loosestDefaults = map[env.Rules]loosest{
	env.Zero:    {stop: 0.18, height: 0.02, centre: 0.05},
	env.Solo:    {height: 0.3},
	env.Classic: {height: -0.1},
}

// openLoosest reads loosest[:STOP[:HEIGHT[:CENTRE]]]. A part that is empty or
// left out keeps its default.
func openLoosest(name string) (Kind, error) {
	given, err := parameters(name, "loosest:STOP:HEIGHT:CENTRE", "loosest:0.3")
	return Kind{Name: name, New: func(rules env.Rules) (Player, error) {
		l := loosestDefaults[rules]
		for i, value := range given {
			*[...]*float64{&l.stop, &l.height, &l.centre}[i] = value
		}
		return heuristic(l.choose), nil
	}}, err
}

func (l loosest) choose(o *env.Observation, moves []env.Move, _ *rand.Rand) int {
	return l.chooseBy(o, moves, func(m env.Move) float64 { return feltShare(o, m) })
}

func (l loosest) chooseBy(o *env.Observation, moves []env.Move, share func(env.Move) float64) int {
	canStop, unlocked := o.CanStop(), float64(o.Unlocked())
	best := cheapestThatHolds(o, moves, func(m env.Move) float64 {
		cost := share(m)
		if canStop && cost > l.stop {
			return math.Inf(1)
		}
		if m.Take.Slot() == centreSlot {
			cost += l.centre
		}
		return cost - l.height*float64(m.Take.Layer())/unlocked
	})
	if best = orGiveUp(best, o, moves); !o.Rules.Places() {
		return best
	}
	take := moves[best].Take
	return cheapest(moves, func(m env.Move) float64 {
		if m.Take != take {
			return math.Inf(1)
		}
		if m.Place == centreSlot {
			// Sides first measures better than the best balance at every step.
			return math.MaxFloat64
		}
		return imbalance(o, m)
	})
}

// imbalance grows with the distance, after a move, from the tower's centre of
// mass to the middle of its base.
func imbalance(o *env.Observation, m env.Move) float64 {
	seen := func(s sim.Spot, like sim.Spot) r2.Vec {
		layer := &o.Layers[like.Layer()]
		x, y := sim.Piece{Spot: s, Offset: layer.Offsets[like.Slot()]}.Centre()
		return r2.Add(layer.Lean, r2.Vec{X: x, Y: y})
	}
	top, _ := o.PlaceLayer()
	sum := seen(sim.SpotAt(top, m.Place), sim.SpotAt(top-1, centreSlot))
	for s := range sim.SpotAt(len(o.Board), 0) {
		if o.Board.Has(s) && s != m.Take {
			sum = r2.Add(sum, seen(s, s))
		}
	}
	return r2.Norm2(sum)
}
