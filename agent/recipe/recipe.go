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

// A Task says what is learned. Selection plays Game as it is, and training as the settings of practice vary it.
type Task struct {
	Game   env.Config
	Preset string `toml:"preset" group:"Training" default:"default" help:"a shipped model's game with a short run, or the Tetris bot's recipe"`
	From   string `toml:"from" help:"start from this model's weights, shape and game"`

	TrainLayers   []int     `toml:"train-layers" group:"Practice" help:"least and greatest height of a training game, drawn evenly (none: always layers)"`
	TrainNoise    []float64 `toml:"train-noise" help:"least and greatest factor on gauge-noise, camera-noise, aim-error and speed-spread, drawn evenly for each in each training game (none: 1)"`
	TrainFriction []float64 `toml:"train-friction" help:"least and greatest factor on the friction of all blocks, drawn evenly for each training game (none: 1)"`
	Opening       int       `toml:"opening" range:"0 1000" help:"start each training game after up to this many random moves that leave the tower standing"`
	MaxTwist      float64   `toml:"max-twist" range:"0 180" help:"in training, a move that turns the top by more than this many degrees counts as a collapse (0: none does, which is the default for a fast hand)"`
}

// Env returns the recipe's game.
func (r Recipe) Env() (*env.Env, error) {
	if r.Measured != nil {
		return r.Measured.With(r.Game)
	}
	return env.New(r.Game)
}
