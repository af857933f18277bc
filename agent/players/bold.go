package players

import (
	"math"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/env"
)

// bold is the rule for a fast hand. It flicks loaded sides first, while little
// is at stake and the loose blocks are there to catch the tower, for as long as
// one has a strain under dare. Then it takes the loose ones.
//
// A flick's strain is the block's share and these weights times some of the
// plain features. They are tuned on the selection towers.
type bold struct {
	dare float64

	room    float64 // off, for the margin ahead in the layers below
	tipping float64 // for the hand's moment
	slender float64 // for what stands above, by the tilt that would tip it
	onSides float64 // for a layer whose other side must be flicked too
	stake   float64
	height  float64 // off, for the highest layer over the lowest
	ahead   float64 // for weight above that lies ahead, and so stays on the block longer

	// Among loose blocks: against a centre, for height, and against the hand's moment.
	looseCentre, looseHeight, looseTipping float64
	// placeCentre is against placing in the centre, and weighs with the tower's balance in cm.
	placeCentre float64
}

var (
	boldTaking = bold{
		dare: 0.26, room: 0.23, tipping: 0.15, slender: 0.19, onSides: 0.25, stake: 0.12, height: 0.12, ahead: 0.17,
		looseCentre: 0.08, looseHeight: 0.11, looseTipping: 0.03,
	}
	boldPlacing = bold{
		dare: 0.07, room: 0.24, tipping: 0.08, slender: 0.15, onSides: 0.09, height: 0.16, ahead: 0.09,
		looseCentre: -0.05, looseHeight: 0.07, looseTipping: 0.02, placeCentre: 1.3,
	}
)

// openBold reads bold[:DARE].
func openBold(name string) (Kind, error) {
	given, err := parameters(name, "bold:DARE", "bold:0.2")
	return Kind{Name: name, New: func(rules env.Rules) (Player, error) {
		b := boldTaking
		if rules.Places() {
			b = boldPlacing
		}
		if rules == env.Classic {
			b.dare = 0 // it need only outlast the other player
		}
		if dare, ok := given[0]; ok {
			b.dare = dare
		}
		encoder, err := env.NewEncoder("plain/1", rules)
		if err != nil {
			return nil, err
		}
		return b.player(encoder), nil
	}}, err
}

func (b bold) player(encoder *env.Encoder) heuristic {
	names, columns := encoder.Names(), map[string]int{}
	for i, name := range names {
		columns[name] = i
	}
	var rows []float32
	return func(o *env.Observation, moves []env.Move, _ *rand.Rand) int {
		rows = encoder.Encode(rows[:0], o, moves)
		best, least := none, math.Inf(1)
		for i, m := range moves {
			if cost := b.cost(o, m, func(name string) float64 { return float64(rows[i*len(names)+columns[name]]) }); cost < least {
				best, least = i, cost
			}
		}
		return orGiveUp(best, o, moves)
	}
}

// cost ranks flicks within its daring first, then loose blocks, and then, if it
// may not stop, the other flicks.
func (b bold) cost(o *env.Observation, m env.Move, f func(column string) float64) (cost float64) {
	const loose, desperate, tieBreak = 10, 20, 1e-5
	if !o.Board.HoldsWithout(m.Take) {
		return math.Inf(1)
	}
	centre, height := 1-f("layer_centre"), float64(m.Take.Layer())/float64(o.Unlocked())
	if o.Loose(m.Take) {
		cost = loose + b.looseCentre*centre - b.looseHeight*height + b.looseTipping*f("balance_tipping")
	} else {
		angle := min(f("balance_angle_left"), f("balance_angle_right"), f("balance_angle_back"), f("balance_angle_front"))
		cost = f("block_share") + centre - b.room*f("balance_margin_front") + b.tipping*f("balance_tipping") -
			b.slender*math.Log(max(0.05, angle)) + b.onSides*f("layer_full_on_sides") + b.stake*f("game_stake") -
			b.height*height + b.ahead*f("balance_forward")
		if cost > b.dare && o.CanStop() {
			return math.Inf(1)
		} else if cost > b.dare {
			cost += desperate
		}
	}
	if m.Place != env.NoPlace {
		cost += tieBreak * (f("place_heavy_side") + b.placeCentre*float64(m.Place%2))
	}
	return cost
}
