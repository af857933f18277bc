// Package advice finds the best moves on a real tower, and their chances of
// bringing it down, by trying them on towers that fit its description.
package advice

import (
	"context"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/belief"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/search"
	"github.com/jenga-alpha/jenga/sim"
)

// A Question is a tower, who is asked about it, and how thoroughly.
type Question struct {
	Tower env.Description
	Env   *env.Env
	Model players.Kind
	// Moves is how many to report, and Samples on how many towers each is tried.
	Moves, Samples int
	Seed           uint64
}

// Advice is the answer to a question.
type Advice struct {
	Rules  env.Rules `json:"rules"`
	Player string    `json:"player"`
	Layers int       `json:"layers"`
	Blocks int       `json:"blocks"`
	Score  int       `json:"score"` // so far
	// Stop is true if no move is worth more than stopping.
	Stop    bool   `json:"stop"`
	Samples int    `json:"samples"`
	Moves   []Move `json:"moves"` // best first; empty if nothing may be taken
}

// A Move is one move's prospects.
type Move struct {
	Layer int  `json:"layer"`
	Slot  int  `json:"slot"`
	Place *int `json:"place"`
	// Value is the network's, and SearchValue what trying the move made of it.
	Value          float64    `json:"value"`
	SearchValue    float64    `json:"search_value"`
	CollapseChance float64    `json:"collapse_chance"`
	CollapseCI95   [2]float64 `json:"collapse_ci95"`
	LooseChance    float64    `json:"loose_chance"`
	Text           string     `json:"text"`
}

type adviser struct {
	Question
	seen   *env.Observation
	belief *belief.Belief
	judge  *search.Judge
}

// Ask answers a question. The same one always gets the same answer.
func Ask(ctx context.Context, q Question) (Advice, error) {
	a, err := newAdviser(q)
	if err != nil {
		return Advice{}, err
	}
	if _, err := a.imagine(ctx); err != nil {
		return Advice{}, err
	}
	moves := a.seen.Moves(nil)
	trials, err := a.shortlist(ctx, moves)
	if err != nil {
		return Advice{}, err
	}
	// The winners were lucky as well as good, so their chances come from new towers.
	if err := a.try(ctx, trials, q.Samples, true); err != nil {
		return Advice{}, err
	}
	advice := Advice{a.seen.Rules, q.Model.Name, len(a.seen.Board), len(q.Tower.Pieces), a.seen.Score, false, q.Samples, []Move{}}
	for _, t := range trials {
		advice.Moves = append(advice.Moves, t.report(moves[t.candidate], advice.Layers))
	}
	advice.Stop = a.seen.Rules == env.Zero && (len(trials) == 0 || trials[0].value() <= 0)
	return advice, nil
}

func newAdviser(q Question) (*adviser, error) {
	a := &adviser{Question: q, seen: q.Tower.Observation(env.Rules(q.Env.Config().Rules))}
	var err error
	if a.judge, err = search.NewJudge(q.Model, a.seen.Rules); err != nil {
		return nil, err
	}
	if a.belief, err = belief.New(q.Env, rand.New(rand.NewPCG(q.Seed, 0))); err != nil {
		return nil, err
	}
	hints := map[sim.Spot]belief.Hint{}
	for _, piece := range q.Tower.Pieces {
		hint := belief.Hint{Block: piece.Block}
		if loose, felt := q.Tower.Loose[piece.Spot]; loose {
			hint.Feel = belief.Loose
		} else if felt {
			hint.Feel = belief.Tight
		} else if q.Tower.Taps[piece.Spot] == 0 && a.seen.CanTake(piece.Spot) && a.seen.Board.HoldsWithout(piece.Spot) {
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

// imagine draws a tower that fits the description and stands, or says why there is none.
func (a *adviser) imagine(ctx context.Context) (*env.Game, error) {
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
		return nil, fault.Input("the tower cannot stand: it tips over at layer %d, %v, which is the %s; check that layer, and that the top comes first",
			layer, a.seen.Board[layer], describeLayer(layer, layers))
	}
	return nil, fault.Input("no layer is at fault, but blocks as uneven as these lean until they fall in a tower of %d layers; "+
		"if yours are more even, pass a smaller --thickness-spread, or --blocks identical", layers)
}
