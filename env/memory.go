package env

import (
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// One reading of a noisy gauge cannot tell a loose block from a loaded one, but
// the mean of a game's readings can. python/src/jenga/_memory.py is the same in numpy.

// A tapSum adds up the readings of one block.
type tapSum struct {
	taps  float64 // N
	above float64 // the blocks that lay above it at each
	count float64
}

// A scatter adds up how far readings fell from what was expected of them.
type scatter struct {
	sum   float64 // N
	count float64
}

// lightTap, in newtons, is the mean under which a block's readings vary by the gauge's noise alone.
var lightTap = 4 * senses.UnloadedTap

// add takes one reading into a block's sum and the gauge's scatter.
func (t *tapSum) add(tap float64, above int, s *scatter) {
	tap = float64(float32(tap)) // as other programs get it
	switch {
	case t.count == 0 && tap < 0: // only noise gives such a reading
		s.sum, s.count = s.sum-tap, s.count+1
	case t.count > 0 && t.taps < lightTap*t.count:
		s.sum, s.count = s.sum+math.Abs(tap-t.taps/t.count)*math.Sqrt(t.count/(t.count+1)), s.count+1
	}
	t.taps, t.above, t.count = t.taps+tap, t.above+float64(above), t.count+1
}

// sumTaps adds this turn's taps to the sums of the earlier turns.
func (o *Observation) sumTaps() {
	above := 0
	for i, pattern := range slices.Backward(o.Board) {
		for slot, tap := range o.Layers[i].Taps {
			if pattern.Has(slot) {
				o.Layers[i].sums[slot].add(tap, above, &o.scatter)
			}
		}
		above += pattern.Count()
	}
}

// An Average is an observation whose taps are their means over the game so far,
// scaled so that they add up to those of typical blocks.
type Average struct {
	Observation
	// Noise is the gauge's standard deviation in newtons, as the readings suggest it.
	Noise float64
	// Grip is the readings' total over that of typical blocks. Rough or heavy blocks raise it.
	Grip float64
}

// Of makes a the average of o, and reuses its memory.
func (a *Average) Of(o *Observation) {
	layers := append(a.Layers[:0], o.Layers...)
	a.Observation = *o
	a.Layers = layers
	a.sumTaps()
	a.Noise = math.Sqrt(math.Pi/2) * a.scatter.sum / max(1, a.scatter.count) // a normal σ from its mean deviation

	var felt, expected float64
	for i, pattern := range a.Board {
		for slot, sum := range a.Layers[i].sums {
			if pattern.Has(slot) {
				felt += sum.taps / sum.count
				expected += senses.UnloadedTap * (1 + 2*sum.above/sum.count/float64(pattern.Count()))
			}
		}
	}
	a.Grip = min(max(felt/expected, 0.25), 4)
	for i, pattern := range a.Board {
		for slot, sum := range a.Layers[i].sums {
			if pattern.Has(slot) {
				a.Layers[i].Taps[slot] = sum.taps / sum.count / a.Grip
			}
		}
	}
}

// shareOfWeight converts a scaled tap of the block at a spot to its part of the weight above, which noise may take below 0.
func (a *Average) shareOfWeight(s sim.Spot, tap float64) float64 {
	return (tap - senses.UnloadedTap) / a.wholeLoad(s)
}

// wholeLoad returns what all the weight above would add to a block's tap.
func (a *Average) wholeLoad(s sim.Spot) float64 {
	sum := a.Layers[s.Layer()].sums[s.Slot()]
	return 2 * senses.UnloadedTap * max(1, sum.above/sum.count)
}

// layerSpread is the standard deviation of the total of a layer's shares, which comes of uneven friction.
const layerSpread = 0.15

// Share estimates the part of the weight above that a block carries, with its standard error.
// The shares of a layer must add up to about 1, so its neighbours' readings correct its own.
func (a *Average) Share(s sim.Spot) (share, standardError float64) {
	layer, excess := &a.Layers[s.Layer()], -1.0
	for slot, tap := range layer.Taps {
		if a.Board[s.Layer()].Has(slot) {
			excess += a.shareOfWeight(sim.SpotAt(s.Layer(), slot), tap)
		}
	}
	own := a.Noise / a.Grip / a.wholeLoad(s)
	variance := own * own / layer.sums[s.Slot()].count
	gain := variance / (float64(a.Board[s.Layer()].Count())*variance + layerSpread*layerSpread)
	return a.shareOfWeight(s, layer.Taps[s.Slot()]) - gain*excess, math.Sqrt(variance * (1 - gain))
}
