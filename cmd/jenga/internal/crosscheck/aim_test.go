package crosscheck_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/cases/reference"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

// Each turn of loosest's games, some block that its layer can spare is pulled 0.5° to 3° off line.
func TestEnginesAgreeOnOffLinePulls(t *testing.T) {
	type tally struct {
		pulls, alike, falls int
		shifts, errors      []float64
	}
	byFeel, config := map[bool]*tally{true: {}, false: {}}, env.DefaultConfig()
	config.Layers = *aimedLayers
	for i, seed := range evaluate.Seeds(env.Evaluation, 1, *games/4) {
		game := must(must(env.New(config)).NewGame(seed))
		player, rng := must(must(players.Open("loosest")).New(env.Zero)), rand.New(rand.NewPCG(2, uint64(i)))
		for !game.Over() {
			o := game.Observation()
			if take := game.Moves()[rng.IntN(len(game.Moves()))].Take; o.Board.HoldsWithout(take) {
				pull := sim.Pull{Spot: take, Direction: 1 - 2*rng.IntN(2), Aim: math.Copysign(0.5+2.5*rng.Float64(), rng.NormFloat64()) * math.Pi / 180}
				tower, sum := game.Reveal().Tower(nil), byFeel[o.Loose(take)]
				fell, got := reference.Shove(t, must(physics.Options{}.New(physics.Statics, tower)), pull)
				wantFell, want := reference.Shove(t, must(physics.Options{}.New(physics.Rigid, tower)), pull)
				sum.pulls, sum.alike, sum.falls = sum.pulls+1, sum.alike+count(fell == wantFell), sum.falls+count(wantFell)
				if !fell && !wantFell && max(got, want) > 0.1 {
					sum.shifts, sum.errors = append(sum.shifts, want), append(sum.errors, math.Abs(got-want))
				}
			}
			if _, _, err := game.Play(must(player.Choose(o, game.Moves(), rng)).Candidate); err != nil {
				t.Fatal(err)
			}
		}
	}
	for loose, name := range map[bool]string{true: "loose", false: "loaded"} {
		sum := byFeel[loose]
		expect(t, name+" blocks with the same verdict", sum.alike, sum.pulls, 0.9)
		slices.Sort(sum.shifts)
		slices.Sort(sum.errors)
		n := len(sum.shifts)
		t.Logf("rigid fell %d times; %d neighbours moved, by a median of %.2f mm; the engines differ by %.2f mm, and one time in ten by over %.2f",
			sum.falls, n, sum.shifts[n/2], sum.errors[n/2], sum.errors[n*9/10])
		// A loaded block drags its neighbours as well, and the engines differ more on that.
		if most := map[bool]float64{true: 0.2, false: 0.33}[loose]; sum.errors[n/2] > most*sum.shifts[n/2] {
			t.Errorf("the engines differ by over %.0f %% on how far the neighbours of %s blocks move", 100*most, name)
		}
	}
}
