package agent

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/replay"
)

// A DQN learns the value of a move, whose features are x, in two parts:
//
//	Q(x) = (1 − p(x)) × V(x) + p(x) × the reward of a collapse
//
// p is the chance that the move causes a collapse, and V its return if it does
// not. Without the collapse network p is 0, which leaves the textbook's DQN.
//
// Training repeats four calls, which follow in this order: [DQN.Play], [DQN.Remember],
// [DQN.Learn] and [DQN.Publish]. Play sees only published weights, so any number of Plays
// and one Learn may run at once with no effect on the result. Every other call must run alone.
type DQN struct {
	config            Config
	features, players int

	// The networks that learn. V is the sum of the first two, as in a dueling network.
	position *estimator // the value of the position; may be nil
	value    *estimator // the rest of V: with a position stream, the move's advantage
	collapse *estimator // the logit of p; may be nil

	// These take raw features, and give values in the game's own rewards.
	online    network.Q // those networks as they are
	target    network.Q // an older copy of online, which gives the bootstrap values
	average   network.Q // a moving average of online
	published network.Q // average with its chances calibrated, which plays

	calibration calibration
	memory      *replay.Memory
	counts      counts

	// Scratch memory.
	batch     batch
	bootstrap bootstrap
	scorer    network.Scorer
}

// Play plays the nth game of training, counted from 0, with the published weights.
func (d *DQN) Play(ctx context.Context, game Game, n int) (Episode, error) {
	actor := Actor{Config: d.config, Features: d.features, Players: d.players, Value: d.published.Valuer()}
	actor.Epsilon = d.config.EpsilonAfter(n, int(d.counts.Moves), int(d.counts.Published))
	if d.counts.Published > 0 || d.counts.Pretrained { // untrained values mean nothing, so until then it explores uniformly
		actor.Temperature = d.config.Temperature * d.counts.ReturnStd
	}
	return actor.Play(ctx, game, n)
}

// Act chooses among candidates of the given values, epsilon-greedily. An exploring
// move is drawn from the softmax of the values, and is never [Stop].
func (a Actor) Act(values []float32, canStop bool, rng *rand.Rand) (candidate int) {
	if len(values) > 0 && rng.Float64() < a.Epsilon {
		return drawSoftmax(values, a.Temperature, rng)
	}
	candidate, _ = Best(values, canStop)
	return candidate
}

// drawSoftmax draws a candidate with a weight of exp(value / temperature), or uniformly at a temperature of 0.
func drawSoftmax(values []float32, temperature float64, rng *rand.Rand) (candidate int) {
	if temperature == 0 {
		return rng.IntN(len(values))
	}
	best, total := slices.Max(values), 0.0
	for i, value := range values {
		weight := math.Exp(float64(value-best) / temperature)
		if total += weight; rng.Float64()*total < weight {
			candidate = i
		}
	}
	return candidate
}

// Best returns the candidate of the highest value, and that value. It returns
// [Stop] and 0 if stopping is allowed and no candidate is worth more.
func Best(values []float32, canStop bool) (candidate int, value float32) {
	candidate = Stop
	for i, v := range values {
		if v > value || i == 0 && !canStop {
			candidate, value = i, v
		}
	}
	return candidate, value
}

// Remember adds an episode to the replay memory. Once that has memory-start
// moves, a batch falls due for every train-every moves or episodes.
func (d *DQN) Remember(episode Episode) {
	d.recordCalibration(episode)
	for _, t := range episode.Transitions {
		d.memory.Add(t)
	}
	c, n := d.config, &d.counts
	n.add(episode)
	if d.memory.Len() < max(1, c.MemoryStart) {
		return
	}
	if c.TrainUnit == unitMoves {
		n.Pending += int64(len(episode.Transitions))
	} else {
		n.Pending++
	}
	n.Due += max(n.Pending/int64(c.TrainEvery), int64(c.MinBatches))
	n.Pending %= int64(c.TrainEvery)
}

// Learn learns from each batch that is due, and returns their
// number and the sum of their losses. If ctx ends first, the next call takes
// the rest. After [ErrDiverged] only the published weights are of any use.
func (d *DQN) Learn(ctx context.Context) (batches int, loss float64, err error) {
	for ; d.counts.Learned < d.counts.Due && ctx.Err() == nil; batches++ {
		batchLoss, err := d.learnBatch()
		if err != nil {
			return batches, loss, err
		}
		loss += batchLoss
	}
	return batches, loss, ctx.Err()
}

// priorMoves bounds the L2 penalty of a nearly empty memory, which would kill the network's units for good.
const priorMoves = 20_000

