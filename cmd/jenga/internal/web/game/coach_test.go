package game

import (
	"math"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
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
