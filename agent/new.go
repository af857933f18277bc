package agent

import (
	"cmp"
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/replay"
)

// New returns an untrained agent for a game whose candidates have the given
// number of features. With two players, who must move in turn and whose gains
// are each other's losses, it plays both sides. Close it when done.
func New(c Config, features, players int) (_ *DQN, err error) {
	if err := cmp.Or(c.Validate(features), settings.Within("the number of players", players, 1, 2)); err != nil {
		return nil, err
	}
	d := &DQN{config: c, features: features, players: players, calibration: uncalibrated()}
	if err := d.addEstimators(); err != nil {
		return nil, cmp.Or(err, d.Close())
	}
	d.counts.ReturnStd = d.returnStd()
	d.updateOnline()
	d.target, d.average, d.published = d.online.Clone(), d.online.Clone(), d.online.Clone()

	d.memory = replay.New(c.Memory, features)
	if c.Replay == replayPrioritised {
		d.memory = replay.NewPrioritised(c.Memory, features, c.PriorityAlpha)
	}
	return d, nil
}

// addEstimators makes the networks that learn, and gives online their shapes.
func (d *DQN) addEstimators() (err error) {
	c, spec := d.config, d.config.Spec(d.features)
	if d.online.Value, err = network.New(spec, c.generator(weightStream, 0)); err != nil {
		return err
	}
	var moveFeatures []int
	for i := range d.features {
		if !slices.Contains(c.PositionFeatures, i) {
			moveFeatures = append(moveFeatures, i)
		}
	}
	advantage := spec
	if first, second, ok := spec.Streams(); ok && c.Dueling && len(c.PositionFeatures) > 0 {
		if d.position, err = newEstimator(c, first, c.learner(c.Loss), 2, moveFeatures); err != nil {
			return err
		}
		advantage = second
	}
	if d.value, err = newEstimator(c, advantage, c.learner(c.Loss), 0, nil); err != nil {
		return err
	}
	if c.RewardScale > 0 {
		for _, e := range d.estimators() {
			e.scaling.OutputScale = float32(1 / c.RewardScale)
		}
	}
	if !c.CollapseNetwork {
		return nil
	}
	settings := c.learner(network.LogLoss)
	settings.WeightDecay = 0 // it has the L2 penalty instead
	if d.collapse, err = newEstimator(c, spec, settings, 1, c.PositionFeatures); err == nil {
		d.online.Collapse, d.online.CollapseReward = d.collapse.net.Clone(), linear(make([]float32, d.features), 0)
	}
	return err
}

// Close releases the learners.
func (d *DQN) Close() (err error) {
	for _, e := range d.estimators() {
		err = cmp.Or(err, e.learner.Close())
	}
	return err
}

// StartFrom takes over trained networks of the same shape.
func (d *DQN) StartFrom(trained network.Q) error {
	switch {
	case trained.Collapse == nil && d.collapse != nil:
		return fault.Input("the model has a single output; set collapse-network to false, or train without it")
	case trained.Collapse != nil && d.collapse == nil:
		return fault.Input("the model has a collapse network, and its values are wrong without it; set collapse-network to true, or train without the model")
	}
	for i, net := range d.online.Networks()[:min(2, len(trained.Networks()))] {
		have, want := trained.Networks()[i].Spec(), net.Spec()
		if have.Inputs != want.Inputs {
			return fault.Input("the model takes %d features, and this game has %d; train without it", have.Inputs, want.Inputs)
		}
		if have.Expression != want.Expression {
			return fault.Input("the model has network = %q, not %q; leave network as the model has it", have.Expression, want.Expression)
		}
		if !slices.Equal(have.Hidden, want.Hidden) || !slices.Equal(have.Activations, want.Activations) {
			return fault.Input("the model has hidden layers %v %v, not %v %v; leave hidden and activations as the model has them",
				have.Hidden, have.Activations, want.Hidden, want.Activations)
		}
	}
	if err := d.loadEstimators(trained); err != nil {
		return err
	}
	for _, q := range d.copies() {
		q.CopyFrom(trained)
	}
	d.updateOnline()
	d.counts.Pretrained = true
	return nil
}

// estimators lists those that the agent has. The first is the one that is fitted to the whole target.
func (d *DQN) estimators() []*estimator {
	return slices.DeleteFunc([]*estimator{d.position, d.value, d.collapse}, func(e *estimator) bool { return e == nil })
}

func (d *DQN) copies() []network.Q { return []network.Q{d.online, d.target, d.average, d.published} }

// A stream is one use of chance.
type stream uint64

const (
	weightStream stream = iota
	exploreStream
	batchStream
	sampleStream
)

// generator returns the generator of a stream's nth episode or batch. As each
// has its own, neither the order of work nor a restart changes what is drawn.
func (c Config) generator(use stream, n int64) *rand.Rand {
	key := [32]byte{'d', 'q', 'n'} // unlike any key that a game makes from the same seed
	binary.LittleEndian.PutUint64(key[8:], c.Seed)
	binary.LittleEndian.PutUint64(key[16:], uint64(use))
	binary.LittleEndian.PutUint64(key[24:], uint64(n))
	return rand.New(rand.NewChaCha8(key))
}

// Q returns a copy of the published networks.
func (d *DQN) Q() network.Q { return d.published.Clone() }

// Network returns a copy of the published V, which is all of Q in a game without collapses.
func (d *DQN) Network() *network.Network { return d.Q().Value }
