package network

import (
	"math"
	"slices"
)

// A Q gives the value of a move from its row of features x:
//
//	Q(x) = (1 − p(x)) × Value(x) + p(x) × CollapseReward(x)
//
// where p, the chance of a collapse, is the sigmoid of Collapse(x). If Collapse
// and CollapseReward are nil, p is 0 and Value is the textbook's single output.
type Q struct {
	Value          *Network // the return if the move causes no collapse
	Collapse       *Network
	CollapseReward *Network // has no hidden layer
}

// Networks lists the networks that are not nil, in the order of the fields.
func (q Q) Networks() []*Network {
	if q.Collapse == nil {
		return []*Network{q.Value}
	}
	return []*Network{q.Value, q.Collapse, q.CollapseReward}
}

// Clone returns an independent copy.
func (q Q) Clone() Q {
	if q.Collapse == nil {
		return Q{Value: q.Value.Clone()}
	}
	return Q{q.Value.Clone(), q.Collapse.Clone(), q.CollapseReward.Clone()}
}

// CopyFrom takes over src's weights. It panics if their shapes differ.
func (q Q) CopyFrom(src Q) {
	for i, net := range q.Networks() {
		net.CopyFrom(src.Networks()[i])
	}
}

// Finite reports whether no weight is NaN or infinite.
func (q Q) Finite() bool {
	return !slices.ContainsFunc(q.Networks(), func(n *Network) bool { return !n.Finite() })
}

// Valuer returns [Scorer.Values] for q, with a scorer of its own.
func (q Q) Valuer() func(rows, values []float32) {
	var s Scorer
	return func(rows, values []float32) { s.Values(q, rows, values) }
}

// Values writes Q(x) for each row to values, which has one element a row.
func (s *Scorer) Values(q Q, rows, values []float32) {
	s.Score(q.Value, rows, values)
	chances, rewards := s.Risks(q, rows)
	for i, p := range chances {
		values[i] = (1-p)*values[i] + p*rewards[i]
	}
}

// Risks returns each row's chance of a collapse and the reward of one, or nil
// if q has a single output. The slices are valid until the scorer's next call.
func (s *Scorer) Risks(q Q, rows []float32) (chances, rewards []float32) {
	if q.Collapse == nil {
		return nil, nil
	}
	n := len(rows) / q.Collapse.spec.Inputs
	s.risks = slices.Grow(s.risks[:0], 2*n)
	chances, rewards = s.risks[:n], s.risks[n:2*n]
	s.Score(q.Collapse, rows, chances)
	s.Score(q.CollapseReward, rows, rewards)
	for i, logit := range chances {
		chances[i] = Sigmoid(logit)
	}
	return chances, rewards
}

// Sigmoid turns a logit into a chance.
func Sigmoid(logit float32) float32 { return float32(1 / (1 + math.Exp(float64(-logit)))) }
