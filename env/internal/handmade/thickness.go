package handmade

import "github.com/jenga-alpha/jenga/sim"

// A layer whose centre is its thickest block has two loose sides; any other has
// one loose block. So it pays to guess how thick each block is, and to remember
// the guess once the block is on top.

// In standard deviations from the mean: the usual block that is moved, and one
// that is too thin to be worth saving for a centre.
const usualThickness, thinThickness = -0.6, -0.8

// guessThickness returns how thick a block probably is, in standard deviations.
// The figures are the means of three normal draws, given the order that their
// taps reveal. Of a block that was moved before, the taps tell less that is new.
func guessThickness(slot int, shares [sim.Slots]float64, earlier float32) float64 {
	const lowCentre, bothSidesLow, oneSideLow, thinnerSide, thickest, news = -0.65, -0.42, -1.0, -0.2, 0.85, 0.7
	mix := func(loose, tight, load float64) float64 { return loose + (tight-loose)*load }
	guess := mix(lowCentre, 0, loaded(shares[slot]))
	if slot != centreSlot {
		other := loaded(shares[2-slot])
		guess = mix(mix(bothSidesLow, oneSideLow, other), mix(thickest, thinnerSide, other), loaded(shares[slot]))
	}
	if earlier != 0 {
		return float64(earlier) + news*guess
	}
	return guess
}

// Receive remembers how thick a block seems that is about to fill a slot of this
// layer. It comes from a slot of another, whose blocks have these shares.
func (m *Memory) Receive(slot int, from Memory, fromSlot int, shares [sim.Slots]float64) {
	m.thickness[slot] = float32(guessThickness(fromSlot, shares, from.thickness[fromSlot]))
}

// promise returns by how much a layer's centre should be thicker than its sides.
// Slots that are empty, or that nothing is known of, count as usual.
func promise(thickness [sim.Slots]float32) (lead float32) {
	for slot, weight := range [...]float32{-0.5, 1, -0.5} {
		if thickness[slot] != 0 {
			lead += weight * (thickness[slot] - usualThickness)
		}
	}
	return lead
}
