// Package oracle plans a whole game for one player by beam search on the true
// tower, with the game's own luck. It is not a fair player.
package oracle

import (
	"cmp"
	"context"
	"slices"

	"github.com/jenga-alpha/jenga/env"
)

// A node is a sequence of moves that the tower has survived, and the game after them.
type node struct {
	game       *env.Game
	candidates []int
	children   int // found so far
	evaluation
}

// Plan returns the candidates of the longest game that a beam of this width
// finds, under any heuristic. The tower stands after the last of them.
func Plan(ctx context.Context, game *env.Game, width int) (plan []int, err error) {
	for _, t := range heuristics {
		s := search{heuristic: t, width: width, history: history{}}
		candidates, err := s.run(ctx, game)
		if err != nil {
			return nil, err
		}
		if len(candidates) > len(plan) {
			plan = candidates
		}
	}
	return plan, nil
}

type search struct {
	heuristic
	width   int
	history history
}

func (s *search) run(ctx context.Context, game *env.Game) ([]int, error) {
	beam := []*node{{game: game, evaluation: s.evaluate(game)}}
	for {
		next, err := s.extend(ctx, beam)
		if err != nil || len(next) == 0 {
			return beam[0].candidates, err
		}
		slices.SortStableFunc(next, func(a, b *node) int { return cmp.Compare(b.score, a.score) })
		beam = next[:min(s.width, len(next))]
		s.history.decay()
	}
}

// A step is a move that may extend a node.
type step struct {
	from      *node
	candidate int
	record    *record
	gain      float64 // in score, as far as can be told without making the move
}

// siblingPenalty, in blocks, keeps the children of one node from filling the beam.
const siblingPenalty = 0.3

func (s step) priority() float64 {
	return s.from.score - siblingPenalty*float64(s.from.children) + min(s.gain, s.gain*s.record.chance())
}

// oversampling is how many nodes are found for each that is kept.
const oversampling = 2

// extend returns nodes that are one move longer, each with a board of its own.
// A pull under load costs fifty loose ones, so it makes the most promising
// moves first and ends once it has enough to choose from.
func (s *search) extend(ctx context.Context, beam []*node) ([]*node, error) {
	var next []*node
	reached := map[string]bool{}
	likely, risky := s.listSteps(beam)
	for _, steps := range [][]step{likely, risky} {
		for len(steps) > 0 && len(next) < oversampling*s.width {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			var best step
			best, steps = takeBest(steps)
			board := boardAfter(best)
			if reached[board] {
				continue
			}
			game := best.from.game.Clone()
			_, _, err := game.Play(best.candidate)
			stood := err == nil && !game.Collapsed() // a plan cannot rest on a move without a verdict
			best.record.add(stood)
			if stood {
				reached[board] = true
				next = append(next, &node{game: game, candidates: append(slices.Clip(best.from.candidates), best.candidate), evaluation: s.evaluate(game)})
				best.from.children++
			}
		}
		if len(next) > 0 {
			break
		}
	}
	return next, nil
}

// listSteps sets apart the moves that a layer cannot spare. It
// leaves out only those that empty a layer, which always drop the tower.
func (s *search) listSteps(beam []*node) (likely, risky []step) {
	for _, l := range beam {
		o, moves := l.game.Observation(), l.game.Moves()
		for i, m := range moves {
			pattern, shares, slot := o.Board[m.Take.Layer()], l.shares[m.Take.Layer()], m.Take.Slot()
			next := step{l, i, s.history.of(pull{m.Take, o.Direction(moves, i), pattern}), s.gain(pattern, shares, slot)}
			switch {
			case spares(pattern, shares, slot):
				likely = append(likely, next)
			case pattern.Count() > 1:
				risky = append(risky, next)
			}
		}
	}
	return likely, risky
}

func takeBest(steps []step) (step, []step) {
	best := 0
	for i, s := range steps {
		if s.priority() > steps[best].priority() {
			best = i
		}
	}
	s := steps[best]
	return s, slices.Delete(steps, best, best+1)
}

func boardAfter(s step) string {
	p := s.from.game.Observation().Position.Clone()
	_, _ = p.Apply(s.from.game.Moves()[s.candidate], false) // the move is legal
	return string(p.Board)
}
