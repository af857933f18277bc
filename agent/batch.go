package agent

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/agent/network"
)

// A batch is some remembered moves, with an entry for each in every slice but rows.
type batch struct {
	indices   []int
	rows      []float32 // raw features
	targets   []float32 // of V
	collapsed []float32 // 1 or 0: the targets of p
	// weights undo the bias of prioritised replay. valueWeights are 0 for the moves that V does not learn from.
	weights, valueWeights []float32

	bootstrap
	scorer network.Scorer
}

// draw samples moves from the memory, and works out their targets in the game's own rewards.
func (d *DQN) draw(size int, beta float64, rng *rand.Rand) *batch {
	b := &d.batch
	b.indices, b.targets, b.collapsed = resize(b.indices, size), resize(b.targets, size), resize(b.collapsed, size)
	b.weights, b.valueWeights, b.rows = resize(b.weights, size), resize(b.valueWeights, size), b.rows[:0]
	d.memory.Sample(rng, beta, b.indices, b.weights)
	d.prepareTargets(b.indices)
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

// setPriorities tells the memory by how much the heads missed each move of the last batch.
func (d *DQN) setPriorities(b *batch) {
	if d.config.Replay != replayPrioritised {
		return
	}
	for k, i := range b.indices {
		miss := 0.0
		if b.valueWeights[k] > 0 {
			miss = math.Abs(float64(d.heads()[0].learner.Errors()[k]))
		}
		if d.collapse != nil {
			miss += math.Abs(float64(d.collapse.learner.Errors()[k]))
		}
		d.memory.SetError(i, miss)
	}
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
