package env

import (
	"math"
	"testing"

	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

// trueShare returns the part of the weight above that a block carries.
func trueShare(g *Game, s sim.Spot) float64 {
	total := 0.0
	for slot := range sim.Slots {
		total += g.engine.Load(sim.SpotAt(s.Layer(), slot))
	}
	return g.engine.Load(s) / total
}

func TestTheAverageFindsTheNoiseTheFrictionAndTheLooseBlocks(t *testing.T) {
	const games, turns = 20, 8
	for _, tc := range []struct{ noise, friction float64 }{{0.2, 1}, {0.5, 0.7}, {1, 1.4}} {
		c := configOf(Zero, physics.Statics, 18)
		c.GaugeNoise = tc.noise
		e := must(New(c)).Varied(func() float64 { return 1 }, tc.friction)
		var noise, grip float64
		var misses []float64 // of the loose blocks' shares, in standard errors
		for index := range uint64(games) {
			g := must(e.NewGame(Seed{Index: index}))
			for range turns {
				loosest := 0
				for i, m := range g.Moves() {
					if trueShare(g, m.Take) < trueShare(g, g.Moves()[loosest].Take) {
						loosest = i
					}
				}
				play(t, g, loosest)
			}
			var a Average
			a.Of(g.Observation())
			noise, grip = noise+a.Noise/games, grip+a.Grip/games
			for _, m := range g.Moves() {
				if share, standardError := a.Share(m.Take); trueShare(g, m.Take) < 0.001 {
					misses = append(misses, share/standardError)
				}
			}
		}
		squares := 0.0
		for _, miss := range misses {
			squares += miss * miss / float64(len(misses))
		}
		if math.Abs(noise/tc.noise-1) > 0.1 || math.Abs(grip/tc.friction-1) > 0.05 || !(math.Abs(math.Sqrt(squares)-1) < 0.2) {
			t.Errorf("%+v: noise %.3f N, grip %.3f, and loose blocks are off by %.2f standard errors", tc, noise, grip, math.Sqrt(squares))
		}
	}
}
