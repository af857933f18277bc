package players

import (
	"context"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent/internal/belief"
	"github.com/jenga-alpha/jenga/agent/internal/search"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/sim"
)

// An assessor draws towers that fit a description, and values moves on them.
type assessor struct {
	seen      *env.Observation
	belief    *belief.Belief
	evaluator *search.Evaluator
}

func newAssessor(k Kind, e *env.Env, tower env.Description, seed uint64) (a *assessor, err error) {
	a = &assessor{seen: tower.Observation(env.Rules(e.Config().Rules))}
	if _, a.evaluator, err = k.evaluator(a.seen.Rules); err != nil {
		return nil, err
	}
	if a.belief, err = belief.New(e, rand.New(rand.NewPCG(seed, 0))); err != nil {
		return nil, err
	}
	hints := map[sim.Spot]belief.Hint{}
	for _, piece := range tower.Pieces {
		hint := belief.Hint{Block: piece.Block}
		if loose, felt := tower.Loose[piece.Spot]; loose {
			hint.Feel = belief.Loose
		} else if felt {
			hint.Feel = belief.Tight
		} else if tower.Taps[piece.Spot] == 0 && a.seen.CanTake(piece.Spot) && a.seen.Board.HoldsWithout(piece.Spot) {
			hint.TightOdds = tightOdds(&a.seen.Position, piece.Spot)
		}
		hints[piece.Spot] = hint
	}
	a.belief.Observe(a.seen, hints)
	return a, nil
}

// tightOdds reads the gaps, for a spare block that was not felt. Players take
// loose blocks first, so the more gaps a tower has, the tighter are the others.
// But a side that came out loose most often leaves the other side loose too.
func tightOdds(p *env.Position, s sim.Spot) float64 {
	const (
		looseInALayer = 4. / 3 // both sides one time in three, and otherwise one block
		twinOdds      = 4      // for the other side being loose
	)
	odds := 1 / max(0.1, 1-float64(p.Turn)/(looseInALayer*float64(p.Unlocked())))
	if p.Board[s.Layer()] != env.Full {
		odds /= twinOdds
	}
	return odds
}

// drawGame draws a tower that fits the description and stands, or says why there is none.
func (a *assessor) drawGame(ctx context.Context) (*env.Game, error) {
	const (
		attempts    = 4
		soundMargin = 0.005 // m; a lone centre block leaves 12.5 mm
	)
	for range attempts {
		if world := a.belief.Game(); world != nil || ctx.Err() != nil {
			return world, ctx.Err()
		}
	}
	layers := len(a.seen.Board)
	if layer, margin := a.belief.Weakest(); margin < soundMargin {
		return nil, fault.Input("the tower cannot stand: it tips over at layer %d, %v, which is number %d from the bottom and %d from the top; check that layer, and that the top comes first",
			layer, a.seen.Board[layer], layer+1, layers-layer)
	}
	return nil, fault.Input("no layer is at fault, but blocks as uneven as these lean until they fall in a tower of %d layers; "+
		"if yours are more even, pass a smaller --thickness-spread, or --blocks identical", layers)
}
