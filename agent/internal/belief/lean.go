package belief

import (
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A leanModel adds up the layers' slopes. Each tilts all that stands on it, which
// moves the centre of load on every parallel layer, and is seen under rules that place.
type leanModel struct {
	counts []float64    // of blocks in each layer
	seen   [][2]float64 // each layer's lean along y and x, or nil
	leans  []float64
}

func (m *leanModel) observe(o *env.Observation) {
	m.counts, m.seen, m.leans = m.counts[:0], nil, make([]float64, len(o.Board))
	for i, pattern := range o.Board {
		m.counts = append(m.counts, float64(pattern.Count()))
		if lean := o.Layers[i].Lean; o.Rules.Places() {
			m.seen = append(m.seen, [2]float64{lean.Y, lean.X})
		}
	}
}

// propagate sets the shift of the even or the odd layers from their slopes.
func (m *leanModel) propagate(layers []layer, parity int) {
	height := sim.NominalBlock().Thickness
	var tilt, lean float64
	for i := range layers {
		lean -= tilt * height / 2
		m.leans[i] = lean
		lean -= tilt * height / 2
		if i%2 == parity {
			tilt += layers[i].slope
		}
	}
	var count, sum float64
	for i := len(layers) - 1; i >= 0; i-- {
		if i%2 == parity && count > 0 {
			layers[i].shift = sum/count - m.leans[i]
		}
		count, sum = count+m.counts[i], sum+m.counts[i]*m.leans[i]
	}
}

// likelihood returns how well the last propagation explains the leans that were seen.
func (m *leanModel) likelihood(parity int) float64 {
	const tolerance = 0.001 // m
	misfit := 1.0
	for i := parity; i < len(m.seen); i += 2 {
		off := (m.leans[i] - m.seen[i][parity]) / tolerance
		misfit *= 1 + off*off/5
	}
	return 1 / (misfit * misfit * misfit)
}
