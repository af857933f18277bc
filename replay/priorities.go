package replay

import (
	"math"
	"math/rand/v2"
)

// minError keeps a transition that was predicted exactly from never being drawn again.
const minError = 1e-3

type priorities struct {
	alpha   float64
	highest float64 // so far; a new transition gets it, so that it is soon drawn
	tree    sumTree
}

func (p *priorities) setError(i int, tdError float64) {
	priority := math.Pow(math.Abs(tdError)+minError, p.alpha)
	p.highest = max(p.highest, priority)
	p.tree.set(i, priority)
}

// sample draws one transition from each of len(indices) equal shares of the total priority.
func (p *priorities) sample(rng *rand.Rand, beta float64, indices []int, weights []float32) {
	share, lowest := p.tree.total()/float64(len(indices)), math.Inf(1)
	for k := range indices {
		indices[k] = p.tree.find((float64(k) + rng.Float64()) * share)
		lowest = min(lowest, p.tree.get(indices[k]))
	}
	for k, i := range indices {
		weights[k] = float32(math.Pow(lowest/p.tree.get(i), beta))
	}
}

// A sumTree is a binary heap in which node n is the sum of nodes 2n and 2n+1.
// Its second half holds the leaves.
type sumTree []float64

func newSumTree(leaves int) sumTree {
	size := 1
	for size < leaves {
		size *= 2
	}
	return make(sumTree, 2*size)
}

func (t sumTree) total() float64 { return t[1] }

func (t sumTree) get(leaf int) float64 { return t[len(t)/2+leaf] }

// set sums afresh instead of adding a difference, so that rounding errors do
// not build up and the leaves alone determine the tree.
func (t sumTree) set(leaf int, value float64) {
	n := len(t)/2 + leaf
	t[n] = value
	for n /= 2; n > 0; n /= 2 {
		t[n] = t[2*n] + t[2*n+1]
	}
}

// find returns the first leaf at which the running sum exceeds x. If rounding
// leaves none, it returns the last that is not zero.
func (t sumTree) find(x float64) int {
	n := 1
	for n < len(t)/2 {
		if n *= 2; x >= t[n] && t[n+1] > 0 {
			x -= t[n]
			n++
		}
	}
	return n - len(t)/2
}
