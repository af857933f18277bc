package sim_test

import (
	"math"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/rigid"
	"github.com/jenga-alpha/jenga/sim/statics"
)

const degree = math.Pi / 180

// inBothEngines runs a test with each mechanical engine's way to build a tower.
func inBothEngines(t *testing.T, test func(t *testing.T, build func(sim.Tower) sim.Engine)) {
	t.Helper()
	for name, build := range map[string]func(sim.Tower) (sim.Engine, error){
		"statics": func(tower sim.Tower) (sim.Engine, error) { return statics.New(tower) },
		"rigid":   func(tower sim.Tower) (sim.Engine, error) { return rigid.New(tower) },
	} {
		t.Run(name, func(t *testing.T) {
			test(t, func(tower sim.Tower) sim.Engine {
				e, err := build(tower)
				if err != nil {
					t.Fatal(err)
				}
				return e
			})
		})
	}
}

func pull(t *testing.T, e sim.Engine, p sim.Pull) sim.Outcome {
	t.Helper()
	outcome, err := e.Pull(p)
	if err != nil {
		t.Fatalf("%+v: %v", p, err)
	}
	return outcome
}

// looseCentre returns four layers, of which the second has a thin centre block.
func looseCentre() sim.Tower {
	tower := sim.Stack(slices.Repeat([]sim.Block{sim.NominalBlock()}, 12))
	tower[4].Thickness -= 0.0003
	return tower
}

// The rear corner leaves the layer after one length, which is length × tan(aim)
// to the side. It takes the neighbour's end that far, less the gap between them.
func TestOffLinePullShovesTheNeighbourOutOfItsWay(t *testing.T) {
	inBothEngines(t, func(t *testing.T, build func(sim.Tower) sim.Engine) {
		for _, aim := range []float64{0.3, -0.55, 1, -2, 3} {
			for _, direction := range []int{1, -1} {
				e := build(looseCentre())
				pull(t, e, sim.Pull{Spot: 4, Direction: direction, Aim: aim * degree})
				side := -float64(direction) * math.Copysign(1, aim) // of x, for the block lies along y
				after := e.Tower(nil)
				at, _ := after.Find(sim.Spot(4 + side))
				o := after[at].Offset
				got := side * (o.X - float64(direction)*0.0375*o.Yaw)
				want := max(0, 0.075*math.Tan(math.Abs(aim)*degree)-0.0005)
				if !(math.Abs(got-want) <= 0.00015) {
					t.Errorf("aim %g°, direction %d: the neighbour's end moved %.2f mm, want %.2f", aim, direction, got*1e3, want*1e3)
				}
			}
		}
	})
}

func TestHandCopesWithItsLimits(t *testing.T) {
	inBothEngines(t, func(t *testing.T, build func(sim.Tower) sim.Engine) {
		for _, p := range []sim.Pull{{Speed: sim.MinSpeed, Aim: degree}, {Speed: sim.MaxSpeed, Aim: degree}} {
			p.Spot, p.Direction = 4, 1
			if pull(t, build(looseCentre()), p).Collapsed {
				t.Errorf("%+v felled the tower", p)
			}
		}
		for _, p := range []sim.Pull{{Speed: 3.1}, {Speed: 0.0009}, {Aim: -31 * degree}, {Aim: math.NaN()}} {
			p.Spot, p.Direction = 4, 1
			if _, err := build(looseCentre()).Pull(p); err == nil {
				t.Errorf("%+v was accepted", p)
			}
		}
	})
}
