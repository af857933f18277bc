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
	futures                []future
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
	for _, i := range b.indices {
		b.rows = d.memory.AppendFeatures(b.rows, i)
	}
	d.setTargets()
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
