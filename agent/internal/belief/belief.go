// Package belief draws towers that fit what a player has seen and felt. It is
// given observations and nothing else, so it cannot know the true tower.
//
// The towers come from Markov chains over each block's thickness, friction and
// mass. A chain judges them by a small model of one layer, which is far
// cheaper than an engine: a block is a prism, so a layer's loads depend
// on little but its own thicknesses and on where the weight above it bears.
package belief

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

// A Belief follows one game. It is not safe for concurrent use.
type Belief struct {
	world *env.Env // the settings of the games that it draws
	rng   *rand.Rand
	now   *env.Observation
	// One chain changes its mind about a tower's lean so slowly that all its
	// towers may survive a pull which is far from safe. So several take turns.
	chains [16]chain
	next   int
}

// New returns a belief about a game with these settings.
func New(e *env.Env, rng *rand.Rand) (*Belief, error) {
	c := e.Config()
	if c.Physics == physics.Rigid {
		c.Physics = physics.Statics // rigid pulls are too slow to try by the hundred
	}
	world, err := e.With(c)
	if err != nil {
		return nil, err
	}
	b, prior := &Belief{world: world, rng: rng}, newPrior(e, rng)
	for i := range b.chains {
		b.chains[i] = chain{noise: c.TapNoise, prior: &prior, rng: rng, pendingSweeps: firstSweeps}
	}
	return b, nil
}

// Certain reports whether nothing hidden or random can change a move's outcome.
func (b *Belief) Certain() bool { return b.world.Config().Physics == physics.Ideal }

// Observe adds one turn's observation. A tap of 0 counts as not felt. Hints may be nil.
func (b *Belief) Observe(o *env.Observation, hints map[sim.Spot]Hint) {
	b.now, b.next = o.Clone(), 0
	c, scale := b.world.Config(), b.world.Scale()
	c.GaugeNoise, c.CameraNoise = c.GaugeNoise/scale.Weight, c.CameraNoise/scale.Length // as the observation has them
	denoiseOffsets(b.now, c, b.world.TypicalBlock().Length/scale.Length)
	if c.GaugeNoise == 0 && slices.ContainsFunc(o.Layers, func(l env.SensedLayer) bool { return slices.Min(l.Taps[:]) < 0 }) {
		var average env.Average // a reading below 0 shows noise that the settings do not state
		average.Of(o)
		c.GaugeNoise = average.Noise
	}
	for i := range b.chains {
		b.chains[i].gauge = c.GaugeNoise
		b.chains[i].observe(b.now, hints)
	}
}

// Tower draws a tower for the last observation. It may be one that cannot stand.
func (b *Belief) Tower() sim.Tower {
	c := &b.chains[b.next]
	b.next = (b.next + 1) % len(b.chains)
	c.advance()
	var tower sim.Tower
	for spot := range sim.SpotAt(len(b.now.Board), 0) {
		if layer, slot := spot.Layer(), spot.Slot(); b.now.Board.Has(spot) {
			tower = append(tower, trueSize(sim.Piece{Spot: spot, Block: c.layers[layer].blocks[slot].Block, Offset: b.now.Layers[layer].Offsets[slot]}, b.world))
		}
	}
	return tower
}

// Game draws a tower that stands, with luck of its own, and returns the game
// that goes on from the last observation. It is nil if a few draws gave none.
func (b *Belief) Game() *env.Game {
	const draws = 8
	for range draws {
		// The tower is valid, so an error is a solve that failed: draw another.
		if game, err := b.world.Resume(b.now, b.Tower(), env.Seed{Base: b.rng.Uint64()}); err == nil && game != nil {
			return game
		}
	}
	return nil
}

// Weakest returns the layer whose load bears nearest to its edge, or farthest beyond it,
// and how far inside that edge, in metres, if the tower did not lean.
func (b *Belief) Weakest() (weakest int, least float64) {
	least = math.Inf(1)
	for i := range len(b.now.Board) - 1 {
		if margin := b.chains[0].layers[i].margin(); margin <= least {
			weakest, least = i, margin
		}
	}
	return weakest, least
}