// learnBatch fits p to whether each move of a batch collapsed, and V to the targets of those that did not.
func (d *DQN) learnBatch() (loss float64, err error) {
	elapsed := d.config.Elapsed(int(d.counts.Episodes), int(d.counts.Moves))
	d.normaliseIfDue()
	b := d.sample(d.config.Batch, d.config.beta(elapsed), d.config.generator(batchStream, d.counts.Learned))
	if err := d.checkTargets(b); err != nil {
		return 0, err
	}

	rate := d.config.Rate(elapsed)
	if loss, err = d.fitValue(b, rate); err != nil {
		return 0, err
	}
	if d.collapse != nil {
		d.collapse.learner.SetL2(d.config.CollapseL2 / float64(priorMoves+d.memory.Len()))
		if _, err := d.collapse.fit(b.rows, b.collapsed, b.weights, rate); err != nil {
			return 0, err
		}
	}
	d.setPriorities(b)

	d.counts.Learned++
	d.updateOnline()
	if d.counts.Learned%d.targetEvery() == 0 {
		d.target.CopyFrom(d.online)
	}
	return loss, nil
}

// A batch is some remembered moves, with an entry for each in every slice but rows.
type batch struct {
	indices   []int     // in the memory
	rows      []float32 // raw features
	targets   []float32 // of V, in the game's own rewards
	collapsed []float32 // 1 or 0: the targets of p
	// weights are the importance-sampling weights of prioritised replay.
	// valueWeights are the same, but 0 for the moves that V does not learn from.
	weights, valueWeights []float32
}

// sample draws moves from the memory, and works out their targets.
func (d *DQN) sample(size int, beta float64, rng *rand.Rand) *batch {
	b := &d.batch
	b.indices, b.targets, b.collapsed = resize(b.indices, size), resize(b.targets, size), resize(b.collapsed, size)
	b.weights, b.valueWeights, b.rows = resize(b.weights, size), resize(b.valueWeights, size), b.rows[:0]
	d.memory.Sample(rng, beta, b.indices, b.weights)
	d.prepareBootstrap(b.indices)
	for k, i := range b.indices {
		b.rows = d.memory.AppendFeatures(b.rows, i)
		b.targets[k], b.collapsed[k], b.valueWeights[k] = d.valueTarget(i, d.config.NStep), 0, b.weights[k]
		if d.leftToCollapseNetwork(i) {
			b.collapsed[k], b.valueWeights[k] = 1, 0
		}
	}
	return b
}

// leftToCollapseNetwork reports whether remembered move i is a collapse that p accounts
// for. To a single output, a collapse is an ending like any other.
func (d *DQN) leftToCollapseNetwork(i int) bool {
	return d.collapse != nil && d.memory.Outcome(i).Collapsed
}

// valueTarget returns the n-step return of remembered move i, which V is fitted to. Its last step is
//
//	reward + discount × max Q(x′), over the next candidates x′, by the target network.
//
// The discount is 0 if the game ended, and negative if the next move is the opponent's.
func (d *DQN) valueTarget(i, n int) float32 {
	move := d.memory.Outcome(i)
	next, ok := d.nextInReturn(i, n)
	if !ok {
		return move.Reward + move.Discount*d.bootstrapValue(i)
	}
	// The next move happened to stand, so its chance p stands in for the times when it would not.
	p, collapseReward := d.riskOf(next)
	return move.Reward + move.Discount*((1-p)*d.valueTarget(next, n-1)+p*collapseReward)
}

// nextInReturn returns the move after i, if a return of n steps runs on through it. It must be greedy, and no collapse.
func (d *DQN) nextInReturn(i, n int) (next int, ok bool) {
	next, ok = d.memory.Following(i)
	return next, ok && n > 1 && !d.leftToCollapseNetwork(next)
}

// fitValue fits V. In a dueling network, each stream is fitted to what the other leaves of the target.
func (d *DQN) fitValue(b *batch, rate float64) (loss float64, err error) {
	if d.position == nil {
		return d.value.fit(b.rows, b.targets, b.valueWeights, rate)
	}
	positionTargets, advantageTargets := d.value.residuals(b.rows, b.targets), d.position.residuals(b.rows, b.targets)
	if _, err = d.value.fit(b.rows, advantageTargets, b.valueWeights, rate); err != nil {
		return 0, err
	}
	return d.position.fit(b.rows, positionTargets, b.valueWeights, rate)
}

// fit standardises a batch of raw rows and targets, and takes a gradient step on it for each epoch.
func (e *estimator) fit(rows, targets, weights []float32, rate float64) (loss float64, err error) {
	rows, targets = e.standardised(rows, targets)
	e.learner.SetLearningRate(rate)
	for epoch := 0; epoch < e.epochs && err == nil; epoch++ {
		loss, err = e.learner.Step(rows, targets, weights)
	}
	if errors.Is(err, network.ErrDiverged) || !e.net.Finite() {
		err = ErrDiverged
	}
	return loss, err
}

// Publish hands what has been learned to [DQN.Play] and [DQN.Q].
func (d *DQN) Publish() {
	if d.counts.Published == d.counts.Learned {
		return
	}
	d.updateAverage()
	d.calibration.fit()
	d.published.CopyFrom(d.average)
	d.calibration.apply(d.published)
	d.counts.Published, d.counts.ReturnStd = d.counts.Learned, d.returnStd()
}
