package search

import (
	"context"
	"math"

	"github.com/jenga-alpha/jenga/env"
)

const (
	// maxArms is how many of the network's first choices take part.
	maxArms = 32
	// A move must meet so many towers before it can win: if it feels loose, and if not.
	looseTries, tightTries = 3, 16
	// optimism is how much better than the network's favourite an untried move may
	// turn out, and tolerance a gain too small to spend more towers on. Both are
	// parts of what a collapse would cost.
	optimism, tolerance = 0.06, 0.004
	// certainChoices is how many moves are compared at each later turn of a certain game.
	certainChoices = 4
)

// A race shares out towers among the moves of one turn. All moves meet the same
// towers in the same order, and the next try goes to the move that could still
// end up best. So a move that falls is soon dropped, and only a bold one that
// keeps standing has to meet them all.
type race struct {
	*Searcher
	arms    []*arm // the network's favourite first
	worlds  []world
	canStop bool
	// baseline is the mean of the worlds' own. It is in no arm's values.
	baseline float64

	optimism, tolerance float64
	samples, choices    int
}

// A world is one drawn tower with its luck: a determinisation of the game.
type world struct {
	game *env.Game
	// baseline is how much better than the network expects its favourite does here.
	// As a control variate it comes off every move's value, so that an easy tower or a low prior
	// does not favour the moves that were tried most.
	baseline float64
}

func newRace(s *Searcher, o *env.Observation, moves []env.Move, values []float32) *race {
	r := &race{Searcher: s, canStop: o.CanStop(), samples: s.maxSamples, choices: 1}
	fall, _ := o.Forfeit()
	for i, candidate := range topK(values, maxArms) {
		a := newArm(candidate, float64(values[candidate]), pullOf(o, moves, candidate))
		switch {
		case s.belief.Certain():
			a.trustOneTry()
		case !o.Touch || !o.Loose(moves[candidate].Take):
			if a.least = tightTries; i > 0 {
				a.addPriorFalls(fall)
			}
		}
		r.arms = append(r.arms, a)
	}
	best := float64(values[r.arms[0].candidate])
	if r.canStop {
		best = max(best, 0)
	}
	stake := math.Abs(best - fall)
	r.optimism, r.tolerance = best+optimism*stake, tolerance*stake
	if s.belief.Certain() {
		r.samples, r.choices, r.optimism = 1, certainChoices, math.Inf(1)
	}
	return r
}

// run tries moves until one has won. It has no winner if the time is up, or no
// tower can be drawn, before any move has beaten the network's favourite.
func (r *race) run(ctx context.Context) (winner int, won bool, err error) {
	for a := r.next(); a != nil; a = r.next() {
		if ctx.Err() != nil || a.tries == len(r.worlds) && !r.addWorld() {
			leader, value := r.leader()
			if leader == nil || leader.tries < leader.least || value < r.upperBound(r.arms[0]) {
				return 0, false, nil
			}
			break
		}
		if err := r.try(a); err != nil {
			return 0, false, err
		}
	}
	if leader, _ := r.leader(); leader != nil {
		return leader.candidate, true, nil
	}
	return env.Stop, true, nil
}

func (r *race) addWorld() bool {
	game := r.belief.Game()
	if game != nil {
		r.worlds = append(r.worlds, world{game, r.baseline})
	}
	return game != nil
}

// try makes a move on its next tower. On a new one the favourite goes first, to
// set the baseline, unless the network would rather stop.
func (r *race) try(a *arm) error {
	favourite := r.arms[0]
	first := favourite.tries == a.tries && (!r.canStop || favourite.prior > 0)
	if first {
		a = favourite
	}
	w := &r.worlds[a.tries]
	value, fell, err := r.evaluator.Try(w.game, a.candidate, r.depth, r.choices)
	if first && !fell {
		w.baseline = value - a.prior
		r.baseline += (w.baseline - r.baseline) / float64(len(r.worlds))
	}
	a.add(value-w.baseline, fell)
	return err
}

func (r *race) upperBound(a *arm) float64 { return r.baseline + a.upperBound(r.samples, r.optimism) }

// next returns the move to try, or nil if the leader is sure and no other can pass it.
func (r *race) next() (next *arm) {
	leader, bar := r.leader()
	bar += r.tolerance
	if leader != nil && (leader.tries < min(leader.least, r.samples) || r.upperBound(leader) > bar) {
		return leader
	}
	leaderFell := leader != nil && leader.stood < leader.tries
	for i, a := range r.arms {
		cooling := r.cooldown[a.pull] > 0 && i > 0 && !leaderFell
		if upperBound := r.upperBound(a); upperBound > bar && !cooling {
			next, bar = a, upperBound
		}
	}
	return next
}

// leader returns the move of the best estimate, or nil for stopping, and its value.
func (r *race) leader() (leader *arm, value float64) {
	if !r.canStop {
		value = math.Inf(-1)
	}
	for _, a := range r.arms {
		if estimate := r.baseline + a.estimate(); estimate > value {
			leader, value = a, estimate
		}
	}
	return leader, value
}
