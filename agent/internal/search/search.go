// Package search lets a network look ahead. It tries moves on towers that fit what
// the player has sensed, and has the network value what they lead to.
package search

import (
	"context"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent/internal/belief"
	"github.com/jenga-alpha/jenga/env"
)

// A Searcher follows one game.
type Searcher struct {
	depth, maxSamples int // the most moves on a tower, and the most towers for a move
	evaluator         *Evaluator
	belief            *belief.Belief
	cooldown          cooldown
}

// New returns a searcher for a game of these settings.
func New(v *Evaluator, e *env.Env, rng *rand.Rand, depth, samples int) (*Searcher, error) {
	b, err := belief.New(e, rng)
	if err != nil {
		return nil, err
	}
	return &Searcher{depth, samples, v, b, cooldown{}}, nil
}

// Choose returns the best of the moves to which the network gave these values,
// or [env.Stop]. It finds none if ctx ends before any has beaten the network's choice.
func (s *Searcher) Choose(ctx context.Context, o *env.Observation, moves []env.Move, values []float32) (candidate int, found bool, err error) {
	s.belief.Observe(o, nil)
	r := newRace(s, o, moves, values)
	candidate, found, err = r.run(ctx)
	if !s.belief.Certain() {
		s.cooldown.update(r.arms)
	}
	return candidate, found, err
}
