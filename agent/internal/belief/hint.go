package belief

import (
	"math"

	"github.com/jenga-alpha/jenga/sim"
)

// A Feel is what is known of a block without a measured tap.
type Feel uint8

// A block is Loose if it carries under a twentieth of the weight above it.
const (
	Unknown Feel = iota
	Loose
	Tight
)

// A Hint is what a person at a real table knows of a block.
type Hint struct {
	// Block holds the measured properties, and 0 for the others.
	Block sim.Block
	Feel  Feel
	// TightOdds, unless 0, is by how many times other signs favour the block being tight.
	TightOdds float64
}

func feelUnder(load, weight float64) Feel {
	const looseShare = 0.05
	if load <= looseShare*weight {
		return Loose
	}
	return Tight
}

// misfit, cubed, is the odds against the hint for a block under this load.
func (h *Hint) misfit(load, weight float64) float64 {
	const mistaken = 20
	switch feel := feelUnder(load, weight); {
	case h.Feel != Unknown && h.Feel != feel:
		return mistaken
	case h.TightOdds > 0 && feel == Loose:
		return math.Cbrt(h.TightOdds)
	}
	return 1
}

// FeelOf returns how a block of an engine's tower feels.
func FeelOf(e sim.Engine, s sim.Spot) Feel {
	weight := 0.0
	for slot := range sim.Slots {
		weight += e.Load(sim.SpotAt(s.Layer(), slot))
	}
	return feelUnder(e.Load(s), weight)
}
