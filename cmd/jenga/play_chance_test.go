package main

import (
	"bytes"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/env"
)

// saveCautiousModel saves a model of three linear networks. A move is worth 10 if the tower stands
// and -100 if it falls, and the logit of a collapse is -5 + 20 × game_falls + 4 × block_height.
func saveCautiousModel(t *testing.T, path string) (names []string) {
	t.Helper()
	const game = `{"version":2,"rules":"zero","physics":"ideal","layers":5,"features":"plain/2"}`
	e, err := env.FromJSON([]byte(game))
	if err != nil {
		t.Fatal(err)
	}
	names = e.FeatureNames()
	linear := func(bias float32, weights map[string]float32) *network.Network {
		layer := network.Layer{In: len(names), Out: 1, Biases: []float32{bias}}
		for _, name := range names {
			layer.Weights = append(layer.Weights, weights[name])
		}
		net, err := network.FromLayers([]network.Layer{layer}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return net
	}
	m := model.Model{
		Network: linear(10, nil), Collapse: linear(-5, map[string]float32{"game_falls": 20, "block_height": 4}), CollapseReward: linear(-100, nil),
		Meta: model.Meta{Agent: model.DQN, FeatureSet: e.FeatureSet(), Features: names, Game: []byte(game)},
	}
	if err := m.Save(path); err != nil {
		t.Fatal(err)
	}
	return names
}

func TestPlayGivesTheChanceOfCollapseOfEachMoveAndRunnerUp(t *testing.T) {
	t.Chdir(t.TempDir())
	height := slices.Index(saveCautiousModel(t, "m.npz"), "block_height")
	fits := func(value float32, chance *float32) bool {
		return chance != nil && math.Abs(float64(value-(10-110**chance))) < 1e-4
	}
	for _, player := range []string{"m.npz", "m.npz+search"} {
		r := decodeReport[playReport](t, succeed(t, "play", player, "--explain", "--json"))
		if len(r.Moves) == 0 || len(r.Moves[0].RunnersUp) == 0 {
			t.Fatalf("%s played %+v", player, r)
		}
		for turn, move := range r.Moves {
			want := 1 / (1 + math.Exp(5-4*float64(move.Features[height])))
			if !fits(*move.Value, move.CollapseChance) || math.Abs(float64(*move.CollapseChance)-want) > 1e-6 {
				t.Errorf("%s, move %d: want a chance of %v in %+v", player, turn, want, move)
			}
			for _, other := range move.RunnersUp {
				if !fits(other.Value, other.CollapseChance) {
					t.Errorf("%s, move %d has the runner-up %+v", player, turn, other)
				}
			}
		}
	}
	if text := succeed(t, "play", "m.npz", "--explain"); !strings.Contains(text, " chance of a collapse            0.67 %") || !strings.Contains(text, "over 99 %") {
		t.Errorf("got %s", text)
	}
}

func TestARecordKeepsTheChanceOfCollapse(t *testing.T) {
	t.Chdir(t.TempDir())
	saveCautiousModel(t, "m.npz")
	if live := succeed(t, "play", "m.npz", "--json", "--record=game.json"); succeed(t, "play", "--replay=game.json", "--json") != live {
		t.Errorf("the replay differs from %s", live)
	}
	for _, source := range []string{"m.npz", "--replay=game.json"} {
		if text := succeed(t, "play", source); !strings.Contains(text, "It puts the chance of a collapse at 0.67 %.") {
			t.Errorf("%s gave %s", source, text)
		}
	}
	record, err := os.ReadFile("game.json")
	if err == nil {
		err = os.WriteFile("bad.json", bytes.Replace(record, []byte(`"collapse_chance":0`), []byte(`"collapse_chance":7`), 1), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	refuse(t, "not from 0 to 1", "play", "--replay=bad.json")
}

func TestAPlayerWithoutACollapseNetworkStatesNoChance(t *testing.T) {
	for _, player := range []string{"loosest", "testdata/3eca609/zero.npz", "--replay=testdata/3eca609/fast-game.json"} {
		if text := succeed(t, "play", player) + succeed(t, "play", player, "--json"); strings.Contains(text, "chance") {
			t.Errorf("%s gave %s", player, text)
		}
	}
}
