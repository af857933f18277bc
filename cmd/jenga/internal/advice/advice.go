// Package advice reports the best moves on a real tower, in JSON and in words.
package advice

import (
	"context"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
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
	// PullSpeed is the hand's in mm/s, or 0 if that is the usual one.
	PullSpeed float64 `json:"pull_speed,omitzero"`

	blockLength float64 // m
}

// A Move is one move's prospects.
type Move struct {
	Layer int  `json:"layer"`
	Slot  int  `json:"slot"`
	Place *int `json:"place"`
	// Direction is 1 or -1, or 0 where chance decides.
	Direction int `json:"direction,omitzero"`
	// Value is the network's, and SearchValue what trying the move made of it.
	Value          float64    `json:"value"`
	SearchValue    float64    `json:"search_value"`
	CollapseChance float64    `json:"collapse_chance"`
	CollapseCI95   [2]float64 `json:"collapse_ci95"`
	LooseChance    float64    `json:"loose_chance"`
	Text           string     `json:"text"`
}

// Ask answers a question. The same one always gets the same answer.
func Ask(ctx context.Context, q Question) (Advice, error) {
	best, err := q.Model.Assess(ctx, q.Env, q.Tower, q.Moves, q.Samples, q.Seed)
	if err != nil {
		return Advice{}, err
	}
	seen := q.Tower.Observation(env.Rules(q.Env.Config().Rules))
	mayStop := seen.CanStop() || seen.Over() && !seen.Rules.Places()
	stop := mayStop && (len(best) == 0 || best[0].SearchValue <= 0)
	advice := Advice{seen.Rules, q.Model.Name, len(seen.Board), len(q.Tower.Pieces), seen.Score, stop, q.Samples, []Move{}, 0, q.Env.TypicalBlock().Length}
	if speed := q.Env.Config().PullSpeed; speed != env.DefaultConfig().PullSpeed {
		advice.PullSpeed = speed
	}
	for _, a := range best {
		falls := evaluate.Rate(a.Falls, q.Samples)
		move := Move{
			Layer: a.Move.Take.Layer(), Slot: a.Move.Take.Slot(), Direction: a.Direction, Value: a.Value, SearchValue: a.SearchValue,
			CollapseChance: falls.Mean, CollapseCI95: falls.CI95, LooseChance: float64(a.Loose) / float64(q.Samples),
			Text: describeMove(a.Move, a.Direction, advice.Layers),
		}
		if a.Move.Place != env.NoPlace {
			move.Place = &a.Move.Place
		}
		advice.Moves = append(advice.Moves, move)
	}
	return advice, nil
}
