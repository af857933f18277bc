package agent

import (
	"cmp"
	"slices"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// Config holds the settings of a [DQN]. Start from [DefaultConfig].
type Config struct {
	Seed     uint64 `toml:"seed" json:"seed" help:"decides the first weights, the games and every random choice"`
	Episodes int    `toml:"episodes" json:"episodes" help:"games to train on"`
	MaxSteps int    `toml:"max-steps" json:"max_steps" help:"cut a game short after this many moves (0: never)"`

	Hidden            []int     `toml:"hidden" json:"hidden" help:"widths of the hidden layers"`
	Activations       []string  `toml:"activations" json:"activations" choices:"relu leaky_relu tanh" help:"relu, leaky_relu or tanh: one for all hidden layers, or one each"`
	Loss              string    `toml:"loss" json:"loss" choices:"mse huber mae" help:"mse, huber or mae"`
	Optimizer         string    `toml:"optimizer" json:"optimizer" choices:"adam rmsprop sgd" help:"adam, rmsprop or sgd"`
	LearningRate      float64   `toml:"learning-rate" json:"learning_rate" help:"step size at the start"`
	LearningRateDecay float64   `toml:"learning-rate-decay" json:"learning_rate_decay" help:"the step size falls linearly to this share of itself (1: constant)"`
	LearningRateStop  Milestone `toml:"learning-rate-stop" json:"learning_rate_stop" help:"where that fall ends: an episode, or a percentage of the episodes"`
	ClipNorm          float64   `toml:"clip-norm" json:"clip_norm" help:"greatest length of a gradient (0: no limit)"`
	WeightDecay       float64   `toml:"weight-decay" json:"weight_decay" help:"each batch shrinks the weights by this times the step size (0: not at all)"`
	Average           int       `toml:"average" json:"average" help:"models hold the weights averaged over about this many batches (0: the latest)"`

	Discount    float64 `toml:"discount" json:"discount" help:"weight of the next move's value"`
	RewardScale float64 `toml:"reward-scale" json:"reward_scale" help:"rewards are multiplied by this for learning; models undo it"`
	Caution     float64 `toml:"caution" json:"caution" help:"extra weight of a move that turned out worse than its value (0: values are plain means)"`
	NStep       int     `toml:"n-step" json:"n_step" help:"moves of real reward in a target"`
	TargetEvery int     `toml:"target-every" json:"target_every" help:"batches between updates of the target network (0: no target network)"`
	DoubleQ     bool    `toml:"double-q" json:"double_q" help:"the learning network picks the next move, and the target network values it"`

	Memory        int     `toml:"memory" json:"memory" help:"moves that the replay memory holds"`
	MemoryStart   int     `toml:"memory-start" json:"memory_start" help:"moves in the memory before learning starts"`
	KeepNext      int     `toml:"keep-next" json:"keep_next" help:"remember only this many of the best next candidates (0: all)"`
	Replay        string  `toml:"replay" json:"replay" choices:"uniform prioritised" help:"uniform or prioritised"`
	PriorityAlpha float64 `toml:"priority-alpha" json:"priority_alpha" help:"prioritised replay draws a move by its error to this power"`
	PriorityBeta  float64 `toml:"priority-beta" json:"priority_beta" help:"share of that bias undone at the start; all of it by learning-rate-stop"`
	Batch         int     `toml:"batch" json:"batch" help:"moves in a batch"`
	Epochs        int     `toml:"epochs" json:"epochs" help:"gradient steps on each batch"`
	TrainEvery    int     `toml:"train-every" json:"train_every" help:"learn from one batch for this many of train-unit"`
	TrainUnit     string  `toml:"train-unit" json:"train_unit" choices:"moves episodes" help:"moves or episodes"`

	EpsilonStart float64   `toml:"epsilon-start" json:"epsilon_start" help:"chance of an exploring move at the start"`
	EpsilonEnd   float64   `toml:"epsilon-end" json:"epsilon_end" help:"chance of an exploring move from epsilon-stop on"`
	EpsilonStop  Milestone `toml:"epsilon-stop" json:"epsilon_stop" help:"where epsilon stops falling: an episode, or a percentage of the episodes"`
	EpsilonDecay string    `toml:"epsilon-decay" json:"epsilon_decay" choices:"linear exponential" help:"linear or exponential"`
	ExploreBias  float64   `toml:"explore-bias" json:"explore_bias" help:"exploring picks the kth best move with weight 1/k to this power (0: uniformly)"`
	ExploreGap   float64   `toml:"explore-gap" json:"explore_gap" help:"exploring picks a move e times less often for each such gap between its value and the best (0: values are ignored)"`
	Overtime     int       `toml:"overtime" json:"overtime" help:"times in a game that the agent plays on for practice when it would stop"`
}

const (
	replayUniform, replayPrioritised = "uniform", "prioritised"
	unitMoves, unitEpisodes          = "moves", "episodes"
	decayLinear, decayExponential    = "linear", "exponential"

	maxCount       = 1_000_000_000
	maxMemory      = 10_000_000
	maxMemoryBytes = 16 << 30
	// usualCandidates stands in for keep-next 0 when the memory's size is estimated.
	usualCandidates = 48
)

// DefaultConfig returns settings that suit features and returns of about unit size.
func DefaultConfig() Config {
	return Config{
		Seed:     1,
		Episodes: 4000,
		MaxSteps: 1000,

		Hidden:            []int{64, 64},
		Activations:       []string{"relu"},
		Loss:              "mse",
		Optimizer:         "adam",
		LearningRate:      0.001,
		LearningRateDecay: 0.1,
		LearningRateStop:  "100%",
		ClipNorm:          10,
		Average:           500,

		Discount:    1,
		RewardScale: 1,
		NStep:       3,
		TargetEvery: 250,
		DoubleQ:     true,

		Memory:        50_000,
		MemoryStart:   500,
		KeepNext:      12,
		Replay:        replayUniform,
		PriorityAlpha: 0.6,
		PriorityBeta:  0.4,
		Batch:         64,
		Epochs:        1,
		TrainEvery:    4,
		TrainUnit:     unitMoves,

		EpsilonStart: 1,
		EpsilonEnd:   0.05,
		EpsilonStop:  "50%",
		EpsilonDecay: decayExponential,
		ExploreBias:  1.5,
		Overtime:     2,
	}
}

// Validate reports the first setting that is out of range for a game whose
// candidates have this many features.
func (c Config) Validate(features int) error {
	return cmp.Or(
		settings.Within("episodes", c.Episodes, 1, maxCount),
		settings.Within("max-steps", c.MaxSteps, 0, maxCount),
		c.spec(features).Validate(),
		c.learner().Validate(),
		settings.Within("learning-rate-decay", c.LearningRateDecay, 0, 1),
		c.LearningRateStop.validate("learning-rate-stop"),
		settings.Within("weight-decay", c.WeightDecay, 0, 10),
		settings.Within("average", c.Average, 0, maxCount),
		settings.Within("discount", c.Discount, 0, 1),
		settings.Within("reward-scale", c.RewardScale, 1e-6, 1000),
		settings.Within("caution", c.Caution, 0, 100),
		settings.Within("n-step", c.NStep, 1, 1000),
		settings.Within("target-every", c.TargetEvery, 0, maxCount),
		settings.Within("memory", c.Memory, 1, maxMemory),
		settings.Within("memory-start", c.MemoryStart, 0, maxMemory),
		settings.Within("keep-next", c.KeepNext, 0, 10_000),
		c.validateMemorySize(features),
		settings.OneOf("replay", c.Replay, replayUniform, replayPrioritised),
		settings.Within("priority-alpha", c.PriorityAlpha, 0, 1),
		settings.Within("priority-beta", c.PriorityBeta, 0, 1),
		settings.Within("epochs", c.Epochs, 1, 1000),
		settings.Within("train-every", c.TrainEvery, 1, maxCount),
		settings.OneOf("train-unit", c.TrainUnit, unitMoves, unitEpisodes),
		settings.Within("epsilon-start", c.EpsilonStart, 0, 1),
		settings.Within("epsilon-end", c.EpsilonEnd, 0, 1),
		c.EpsilonStop.validate("epsilon-stop"),
		settings.OneOf("epsilon-decay", c.EpsilonDecay, decayLinear, decayExponential),
		settings.Within("explore-bias", c.ExploreBias, 0, 10),
		settings.Within("explore-gap", c.ExploreGap, 0, maxCount),
		settings.Within("overtime", c.Overtime, 0, maxCount),
	)
}

func (c Config) validateMemorySize(features int) error {
	if c.Memory < c.MemoryStart {
		return fault.Input("memory is %d, too small for the %d moves of memory-start; raise memory, or lower memory-start", c.Memory, c.MemoryStart)
	}
	const bytesPerFeature = 2
	bytes := float64(c.Memory) * float64(1+cmp.Or(c.KeepNext, usualCandidates)) * float64(features) * bytesPerFeature
	if bytes > maxMemoryBytes {
		return fault.Input("a memory of %d moves would take about %.0f GB, over the limit of %d; lower memory or keep-next",
			c.Memory, bytes/(1<<30), maxMemoryBytes>>30)
	}
	return nil
}

func (c Config) spec(features int) network.Spec {
	activations := c.Activations
	if len(activations) == 1 {
		activations = slices.Repeat(activations, len(c.Hidden))
	}
	return network.Spec{Inputs: features, Hidden: c.Hidden, Activations: activations}
}

func (c Config) learner() network.LearnerConfig {
	return network.LearnerConfig{Batch: c.Batch, Loss: c.Loss, Optimizer: c.Optimizer, LearningRate: c.LearningRate, ClipNorm: c.ClipNorm}
}
