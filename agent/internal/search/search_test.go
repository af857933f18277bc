package search

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func candidateAt(moves []env.Move, spot sim.Spot) int {
	return slices.IndexFunc(moves, func(m env.Move) bool { return m.Take == spot })
}

// gameAfter deals a game of the zero rules, in which a block gives 10 and a collapse takes all.
func gameAfter(t *testing.T, physics string, layers int, taken ...sim.Spot) (*env.Env, *env.Game) {
	t.Helper()
	c := env.DefaultConfig()
	c.Physics, c.Layers = physics, layers
	e, err := env.New(c)
	if err != nil {
		t.Fatal(err)
	}
	game, err := e.NewGame(env.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	for _, spot := range taken {
		if _, over, err := game.Play(candidateAt(game.Moves(), spot)); over || err != nil {
			t.Fatalf("taking %v ended the game: %v", spot, err)
		}
	}
	return e, game
}

// liking is a network that gives 8 to the first of these blocks that is left, 7 to the next, and so on.
func liking(discount float64, spots ...sim.Spot) *Evaluator {
	return &Evaluator{Discount: discount, Greedy: func(_ *env.Observation, moves []env.Move) (int, []float32, error) {
		values, next := make([]float32, len(moves)), float32(8)
		for _, spot := range spots {
			if i := candidateAt(moves, spot); i >= 0 {
				values[i], next = next, next-1
			}
		}
		return slices.Index(values, slices.Max(values)), values, nil
	}}
}

var left, centre, right, above = sim.SpotAt(0, 0), sim.SpotAt(0, 1), sim.SpotAt(0, 2), sim.SpotAt(1, 0)

func TestATryIsWorthItsRewardAndWhatFollows(t *testing.T) {
	_, game := gameAfter(t, "ideal", 4, left)
	for name, c := range map[string]struct {
		network        *Evaluator
		take           sim.Spot
		depth, choices int
		want           float64
	}{
		"one move":                    {liking(0.5, above), right, 1, 1, 10 + 0.5*8},
		"before an opponent":          {liking(-1, above), right, 1, 1, 10 - 8},
		"no worse than a collapse":    {liking(-5, above), right, 1, 1, -10},
		"a collapse":                  {liking(0.5, above), centre, 1, 1, -10},
		"two moves":                   {liking(0.5, above, centre), right, 2, 1, 10 + 0.5*(10+0.5*8)},
		"a later fall is not counted": {liking(0.5, centre, above), right, 2, 1, 10 + 0.5*8},
		"the first choice is better":  {liking(0.5, above, centre), right, 2, 2, 10 + 0.5*(10+0.5*8)},
		"the second choice is better": {liking(0.5, centre, above), right, 2, 2, 10 + 0.5*(10+0.5*8)},
	} {
		value, fell, err := c.network.Try(game, candidateAt(game.Moves(), c.take), c.depth, c.choices)
		if err != nil || value != c.want || fell != (c.take == centre) {
			t.Errorf("%s: got %v, fell %v, %v; want %v", name, value, fell, err, c.want)
		}
	}
}

// afterALooseBlock has a score of 10.
func afterALooseBlock(t *testing.T) (*env.Env, *env.Game) {
	t.Helper()
	_, game := gameAfter(t, "statics", 7)
	loose := slices.IndexFunc(game.Moves(), func(m env.Move) bool { return game.Observation().Loose(m.Take) })
	return gameAfter(t, "statics", 7, game.Moves()[loose].Take)
}

func TestOnlyLooseBlocksAreTriedAtLaterTurns(t *testing.T) {
	_, game := afterALooseBlock(t)
	for _, m := range game.Moves() {
		want := 8.0 // the network's value
		if game.Observation().Loose(m.Take) {
			want = 10 // the reward
		}
		if value, err := liking(0, m.Take).value(game, 1, 1); err != nil || value != want {
			t.Errorf("%v: got %v, %v; want %v", m, value, err, want)
		}
	}
}

func newSearcher(t *testing.T, e *env.Env, network *Evaluator) *Searcher {
	t.Helper()
	s, err := New(network, e, rand.New(rand.NewPCG(1, 1)), 1, 32)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestATightPullIsDoubtedUnlessItIsTheFavourite(t *testing.T) {
	e, game := afterALooseBlock(t)
	o, moves := game.Observation(), game.Moves()
	for i, a := range newRace(newSearcher(t, e, nil), o, moves, slices.Repeat([]float32{2}, len(moves))).arms {
		estimate, least := 2.0, 3
		if !o.Loose(moves[a.candidate].Take) {
			if least = 16; i > 0 {
				estimate = 0.3*2 + 0.7*-10
			}
		}
		if !near(a.estimate(), estimate) || a.least != least {
			t.Errorf("%v starts at %v and needs %d tries; want %v and %d", moves[a.candidate], a.estimate(), a.least, estimate, least)
		}
	}
}

func TestARaceEndsWithTheTrueValueOfAnUndervaluedMove(t *testing.T) {
	e, game := gameAfter(t, "ideal", 4, left)
	s := newSearcher(t, e, liking(1, centre))
	s.belief.Observe(game.Observation(), nil)
	_, values, _ := liking(1, right).Greedy(nil, game.Moves())
	r := newRace(s, game.Observation(), game.Moves(), values)
	winner, won, err := r.run(t.Context())
	if _, value := r.leader(); err != nil || !won || game.Moves()[winner].Take != right || !near(value, 10+8) {
		t.Errorf("candidate %d won with %v: %v", winner, value, err)
	}
}

func TestSearchStopsIfEveryMoveFalls(t *testing.T) {
	e, game := gameAfter(t, "ideal", 3, left, right)
	candidate, found, err := newSearcher(t, e, liking(1)).Choose(t.Context(), game.Observation(), game.Moves(), []float32{5})
	if err != nil || !found || candidate != env.Stop {
		t.Errorf("got %d, %v, %v", candidate, found, err)
	}
}

func TestAnArmWeighsItsTries(t *testing.T) {
	a := newArm(0, 10, pull{})
	for _, value := range []float64{20, -30, 20, 20} {
		a.add(value, value < 0)
	}
	const sum, good = 0.3*10 + 30, (60 + 0.5*55) / 3.5
	if !near(a.estimate(), sum/4.3) || !near(ShrunkMean(10, 30, 4), sum/4.3) || !near(a.upperBound(6, 55), (sum+2*good)/6.3) {
		t.Errorf("estimate %v, shrunk mean %v, upper bound %v", a.estimate(), ShrunkMean(10, 30, 4), a.upperBound(6, 55))
	}
	c := cooldown{}
	if c.update([]*arm{a}); c[a.pull] != 1 {
		t.Errorf("one fall in four rests the pull for %d turns, want 1", c[a.pull])
	}
	if c.update(nil); len(c) != 0 {
		t.Errorf("a turn later: %v", c)
	}
}

func TestTheNextTryGoesToAnUnsureLeaderAndThenToAMoveThatIsNotResting(t *testing.T) {
	leader, rival := newArm(0, 10, pull{direction: 1}), newArm(1, 9, pull{direction: -1})
	r := &race{Searcher: &Searcher{cooldown: cooldown{}}, arms: []*arm{leader, rival}, samples: 32, optimism: 12, tolerance: 1}
	for range looseTries {
		if r.next() != leader {
			t.Fatalf("after %d tries the leader is not tried again", leader.tries)
		}
		leader.add(10, false)
	}
	if r.next() != rival {
		t.Error("a move that could still win is not tried")
	}
	if r.cooldown[rival.pull] = 1; r.next() != nil {
		t.Error("a move that has just fallen is tried")
	}
}

func TestWithoutTimeSearchLeavesTheChoiceToTheNetwork(t *testing.T) {
	e, game := gameAfter(t, "ideal", 3, left, right)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, found, err := newSearcher(t, e, liking(1)).Choose(ctx, game.Observation(), game.Moves(), []float32{5}); found || err != nil {
		t.Errorf("found %v, %v", found, err)
	}
}
