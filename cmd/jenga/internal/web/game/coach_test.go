package game

import (
	"math"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
)

func TestOnlyAMoveThatBeatsStoppingIsGood(t *testing.T) {
	centreOnly := env.Pattern(0).With(1)
	moves := []env.Move{{Take: 1}, {Take: 3}, {Take: 4}} // the first is a layer's only block
	for _, c := range []struct {
		rules    env.Rules
		values   []float32
		expected []float64
		good     int // the move, if any
	}{
		{env.Zero, []float32{-161.7, -165.8, -3}, []float64{-90, -90, -3}, none},
		{env.Zero, []float32{50, 20, 0}, []float64{-90, 20, 0}, 1},
		{env.Solo, []float32{9, -1, 0.3}, []float64{0, 0, 0.3}, none},
		{env.Classic, []float32{1, -0.5, 1.1}, []float64{0, 0.25, 1}, 2},
	} {
		p := &env.Position{Rules: c.rules, Score: 90, Board: env.Board{centreOnly, env.Full, env.Full, env.Full}}
		for i, o := range judge(p, moves, c.values) {
			if good := i == c.good; !(math.Abs(o.Expected-c.expected[i]) < 1e-6) || o.Good != good || good != (o.Badness == 0) || !good && !(o.Badness >= minPoorBadness && o.Badness <= 1) {
				t.Errorf("%s, move %d of %v: %+v", c.rules, i, c.values, *o)
			}
		}
	}
}

func TestOutputsThatOnlyRankMovesGetNoEstimate(t *testing.T) {
	for agent, want := range map[string]bool{model.DQN: true, model.Evolve: false} {
		d, _ := newMatch(t, env.Zero, func(s *Setup, _ *env.Config) {
			s.Coach = network(t, env.Zero)
			s.Coach.Model.Meta.Agent = agent
		})
		d.do(Input{Action: Coach, On: true})
		v := d.View()
		if got := slices.ContainsFunc(v.Blocks, func(b BlockView) bool { return b.Estimate != nil }); got != want || v.Advice == nil || !want && v.Advice.Estimate != nil {
			t.Errorf("%s: estimates on blocks: %v, with the advice %+v", agent, got, v.Advice)
		}
	}
}

func TestTheChanceOfCollapseIsThatOfTheMoveThatIsMade(t *testing.T) {
	coach, err := players.Open("flick-solo")
	must(t, err)
	d, m := newMatch(t, env.Solo, func(s *Setup, c *env.Config) {
		s.Coach, c.Layers, c.PullSpeed, c.Direction = &coach, 6, 1000, "chosen"
	})
	d.do(Input{Action: Coach, On: true})
	block, moves := d.loosest(), slices.Clone(m.game.Moves())
	player, err := coach.New(env.Solo)
	must(t, err)
	own, err := player.Choose(m.game.Observation(), moves, nil)
	must(t, err)
	check := func(what string, got Forecast, fits func(move env.Move, direction int) bool) {
		t.Helper()
		best := none
		for i, move := range moves {
			if fits(move, m.position().Direction(moves, i)) && (best == none || own.Values[i] > own.Values[best]) {
				best = i
			}
		}
		if want := *own.CollapseChance(best); *got.CollapseChance != want || *got.Value != own.Values[best] {
			t.Errorf("%s: a chance of %v and a value of %v; want %v and %v", what, *got.CollapseChance, *got.Value, want, own.Values[best])
		}
	}
	v, take := d.View(), m.blocks[block].spot
	check("the advice", v.Advice.Forecast, func(env.Move, int) bool { return true })
	check("a block", v.Blocks[block].Forecast, func(move env.Move, _ int) bool { return move.Take == take })

	worse := -v.Blocks[block].Direction
	d.do(Input{Action: Pull, Block: block, Direction: worse})
	d.reach(Placing)
	advice := d.View().Advice
	check("flicked the other way", advice.Forecast, func(move env.Move, way int) bool { return move.Take == take && way == worse })
	made := env.Move{Take: take, Place: (advice.Slot + 1) % 3}
	d.do(Input{Action: Place, Slot: made.Place})
	check("placed elsewhere", d.View().Advice.Forecast, func(move env.Move, way int) bool { return move == made && way == worse })
}

func TestAGameIsAidedOnceItsPlayerHasBeenShownMore(t *testing.T) {
	for _, aid := range []Action{Coach, XRay} {
		d, _ := newMatch(t, env.Zero, func(s *Setup, c *env.Config) { s.Coach, c.Layers = network(t, env.Zero), 4 })
		for i, step := range []struct {
			in    Input
			aided bool
		}{
			{Input{Action: Stop}, false},
			{Input{Action: aid, On: true}, false}, // after the end
			{Input{Action: Again}, true},
			{Input{Action: aid}, true},
			{Input{Action: Again}, false},
			{Input{Action: aid, On: true}, true},
		} {
			if d.do(step.in); d.View().Aided != step.aided {
				t.Errorf("%s, step %d: aided is %v", aid, i, !step.aided)
			}
		}
	}
}
