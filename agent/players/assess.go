package players

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/agent/internal/belief"
	"github.com/jenga-alpha/jenga/agent/internal/search"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/sim"
)

// An Assessment is what one move did on towers that fit a description.
type Assessment struct {
	Move env.Move
	// Value is the network's mean over the towers, and SearchValue what trying the move made of it.
	Value, SearchValue float64
	// Falls counts the towers that it brought down, and Loose those in which its block was loose.
	Falls, Loose int
	// Direction is the way to pull, as [env.Position.Direction] gives it.
	Direction int
}

// Assess returns up to count of the best moves on a real tower, best first, by k's network.
// Each is tried on so many samples: towers of e's blocks that fit the description.
// One seed gives one answer.
func (k Kind) Assess(ctx context.Context, e *env.Env, tower env.Description, count, samples int, seed uint64) ([]Assessment, error) {
	if err := cmp.Or(settings.Within("moves", count, 1, 300), settings.Within("samples", samples, 1, 2000)); err != nil {
		return nil, err
	}
	a, err := newAssessor(k, e, tower, seed)
	if err != nil {
		return nil, err
	}
	world, err := a.drawGame(ctx) // even a tower that offers no move must stand
	if err != nil {
		return nil, err
	}
	moves := world.Moves()
	trials, err := a.shortlist(ctx, world, count, samples)
	if err != nil {
		return nil, err
	}
	// The winners were lucky as well as good, so their chances come from new towers.
	if err := a.try(ctx, trials, samples, true); err != nil {
		return nil, err
	}
	var best []Assessment
	for _, t := range trials {
		best = append(best, Assessment{moves[t.candidate], t.prior(), t.value(), t.falls, t.loose, world.Observation().Direction(moves, t.candidate)})
	}
	return best, nil
}

// A trial adds up what one move did on a number of towers.
type trial struct {
	candidate           int
	tries, falls, loose int
	priorSum, valueSum  float64
}

// shortlist narrows the moves down in rounds: by the network alone, and then by
// trying them. In the end it keeps the best placing and direction of each block.
func (a *assessor) shortlist(ctx context.Context, world *env.Game, count, samples int) ([]trial, error) {
	moves, ways := world.Moves(), 2
	if len(moves) > 1 && world.Observation().Direction(moves, 1) < 0 {
		ways *= 2 // as many again for the other direction
	}
	trials := make([]trial, len(moves))
	for i := range trials {
		trials[i].candidate = i
	}
	for _, round := range []struct {
		towers       int
		pull         bool
		blocks, ways int // that go on
	}{{24, false, count + 10, ways}, {8, true, count + 3, ways}, {24, true, count, 1}} {
		if err := a.try(ctx, trials, min(round.towers, samples), round.pull); err != nil {
			return nil, err
		}
		var kept []trial
		waysOf := map[sim.Spot]int{}
		for _, t := range trials {
			take := moves[t.candidate].Take
			if n := waysOf[take]; n < round.ways && (n > 0 || len(waysOf) < round.blocks) {
				kept, waysOf[take] = append(kept, trial{candidate: t.candidate}), n+1
			}
		}
		trials = kept
	}
	return trials, nil
}

// try values the moves on so many towers, with or without making them, and sorts them best first.
func (a *assessor) try(ctx context.Context, trials []trial, towers int, pull bool) error {
	for n := 0; n < towers && len(trials) > 0; n++ {
		world, err := a.drawGame(ctx)
		if err != nil {
			return err
		}
		_, values, err := a.evaluator.Greedy(world.Observation(), world.Moves())
		if err != nil {
			return err
		}
		values, engine := slices.Clone(values), world.Reveal()
		for i := range trials {
			t := &trials[i]
			value, fell := float64(values[t.candidate]), false
			t.priorSum += value
			if pull {
				value, fell, err = a.evaluator.Try(world, t.candidate, 1, 1)
			}
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			t.add(value, fell, belief.FeelOf(engine, world.Moves()[t.candidate].Take))
		}
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(b.sortKey(), a.sortKey()) })
	return nil
}

func (t *trial) add(value float64, fell bool, feel belief.Feel) {
	t.tries, t.valueSum = t.tries+1, t.valueSum+value
	if fell {
		t.falls++
	}
	if feel == belief.Loose {
		t.loose++
	}
}

func (t trial) prior() float64 { return t.priorSum / float64(t.tries) }

func (t trial) value() float64 { return search.ShrunkMean(t.prior(), t.valueSum, t.tries) }

// sortKey is the value, except that a move which always fell comes last, whatever the network thinks of it.
func (t trial) sortKey() float64 {
	if t.falls == t.tries {
		return t.value() - math.MaxInt32
	}
	return t.value()
}
