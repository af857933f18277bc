package recipe

import (
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// defaultMaxTwist is the default max-twist of a slow hand, in degrees. Beyond it statics and rigid physics part ways.
const defaultMaxTwist = 15

// defaults returns the defaults that the settings' tags declare. They serve every game.
func defaults() Recipe { return settings.Default[Recipe]() }

// withDefaultsFor returns r with the few defaults that follow from the hand, agent and preset that are asked for.
func (r Recipe) withDefaultsFor(asked Recipe) (Recipe, error) {
	if fastHand(asked.Game) != fastHand(r.Game) {
		r.MaxTwist = 0 // a model's limit is for its own hand
	}
	if r.MaxTwist == 0 && !fastHand(asked.Game) {
		r.MaxTwist = defaultMaxTwist
	}
	switch r.Trainer = r.Trainer.For(asked.Trainer.Agent); {
	case r.Trainer.Agent == model.Tabular:
		r.Game.Features = tableFeatures(asked.Game)
	case r.Trainer.Agent == model.Evolve && asked.From == "":
		r.Game.Features = evolutionFeatures(asked.Game)
	}
	if asked.Preset == tetris {
		if r.Trainer.Agent != model.DQN {
			return r, fault.Input("the %s preset is a recipe for the dqn agent; leave out preset or agent", asked.Preset)
		}
		r.Trainer = r.Trainer.Tetris()
	}
	return r, nil
}

// fineTuningSelectGames is larger than the usual number, as far as the run's length affords. The starting
// model competes in selection too, and if it wins by luck the whole run is lost.
func fineTuningSelectGames(episodes int) int {
	const most, episodesPerGame = 500, 8
	return min(max(episodes/episodesPerGame&^1, defaults().Trainer.SelectGames), most) // even, for both seats
}

// tableFeatures names a set whose rows come again, as a table needs.
func tableFeatures(game env.Config) string {
	if env.Rules(game.Rules).Places() {
		return "counts"
	}
	return "bits"
}

// evolutionFeatures names the smallest set that suits the hand, since every further weight slows
// evolution down. That is the set which "auto" meant before the plain features served every game.
func evolutionFeatures(game env.Config) string {
	game.Features = defaults().Game.Features
	return game.FeaturesOfVersion1()
}

// fastHand reports whether the hand can flick a loaded block out.
func fastHand(game env.Config) bool {
	const leastSpeed = 300 // mm/s
	return game.PullSpeed >= leastSpeed && game.Physics != physics.Ideal
}
