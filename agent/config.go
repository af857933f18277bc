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
	Seed     uint64 `toml:"seed" json:"seed" group:"Training" default:"1" help:"random seed of the first weights, the games and every other choice"`
	Episodes int    `toml:"episodes" json:"episodes" default:"4000" range:"1 1e9" help:"number of games to train on"`
	MaxSteps int    `toml:"max-steps" json:"max_steps" default:"1000" range:"0 1e9" help:"truncate a game after this many moves (0: never)"`
	MaxMoves int    `toml:"max-moves" json:"max_moves" range:"0 1e9" help:"end the run after this many moves in all, if that comes before the last episode (0: never)"`

	Hidden            []int     `toml:"hidden" json:"hidden" group:"Network" default:"64,64" help:"widths of the hidden layers; the output is linear"`
	Activations       []string  `toml:"activations" json:"activations" default:"relu" choices:"relu leaky_relu tanh" help:"activation function, one for all hidden layers or one each"`
	Network           string    `toml:"network" json:"network,omitzero" help:"a network that your Go program has registered, in place of hidden and activations"`
	CollapseNetwork   bool      `toml:"collapse-network" json:"collapse_network" default:"true" help:"learn the chance of collapse in a second network (false: one output, as in the textbook's DQN)"`
	Dueling           bool      `toml:"dueling" json:"dueling" default:"true" help:"dueling network: half of each hidden layer values the position, and the other half the move's advantage"`
	Calibrate         bool      `toml:"calibrate" json:"calibrate" default:"true" help:"correct the chance of collapse so that it matches the collapses in recent moves (Platt scaling)"`
	NormaliseInputs   bool      `toml:"normalise-inputs" json:"normalise_inputs" default:"true" help:"standardise each feature by its mean and standard deviation"`
	Loss              string    `toml:"loss" json:"loss" default:"mse" choices:"mse huber mae" help:"loss function of the value"`
	Optimizer         string    `toml:"optimizer" json:"optimizer" default:"adam" choices:"adam rmsprop sgd" help:"optimiser"`
	LearningRate      float64   `toml:"learning-rate" json:"learning_rate" default:"0.002" help:"learning rate at the start"`
	LearningRateDecay float64   `toml:"learning-rate-decay" json:"learning_rate_decay" default:"0.1" range:"0 1" help:"the learning rate falls linearly to this fraction of itself (1: constant)"`
	LearningRateStop  Milestone `toml:"learning-rate-stop" json:"learning_rate_stop" default:"100%" help:"where the learning rate stops falling: an episode, or a percentage of the run"`
	ClipNorm          float64   `toml:"clip-norm" json:"clip_norm" default:"10" help:"clip the gradient to this L2 norm (0: off)"`
	WeightDecay       float64   `toml:"weight-decay" json:"weight_decay" default:"0.35" range:"0 10" help:"each step shrinks the value network's weights by this times the learning rate, as in AdamW (0: off)"`
	CollapseL2        float64   `toml:"collapse-l2" json:"collapse_l2" default:"60" range:"0 1e6" help:"L2 penalty on the collapse network's weights, which fades as the memory fills"`
	Average           int       `toml:"average" json:"average" default:"30000" range:"0 1e9" help:"play with the weights averaged over this many batches, or the last tenth of the run if that is less (0: the latest weights)"`

	Discount    float64 `toml:"discount" json:"discount" group:"Targets" default:"1" range:"0 1" help:"discount factor (gamma)"`
	RewardScale float64 `toml:"reward-scale" json:"reward_scale" range:"0 1000" help:"multiply the rewards by this for learning (0: normalise the returns automatically)"`
	NStep       int     `toml:"n-step" json:"n_step" default:"3" range:"1 1000" help:"number of moves in an n-step return"`
	TargetEvery int     `toml:"target-every" json:"target_every" default:"50" range:"0 1e9" help:"batches between updates of the target network (0: no target network)"`
	DoubleQ     bool    `toml:"double-q" json:"double_q" default:"true" help:"double Q-learning: the online network picks the next move, and the target network values it"`
	Sarsa       bool    `toml:"sarsa" json:"sarsa,omitzero" help:"SARSA: the target takes the next move that was played, and not the best one"`

	Memory        int     `toml:"memory" json:"memory" group:"Replay" default:"200000" range:"1 1e7" help:"capacity of the replay memory, in moves"`
	MemoryStart   int     `toml:"memory-start" json:"memory_start" default:"32" range:"0 1e7" help:"moves in the memory before learning starts"`
	KeepNext      int     `toml:"keep-next" json:"keep_next" default:"4" range:"0 10000" help:"remember only this many of the best next candidates of each move (0: all)"`
	Replay        string  `toml:"replay" json:"replay" default:"uniform" choices:"uniform prioritised" help:"how moves are sampled from the memory"`
	PriorityAlpha float64 `toml:"priority-alpha" json:"priority_alpha" default:"0.6" range:"0 1" help:"priority exponent of prioritised replay"`
	PriorityBeta  float64 `toml:"priority-beta" json:"priority_beta" default:"0.4" range:"0 1" help:"importance-sampling exponent of prioritised replay at the start; it reaches 1 at learning-rate-stop"`
	Batch         int     `toml:"batch" json:"batch" default:"128" help:"batch size, in moves"`
	Epochs        int     `toml:"epochs" json:"epochs" default:"1" range:"1 1000" help:"gradient steps on each batch"`
	TrainEvery    int     `toml:"train-every" json:"train_every" default:"5" range:"1 1e9" help:"learn from one batch after this many of train-unit"`
	TrainUnit     string  `toml:"train-unit" json:"train_unit" default:"moves" choices:"moves episodes" help:"what train-every counts"`
	MinBatches    int     `toml:"min-batches" json:"min_batches" default:"4" range:"0 10000" help:"learn from at least this many batches for each episode, however short"`

	EpsilonStart   float64   `toml:"epsilon-start" json:"epsilon_start" group:"Exploring" default:"1" range:"0 1" help:"epsilon, the chance of an exploring move, at the start"`
	EpsilonEnd     float64   `toml:"epsilon-end" json:"epsilon_end" default:"0.15" range:"0 1" help:"epsilon from epsilon-stop on"`
	EpsilonStop    Milestone `toml:"epsilon-stop" json:"epsilon_stop" default:"20%" help:"where epsilon stops falling: an episode, or a percentage of the run"`
	EpsilonDecay   string    `toml:"epsilon-decay" json:"epsilon_decay" default:"exponential" choices:"linear exponential" help:"how epsilon falls"`
	EpsilonByBatch bool      `toml:"epsilon-by-batch" json:"epsilon_by_batch,omitzero" help:"epsilon falls with each batch in place of each episode, so it waits for memory-start"`
	Temperature    float64   `toml:"temperature" json:"temperature" default:"0.3" range:"0 1e9" help:"softmax temperature of exploring moves, in standard deviations of the returns; a lower one favours good moves more (but 0: pick uniformly)"`
	Overtime       int       `toml:"overtime" json:"overtime" default:"1" range:"0 1e9" help:"times in a game of training that the agent plays on when it would stop"`

	// PositionFeatures lists the features that are the same for all of a position's moves. A dueling
	// network values the position by them, and needs some. The collapse network does not see them,
	// since they would let it learn each of its few collapses by heart.
	PositionFeatures []int `toml:"-" json:"-"`
}

