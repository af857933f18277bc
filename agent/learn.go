package agent

import (
	"context"
	"errors"
	"math"

	"github.com/jenga-alpha/jenga/agent/network"
)

// ErrDiverged means that the network's values have run away.
var ErrDiverged = errors.New("training diverged")

// divergedError is an error, in scaled reward, that no sound run comes near.
const divergedError = 1e8

// batch is the scratch memory of learning.
type batch struct {
	indices                []int
	rows, targets, weights []float32
	values                 []float32
	nextRows, nextValues   []float32
	scorer                 network.Scorer
}

func newBatch(size int) batch {
	return batch{indices: make([]int, size), targets: make([]float32, size), weights: make([]float32, size)}
}

// Remember adds an episode to the replay memory, which earns batches to learn from.
func (d *DQN) Remember(episode Episode) {
	for _, t := range episode.Transitions {
		d.memory.Add(t)
	}
	d.counts.Episodes++
	if d.memory.Len() < max(1, d.config.MemoryStart) {
		return
	}
	if d.config.TrainUnit == unitMoves {
		d.counts.Credit += int64(len(episode.Transitions))
	} else {
		d.counts.Credit++
	}
	d.counts.Earned += d.counts.Credit / int64(d.config.TrainEvery)
	d.counts.Credit %= int64(d.config.TrainEvery)
}

// Learn learns from all the batches that have been earned, and returns their
// number and the sum of their losses. If ctx ends first, the next call takes
// the rest. After [ErrDiverged] only the published weights are of any use.
func (d *DQN) Learn(ctx context.Context) (batches int, loss float64, err error) {
	d.learner.SetLearningRate(d.config.Rate(int(d.counts.Episodes)))
	for ; d.counts.Learned < d.counts.Earned && ctx.Err() == nil; batches++ {
		batchLoss, err := d.learnBatch()
		if errors.Is(err, network.ErrDiverged) {
			err = ErrDiverged
		}
		if err != nil {
			return batches, loss, err
		}
		loss += batchLoss
	}
	if !d.online.Finite() {
		return batches, loss, ErrDiverged
	}
	return batches, loss, ctx.Err()
}

// learnBatch moves the value of each move in one batch towards
//
//	reward + discount × the best value among the next candidates.
func (d *DQN) learnBatch() (loss float64, err error) {
	b := &d.batch
	rng := d.config.generator(batchStream, d.counts.Learned)
	d.memory.Sample(rng, d.config.beta(int(d.counts.Episodes)), b.indices, b.weights)

	b.rows = b.rows[:0]
	for k, i := range b.indices {
		b.rows = d.memory.AppendFeatures(b.rows, i)
		reward, discount, last := d.memory.Return(i, d.config.NStep)
		b.targets[k] = reward
		if discount != 0 {
			b.targets[k] += discount * d.valueAfter(last)
		}
	}
	if d.config.Caution > 0 {
		d.weighOverestimates()
	}
	for range d.config.Epochs {
		if loss, err = d.learner.Step(b.rows, b.targets, b.weights); err != nil {
			return 0, err
		}
	}
	if d.config.WeightDecay > 0 {
		d.decayWeights()
	}
	for k, tdError := range d.learner.Errors() {
		if !(math.Abs(float64(tdError)) < divergedError) {
			return 0, ErrDiverged
		}
		d.memory.SetError(b.indices[k], float64(tdError))
	}

	if d.counts.Learned++; d.counts.Learned%d.targetEvery() == 0 {
		d.target.CopyFrom(d.online)
	}
	return loss, nil
}

// weighOverestimates gives more weight to the targets that fall short of their move's
// value. The agent plays whichever move it overrates most, so where a rare loss
// outweighs many gains, it does better to err on the low side.
func (d *DQN) weighOverestimates() {
	b := &d.batch
	b.values = resize(b.values, len(b.targets))
	b.scorer.Score(d.online, b.rows, b.values)
	for k, value := range b.values {
		if b.targets[k] < value {
			b.weights[k] *= float32(1 + d.config.Caution)
		}
	}
}

// decayWeights shrinks every weight, as AdamW does. What the moves do not keep
// on confirming fades, and the noise of the first weights with it.
func (d *DQN) decayWeights() {
	const tiny = 1e-12 // subnormal numbers would slow all arithmetic
	keep := float32(max(0, 1-d.config.WeightDecay*d.config.Rate(int(d.counts.Episodes))))
	weights := d.online.Parameters()
	for i, w := range weights {
		if w*w < tiny*tiny {
			w = 0
		}
		weights[i] = keep * w
	}
}

// targetEvery treats having no target network as copying it after every batch.
func (d *DQN) targetEvery() int64 { return int64(max(1, d.config.TargetEvery)) }

// valueAfter returns the value of the best candidate that followed transition
// i. It is worked out once for each version of the target network.
func (d *DQN) valueAfter(i int) float32 {
	version := uint64(1 + d.counts.Learned/d.targetEvery())
	if value, ok := d.memory.Cached(i, version); ok {
		return value
	}
	b, chooser := &d.batch, d.target
	if d.config.DoubleQ {
		chooser = d.online
	}
	var canStop bool
	b.nextRows, canStop = d.memory.AppendNext(b.nextRows[:0], i)
	b.nextValues = resize(b.nextValues, len(b.nextRows)/d.features)
	b.scorer.Score(chooser, b.nextRows, b.nextValues)
	best, value := Best(b.nextValues, canStop)
	if d.config.DoubleQ && best != Stop {
		b.scorer.Score(d.target, b.nextRows[best*d.features:][:d.features], b.nextValues[:1])
		value = b.nextValues[0]
	}
	d.memory.Cache(i, version, value)
	return value
}
