package sim_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/sim"
)

func TestSetsAreLaidByTheirWidth(t *testing.T) {
	for _, c := range []struct {
		sizes [][2]float64 // length and width in mm
		pitch float64
		fault string
	}{
		{sizes: [][2]float64{{77, 24.4}, {77.5, 25.3}}, pitch: 25.5},
		{sizes: [][2]float64{{80, 0}}, pitch: 25.5},
		{sizes: [][2]float64{{60, 20}}, pitch: 20.4},
		{sizes: [][2]float64{{81, 26}}, pitch: 26.52},
		{sizes: [][2]float64{{150, 0}}, pitch: 51},
		{sizes: [][2]float64{{75, 24}, {75, 26}}, pitch: 26},
		{sizes: [][2]float64{{75, 15}}, fault: "three side by side are 45 mm wide"},
		{sizes: [][2]float64{{100, 50}}, fault: "no square tower"},
		{sizes: [][2]float64{{15, 5}}, fault: "5 mm wide"},
	} {
		var set []sim.Block
		for _, size := range c.sizes {
			set = append(set, sim.Block{Length: size[0] / 1e3, Width: size[1] / 1e3})
		}
		nominal, err := sim.NominalFor(set)
		if c.fault != "" {
			if err == nil || !strings.Contains(err.Error(), c.fault) {
				t.Errorf("%v: got %v, want %q", c.sizes, err, c.fault)
			}
		} else if _, y := (sim.Piece{Spot: 2, Block: nominal}).Centre(); err != nil || nominal.Validate() != nil || math.Abs(y*1e3-c.pitch) > 1e-6 {
			t.Errorf("%v: got %+v and %v, want a pitch of %g mm", c.sizes, nominal, err, c.pitch)
		}
	}
}

// unevenTower returns a tower of the seed's blocks, made so many times as large.
func unevenTower(seed uint64, layers int, scale float64) sim.Tower {
	rng := rand.New(rand.NewPCG(seed, 0))
	blocks := make([]sim.Block, sim.Slots*layers)
	for i := range blocks {
		b := &blocks[i]
		*b = sim.Block{Length: 0.075 * scale, Width: 0.025 * scale, Thickness: (0.015 + 0.000175*rng.NormFloat64()) * scale, Friction: 0.3 + 0.2*rng.Float64()}
		b.Mass, b.Pitch = b.WoodMass(), sim.Pitch*scale
	}
	return sim.Stack(blocks)
}

// A tower s times as large, pulled √s times as fast, does the same with s³ times the force.
// Only the hand's 50 ms of gathering speed stay the same, so the pull is slow.
func TestLikeTowersBehaveAlike(t *testing.T) {
	inBothEngines(t, func(t *testing.T, build func(sim.Tower) sim.Engine) {
		for seed := range uint64(4) {
			play := func(scale float64) (fell bool, measures [4]float64) {
				e, cube := build(unevenTower(seed, 5, scale)), scale*scale*scale
				p := sim.Pull{Spot: sim.Spot(3 + seed), Direction: 1, Speed: 0.04 * math.Sqrt(scale), Aim: degree}
				tap, outcome := e.Tap(p.Spot), pull(t, e, p)
				top, _ := e.Pose(14)
				return outcome.Collapsed, [...]float64{tap / cube, outcome.EarlyForce / cube, top.Centre.Y / scale * 10, top.Centre.Z / scale}
			}
			wantFell, want := play(1)
			for _, scale := range []float64{0.6, 2} {
				fell, got := play(scale)
				for i := range got {
					if fell != wantFell || !fell && !(math.Abs(got[i]-want[i]) < 0.002+0.03*math.Abs(want[i])) {
						t.Fatalf("tower %d at scale %g: fell %v with %.4f, want %v with %.4f", seed, scale, fell, got, wantFell, want)
					}
				}
			}
		}
	})
}

func TestBlocksOfTwoSetsMakeNoTower(t *testing.T) {
	tower := unevenTower(1, 2, 1)
	stranger := unevenTower(1, 3, 2)[6]
	if append(tower, stranger).Validate() == nil {
		t.Error("the tower is valid")
	}
	inBothEngines(t, func(t *testing.T, build func(sim.Tower) sim.Engine) {
		if _, err := build(tower).Place(stranger); err == nil {
			t.Error("the block was placed")
		}
	})
}
