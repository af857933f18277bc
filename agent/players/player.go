// Package players holds everyone who plays Jenga: trained models and the
// hand-written baselines. A player sees an [env.Observation] and nothing else,
// unless it is an [Oracle].
package players

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/env"
)

// A Player chooses moves. It may keep scratch space, so each game needs its own.
type Player interface {
	// Choose picks among the legal moves, of which there is at least one.
	Choose(o *env.Observation, moves []env.Move, rng *rand.Rand) (Choice, error)
}

// A Choice is a player's decision. Its slices are valid until the next one.
type Choice struct {
	// Candidate is the index of the move, or [env.Stop].
	Candidate int
	// Values has the network's value of each move, and Features the row that
	// each was computed from. Both are nil for a player without a network.
	Values, Features []float32
	// Ranks is true if the values only put the moves in order, and are not this game's rewards to come.
	Ranks bool

	q network.Q // that gave the values
}

// CollapseChance returns the chance that the model gives move i of bringing the
// tower down. It is nil for stopping, and for a player without a collapse network.
func (c Choice) CollapseChance(i int) *float32 {
	if c.q.Collapse == nil || i == env.Stop {
		return nil
	}
	width := len(c.Features) / len(c.Values)
	chances, _ := new(network.Scorer).Risks(c.q, c.Features[i*width:][:width])
	return &chances[0]
}

// A Kind is a model or a baseline, from which players are made.
type Kind struct {
	// Name is what the user called it.
	Name string
	// Model is nil for a baseline.
	Model *model.Model
	// IsOracle reports whether its players are each an [Oracle].
	IsOracle bool
	// New returns a player for one game, or says why it cannot play these rules.
	New func(env.Rules) (Player, error)
}

// Join returns a player for a game that is about to start. An [Oracle] is shown the
// game, and a player that searches only its settings. Both give up when ctx ends.
func (k Kind) Join(ctx context.Context, game *env.Game) (Player, error) {
	player, err := k.New(game.Observation().Rules)
	switch p := player.(type) {
	case Oracle:
		p.SetGame(ctx, game)
	case *searcher:
		p.ctx, p.env = ctx, game.Env()
	}
	return player, err
}

// TrainingEnv returns the game that a model was trained on, or nil if it does not say.
func (k Kind) TrainingEnv() (*env.Env, error) {
	if k.Model == nil || len(k.Model.Meta.Game) == 0 {
		return nil, nil
	}
	trained, err := env.FromJSON(k.Model.Meta.Game)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", k.Name, err)
	}
	return trained, nil
}
