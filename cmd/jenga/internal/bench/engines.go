package bench

import (
	"context"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
)

// An Engine is the speed of whole games under the zero rules, with the towers'
// building, the senses and the features of every candidate.
type Engine struct {
	Physics        string  `json:"physics"`
	Player         string  `json:"player"`
	Layers         int     `json:"layers"`
	Flicks         bool    `json:"flicks"` // at 1,000 mm/s in a chosen direction, with the plain features
	MovesPerSecond float64 `json:"moves_per_second"`
}

// Loosest takes mostly loose blocks, and careful takes tight ones as often.
var engineWorkloads = []Engine{
	{Physics: physics.Statics, Player: "loosest", Layers: 5},
	{Physics: physics.Statics, Player: "loosest", Layers: 18},
	{Physics: physics.Statics, Player: "loosest", Layers: 54},
	{Physics: physics.Statics, Player: "careful", Layers: 18},
	{Physics: physics.Rigid, Player: "loosest", Layers: 18},
	{Physics: physics.Ideal, Player: "careful", Layers: 18},
	{Physics: physics.Statics, Player: "bold", Layers: 18, Flicks: true},
}

// Engines times each engine on one core.
func (m Meter) Engines(ctx context.Context) (results []Engine, err error) {
	for _, w := range engineWorkloads {
		if w.MovesPerSecond, err = m.movesPerSecond(ctx, w); err != nil {
			return nil, err
		}
		results = append(results, w)
	}
	return results, nil
}

func (m Meter) movesPerSecond(ctx context.Context, w Engine) (float64, error) {
	c := env.DefaultConfig()
	c.Physics, c.Layers = w.Physics, w.Layers
	if w.Flicks {
		c.PullSpeed, c.Direction = 1000, "chosen"
	}
	e, err := env.New(c)
	if err != nil {
		return 0, err
	}
	kind, err := players.Open(w.Player)
	if err != nil {
		return 0, err
	}
	seed := env.Seed{Purpose: env.Selection, Base: m.Seed}
	seconds, err := m.perUnit(ctx, func() (int, error) {
		seed.Index++
		game, err := e.NewGame(seed)
		if err != nil {
			return 0, err
		}
		// A baseline needs no features, but a learner would.
		game.Candidates()
		result, err := evaluate.Play(ctx, game, []players.Kind{kind}, func(*env.Observation, players.Choice) error {
			game.Candidates()
			return nil
		})
		return result.Moves, err
	})
	return 1 / seconds, err
}
