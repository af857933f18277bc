// Package recipe is Jenga as a task for the trainer: the settings that learn
// each game well, the recipes of the shipped models, and the folders that runs leave.
//
// Get a [Recipe] from [New], [Shipped] or [Load], and call [Recipe.Train].
package recipe

import (
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// A Recipe holds every setting of jenga train, which docs/training.md explains,
// and what has been read from the files that they name.
type Recipe struct {
	Task
	Trainer trainer.Config

	// Measured, unless nil, lends its blocks while Game names the same file, which then need not exist.
	Measured *env.Env
	// Start, unless nil, has the first weights: those of the model that From names.
	Start *model.Model
	// Retired is what a file of format version 1 meant by the settings that are gone. It has no effect.
	Retired settings.Retired `toml:"-"`
	// Notes are what the user should be told once, of how the files were read.
	Notes []string
}

// A Task says what is learned. Selection plays Game as it is, and training as the settings of domain randomisation vary it.
type Task struct {
	Game   env.Config
	Preset string `toml:"preset" group:"Training" default:"default" help:"train on the game of a shipped model for a short run, or by the Tetris bot's recipe"`
	From   string `toml:"from" help:"fine-tune this model: start from its weights, with its network shape and its game"`

	TrainLayers   []int     `toml:"train-layers" group:"Training games" help:"domain randomisation: draw each training tower's height from this range, as in 6,18"`
	TrainNoise    []float64 `toml:"train-noise" help:"domain randomisation: multiply gauge-noise, camera-noise, aim-error and speed-spread by random factors from this range, as in 0,2"`
	TrainFriction []float64 `toml:"train-friction" help:"domain randomisation: multiply the blocks' friction by a random factor from this range, as in 0.7,1.4"`
	Opening       int       `toml:"opening" range:"0 1000" help:"random starts: begin each training game with up to this many random moves, which are not learned from"`
	MaxTwist      float64   `toml:"max-twist" range:"0 180" help:"in training, count a move as a collapse if it turns the top of the tower by more than this many degrees (0: off, the default when pull-speed is 300 or more)"`
}

// Env returns the recipe's game.
func (r Recipe) Env() (*env.Env, error) {
	if r.Measured != nil {
		return r.Measured.With(r.Game)
	}
	return env.New(r.Game)
}
