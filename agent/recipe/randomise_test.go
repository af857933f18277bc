package recipe

import (
	"fmt"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/env"
)

func TestTrainingGamesVaryInTheirStart(t *testing.T) {
	c := env.DefaultConfig()
	c.Rules, c.Physics = string(env.Classic), "ideal"
	game, err := env.New(c)
	if err != nil {
		t.Fatal(err)
	}
	task := Task{TrainLayers: []int{4, 5}, Opening: 2}
	heights, err := task.heights(game)
	if err != nil {
		t.Fatal(err)
	}
	starts := map[string]bool{}
	for index := range uint64(60) {
		dealt, err := task.trainingGame(heights, env.Seed{Index: index})
		if err != nil {
			t.Fatal(err)
		}
		seen, blocks := dealt.(*env.Game).Observation(), 0
		for _, layer := range seen.Board {
			blocks += layer.Count()
		}
		starts[fmt.Sprint(blocks, seen.Turn)] = true
	}
	if len(starts) != 2*3 {
		t.Errorf("the games start with these blocks and turns: %v", starts)
	}
}

func TestTrainingGamesVaryInNoiseAndFriction(t *testing.T) {
	c := env.DefaultConfig()
	c.Layers, c.GaugeNoise = 3, 0.5
	game, err := env.New(c)
	if err != nil {
		t.Fatal(err)
	}
	task := Task{TrainNoise: []float64{0, 2}, TrainFriction: []float64{0.5, 1.5}}
	var noises, frictions []float64
	for index := range uint64(100) {
		dealt, err := task.trainingGame([]*env.Env{game}, env.Seed{Index: index})
		if err != nil {
			t.Fatal(err)
		}
		g := dealt.(*env.Game)
		noises, frictions = append(noises, g.Env().Config().GaugeNoise), append(frictions, g.Reveal().Tower(nil)[0].Friction)
	}
	if slices.Min(noises) > 0.1 || slices.Max(noises) < 0.9 || slices.Max(noises) > 1 || slices.Min(frictions) > 0.22 || slices.Max(frictions) < 0.6 {
		t.Errorf("the noises were %.2f, and the frictions %.2f", noises, frictions)
	}
	for _, bad := range []Task{{TrainNoise: []float64{1}}, {TrainNoise: []float64{2, 1}}, {TrainFriction: []float64{0, 1}}} {
		if bad.checkFactors() == nil {
			t.Errorf("%v and %v passed", bad.TrainNoise, bad.TrainFriction)
		}
	}
}
