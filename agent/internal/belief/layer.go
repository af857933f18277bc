package belief

import (
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/sim"
)

// maxReadings bounds the work for each layer.
const maxReadings = 5

// A layer holds the guesses of three blocks, also of those that have gone, and
// all that has been sensed of them.
type layer struct {
	blocks   [sim.Slots]guess
	readings []reading
	state
}

// A state is what follows from the guesses.
type state struct {
	loads [maxReadings][sim.Slots]float64 // N, for each reading
	slope float64                         // of the layer's top against its bottom, now
	shift float64                         // m by which the tower's lean moves the centre of load
	fit   float64                         // likelihood of the readings
}

func (l *layer) add(r reading, gauge float64) {
	if last := len(l.readings) - 1; last >= 0 && l.readings[last].resembles(&r, gauge) {
		l.readings[last].merge(&r)
		return
	}
	if len(l.readings) == maxReadings {
		// Drop the slightest, but never the first: only that may have all three blocks.
		slightest := 1
		for i := 2; i < maxReadings; i++ {
			if l.readings[i].turns < l.readings[slightest].turns {
				slightest = i
			}
		}
		l.readings = slices.Delete(l.readings, slightest, slightest+1)
	}
	l.readings = append(l.readings, r)
}

// solveLoads returns the loads and the slope in one reading, with the centre of load moved by shift.
func (l *layer) solveLoads(r *reading, shift float64) ([sim.Slots]float64, float64) {
	var store [2 * sim.Slots]edge
	edges := store[:0]
	for slot := range l.blocks {
		if g := &l.blocks[slot]; r.pattern.Has(slot) {
			edges = append(edges, edge{r.centres[slot] - g.Width/2, g.Thickness, slot}, edge{r.centres[slot] + g.Width/2, g.Thickness, slot})
		}
	}
	if len(edges) == 0 || r.weight == 0 {
		return [sim.Slots]float64{}, 0
	}
	return solveLoads(edges, r.weight, r.loadCentre+shift)
}

// findSlope leaves out the lean, which would otherwise depend on itself.
func (l *layer) findSlope() { _, l.slope = l.solveLoads(&l.readings[len(l.readings)-1], 0) }

func (l *layer) findLoads() {
	for i := range l.readings {
		l.loads[i], _ = l.solveLoads(&l.readings[i], l.shift)
	}
}

// margin returns how far inside the layer's nearer edge the weight above it now bears.
func (l *layer) margin() float64 {
	r := &l.readings[len(l.readings)-1]
	low, high := math.Inf(1), math.Inf(-1)
	for slot, centre := range r.centres {
		if half := l.blocks[slot].Width / 2; r.pattern.Has(slot) {
			low, high = min(low, centre-half), max(high, centre+half)
		}
	}
	return min(r.loadCentre-low, high-r.loadCentre)
}

// roughness returns the root of each block's friction. Two blocks rub with the product of theirs.
func (l *layer) roughness() [sim.Slots]float64 {
	return [sim.Slots]float64{math.Sqrt(l.blocks[0].Friction), math.Sqrt(l.blocks[1].Friction), math.Sqrt(l.blocks[2].Friction)}
}

// The errors of the layer model against the engine: in any tap, as a ratio, and
// in a loaded block's share of the weight.
const tapError, shareError = 0.02, 0.008

// likelihood returns how well layer i's loads explain its readings.
func (c *chain) likelihood(i int) float64 {
	l := &c.layers[i]
	own := l.roughness()
	var over, under [sim.Slots]float64
	if i > 0 {
		under = c.layers[i-1].roughness()
	}
	if i+1 < len(c.layers) {
		over = c.layers[i+1].roughness()
	}
	misfit := 1.0
	for k := range l.readings {
		r := &l.readings[k]
		top, bottom := dot(over, r.above), dot(under, r.below)
		variance := c.noise*c.noise/r.turns + tapError*tapError
		for slot, load := range l.loads[k] {
			if hint := r.hints[slot]; hint != nil {
				misfit *= hint.misfit(load, r.weight)
			}
			felt, weight := r.taps[slot], l.blocks[slot].Weight()
			if felt == 0 {
				continue
			}
			if i == 0 {
				bottom = own[slot] // against the table
			}
			tap := own[slot] * (load*top + (load+weight)*bottom)
			// A loose block's tap is exact; the loads of the others are not.
			slack := shareError * r.weight * max(0, felt-weight/2) / (felt * felt)
			gauge := 2 * c.gauge / (tap + math.Abs(felt)) // as a ratio, like the other errors
			misfit *= tapMisfit(tap, felt, variance+slack*slack+gauge*gauge/r.turns)
		}
	}
	return 1 / (misfit * misfit * misfit)
}

func dot(a, b [sim.Slots]float64) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// tapMisfit, cubed, is the inverse of Student's density with five degrees of
// freedom. Its heavy tails forgive what the layer model cannot explain.
func tapMisfit(tap, felt, variance float64) float64 {
	off := 2 * (tap - felt) / (tap + math.Abs(felt)) // nearly the logarithm of their ratio
	return 1 + off*off/(5*variance)
}
