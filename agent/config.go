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
	Seed     uint64 `toml:"seed" json:"seed" group:"Training" default:"1" help:"random seed; on one machine, the same seed and settings give the same model"`
	Episodes int    `toml:"episodes" json:"episodes" default:"4000" range:"1 1e9" help:"number of episodes (games) to train on"`
	MaxSteps int    `toml:"max-steps" json:"max_steps" default:"1000" range:"0 1e9" help:"time limit: truncate an episode after this many moves (0: no limit)"`
	MaxMoves int    `toml:"max-moves" json:"max_moves" range:"0 1e9" help:"total timesteps: end the run after this many moves, even if episodes remain (0: no limit)"`

	Hidden          []int    `toml:"hidden" json:"hidden" group:"Network" default:"64,64" help:"number of units in each hidden layer"`
	Activations     []string `toml:"activations" json:"activations" default:"relu" choices:"relu leaky_relu tanh" help:"activation function, given once for all hidden layers or once for each"`
	Network         string   `toml:"network" json:"network,omitzero" help:"name of a custom network that your Go program has registered; it replaces hidden and activations"`
	CollapseNetwork bool     `toml:"collapse-network" json:"collapse_network" default:"true" help:"learn the probability of a collapse in a second network (false: one network learns Q, as in standard DQN)"`
	Dueling         bool     `toml:"dueling" json:"dueling" default:"true" help:"dueling network: half of each hidden layer learns the state's value, and the other half the move's advantage"`
	Calibrate       bool     `toml:"calibrate" json:"calibrate" default:"true" help:"Platt scaling: adjust the predicted probability of a collapse to match how often recent moves caused one"`
	NormaliseInputs bool     `toml:"normalise-inputs" json:"normalise_inputs" default:"true" help:"input normalisation: standardise each feature by its mean and standard deviation"`

	Loss              string    `toml:"loss" json:"loss" group:"Optimisation" default:"mse" choices:"mse huber mae" help:"loss function for the temporal-difference error"`
	Optimizer         string    `toml:"optimizer" json:"optimizer" default:"adam" choices:"adam rmsprop sgd" help:"optimiser"`
	LearningRate      float64   `toml:"learning-rate" json:"learning_rate" default:"0.002" help:"learning rate at the start of the run"`
	LearningRateDecay float64   `toml:"learning-rate-decay" json:"learning_rate_decay" default:"0.1" range:"0 1" help:"final learning rate, as a fraction of the first; the rate falls linearly (1: constant rate)"`
	LearningRateStop  Milestone `toml:"learning-rate-stop" json:"learning_rate_stop" default:"100%" help:"when the learning rate reaches its final value: an episode such as 1500, or a part of the run such as 75%"`
	ClipNorm          float64   `toml:"clip-norm" json:"clip_norm" default:"10" help:"gradient clipping: scale the gradient down to at most this L2 norm (0: off)"`
	WeightDecay       float64   `toml:"weight-decay" json:"weight_decay" default:"0.35" range:"0 10" help:"decoupled weight decay of the value network, as in AdamW (0: off)"`
	CollapseL2        float64   `toml:"collapse-l2" json:"collapse_l2" default:"60" range:"0 1e6" help:"L2 regularisation of the collapse network; its effect fades as the replay memory fills (0: off)"`
	Average           int       `toml:"average" json:"average" default:"30000" range:"0 1e9" help:"Polyak averaging: play and save a moving average of the weights over about this many batches, and at most a tenth of those so far (0: off)"`

	Discount    float64 `toml:"discount" json:"discount" group:"Targets" default:"1" range:"0 1" help:"discount factor (gamma)"`
	RewardScale float64 `toml:"reward-scale" json:"reward_scale" range:"0 1000" help:"reward scaling: multiply the rewards by this for learning (0: normalise the returns automatically)"`
	NStep       int     `toml:"n-step" json:"n_step" default:"3" range:"1 1000" help:"n-step return: the number of rewards to add up before bootstrapping (1: one-step Q-learning)"`
	TargetEvery int     `toml:"target-every" json:"target_every" default:"50" range:"0 1e9" help:"target network update interval, in batches (0: no target network)"`
	DoubleQ     bool    `toml:"double-q" json:"double_q" default:"true" help:"double Q-learning: the online network picks the next move, and the target network values it"`
	Sarsa       bool    `toml:"sarsa" json:"sarsa,omitzero" help:"SARSA: bootstrap from the next move that was played, instead of the best one"`

	Memory        int     `toml:"memory" json:"memory" group:"Replay" default:"200000" range:"1 1e7" help:"size of the replay memory (replay buffer), in moves"`
	MemoryStart   int     `toml:"memory-start" json:"memory_start" default:"32" range:"0 1e7" help:"warm-up: start learning once the replay memory holds this many moves"`
	KeepNext      int     `toml:"keep-next" json:"keep_next" default:"4" range:"0 10000" help:"store only this many of the best next moves with each transition, for the maximum in its target (0: store all)"`
	Replay        string  `toml:"replay" json:"replay" default:"uniform" choices:"uniform prioritised" help:"experience replay: how moves are sampled from the memory"`
	PriorityAlpha float64 `toml:"priority-alpha" json:"priority_alpha" default:"0.6" range:"0 1" help:"priority exponent (alpha) of prioritised replay; 0 samples uniformly"`
	PriorityBeta  float64 `toml:"priority-beta" json:"priority_beta" default:"0.4" range:"0 1" help:"importance-sampling exponent (beta) of prioritised replay at the start; it rises to 1 by learning-rate-stop"`
	Batch         int     `toml:"batch" json:"batch" default:"128" help:"minibatch size, in moves"`
	Epochs        int     `toml:"epochs" json:"epochs" default:"1" range:"1 1000" help:"number of gradient steps on each batch"`
	TrainEvery    int     `toml:"train-every" json:"train_every" default:"5" range:"1 1e9" help:"training frequency: learn from one batch for every this many moves or episodes (see train-unit)"`
	TrainUnit     string  `toml:"train-unit" json:"train_unit" default:"moves" choices:"moves episodes" help:"the unit of train-every"`
	MinBatches    int     `toml:"min-batches" json:"min_batches" default:"4" range:"0 10000" help:"learn from at least this many batches after each episode, however short it is"`

	EpsilonStart   float64   `toml:"epsilon-start" json:"epsilon_start" group:"Exploration" default:"1" range:"0 1" help:"exploration rate (epsilon) at the start: the probability that a move is random"`
	EpsilonEnd     float64   `toml:"epsilon-end" json:"epsilon_end" default:"0.15" range:"0 1" help:"final exploration rate"`
	EpsilonStop    Milestone `toml:"epsilon-stop" json:"epsilon_stop" default:"20%" help:"when epsilon reaches epsilon-end: an episode such as 1500, or a part of the run such as 75%"`
	EpsilonDecay   string    `toml:"epsilon-decay" json:"epsilon_decay" default:"exponential" choices:"linear exponential" help:"shape of epsilon's schedule"`
	EpsilonByBatch bool      `toml:"epsilon-by-batch" json:"epsilon_by_batch,omitzero" help:"lower epsilon after each batch instead of each episode, so that it stays high during the warm-up"`
	Temperature    float64   `toml:"temperature" json:"temperature" default:"0.3" range:"0 1e9" help:"softmax temperature of the random moves, in standard deviations of the return; a lower one favours better moves (0 is special: choose uniformly)"`
	Overtime       int       `toml:"overtime" json:"overtime" default:"1" range:"0 1e9" help:"how many of the agent's decisions to stop are overruled in each training game, so that it learns whether they were right"`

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
