package belief

import (
	"math"
	"testing"

	"github.com/jenga-alpha/jenga/sim"
)

func TestTheLayerModelFollowsTheLeverRule(t *testing.T) {
	for _, tc := range []struct {
		mm, want [sim.Slots]float64
	}{
		{[3]float64{15, 15.5, 15}, [3]float64{0, 1, 0}},
		// On the outer edge of the thin side, at 38 mm, and the inner edge of the thick one, at 13.
		{[3]float64{15, 14, 15.5}, [3]float64{13. / 51, 0, 38. / 51}},
		{[3]float64{14, 15, 15.5}, [3]float64{0, 13 / 25.5, 12.5 / 25.5}},
	} {
		var edges []edge
		for slot, mm := range tc.mm {
			centre := float64(slot-1) * sim.Pitch
			edges = append(edges, edge{centre - 0.0125, mm / 1e3, slot}, edge{centre + 0.0125, mm / 1e3, slot})
		}
		got, _ := solveLoads(edges, 1, 0)
		for slot := range got {
			if !(math.Abs(got[slot]-tc.want[slot]) < 1e-6) {
				t.Errorf("%v mm: loads %v, want %v", tc.mm, got, tc.want)
			}
		}
	}
}
