package belief

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A reading is what was sensed of one layer, over some turns in which it hardly
// changed. Places are in metres along the layer's cross axis.
type reading struct {
	pattern    env.Pattern
	centres    [sim.Slots]float64
	weight     float64 // N of all above
	loadCentre float64 // where that weight bears, but for the tower's lean
	taps       [sim.Slots]float64
	hints      [sim.Slots]*Hint // nil for none
	// above and below are the shares of the crossing blocks that it rubs on.
	above, below [sim.Slots]float64
	turns        float64
}

// read returns a reading of each layer.
func (c *chain) read(o *env.Observation, hints map[sim.Spot]Hint) []reading {
	readings := make([]reading, len(o.Board))
	var weight float64
	var moment r2.Vec
	for i, pattern := range slices.Backward(o.Board) {
		sensed, r := &o.Layers[i], &readings[i]
		across := acrossAxis(i, sensed, pattern)
		*r = reading{pattern: pattern, weight: weight, loadCentre: r2.Dot(across, moment) / max(weight, 1e-9), taps: sensed.Taps, turns: 1}
		if i > 0 {
			r.below = o.Shares(i - 1)
		}
		if i+1 < len(o.Board) {
			r.above = o.Shares(i + 1)
		}
		for slot, offset := range sensed.Offsets {
			if !pattern.Has(slot) {
				continue
			}
			spot, g := sim.SpotAt(i, slot), &c.layers[i].blocks[slot]
			var centre r2.Vec
			centre.X, centre.Y = sim.Piece{Spot: spot, Offset: offset}.Centre()
			r.centres[slot] = r2.Dot(across, centre)
			if hint, given := hints[spot]; given {
				r.hints[slot] = &hint
			}
			own := c.prior.median(mass) * sim.Gravity
			if g.measured[mass] {
				own = g.Weight()
			}
			weight, moment = weight+own, r2.Add(moment, r2.Scale(own, centre))
		}
	}
	return readings
}

// acrossAxis returns the direction in which a layer's slots rise.
func acrossAxis(layer int, sensed *env.SensedLayer, pattern env.Pattern) r2.Vec {
	yaw := 0.0
	for _, offset := range sensed.Offsets {
		yaw += offset.Yaw / float64(max(1, pattern.Count()))
	}
	sin, cos := math.Sincos(yaw)
	if layer%2 == 0 {
		return r2.Vec{X: -sin, Y: cos}
	}
	return r2.Vec{X: cos, Y: sin}
}

// resembles reports whether two readings are of nearly the same loads, for a gauge with that noise in newtons.
func (r *reading) resembles(other *reading, gauge float64) bool {
	const sameCentre, sameTap = 0.001, 1.6 // m, ratio
	for slot, tap := range r.taps {
		moved := (r.centres[slot] - r.loadCentre) - (other.centres[slot] - other.loadCentre)
		if r.pattern.Has(slot) && math.Abs(moved) > sameCentre || max(tap, other.taps[slot]) > sameTap*max(0, min(tap, other.taps[slot]))+4*gauge {
			return false
		}
	}
	return r.pattern == other.pattern
}

// merge averages a later reading into r.
func (r *reading) merge(later *reading) {
	r.turns++
	mix := func(mean *float64, x float64) { *mean += (x - *mean) / r.turns }
	mix(&r.weight, later.weight)
	mix(&r.loadCentre, later.loadCentre)
	for slot := range sim.Slots {
		mix(&r.centres[slot], later.centres[slot])
		mix(&r.taps[slot], later.taps[slot])
		mix(&r.above[slot], later.above[slot])
		mix(&r.below[slot], later.below[slot])
	}
}
