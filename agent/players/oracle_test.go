package players_test

import (
	"context"
	"errors"
	"testing"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

func playSeries(t *testing.T, name, rules, physics string, layers, games int) ([]evaluate.Result, error) {
	t.Helper()
	c := env.DefaultConfig()
	c.Rules, c.Physics, c.Layers = rules, physics, layers
	e, err := env.New(c)
	if err != nil {
		t.Fatal(err)
	}
	kind, err := players.Open(name)
	if err != nil {
		return nil, err
	}
	return evaluate.Series{Env: e, Seeds: evaluate.Seeds(env.Selection, 1, games)}.Run(t.Context(), kind)
}

func TestOracleFindsTheOptimumOfTheIdealGame(t *testing.T) {
	results, err := playSeries(t, "oracle:4", "zero", "ideal", 10, 1)
	if err != nil || results[0].Score != 160 {
		t.Errorf("got %+v, %v; want both sides of 8 layers", results, err)
	}
}

func TestOracleBeatsLoosestAndItsPlansHold(t *testing.T) {
	for rules, layers := range map[string]int{"zero": 7, "solo": 3} {
		totals := map[string]float64{}
		for _, name := range []string{"oracle:2", "loosest"} {
			results, err := playSeries(t, name, rules, "statics", layers, 2)
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range results {
				totals[name] += r.Score
				if name != "loosest" && rules == "zero" && r.Collapsed {
					t.Error("the oracle's tower fell")
				}
			}
		}
		if totals["oracle:2"] <= totals["loosest"] {
			t.Errorf("%s: %v", rules, totals)
		}
	}
}

func TestOracleRefusesWhatItCannotPlay(t *testing.T) {
	for name, rules := range map[string]string{"oracle": "classic", "oracle:0": "zero", "oracle:wide": "zero"} {
		if _, err := playSeries(t, name, rules, "ideal", 5, 1); !fault.IsInput(err) {
			t.Errorf("%s under %s: got %v", name, rules, err)
		}
	}
}

func TestOracleStopsPlanningWhenInterrupted(t *testing.T) {
	e, _ := env.New(env.DefaultConfig())
	game, _ := e.NewGame(env.Seed{})
	kind, _ := players.Open("oracle:1024")
	player, _ := kind.New(env.Zero)
	if _, err := player.Choose(game.Observation(), game.Moves(), nil); !fault.IsInput(err) {
		t.Errorf("without the true game: got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	player.(players.Oracle).SetGame(ctx, game)
	if _, err := player.Choose(game.Observation(), game.Moves(), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
