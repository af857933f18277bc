package agent

import (
	"context"
	"math/rand/v2"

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
// Training repeats four calls: [DQN.Play], [DQN.Remember], [DQN.Learn] and
// [DQN.Publish]. Play sees only published weights, so any number of Plays and one
// Learn may run at once with no effect on the result. Every other call must run alone.
type DQN struct {
	config            Config
	features, players int

	// The networks that learn. V is the sum of the first two, as in a dueling network.
	position *head // the worth of the position; may be nil
	value    *head // the rest of V: with a position head, the move's advantage
	collapse *head // the logit of p; may be nil

	// These take raw features, and give values in the game's own rewards.
	online    network.Q // the heads as they are now
	target    network.Q // an older copy of online, which gives the bootstrap values
	average   network.Q // a moving average of online
	published network.Q // average with its chances calibrated, which plays

	calibration calibration
	memory      *replay.Memory
	counts      counts
	batch       batch
}

// Play plays the nth game of training, counted from 0, with the published weights.
func (d *DQN) Play(ctx context.Context, game Game, n int) (Episode, error) {
	actor := Actor{Config: d.config, Features: d.features, Players: d.players, Value: d.published.Valuer()}
	actor.Epsilon = d.config.EpsilonAfter(n, int(d.counts.Moves), int(d.counts.Published))
	if d.counts.Published > 0 || d.counts.Pretrained { // untrained values mean nothing, so until then it explores uniformly
		actor.Temperature = d.config.Temperature * d.counts.Spread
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

// Remember adds an episode to the replay memory, and schedules the batches that it is due.
func (d *DQN) Remember(episode Episode) {
	d.checkChances(episode)
	for _, t := range episode.Transitions {
		d.memory.Add(t)
	}
	d.counts.addEpisode(episode, d.config, d.memory.Len())
}

// Learn takes a gradient step for each batch that is due, and returns their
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
	b := d.draw(d.config.Batch, d.config.beta(elapsed), d.config.generator(batchStream, d.counts.Learned))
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

// fitValue takes the gradient step of V. In a dueling network, each stream is fitted to what the other leaves of the target.
func (d *DQN) fitValue(b *batch, rate float64) (loss float64, err error) {
	if d.position == nil {
		return d.value.fit(b.rows, b.targets, b.valueWeights, rate)
	}
	positions, advantages := d.position.outputs(b.rows), d.value.outputs(b.rows)
	for k, target := range b.targets {
		positions[k], advantages[k] = target-advantages[k], target-positions[k]
	}
	if _, err = d.value.fit(b.rows, advantages, b.valueWeights, rate); err != nil {
		return 0, err
	}
	return d.position.fit(b.rows, positions, b.valueWeights, rate)
}

// valueTarget returns the n-step return of remembered move i, which V is fitted to.
// With two players the discount is negative, since the next move is the opponent's.
func (d *DQN) valueTarget(i, n int) float32 {
	move := d.memory.Outcome(i)
	next, ok := d.nextInReturn(i, n)
	if !ok {
		return move.Reward + move.Discount*d.bestNextValue(i)
	}
	// The next move happened to stand, so its chance p stands in for the times when it would not.
	p, collapseReward := d.riskOf(next)
	return move.Reward + move.Discount*((1-p)*d.valueTarget(next, n-1)+p*collapseReward)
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
	d.counts.Published, d.counts.Spread = d.counts.Learned, d.spread()
}

// Q returns a copy of the published networks.
func (d *DQN) Q() network.Q { return d.published.Clone() }

// Network returns a copy of the published V, which is all of Q in a game without collapses.
func (d *DQN) Network() *network.Network { return d.Q().Value }