const (
	replayPrioritised = "prioritised"
	unitMoves         = "moves"
	decayExponential  = "exponential"

	maxMemoryBytes = 16 << 30
	// usualCandidates stands in for keep-next 0 when the memory's size is estimated.
	usualCandidates = 48
)

// DefaultConfig returns the settings for every game.
func DefaultConfig() Config { return settings.Default[Config]() }

// Validate reports the first setting that is out of range for a game whose
// candidates have this many features.
func (c Config) Validate(features int) error {
	if slices.ContainsFunc(c.PositionFeatures, func(i int) bool { return i < 0 || i >= features }) {
		return fault.Input("PositionFeatures are %v; give indices from 0 to %d", c.PositionFeatures, features-1)
	}
	return cmp.Or(
		settings.Check(c),
		c.Spec(features).Validate(),
		c.learner(c.Loss).Validate(),
		c.LearningRateStop.validate("learning-rate-stop"),
		c.EpsilonStop.validate("epsilon-stop"),
		c.validateMemorySize(features),
		settings.Within("reward-scale, unless 0,", cmp.Or(c.RewardScale, 1), 1e-6, 1000),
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

// Spec returns the shape of a network for candidates of this many features.
func (c Config) Spec(features int) network.Spec {
	if c.Network != "" {
		return network.Spec{Inputs: features, Expression: c.Network}
	}
	activations := c.Activations
	if len(activations) == 1 {
		activations = slices.Repeat(activations, len(c.Hidden))
	}
	return network.Spec{Inputs: features, Hidden: c.Hidden, Activations: activations}
}

func (c Config) learner(loss string) network.LearnerConfig {
	return network.LearnerConfig{Batch: c.Batch, Loss: loss, Optimizer: c.Optimizer, LearningRate: c.LearningRate, ClipNorm: c.ClipNorm, WeightDecay: c.WeightDecay}
}
