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

// fatal reports whether a move leaves a layer without its centre or both sides, which falls whatever a network says.
func fatal(p *env.Position, move env.Move) bool { return !p.Board.HoldsWithout(move.Take) }

// judge returns the estimate of each of the moves that have these values.
func judge(p *env.Position, moves []env.Move, values []float32) []*Estimate {
	if len(values) == 0 {
		return nil
	}
	worst, _ := p.Forfeit()
	values = slices.Clone(values)
	for i, move := range moves {
		if values[i] = max(values[i], float32(worst)); fatal(p, move) {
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

// advise adds the choice to a view, and the forecast of the best move that takes each block.
func (m *Match) advise(v *View) {
	c, moves, p := m.choice, m.game.Moves(), m.position()
	estimates := judge(p, moves, c.Values)
	forecast := func(i int) Forecast {
		f := Forecast{Direction: p.Direction(moves, i)}
		if c.Values != nil {
			f.Value, f.CollapseChance = new(c.Values[i]), c.collapseChance(i)
		}
		if c.Values != nil && !c.Ranks { // ranks promise no points, turns or wins
			f.Estimate = estimates[i]
		}
		if f.CollapseChance != nil && fatal(p, moves[i]) {
			f.CollapseChance = new(float32(1))
		}
		return f
	}
	for i, value := range c.Values {
		if number := m.blockAt(moves[i].Take); number != none {
			if b := &v.Blocks[number]; b.Value == nil || value > *b.Value {
				b.Forecast = forecast(i)
			}
		}
	}
	switch {
	case m.midMove():
		if i := m.bestWayOn(); i != none {
			v.Advice = &Advice{m.attempt.block, moves[i].Place, true, forecast(i)}
		}
	case c.Candidate == env.Stop:
		v.Advice = &Advice{Block: none, Slot: none}
	default:
		move := moves[c.Candidate]
		v.Advice = &Advice{m.blockAt(move.Take), move.Place, false, forecast(c.Candidate)}
	}
}

// bestWayOn returns the best move that agrees with what has been done in this
// turn. It is none if the policy chose otherwise and values no other moves.
func (m *Match) bestWayOn() int {
	c, a, moves := m.choice, m.attempt, m.game.Moves()
	hasDirection := m.phase != Holding && m.phase != Moved
	hasPlace := m.phase == Lowering || m.phase == Settling
	agrees := func(i int) bool {
		move := moves[i]
		return move.Take == a.move.Take && (!hasPlace || move == a.move) && (!hasDirection || i == m.indexOf(move, a.direction))
	}
	if c.Candidate != env.Stop && agrees(c.Candidate) {
		return c.Candidate
	}
	best := none
	for i, value := range c.Values {
		if agrees(i) && (best == none || value > c.Values[best]) {
			best = i
		}
	}
	return best
}
