package trainer

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/evolve"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// Config holds the settings of a run. Start from [DefaultConfig].
type Config struct {
	Agent string `toml:"agent" json:"agent" group:"Training" default:"dqn" choices:"dqn tabular evolve" help:"learning algorithm (deep Q-learning, tabular Q-learning or the cross-entropy method)"`
	agent.Config
	Evolve evolve.Config `json:"evolve"`

	RoundGames  int  `toml:"round-games" json:"round_games" group:"The run" default:"16" range:"1 4096" help:"number of games in a round; they are played in parallel with the same weights, and the first rounds are smaller"`
	Overlap     bool `toml:"overlap" json:"overlap" default:"true" help:"learn from the previous round while playing the next (false: take turns)"`
	SelectEvery int  `toml:"select-every" json:"select_every" default:"4000" range:"1 1e9" help:"validation interval: every this many episodes, and at the end, keep the model if it is the best so far"`
	SelectGames int  `toml:"select-games" json:"select_games" default:"64" range:"2 1e6" help:"number of validation games, which are greedy and always the same"`

	Workers         int     `toml:"workers" json:"workers" weights:"no" range:"0 4096" help:"number of CPU cores to use (0: all); the model is the same for any number"`
	LogEvery        int     `toml:"log-every" json:"log_every" weights:"no" default:"50" range:"1 1e9" help:"logging interval: write a row of metrics every this many episodes"`
	CheckpointEvery float64 `toml:"checkpoint-every" json:"checkpoint_every" weights:"no" default:"30" range:"0 1e9" help:"checkpoint interval, in seconds (0: after every round)"`
}

// DefaultConfig returns [agent.DefaultConfig] with the run's own defaults.
func DefaultConfig() Config { return settings.Default[Config]() }

// For returns c with the kind of agent, and the defaults in which that differs from the DQN.
func (c Config) For(kind string) Config {
	switch c.Agent = kind; kind {
	case model.Tabular:
		c.LearningRate, c.LearningRateDecay = 0.5, 0.1
		c.EpsilonStart, c.EpsilonEnd, c.EpsilonStop, c.EpsilonDecay = 1, 0.05, "50%", "linear"
		c.Temperature, c.Overtime = 0, 2
	case model.Evolve:
		c.Hidden = []int{} // a weighted sum of the features
	}
	return c
}

// Tetris returns c with the recipe of Nuno Faria's Tetris bot
// (github.com/nuno-faria/tetris-ai), and without all that it does not use.
// docs/extending.md lists what still differs.
func (c Config) Tetris() Config {
	c.Episodes, c.MaxSteps = 2000, 0
	c.Hidden, c.Activations = []int{32, 32}, []string{"relu"}
	c.Loss, c.Optimizer, c.LearningRate = "mse", "adam", 0.001
	c.Discount, c.Sarsa = 0.95, true
	c.Memory, c.MemoryStart = 20_000, 2000
	c.Batch, c.Epochs, c.TrainEvery, c.TrainUnit = 512, 1, 1, "episodes"
	c.EpsilonStart, c.EpsilonEnd, c.EpsilonStop, c.EpsilonDecay = 1, 0, "75%", "linear"
	c.EpsilonByBatch = true

	c.TargetEvery, c.DoubleQ, c.NStep, c.Replay, c.KeepNext = 0, false, 1, "uniform", 0
	c.LearningRateDecay, c.ClipNorm, c.Average, c.RewardScale = 1, 0, 0, 1
	c.Temperature, c.Overtime, c.RoundGames, c.Overlap = 0, 0, 1, false
	c.WeightDecay, c.MinBatches, c.CollapseNetwork, c.Dueling, c.NormaliseInputs = 0, 0, false, false, false
	return c
}

// Validate reports the first setting that is out of range for a game whose
// candidates have this many features.
func (c Config) Validate(features int) error {
	return cmp.Or(settings.Check(c), c.Config.Validate(features))
}

// divergenceRemedies names the changes of settings that keep values from running away.
func (c Config) divergenceRemedies() string {
	var remedies []string
	if !c.NormaliseInputs {
		remedies = append(remedies, "set normalise-inputs to true")
	}
	if c.TargetEvery == 0 {
		remedies = append(remedies, fmt.Sprintf("set target-every to %d", DefaultConfig().TargetEvery))
	}
	if c.Discount == 1 {
		remedies = append(remedies, "give a discount below 1 if a game can go on for ever")
	}
	lower := "lower learning-rate"
	if c.RewardScale > 0 {
		lower += " or reward-scale"
	}
	return strings.Join(append(remedies, lower), ", or ")
}

// gameIndex returns the index of the game of an episode.
func (c Config) gameIndex(episode int) int {
	if c.Agent == model.Evolve {
		return c.Evolve.GameIndex(episode)
	}
	return episode
}

// roundSize returns how many games the round has that begins with an episode.
func (c Config) roundSize(episode int) int {
	games := min(c.RoundGames, c.Episodes-episode)
	if c.Agent == model.Evolve {
		return min(games, c.Evolve.EpisodesLeft(episode))
	}
	return min(games, max(2, episode/8)) // the agent changes fastest at first
}

// resumedAs returns the settings with which a saved run goes on, or names
// those of c that it cannot take.
func (s *state) resumedAs(c Config) (Config, error) {
	was := s.Config
	was.Episodes, was.MaxMoves = c.Episodes, c.MaxMoves // the schedules stretch to the new length
	if err := settings.Conflict(was, c); err != nil {
		return c, err
	}
	if c.Episodes < s.Episodes {
		return c, fault.Input("episodes is %d, but the run has played %d; give at least that many", c.Episodes, s.Episodes)
	}
	return c, nil
}
