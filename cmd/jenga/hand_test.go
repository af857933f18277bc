package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/advice"
	"github.com/jenga-alpha/jenga/env"
)

// saveLinearModel saves a model of a game whose value is 1 plus some features by their weights.
func saveLinearModel(t *testing.T, path, game string, weights map[string]float32) {
	t.Helper()
	e, err := env.FromJSON([]byte(game))
	if err != nil {
		t.Fatal(err)
	}
	names := e.FeatureNames()
	layer := network.Layer{In: len(names), Out: 1, Weights: make([]float32, len(names)), Biases: []float32{1}}
	for name, weight := range weights {
		layer.Weights[slices.Index(names, name)] = weight
	}
	m := model.Model{Meta: model.Meta{Agent: model.DQN, FeatureSet: e.FeatureSet(), Features: names, Game: []byte(game)}}
	if m.Network, err = network.FromLayers([]network.Layer{layer}, nil); err == nil {
		err = m.Save(path)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAModelRemembersItsHandAndFlagsOverrideIt(t *testing.T) {
	t.Chdir(t.TempDir())
	saveLinearModel(t, "m.npz", `{"physics":"ideal","layers":4,"pull_speed":900,"direction":"chosen","placement_error":0}`, nil)
	for flags, want := range map[string]string{
		"":                `"pull_speed":900,"direction":"chosen","placement_error":0}`,
		"--pull-speed=75": `"tower_seed":0,"direction":"chosen","placement_error":0}`,
		"--direction=Forward --placement-error=2":                `"pull_speed":900,"direction":"forward","placement_error":2}`,
		"--pull-speed=75 --direction=random --placement-error=1": `"tower_seed":0}`,
	} {
		for _, command := range []string{"play", "eval --games=1"} {
			r := jenga(t, "", strings.Fields(command+" m.npz --json "+flags)...)
			if !strings.Contains(r.stdout, want) || strings.Contains(r.stderr, "trained at 900 mm/s") != (flags != "") {
				t.Errorf("%s %s: want %s in %+v", command, flags, want, r)
			}
		}
	}
	for _, flag := range []string{"pull-speed=0", "pull-speed=1001", "pull-speed=NaN", "direction=up", "direction=", "placement-error=-1"} {
		name, _, _ := strings.Cut(flag, "=")
		refuse(t, name, "play", "m.npz", "--"+flag)
	}
}

func TestAModelOfPlainFeaturesNamesTheRulesThatItFits(t *testing.T) {
	refuse(t, "do not fit the solo rules; use them with --rules zero", "eval", "flick", "--rules=solo")
	refuse(t, "do not fit the zero rules; use them with --rules classic or solo", "play", "flick-solo", "--rules=zero")
}

func TestHintsFitTheHand(t *testing.T) {
	for flags, noted := range map[string]bool{"bold": true, "bold:0.1": true, "bold --pull-speed=1000": false, "loosest": false} {
		if r := jenga(t, "", strings.Fields("eval --games=1 --layers=4 "+flags)...); r.code != 0 || strings.Contains(r.stderr, "is for a fast hand") != noted {
			t.Errorf("%s gives %+v", flags, r)
		}
	}
	refuse(t, "such as flick", "play", "bold", "--pull-speed=1000", "--explain")
	refuse(t, "such as flick-solo", "eval", "bold", "--pull-speed=1000", "--rules=solo", "--depth=1")
}

func TestAHumanTypesTheDirection(t *testing.T) {
	t.Chdir(t.TempDir())
	for rules, typed := range map[string]string{"zero": "0 0\n0 0 up\n0 0 B\n1, 2, +1\n", "solo": "0 0 1\n0 0 f\n0 0 1 -1\n1 2 0 forwards\n"} {
		r := jenga(t, typed, "play", "sides", "--human", "--json", "--physics=ideal", "--layers=4", "--direction=chosen", "--record=game.json", "--rules", rules)
		moves := decodeReport[playReport](t, r.stdout).Moves
		if len(moves) != 2 || moves[0].Direction != -1 || moves[1].Direction != 1 || moves[1].Slot != 2 || strings.Count(r.stderr, "Try again") != 2 {
			t.Fatalf("%s: %+v", rules, r)
		}
		shown := succeed(t, "play", "--replay=game.json")
		for _, want := range []string{"chosen direction", "slot 0 backwards", "←", "slot 2 forwards", "→"} {
			if !strings.Contains(shown, want) {
				t.Errorf("%s: no %q in\n%s", rules, want, shown)
			}
		}
	}
}

func TestEveryPlayerPlaysWithAChosenDirection(t *testing.T) {
	type scored struct {
		Score float64 `json:"mean_score"`
	}
	for _, player := range []string{"perfect", "oracle:2", "sides"} {
		if r := decodeReport[scored](t, succeed(t, "eval", player, "--games=2", "--layers=6", "--physics=ideal", "--direction=chosen", "--json")); r.Score != 80 {
			t.Errorf("%s scored %v of 80", player, r.Score)
		}
	}
}

// The tower overhangs its lone bottom block towards slot 2, which is to the
// right. A pull that way adds to the overhang, and the other takes from it.
func TestAdviseSaysWhichWayToPull(t *testing.T) {
	for overhang, want := range map[string]int{"11": -1, "-11": 1} {
		tower := "layer,slot,y_mm\n0,1,0\n"
		for _, spot := range []string{"1,0", "1,1", "1,2", "2,1", "3,0", "3,1", "3,2", "4,0", "4,1", "4,2"} {
			tower += spot + "," + overhang + "\n"
		}
		args := []string{"advise", towerFile(t, tower), "--blocks=identical", "--direction=chosen", "--pull-speed=400", "--samples=4", "--moves=1"}
		a := decodeReport[advice.Advice](t, succeed(t, append(args, "--json")...))
		side := map[int]string{1: "to your right", -1: "to your left"}[want]
		if best := a.Moves[0]; best.Layer != 1 || best.Direction != want || !strings.Contains(best.Text, side) || a.PullSpeed != 400 {
			t.Errorf("overhang %s mm: %+v", overhang, a)
		}
	}
	if usual := succeed(t, "advise", towerFile(t, "XXX\nXXX\nXXX"), "--samples=1", "--json"); strings.Contains(usual, "direction") || strings.Contains(usual, "speed") {
		t.Errorf("the usual hand gave %s", usual)
	}
}
