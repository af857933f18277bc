package recipe

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/interrupt"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/models"
	"github.com/jenga-alpha/jenga/sim"
)

// Train starts a run, as [trainer.Train] does.
func (r Recipe) Train(ctx context.Context, o trainer.Options) (trainer.Result, error) {
	if r.From != "" && r.Start == nil {
		return trainer.Result{}, fault.Input("%s has not been read; set From in an Edit", r.From)
	}
	label := r.Game.Rules
	if slices.Contains(models.Presets(), r.Preset) {
		label = r.Preset
	}
	o.From, o.Label = cmp.Or(o.From, r.Start), cmp.Or(o.Label, label)
	task, err := r.checkedTask(ctx)
	if err != nil {
		return trainer.Result{}, err
	}
	return trainer.Train(ctx, task, r.Trainer, o)
}

// Resume continues the run in o.Dir, as [trainer.Resume] does. [Saved] gives its recipe.
func (r Recipe) Resume(ctx context.Context, o trainer.Options) (trainer.Result, error) {
	// The trainer cannot tell a changed setting that the checkpoint leaves out from a new one.
	if _, err := Saved(o.Dir, func(was *Recipe) { was.Task = r.Task }); err != nil {
		return trainer.Result{}, err
	}
	task, err := r.checkedTask(ctx)
	if err != nil {
		return trainer.Result{}, err
	}
	return trainer.Resume(ctx, task, r.Trainer, o)
}

// Check reports a setting that is out of range, or a height at which no tower stands. It writes nothing.
func (r Recipe) Check(ctx context.Context) error {
	_, err := r.checkedTask(ctx)
	return cmp.Or(err, ctx.Err())
}

// checkedTask describes Jenga to the trainer. Once ctx has ended, it waits for no tower.
func (r Recipe) checkedTask(ctx context.Context) (none trainer.Task, err error) {
	game, err := r.Env()
	if err != nil {
		return none, err
	}
	heights, err := r.heights(game)
	if err := cmp.Or(err, r.checkFactors(), settings.Check(r), r.Trainer.Validate(len(game.FeatureNames()))); err != nil {
		return none, err
	}
	const tries = 8
	if err := r.checkTowersStand(ctx, game, env.Selection, min(tries, r.Trainer.SelectGames)); err != nil {
		return none, err
	}
	if err := r.checkTowersStand(ctx, heights[0], env.Training, tries); err != nil {
		return none, err
	}
	gameSettings, err := json.Marshal(game)
	if err != nil {
		return none, err
	}
	opponent, err := players.Open(Baseline(r.Game))
	if err != nil {
		return none, err
	}
	return trainer.Task{
		NewGame: func(purpose trainer.Purpose, index int) (agent.Game, error) {
			return interrupt.Await(ctx, func() (agent.Game, error) {
				if purpose == trainer.Training {
					return r.trainingGame(heights, r.seed(env.Training, index))
				}
				return game.NewGame(r.seed(env.Selection, index))
			})
		},
		Opponent: func(dealt agent.Game, index int) (func() (int, error), error) {
			g, rng := dealt.(visibleGame), r.seed(env.Selection, index).PlayerRand(0)
			player, err := opponent.New(g.Observation().Rules)
			return func() (int, error) {
				if len(g.Moves()) == 0 {
					return agent.Stop, nil
				}
				choice, err := player.Choose(g.Observation(), g.Moves(), rng)
				return choice.Candidate, err
			}, err
		},
		Collapsible:      true,
		PositionFeatures: game.PositionFeatures(),
		Facts:            r.facts(),
		Baseline:         opponent.Name,
		Features:         game.FeatureNames(),
		FeatureSet:       game.FeatureSet(),
		Players:          game.Players(),
		GameError:        sim.ErrUnconverged,
		SetupError:       env.ErrFallen,
		Game:             gameSettings,
		Settings:         r.Task,
	}, nil
}

// A visibleGame is what an opponent needs of a game, be it one of selection or of training.
type visibleGame interface {
	Observation() *env.Observation
	Moves() []env.Move
}

func (r Recipe) seed(purpose env.Purpose, index int) env.Seed {
	return env.Seed{Purpose: purpose, Base: r.Trainer.Seed, Index: uint64(index)}
}

// checkTowersStand refuses a game if the towers of its first seeds all fall by themselves.
func (r Recipe) checkTowersStand(ctx context.Context, game *env.Env, purpose env.Purpose, games int) error {
	for index := range games {
		_, err := interrupt.Await(ctx, func() (*env.Game, error) { return game.NewGame(r.seed(purpose, index)) })
		if !errors.Is(err, env.ErrFallen) {
			return nil // any other error is the trainer's to judge
		}
	}
	return fault.Input("at %d layers, %w", game.Config().Layers, env.ErrFallen)
}
