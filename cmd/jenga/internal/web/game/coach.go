package game

import (
	"cmp"
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/env"
)

// An Estimate is a network's value of a move, in a player's terms.
type Estimate struct {
	// Expected is the points or turns still to come, or with two players the chance to win.
	Expected float64 `json:"expected"`
	// Good is true if the move beats stopping; where there is none, if it is likelier to succeed than not.
	Good bool `json:"good"`
	// Badness runs from 0, for the best move if that is good, to 1. Only a good move has less than [minPoorBadness].
	Badness float64 `json:"badness"`
}

const minPoorBadness = 0.65

// estimateOf judges a value beside the best of its position. One that falls short of that by spread is middling.
func estimateOf(p *env.Position, value, best float32, spread float64) *Estimate {
	worst, _ := p.Forfeit()
	v, par := max(float64(value), worst), 0.0 // a network can guess at more than there is to lose
	o := &Estimate{Expected: v}
	switch {
	case p.Rules.Players() > 1:
		o.Expected = min(1, (v+1)/2)
	case !p.CanStop():
		par = 0.5 // turns
	}
	o.Badness = 1 - 1/(1+math.Pow(max(0, float64(best)-v)/spread, 3))
	switch o.Good = v > par; {
	case v == worst:
		o.Badness = 1
	case !o.Good:
		o.Badness = minPoorBadness + (1-minPoorBadness)*max(o.Badness, (par-v)/(par-worst))
	}
	return o
}

// judge returns the estimate of each of the moves that have these values.
func judge(p *env.Position, moves []env.Move, values []float32) []*Estimate {
	if len(values) == 0 {
		return nil
	}
	worst, _ := p.Forfeit()
	values = slices.Clone(values)
	for i, move := range moves {
		// Whatever a network says, a layer without its centre or both sides comes down.
		if values[i] = max(values[i], float32(worst)); !p.Board[move.Take.Layer()].Without(move.Take.Slot()).Holds() {
			values[i] = float32(worst)
		}
	}
	// A few fatal moves would squeeze all the others into one colour, so the median sets the scale.
	sorted := slices.Sorted(slices.Values(values))
	best, median := sorted[len(sorted)-1], sorted[(len(sorted)-1)/2]
	estimates := make([]*Estimate, len(values))
	for i, value := range values {
		estimates[i] = estimateOf(p, value, best, cmp.Or(0.7*float64(best-median), 1))
	}
	return estimates
}

// advise adds the choice to a view: the best move that takes each block, and
// the choice. Once a block is out, the choice is the best place for that block.
func (m *Match) advise(v *View) {
	o, moves, p := m.choice, m.game.Moves(), m.position()
	best, estimates := o.Candidate, judge(p, moves, o.Values)
	if o.Ranks { // which promise no points, turns or wins
		clear(estimates)
	}
	for i, value := range o.Values {
		take := moves[i].Take
		if m.phase == Placing && take == m.attempt.move.Take && (best == env.Stop || moves[best].Take != take || value > o.Values[best]) {
			best = i
		}
		if number := m.blockAt(take); number != none {
			if b := &v.Blocks[number]; b.Value == nil || value > *b.Value {
				b.Value, b.Estimate = new(value), estimates[i]
			}
		}
	}
	v.Advice = &Advice{Block: none, Slot: none}
	if best == env.Stop {
		return
	}
	if v.Advice.Block, v.Advice.Slot = m.blockAt(moves[best].Take), moves[best].Place; v.Advice.Block == none {
		v.Advice.Block = m.attempt.block
	}
	v.Advice.Direction = p.Direction(moves, best)
	if o.Values != nil {
		v.Advice.Value, v.Advice.Estimate = new(o.Values[best]), estimates[best]
	}
}
