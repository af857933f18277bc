package env

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

// checkSpread compares a sample of some thousands with a normal distribution about 0.
func checkSpread(t *testing.T, name string, sample []float64, want float64) {
	t.Helper()
	if mean, sd := stat.MeanStdDev(sample, nil); !(math.Abs(mean) < 0.08*want && math.Abs(sd/want-1) < 0.06) {
		t.Errorf("%s has mean %.3g and standard deviation %.3g; want 0 and %.3g", name, mean, sd, want)
	}
}

func TestSensorNoiseHasItsStatedSizeAndLeavesTheTowerAlone(t *testing.T) {
	clean := configOf(Zero, physics.Statics, 18)
	noisy := clean
	noisy.GaugeNoise, noisy.CameraNoise = 0.5, 0.4
	var taps, xs, ys, yaws []float64
	for index := range uint64(40) {
		exact, g := deal(clean, index), deal(noisy, index)
		if !reflect.DeepEqual(exact.tower, g.tower) {
			t.Fatal("the noise changed the tower")
		}
		for i, layer := range g.seen.Layers {
			for slot, offset := range layer.Offsets {
				taps = append(taps, layer.Taps[slot]-exact.seen.Layers[i].Taps[slot])
				xs, ys, yaws = append(xs, offset.X), append(ys, offset.Y), append(yaws, offset.Yaw)
			}
		}
	}
	checkSpread(t, "the error of a tap", taps, 0.5)
	checkSpread(t, "x", xs, 0.0004)
	checkSpread(t, "y", ys, 0.0004)
	checkSpread(t, "yaw", yaws, 0.00754) // two ends, 75 mm apart
}

func TestTheArmErrsByItsSettingsAndTheRecordSaysHow(t *testing.T) {
	c := configOf(Zero, physics.Ideal, 18)
	c.AimError, c.SpeedSpread = 2, 0.3
	var aims, speeds []float64
	for index := range uint64(50) {
		g := deal(c, index)
		for _, m := range g.Moves() {
			pull := g.pull(m.Take, 1)
			aims, speeds = append(aims, pull.Aim*180/math.Pi), append(speeds, math.Log(pull.Speed/0.075))
		}
	}
	checkSpread(t, "the aim", aims, 2)
	checkSpread(t, "the logarithm of the speed", speeds, 0.3)

	g := deal(c, 0)
	engine, record := &watchedEngine{Engine: g.engine}, NewRecord(g)
	g.engine = engine
	play(t, g, 0)
	record.Add(g, nil, nil)
	if made, stored := engine.pull, record.Pull(record.Moves[0]); made.Aim == 0 || math.Abs(made.Aim-stored.Aim)+math.Abs(made.Speed-stored.Speed) > 1e-7 {
		t.Errorf("the pull was %+v, and the record says %+v", made, stored)
	}
}

func TestTheWorstArmStillMakesValidPulls(t *testing.T) {
	for _, speed := range []float64{5, 1000} {
		c := configOf(Zero, physics.Ideal, 100)
		c.PullSpeed, c.AimError, c.SpeedSpread = speed, 10, 1
		g := must(must(New(c)).Varied(func() float64 { return 4 }, 4).NewGame(Seed{}))
		for _, m := range g.Moves() {
			if err := g.pull(m.Take, 1).Validate(); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestEveryFeatureSetTakesReadingsBelowZero(t *testing.T) {
	for _, set := range featureSets {
		c := configOf(map[bool]Rules{false: Zero, true: Solo}[set.places], physics.Statics, 6)
		c.Features, c.GaugeNoise, c.CameraNoise = set.id(), 1, 1
		g := deal(c, 0)
		if !slices.ContainsFunc(g.seen.Layers, func(l SensedLayer) bool { return slices.Min(l.Taps[:]) < 0 }) {
			t.Fatal("no reading is below zero")
		}
		for turn := 0; turn < 3 && !g.Over(); turn++ {
			if err := checkFinite(g); err != nil {
				t.Fatalf("%s: %v", set.id(), err)
			}
			play(t, g, len(g.Moves())-1-turn*sim.Slots)
		}
	}
}

func TestAVariedGameScalesFrictionAndNoise(t *testing.T) {
	c := configOf(Zero, physics.Statics, 5)
	c.GaugeNoise = 0.5
	varied := must(must(New(c)).Varied(func() float64 { return 0 }, 1.5).NewGame(Seed{}))
	c.GaugeNoise = 0
	for i, layer := range deal(c, 0).seen.Layers {
		for slot, tap := range layer.Taps {
			if got := varied.seen.Layers[i].Taps[slot]; math.Abs(got/tap-1.5) > 1e-9 {
				t.Fatalf("a tap of %v N became %v", tap, got)
			}
		}
	}
}
