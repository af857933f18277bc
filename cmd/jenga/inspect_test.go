package main

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/inspect"
	"github.com/jenga-alpha/jenga/models"
)

func TestInspectFindsTheOnlyGroupThatANetworkSees(t *testing.T) {
	m, err := models.Load("testdata/3eca609/zero.npz")
	t.Chdir(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	// One linear layer, which takes any block that is loose and whose layer holds.
	weights := make([]float32, len(m.Meta.Features))
	weights[slices.Index(m.Meta.Features, "loose")], weights[slices.Index(m.Meta.Features, "fatal")] = 1, -1
	m.Network, err = network.FromLayers([]network.Layer{{In: len(weights), Out: 1, Weights: weights, Biases: []float32{-0.9}}}, nil)
	if m.Meta.Training = nil; err != nil || m.Save("m.npz") != nil {
		t.Fatal("cannot save the model:", err)
	}
	if text := succeed(t, "inspect", "m.npz", "--games", "0"); !strings.Contains(text, "imported") || strings.Contains(text, "score lost") {
		t.Errorf("without games it says\n%s", text)
	}
	const game = " m.npz --layers 8 --games 20 --seed 4"
	report, scores := commandJSON[inspect.Report](t, "inspect"+game), commandJSON[scoreReport](t, "eval"+game)
	if report.Trial.Score.Mean != scores.MeanScore || report.Game.Layers != 18 || report.Trial.Game.Layers != 8 {
		t.Errorf("the trial is %+v, and eval gives %v", report.Trial, scores.MeanScore)
	}
	if len(report.Importance) != 3 || report.Importance[0].Group != "taking" || report.Importance[0].Lost.CI95[0] < 10 {
		t.Fatalf("it relies on %+v", report.Importance)
	}
	for _, unused := range report.Importance[1:] {
		if unused.Lost.CI95 != [2]float64{} {
			t.Errorf("it loses %+v without %s, which it cannot see", unused.Lost, unused.Group)
		}
	}
}

func TestInspectGivesEvalsWinRate(t *testing.T) {
	const game = " classic --layers 6 --games 12 --against careful"
	report, match := commandJSON[inspect.Report](t, "inspect"+game), commandJSON[matchReport](t, "eval"+game)
	if math.Abs(report.Trial.Score.Mean-match.WinRate) > 1e-9 || !(report.Importance[0].Lost.Mean > 0) {
		t.Errorf("it wins %v and relies on %+v; eval gives %v", report.Trial.Score, report.Importance, match.WinRate)
	}
}

func TestInspectPlaysAFastHandAgainstBold(t *testing.T) {
	if report := commandJSON[inspect.Report](t, "inspect classic --pull-speed 1000 --layers 4 --games 2"); report.Trial.Against != "bold" {
		t.Errorf("it played against %q", report.Trial.Against)
	}
}

func TestInspectDescribesEveryKindOfModel(t *testing.T) {
	t.Chdir(t.TempDir())
	for options, want := range map[string]string{
		"--agent tabular":              "a table of",
		"--agent evolve":               "evolution",
		"--drop-features balance,mean": "53, of the set plain/2 without balance,mean",
		"--pull-speed 500 --hidden 7":  "→ 7 relu → 1",
	} {
		succeed(t, strings.Fields("train --layers 4 --episodes 3 --select-games 2 --force --run r "+options)...)
		if text := succeed(t, "inspect", "r/best.npz", "--games", "2"); !strings.Contains(text, want) || !strings.Contains(text, "score lost") {
			t.Errorf("after %s, %q is not in\n%s", options, want, text)
		}
	}
	trainElsewhere(t, "own")
	if r := jenga(t, "", "inspect", "own/best.npz", "--json"); r.code != 0 || !strings.Contains(r.stderr, notBuiltIn) || !strings.Contains(r.stdout, `"importance":[]`) {
		t.Errorf("a model with its own features gives %+v", r)
	}
	refuse(t, "is a baseline", "inspect", "loosest")
	refuse(t, "+search", "inspect", "zero+search")
	refuse(t, "two players", "inspect", "zero", "--against", "careful")
	refuse(t, "jenga train", "inspect", "zero", "--features", "plain")
}

func TestInspectCountsEveryNetworkAndHoldsAGroupWithItsMeans(t *testing.T) {
	t.Chdir(t.TempDir())
	saveCautiousModel(t, "m.npz")
	report := commandJSON[inspect.Report](t, "inspect m.npz --games 4")
	if report.Parameters != 3*129 || report.CollapseHidden == nil {
		t.Errorf("it has %d parameters, and a collapse network of %v", report.Parameters, report.CollapseHidden)
	}
	groups := map[string][]string{}
	for _, g := range report.Importance {
		groups[g.Group] = g.Features
	}
	if len(groups["mean"]) != 63 || len(groups["block"]) != 12 || !slices.Contains(groups["block"], "mean_block_tap") {
		t.Errorf("its groups are %v", groups)
	}
	// Only its collapse network sees game_falls.
	if first := report.Importance[0]; first.Group != "game" || !(first.Lost.Mean > 0) {
		t.Errorf("it relies on %+v", report.Importance)
	}
	if text := succeed(t, "inspect", "m.npz", "--games", "2"); !strings.Contains(text, "128 → 1 for the chance of a collapse") || !strings.Contains(text, "describes the position") {
		t.Errorf("it says\n%s", text)
	}
}
