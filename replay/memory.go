// Package replay is a memory of recent moves for deep Q-learning, in games
// where the agent scores the state that each candidate move leads to.
//
// Features are kept as 16-bit floats, with about three significant digits.
// A [Memory] is not safe for concurrent use.
package replay

import (
	"math/rand/v2"
)

// A Transition is one move and what came of it.
type Transition struct {
	// Features describes the candidate that was played.
	Features []float32
	// Next holds the features of the candidates that followed, row after row.
	Next []float32
	Outcome
}

// An Outcome is all of a transition but its features.
type Outcome struct {
	Reward float32
	// Discount is the factor on the value of what follows. It is 0 when the game
	// ended, and negative when the next move is an opponent's.
	Discount float32
	// CanStop is true if stopping was among the next candidates.
	CanStop bool
	// Continues is true if a return of several steps may run on into the
	// transition that is added next.
	Continues bool
	// Collapsed is true if the move ended the game by a collapse, and
	// CollapseReward is the reward that a collapse gave or would have given.
	Collapsed      bool
	CollapseReward float32
}

// A slot is a stored transition.
type slot struct {
	stats
	rows []half // the played candidate, then the next ones
}

// stats is the part of a slot that has a fixed size.
type stats struct {
	Outcome
	Value   float32 // of the next candidates, as of Version
	Version uint64  // 0 until a value is cached
}

// A Memory holds the latest transitions, indexed from 0 to Len()-1. An index
// is valid until the next Add.
type Memory struct {
	width, capacity int
	slots           []slot
	next            int         // where the next transition goes
	priorities      *priorities // nil if sampling is uniform
}

// New returns an empty memory that samples uniformly. It holds up to capacity
// transitions, whose candidates have width features each.
func New(capacity, width int) *Memory {
	if capacity < 1 || width < 1 {
		panic("replay: capacity and width must be positive")
	}
	return &Memory{width: width, capacity: capacity}
}

// NewPrioritised returns an empty memory that samples a transition in
// proportion to its latest error to the power alpha (Schaul et al., 2016).
func NewPrioritised(capacity, width int, alpha float64) *Memory {
	m := New(capacity, width)
	m.priorities = &priorities{alpha: alpha, highest: 1, tree: newSumTree(capacity)}
	return m
}

// Len returns the number of transitions held.
func (m *Memory) Len() int { return len(m.slots) }

// Add stores a copy of t, in place of the oldest transition once the memory is
// full. It panics if t's rows do not have the memory's width.
func (m *Memory) Add(t Transition) {
	if len(t.Features) != m.width || len(t.Next)%m.width != 0 {
		panic("replay: a row has the wrong width")
	}
	rows := make([]half, 0, len(t.Features)+len(t.Next))
	if len(m.slots) < m.capacity {
		m.slots = append(m.slots, slot{})
	}
	m.slots[m.next] = slot{
		stats{Outcome: t.Outcome},
		appendHalves(appendHalves(rows, t.Features), t.Next),
	}
	if m.priorities != nil {
		m.priorities.tree.set(m.next, m.priorities.highest)
	}
	m.next = (m.next + 1) % m.capacity
}

// Sample fills indices with transitions drawn with replacement, and weights
// with their importance weights: (1/probability)^beta, scaled so that the
// largest is 1. A uniform memory gives all 1. The memory must not be empty.
func (m *Memory) Sample(rng *rand.Rand, beta float64, indices []int, weights []float32) {
	if m.priorities != nil {
		m.priorities.sample(rng, beta, indices, weights)
		return
	}
	for k := range indices {
		indices[k], weights[k] = rng.IntN(len(m.slots)), 1
	}
}

// SetError records by how much the network missed the target of transition i.
// A uniform memory ignores it.
func (m *Memory) SetError(i int, tdError float64) {
	if m.priorities != nil {
		m.priorities.setError(i, tdError)
	}
}

// Outcome returns what came of transition i.
func (m *Memory) Outcome(i int) Outcome { return m.slots[i].Outcome }

// Following returns the transition that i continues into, if it does and that is stored.
func (m *Memory) Following(i int) (next int, ok bool) {
	next = (i + 1) % m.capacity
	return next, m.slots[i].Continues && next != m.next
}

// AppendFeatures appends the features of the move of transition i to dst.
func (m *Memory) AppendFeatures(dst []float32, i int) []float32 {
	return appendFloats(dst, m.slots[i].rows[:m.width])
}

// AppendNext appends the candidates that followed transition i to dst.
func (m *Memory) AppendNext(dst []float32, i int) []float32 {
	return appendFloats(dst, m.slots[i].rows[m.width:])
}

// Cache notes the value of the candidates that followed transition i. The
// version, which must not be 0, tells which network gave it.
func (m *Memory) Cache(i int, version uint64, value float32) {
	m.slots[i].Version, m.slots[i].Value = version, value
}

// Cached returns the value last cached for transition i, and whether it has this version.
func (m *Memory) Cached(i int, version uint64) (value float32, ok bool) {
	return m.slots[i].Value, m.slots[i].Version == version
}

// ScaleRewards multiplies every reward and cached value by a factor.
func (m *Memory) ScaleRewards(factor float32) {
	for i := range m.slots {
		s := &m.slots[i]
		s.Reward, s.CollapseReward, s.Value = factor*s.Reward, factor*s.CollapseReward, factor*s.Value
	}
}
