package belief

import (
	"math"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A chain is a Metropolis sampler of the posterior over towers, given the readings.
type chain struct {
	noise float64 // σ of the logarithm of a tap
	gauge float64 // σ in newtons that is added to it
	prior *prior
	rng   *rand.Rand

	layers  []layer
	lean    leanModel
	leanFit [2]float64 // likelihood of the seen leans, across the even layers and the odd
	saved   []state
	// pendingSweeps is how many more sweeps it needs to catch up with new evidence.
	pendingSweeps int
}

// Sweeps of a chain: at the start, for each observation, and between towers.
const firstSweeps, catchUpSweeps, drawSweeps = 30, 3, 4

func (c *chain) observe(o *env.Observation, hints map[sim.Spot]Hint) {
	for len(c.layers) < len(o.Board) {
		c.layers = append(c.layers, c.prior.drawLayer(c.rng))
	}
	for spot, hint := range hints {
		c.layers[spot.Layer()].blocks[spot.Slot()].fix(standard(hint.Block, c.prior.scale))
	}
	for i, r := range c.read(o, hints) {
		c.layers[i].add(r, c.gauge)
	}
	c.lean.observe(o)
	c.pendingSweeps = min(c.pendingSweeps+catchUpSweeps, firstSweeps)
}

// advance moves on to the next tower.
func (c *chain) advance() {
	c.refresh()
	for range c.pendingSweeps + drawSweeps {
		c.sweep()
	}
	c.pendingSweeps = 0
}

// refresh derives every layer's state from the guesses.
func (c *chain) refresh() {
	for i := range c.layers {
		c.layers[i].findSlope()
	}
	for parity := range c.leanFit {
		c.lean.propagate(c.layers, parity)
		c.leanFit[parity] = c.lean.likelihood(parity)
	}
	for i := range c.layers {
		c.layers[i].findLoads()
		c.layers[i].fit = c.likelihood(i)
	}
}

// sweep proposes new values for all the blocks, and keeps each by Metropolis's rule.
func (c *chain) sweep() {
	for i := range c.layers {
		c.proposeThickness(i, 0b111, 1)
		c.proposeThickness(i, 0b111, 0.05)
		c.proposeThickness(i, 1<<c.rng.IntN(sim.Slots), 1)
		c.proposeThickness(i, 1<<c.rng.IntN(sim.Slots), 0.3)
		for slot := range sim.Slots {
			c.proposeFrictionAndMass(i, slot)
		}
	}
}

func (c *chain) accept(ratio float64) bool { return ratio >= 1 || c.rng.Float64() < ratio }

// proposeThickness moves the blocks of some slots by up to reach in quantile. Most
// proposals fail on their own layer, so only the others are judged by their lean.
func (c *chain) proposeThickness(i int, slots env.Pattern, reach float64) {
	l := &c.layers[i]
	before := *l
	for slot := range l.blocks {
		if slots.Has(slot) {
			c.prior.shift(&l.blocks[slot], thickness, reach*(c.rng.Float64()-0.5))
		}
	}
	l.findLoads()
	if l.fit = c.likelihood(i); !c.accept(l.fit / before.fit) {
		*l = before
		return
	}
	if l.findSlope(); math.Abs(l.slope-before.slope) > 1e-9 && !c.proposeLean(i%2) {
		*l = before
	}
}

// proposeLean passes a new slope on to the even or the odd layers, or leaves them as they were.
func (c *chain) proposeLean(parity int) bool {
	c.saved = c.saved[:0]
	for i := parity; i < len(c.layers); i += 2 {
		c.saved = append(c.saved, c.layers[i].state)
	}
	c.lean.propagate(c.layers, parity)
	fit := c.lean.likelihood(parity)
	ratio := fit / c.leanFit[parity]
	for i := parity; i < len(c.layers); i += 2 {
		l := &c.layers[i]
		l.findLoads()
		l.fit = c.likelihood(i)
		ratio *= l.fit / c.saved[i/2].fit
	}
	if c.accept(ratio) {
		c.leanFit[parity] = fit
		return true
	}
	for i := parity; i < len(c.layers); i += 2 {
		c.layers[i].state = c.saved[i/2]
	}
	return false
}

// proposeFrictionAndMass moves a block's friction and mass, which change no load but the taps of three layers.
func (c *chain) proposeFrictionAndMass(i, slot int) {
	g := &c.layers[i].blocks[slot]
	before := *g
	c.prior.shift(g, friction, c.rng.Float64())
	c.prior.shift(g, mass, c.rng.Float64())
	near := c.layers[max(0, i-1):min(i+2, len(c.layers))]
	var fits [3]float64
	ratio := 1.0
	for k := range near {
		fits[k] = c.likelihood(max(0, i-1) + k)
		ratio *= fits[k] / near[k].fit
	}
	if !c.accept(ratio) {
		*g = before
		return
	}
	for k := range near {
		near[k].fit = fits[k]
	}
}
