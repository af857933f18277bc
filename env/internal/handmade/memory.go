package handmade

import (
	"math"

	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

const (
	// memoryTurns is about how many turns a tap is remembered. Loads drift as
	// the tower's balance changes, so older taps would mislead.
	memoryTurns = 8
	// surprise, in standard deviations of the noise, is how far a tap must be
	// from the memory for the player to think that the load has changed.
	surprise = 3.5
)

// A Memory is what the player remembers of the blocks of one layer.
type Memory struct {
	meanTaps [sim.Slots]tapMean
	// thickness is the guess at each block that the players have moved, or 0.
	thickness [sim.Slots]float32
}

// A tapMean is the mean of a block's recent taps. One tap alone would let
// a tight block pass for a light one on some turn or other.
type tapMean struct {
	// excess is the tap beyond that of a block which carries nothing, for each
	// block above: it stays the same while other blocks come and go.
	excess float32
	turns  float32
}

func (r tapMean) tap(above int) float64 {
	return senses.UnloadedTap * (1 + float64(r.excess)*float64(max(above, 1)))
}

// with adds a tap, felt under so many blocks with the given noise.
func (r tapMean) with(tap float64, above int, noise float64) tapMean {
	if !(math.Abs(math.Log(tap/r.tap(above))) < surprise*noise) {
		r = tapMean{}
	}
	excess := float32((tap/senses.UnloadedTap - 1) / float64(max(above, 1)))
	r.turns = min(r.turns+1, memoryTurns)
	r.excess += (excess - r.excess) / r.turns
	return r
}

// AddTaps adds one turn's taps, felt under so many blocks with the given noise.
func (m *Memory) AddTaps(taps [sim.Slots]float64, above int, noise float64) {
	for slot, tap := range taps {
		if tap > 0 {
			m.meanTaps[slot] = m.meanTaps[slot].with(tap, above, noise)
		} else {
			m.meanTaps[slot] = tapMean{}
		}
	}
}

// ForgetTaps is for when the loads may have changed.
func (m *Memory) ForgetTaps() { m.meanTaps = [sim.Slots]tapMean{} }

// steadyTaps returns the remembered taps of a layer under so many blocks, or
// the present ones where there is no memory.
func (l *Layer) steadyTaps(above int) [sim.Slots]float64 {
	taps := l.Taps
	for slot, r := range l.meanTaps {
		if r.turns > 1 {
			taps[slot] = r.tap(above)
		}
	}
	return taps
}
