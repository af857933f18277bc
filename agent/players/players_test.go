package players

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// observe returns a board on which only the bottom layer has been tapped.
func observe(rules env.Rules, taps [3]float64, board ...env.Pattern) *env.Observation {
	o := &env.Observation{Position: env.Position{Rules: rules, Board: board}, Touch: true, Layers: make([]env.SensedLayer, len(board))}
	o.Layers[0].Taps = taps
	return o
}

var stop = env.Move{Take: -1}

func choose(kind Kind, o *env.Observation) env.Move {
	moves := o.Moves(nil)
	choice := must(must(kind.New(o.Rules)).Choose(o, moves, rand.New(rand.NewPCG(1, 1))))
	if choice.Candidate == env.Stop {
		return stop
	}
	return moves[choice.Candidate]
}

func take(s sim.Spot) env.Move { return env.Move{Take: s, Place: env.NoPlace} }

func TestBaselinesFollowTheirRules(t *testing.T) {
	const full = env.Full
	var untapped [3]float64
	for _, tc := range []struct {
		player string
		o      *env.Observation
		want   env.Move
	}{
		{"careful", observe(env.Zero, untapped, 0b101, 0b110, 0b010, full, full), take(5)},
		{"careful", observe(env.Zero, untapped, 0b101, full, full), stop},
		{"careful", observe(env.Solo, [3]float64{2, 0, 1}, 0b101, full, 0b011), env.Move{Take: 2, Place: 2}},
		{"sides", observe(env.Zero, untapped, full, 0b011, 0b010, full, full), take(3)},
		{"loosest", observe(env.Zero, [3]float64{1, 1, 0.07}, full, full, full), take(2)},
		{"loosest:0.5", observe(env.Zero, [3]float64{1, 2, 0}, 0b011, full, full), take(0)},
		{"loosest:0.2", observe(env.Zero, [3]float64{1, 2, 0}, 0b011, full, full), stop},
		// The block goes back on the side that it came from.
		{"loosest", observe(env.Solo, [3]float64{1, 1, 0.07}, full, full), env.Move{Take: 2, Place: 2}},
		// The centre slot is filled last, even where it would balance the tower best.
		{"loosest", observe(env.Solo, [3]float64{0.07, 1, 1}, full, full, 0b001), env.Move{Take: 0, Place: 2}},
	} {
		if got := choose(must(Open(tc.player)), tc.o); got != tc.want {
			t.Errorf("%s on %v: %v, want %v", tc.player, tc.o.Board, got, tc.want)
		}
	}
}

func TestAModelPlaysItsBestValueOrStops(t *testing.T) {
	names := must(env.NewEncoder("pull/1", env.Zero)).Names()
	weights := make([]float32, len(names))
	weights[slices.Index(names, "centre")] = 2
	layer := network.Layer{In: len(names), Out: 1, Weights: weights, Biases: []float32{-1}}
	m := &model.Model{Network: must(network.FromLayers([]network.Layer{layer}, nil)), Meta: model.Meta{FeatureSet: "pull/1", Features: names}}
	kind := FromModel("centres", m)
	for bottom, want := range map[env.Pattern]env.Move{env.Full: take(1), 0b101: stop} {
		if got := choose(kind, observe(env.Zero, [3]float64{}, bottom, env.Full, env.Full)); got != want {
			t.Errorf("on %v: %v, want %v", bottom, got, want)
		}
	}
	if _, err := kind.New(env.Classic); !fault.IsInput(err) {
		t.Errorf("other rules: %v", err)
	}
	m.Meta.FeatureSet = "pull/0"
	if _, err := kind.New(env.Zero); !fault.IsInput(err) {
		t.Errorf("another version of the features: %v", err)
	}
}

func TestAveragingOutlastsLoosestUnderANoisyGauge(t *testing.T) {
	c := env.DefaultConfig()
	c.GaugeNoise = 0.5
	e, means := must(env.New(c)), map[string]float64{}
	for _, name := range []string{"averaging", "loosest"} {
		for index := range uint64(20) {
			game, player := must(e.NewGame(env.Seed{Index: index})), must(must(Open(name)).New(env.Zero))
			for !game.Over() {
				if _, _, err := game.Play(must(player.Choose(game.Observation(), game.Moves(), nil)).Candidate); err != nil {
					t.Fatal(err)
				}
			}
			means[name] += game.Score() / 20
		}
	}
	if means["averaging"] < 180 || means["loosest"] > 150 {
		t.Errorf("the mean scores are %v", means)
	}
}
