package recipe

import (
	"slices"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// untuned returns the defaults before any game tunes them. Stored settings are
// read over these, so that a run keeps its meaning when a setting is added.
func untuned() Recipe { return settings.Default[Recipe]() }

// defaults returns what learns best in the game, and for the agent and the preset, that are asked for.
func defaults(asked Recipe) (r Recipe, err error) {
	if err := settings.OneOf("preset", asked.Preset, Presets()...); err != nil {
		return r, err
	}
	r = untuned()
	if r.Trainer = tunedFor(asked.Game); fastHand(asked.Game) {
		if r.Trainer, err = tunedForFastHand(r, env.Rules(asked.Game.Rules)); err != nil {
			return r, err
		}
	}
	if r, err = r.withPreset(asked.Preset); err != nil {
		return r, err
	}
	r.Game, r.Trainer = asked.Game, r.Trainer.For(asked.Trainer.Agent)
	if r.Trainer.Agent == model.Tabular { // a table needs features that come again
		r.Game.Features = "bits"
		if env.Rules(r.Game.Rules).Places() {
			r.Game.Features = "counts"
		}
	}
	if asked.Preset == tetris {
		if r.Trainer.Agent != model.DQN {
			return r, fault.Input("the %s preset is a recipe for the dqn agent; leave out preset or agent", asked.Preset)
		}
		r.Trainer = r.Trainer.Tetris()
	}
	return r, settings.Check(asked.Task)
}

// fastHand reports whether the hand can flick a loaded block out.
func fastHand(game env.Config) bool {
	const leastSpeed = 300 // mm/s
	return game.PullSpeed >= leastSpeed && game.Physics != physics.Ideal
}

// tunedForFastHand takes the learning settings of the preset for these rules.
// Without one, it takes those of flick that do not depend on the rewards.
func tunedForFastHand(slow Recipe, rules env.Rules) (trainer.Config, error) {
	name := "flick"
	if rules != env.Zero {
		name += "-" + string(rules)
	}
	if slices.Contains(Presets(), name) {
		fast, err := slow.withPreset(name)
		return fast.Trainer, err
	}
	flick, err := slow.withPreset("flick")
	run := slow.Trainer
	run.Hidden, run.Memory, run.KeepNext = flick.Trainer.Hidden, flick.Trainer.Memory, flick.Trainer.KeepNext
	return run, err
}

func tunedFor(game env.Config) trainer.Config {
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
	return run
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
