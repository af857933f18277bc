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
	Seed     uint64 `toml:"seed" json:"seed" group:"Training" default:"1" help:"decides the first weights, the games and every random choice"`
	Episodes int    `toml:"episodes" json:"episodes" default:"4000" range:"1 1e9" help:"games to train on"`
	MaxSteps int    `toml:"max-steps" json:"max_steps" default:"1000" range:"0 1e9" help:"cut a game short after this many moves (0: never)"`

	Hidden            []int     `toml:"hidden" json:"hidden" group:"Network" default:"64,64" help:"widths of the hidden layers; the output is linear"`
	Activations       []string  `toml:"activations" json:"activations" default:"relu" choices:"relu leaky_relu tanh" help:"one function for all hidden layers, or one each"`
	Loss              string    `toml:"loss" json:"loss" default:"mse" choices:"mse huber mae" help:"how an error is weighed"`
	Optimizer         string    `toml:"optimizer" json:"optimizer" default:"adam" choices:"adam rmsprop sgd" help:"how a gradient becomes a step"`
	LearningRate      float64   `toml:"learning-rate" json:"learning_rate" default:"0.001" help:"step size at the start"`
	LearningRateDecay float64   `toml:"learning-rate-decay" json:"learning_rate_decay" default:"0.1" range:"0 1" help:"the step size falls linearly to this share of itself (1: constant)"`
	LearningRateStop  Milestone `toml:"learning-rate-stop" json:"learning_rate_stop" default:"100%" help:"where that fall ends: an episode, or a percentage of the episodes"`
	ClipNorm          float64   `toml:"clip-norm" json:"clip_norm" default:"10" help:"greatest length of a gradient (0: no limit)"`
	WeightDecay       float64   `toml:"weight-decay" json:"weight_decay" range:"0 10" help:"each batch shrinks the weights by this times the step size (0: not at all)"`
	Average           int       `toml:"average" json:"average" default:"500" range:"0 1e9" help:"models hold the weights averaged over about this many batches (0: the latest)"`

	Discount    float64 `toml:"discount" json:"discount" group:"Targets" default:"1" range:"0 1" help:"weight of the next move's value"`
	RewardScale float64 `toml:"reward-scale" json:"reward_scale" default:"1" range:"1e-6 1000" help:"rewards are multiplied by this for learning; models undo it"`
	Caution     float64 `toml:"caution" json:"caution" range:"0 100" help:"extra weight of a move that turned out worse than its value (0: values are plain means)"`
	NStep       int     `toml:"n-step" json:"n_step" default:"3" range:"1 1000" help:"moves of real reward in a target"`
	TargetEvery int     `toml:"target-every" json:"target_every" default:"250" range:"0 1e9" help:"batches between updates of the target network (0: no target network)"`
	DoubleQ     bool    `toml:"double-q" json:"double_q" default:"true" help:"the learning network picks the next move, and the target network values it"`

	Memory        int     `toml:"memory" json:"memory" group:"Replay" default:"50000" range:"1 1e7" help:"moves that the replay memory holds"`
	MemoryStart   int     `toml:"memory-start" json:"memory_start" default:"500" range:"0 1e7" help:"moves in the memory before learning starts"`
	KeepNext      int     `toml:"keep-next" json:"keep_next" default:"12" range:"0 10000" help:"remember only this many of the best next candidates (0: all)"`
	Replay        string  `toml:"replay" json:"replay" default:"uniform" choices:"uniform prioritised" help:"how moves are drawn from the memory"`
	PriorityAlpha float64 `toml:"priority-alpha" json:"priority_alpha" default:"0.6" range:"0 1" help:"prioritised replay draws a move by its error to this power"`
	PriorityBeta  float64 `toml:"priority-beta" json:"priority_beta" default:"0.4" range:"0 1" help:"share of that bias undone at the start; all of it by learning-rate-stop"`
	Batch         int     `toml:"batch" json:"batch" default:"64" help:"moves in a batch"`
	Epochs        int     `toml:"epochs" json:"epochs" default:"1" range:"1 1000" help:"gradient steps on each batch"`
	TrainEvery    int     `toml:"train-every" json:"train_every" default:"4" range:"1 1e9" help:"learn from one batch for this many of train-unit"`
	TrainUnit     string  `toml:"train-unit" json:"train_unit" default:"moves" choices:"moves episodes" help:"what train-every counts"`

	EpsilonStart float64   `toml:"epsilon-start" json:"epsilon_start" group:"Exploring" default:"1" range:"0 1" help:"chance of an exploring move at the start"`
	EpsilonEnd   float64   `toml:"epsilon-end" json:"epsilon_end" default:"0.05" range:"0 1" help:"chance of an exploring move from epsilon-stop on"`
	EpsilonStop  Milestone `toml:"epsilon-stop" json:"epsilon_stop" default:"50%" help:"where epsilon stops falling: an episode, or a percentage of the episodes"`
	EpsilonDecay string    `toml:"epsilon-decay" json:"epsilon_decay" default:"exponential" choices:"linear exponential" help:"how epsilon falls"`
	ExploreBias  float64   `toml:"explore-bias" json:"explore_bias" default:"1.5" range:"0 10" help:"exploring picks the kth best move with weight 1/k to this power (0: uniformly)"`
	ExploreGap   float64   `toml:"explore-gap" json:"explore_gap" range:"0 1e9" help:"exploring picks a move e times less often for each such gap between its value and the best (0: values are ignored)"`
	Overtime     int       `toml:"overtime" json:"overtime" default:"2" range:"0 1e9" help:"times in a game that the agent plays on for practice when it would stop"`
}

const (
	replayPrioritised = "prioritised"
	unitMoves         = "moves"
	decayExponential  = "exponential"

	maxMemoryBytes = 16 << 30
	// usualCandidates stands in for keep-next 0 when the memory's size is estimated.
	usualCandidates = 48
)

// DefaultConfig returns settings that suit features and returns of about unit size.
func DefaultConfig() Config { return settings.Default[Config]() }

// Validate reports the first setting that is out of range for a game whose
// candidates have this many features.
func (c Config) Validate(features int) error {
	return cmp.Or(
		settings.Check(c),
		c.spec(features).Validate(),
		c.learner().Validate(),
		c.LearningRateStop.validate("learning-rate-stop"),
		c.EpsilonStop.validate("epsilon-stop"),
		c.validateMemorySize(features),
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
