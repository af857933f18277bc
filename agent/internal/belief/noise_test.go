package belief_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jenga-alpha/jenga/agent/internal/belief"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// believe returns a new game of the true settings, and a belief about it that was given the stated ones.
func believe(t *testing.T, truth, stated *env.Env, index uint64) (*env.Game, *belief.Belief) {
	t.Helper()
	game, err := truth.NewGame(env.Seed{Index: index})
	if err != nil {
		t.Fatal(err)
	}
	b, err := belief.New(stated, rand.New(rand.NewPCG(index, 0)))
	if err != nil {
		t.Fatal(err)
	}
	b.Observe(game.Observation(), nil)
	return game, b
}

func TestBlocksThatSeemSurelyLooseToANoisyGaugeAreLoose(t *testing.T) {
	const draws = 16
	noisy := newEnv(t, func(c *env.Config) { c.Layers, c.GaugeNoise = 10, 0.5 })
	for name, stated := range map[string]*env.Env{"stated": noisy, "not stated": newEnv(t, func(c *env.Config) { c.Layers = 10 })} {
		var sure, wrong float64
		for index := range uint64(20) {
			game, b := believe(t, noisy, stated, index)
			var loose [24]int
			for range draws {
				engine := b.Game().Reveal()
				for s := range loose {
					if share(engine, sim.Spot(s)) < 0.05 {
						loose[s]++
					}
				}
			}
			for s, count := range loose {
				if count >= draws-1 {
					if sure++; share(game.Reveal(), sim.Spot(s)) > 0.25 {
						wrong++
					}
				}
			}
		}
		if t.Logf("noise %s: %v of %v are loaded", name, wrong, sure); sure < 10 || wrong > 0.05*sure {
			t.Error("the belief is too sure, or never is")
		}
	}
}

func TestACamerasNoiseDoesNotSetNeighboursAskew(t *testing.T) {
	noisy := newEnv(t, func(c *env.Config) { c.CameraNoise = 0.5 })
	_, b := believe(t, noisy, noisy, 0)
	tower, askew := b.Tower(), 0
	for i := 0; i < len(tower); i += sim.Slots {
		if math.Abs(tower[i].Offset.Yaw-tower[i+1].Offset.Yaw) > 1e-9 || math.Abs(tower[i+2].Offset.Yaw-tower[i+1].Offset.Yaw) > 1e-9 {
			askew++
		}
	}
	if askew > 1 {
		t.Errorf("%d of the 18 layers of a new tower are drawn askew", askew)
	}
}
