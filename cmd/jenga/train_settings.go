package main

import (
	"slices"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/models"
)

// trainSettings is all that a flag or a config file can set.
type trainSettings struct {
	Task taskSettings
	Run  trainer.Config
}

type taskSettings struct {
	Game   env.Config
	Preset string `toml:"preset" choices:"default tetris" help:"start from other defaults: default, or tetris for the Tetris bot's recipe"`
	From   string `toml:"from" help:"start from this model's weights, shape and game"`

	Practice practice
}

const presetDefault, presetTetris = "default", "tetris"

// plainTrainSettings returns the defaults before any game tunes them. Stored
// settings are read over these, so that a run keeps its meaning when one is added.
func plainTrainSettings() trainSettings {
	return trainSettings{taskSettings{Game: env.DefaultConfig(), Preset: presetDefault}, trainer.DefaultConfig()}
}

// defaultTrainSettings returns what learns best under the game's rules.
func defaultTrainSettings(game env.Config) trainSettings {
	run := trainer.DefaultConfig()
	switch env.Rules(game.Rules) {
	case env.Zero:
		run.RewardScale, run.EpsilonEnd, run.ExploreBias, run.ExploreGap = 0.01, 0.3, 0, 30
		if game.Physics != physics.Ideal {
			tuneForZero(&run)
		}
	case env.Solo:
		run.RewardScale = 0.1
	}
	if env.Rules(game.Rules).Places() && game.Physics != physics.Ideal {
		tuneForStacking(&run, env.Rules(game.Rules))
	}
	return trainSettings{taskSettings{Game: game, Preset: presetDefault}, run}
}

// tuneForZero allows for luck. One collapse undoes twenty gains, so the agent
// explores only what might be worth its risk, and errs on the low side.
func tuneForZero(run *trainer.Config) {
	run.Episodes, run.SelectEvery, run.SelectGames = 16_000, 4000, 1000
	run.Caution, run.Memory, run.KeepNext = 2, 300_000, 6
	run.ExploreGap, run.Overtime = 10, 1
	run.LearningRateDecay, run.WeightDecay, run.Average = 0.03, 0.05, 4000
}

// tuneForStacking gives a short run of the recipes in models/. Most moves differ
// by far less than their outcomes do, so the weights decay and are averaged for long.
// The shorter the run, the more decay it needs.
func tuneForStacking(run *trainer.Config, rules env.Rules) {
	run.LearningRate, run.Batch, run.Average, run.Memory = 0.002, 128, 5000, 300_000
	run.EpsilonStart, run.EpsilonStop, run.ExploreBias = 0.3, "10%", 0.8
	run.Hidden, run.SelectEvery = []int{48, 32}, 2000
	if rules == env.Solo {
		run.WeightDecay, run.NStep, run.KeepNext, run.ExploreGap, run.Caution = 0.25, 5, 5, 4, 0.5
	} else {
		run.WeightDecay, run.NStep, run.KeepNext, run.ExploreGap, run.EpsilonEnd = 0.12, 2, 8, 0.7, 0.06
	}
}

// trainSources is what the user said about the settings.
type trainSources struct {
	file  string
	flags *settings.Flags[trainSettings]
}

// A trainPlan is settings with the files that they name read.
type trainPlan struct {
	trainSettings
	game *env.Env
	from *network.Network
}

// overlays returns a function that puts the file and then the flags on a base.
func (s trainSources) overlays() (func(base trainSettings) trainSettings, error) {
	if s.file == "" {
		return s.flags.Overlay, nil
	}
	file, err := settings.Read[trainSettings](s.file)
	return func(base trainSettings) trainSettings { return s.flags.Overlay(file.Overlay(base)) }, err
}

// newRun settles the settings: defaults < preset < model < file < flags.
func (s trainSources) newRun() (p trainPlan, err error) {
	overlay, err := s.overlays()
	if err != nil {
		return p, err
	}
	// The model, the rules and the preset decide the base, so they are read first.
	game, newEnv := env.DefaultConfig(), env.New
	from := overlay(trainSettings{}).Task.From
	var features []string
	if from != "" {
		m, err := models.Load(from)
		if err != nil {
			return p, err
		}
		if m.Network == nil {
			return p, fault.Input("%s has no network to go on from; give a model trained by deep Q-learning", from)
		}
		if len(m.Meta.Game) > 0 {
			trainedOn, err := env.FromJSON(m.Meta.Game)
			if err != nil {
				return p, fault.Input("%s: %w", from, err)
			}
			game = trainedOn.Config()
			if !s.flags.Given("blocks") {
				newEnv = trainedOn.With
			}
		}
		p.from, features = m.Network, m.Meta.Features
	}
	asked := overlay(defaultTrainSettings(game)).Task
	if err := settings.OneOf("preset", asked.Preset, presetDefault, presetTetris); err != nil {
		return p, err
	}

	base := defaultTrainSettings(asked.Game)
	if base, err = base.forAgent(overlay(base).Run.Agent, asked.Preset); err != nil {
		return p, err
	}
	if asked.Preset == presetTetris {
		base.Run = base.Run.Tetris()
	}
	if p.from != nil {
		base.Run.Hidden, base.Run.Activations = p.from.Spec().Hidden, p.from.Spec().Activations
		base.Run.EpsilonStart = base.Run.EpsilonEnd // it already knows how to play
	}
	p.trainSettings = overlay(base)
	switch {
	case p.from != nil && p.Run.Agent == model.Tabular:
		return p, fault.Input("a table cannot start from a network; leave out from or agent")
	case p.from != nil && !slices.Equal(p.Run.Hidden, base.Run.Hidden):
		return p, fault.Input("hidden is %v, but %s has %v; leave out hidden or from", p.Run.Hidden, from, base.Run.Hidden)
	}
	if p.game, err = newEnv(p.Task.Game); err != nil {
		return p, err
	}
	if p.from != nil && !slices.Equal(features, p.game.FeatureNames()) {
		return p, fault.Input("%s was trained on other features than this game's %s; keep its rules and features, or train without it", from, p.game.FeatureSet())
	}
	return p, nil
}

// resumedRun takes the settings from a checkpoint, so that it needs no other file.
func (s trainSources) resumedRun(dir string) (p trainPlan, err error) {
	overlay, err := s.overlays()
	if err != nil {
		return p, err
	}
	saved, err := trainer.Inspect(dir)
	if err != nil {
		return p, err
	}
	was, err := settings.Unmarshal(saved.TOML, plainTrainSettings())
	if err == nil {
		p.game, err = env.FromJSON(saved.Game)
	}
	if err == nil {
		p.trainSettings = overlay(was)
		err = settings.Conflict(was.Task, p.Task) // the trainer checks its own
	}
	if err != nil {
		return p, fault.Input("cannot resume %s: %w", dir, err)
	}
	return p, nil
}
