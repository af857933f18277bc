package advice

import (
	"cmp"
	"context"
	"slices"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/belief"
	"github.com/jenga-alpha/jenga/internal/search"
	"github.com/jenga-alpha/jenga/sim"
)

// A trial adds up what one move did on a number of towers.
type trial struct {
	candidate           int
	tries, falls, loose int
	glanced, tried      float64
}

// shortlist narrows the moves down in heats: by the network alone, and then by
// trying them. In the end it keeps the best placing of each block.
func (a *adviser) shortlist(ctx context.Context, moves []env.Move) ([]trial, error) {
	trials := make([]trial, len(moves))
	for i := range trials {
		trials[i].candidate = i
	}
	for _, heat := range []struct {
		towers           int
		pull             bool
		blocks, placings int // that go on
	}{{24, false, a.Moves + 10, 2}, {8, true, a.Moves + 3, 2}, {24, true, a.Moves, 1}} {
		if err := a.try(ctx, trials, min(heat.towers, a.Samples), heat.pull); err != nil {
			return nil, err
		}
		var kept []trial
		placings := map[sim.Spot]int{}
		for _, t := range trials {
			take := moves[t.candidate].Take
			if n := placings[take]; n < heat.placings && (n > 0 || len(placings) < heat.blocks) {
				kept, placings[take] = append(kept, trial{candidate: t.candidate}), n+1
			}
		}
		trials = kept
	}
	return trials, nil
}

// try values the moves on so many towers, with or without making them, and sorts them best first.
func (a *adviser) try(ctx context.Context, trials []trial, towers int, pull bool) error {
	for n := 0; n < towers && len(trials) > 0; n++ {
		world, err := a.imagine(ctx)
		if err != nil {
			return err
		}
		choice, err := a.judge.Glance(world.Observation(), world.Moves())
		if err != nil {
			return err
		}
		values, engine := slices.Clone(choice.Values), world.Reveal()
		for i := range trials {
			t := &trials[i]
			value, fell := float64(values[t.candidate]), false
			t.glanced += value
			if pull {
				value, fell, err = a.judge.Try(world, t.candidate, 1, 1)
			}
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			t.add(value, fell, belief.FeelOf(engine, world.Moves()[t.candidate].Take))
		}
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(b.value(), a.value()) })
	return nil
}

func (t *trial) add(value float64, fell bool, feel belief.Feel) {
	t.tries, t.tried = t.tries+1, t.tried+value
	if fell {
		t.falls++
	}
	if feel == belief.Loose {
		t.loose++
	}
}

func (t trial) value() float64 { return search.Blend(t.glanced/float64(t.tries), t.tried, t.tries) }

func (t trial) report(m env.Move, layers int) Move {
	n, falls := float64(t.tries), evaluate.Rate(t.falls, t.tries)
	move := Move{
		Layer: m.Take.Layer(), Slot: m.Take.Slot(), Value: t.glanced / n, SearchValue: t.value(),
		CollapseChance: falls.Mean, CollapseCI95: falls.CI95, LooseChance: float64(t.loose) / n,
		Text: describeMove(m, layers),
	}
	if m.Place != env.NoPlace {
		move.Place = &m.Place
	}
	return move
}
