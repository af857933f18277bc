package reference

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/internal/cases"
	"github.com/jenga-alpha/jenga/sim"
)

// Shove makes a pull, and returns how far, in mm, it moved the farthest of the block's neighbours.
func Shove(t testing.TB, e sim.Engine, pull sim.Pull) (fell bool, shift float64) {
	t.Helper()
	if e.Collapsed() {
		return true, 0
	}
	before := e.Clone()
	outcome, err := e.Pull(pull)
	if err != nil {
		t.Fatal(err)
	}
	for slot := range sim.Slots {
		spot := sim.SpotAt(pull.Spot.Layer(), slot)
		from, _ := before.Pose(spot)
		if to, present := e.Pose(spot); present {
			shift = max(shift, 1e3*r3.Norm(r3.Sub(to.Centre, from.Centre)))
		}
	}
	return outcome.Collapsed, shift
}

// CompareAimed wants pulls that are off line to have MuJoCo's verdicts, and to move their neighbours as far.
func CompareAimed(t testing.TB, build cases.Builder) {
	pulls := read(t, "aimed", "")
	var shifts, shiftErrors []float64
	alike := 0
	for _, p := range pulls {
		e, err := build(p.Tower)
		if err != nil {
			t.Fatal(err)
		}
		fell, shift := Shove(t, e, p.Pull)
		if fell == p.Want.Collapsed {
			alike++
		}
		if !fell && !p.Want.Collapsed {
			shifts, shiftErrors = append(shifts, p.neighbourShift), append(shiftErrors, math.Abs(shift-p.neighbourShift))
		}
	}
	t.Logf("%d of %d verdicts alike; %d neighbours moved by a median of %.2f mm, with an error of %.2f mm", alike, len(pulls), len(shifts), median(shifts), median(shiftErrors))
	if !(float64(alike) >= 0.9*float64(len(pulls)) && median(shiftErrors) <= 0.15*median(shifts)) {
		t.Error("want the same verdict on 90 %, and the neighbour's shift within 15 %")
	}
}
