package belief

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// The properties of a block that the chain infers.
const (
	thickness = iota
	friction
	mass
	properties
)

func property(b *sim.Block, p int) *float64 {
	return [properties]*float64{&b.Thickness, &b.Friction, &b.Mass}[p]
}

// A prior is what blocks are like, as a large sample of them. Any kind of block
// set fits this form, a measured one too.
type prior struct {
	scale  env.Scale
	blocks []sim.Block
	sorted [properties][]float64
}

func newPrior(e *env.Env, rng *rand.Rand) (p prior) {
	const size = 1500
	p.scale = e.Scale()
	for len(p.blocks) < size {
		for _, b := range e.DrawBlocks(rng) {
			p.blocks = append(p.blocks, standard(b, p.scale))
		}
	}
	for which := range p.sorted {
		for i := range p.blocks {
			p.sorted[which] = append(p.sorted[which], *property(&p.blocks[i], which))
		}
		slices.Sort(p.sorted[which])
	}
	return p
}

// standard returns the like block of a standard set. The chains work with those,
// as an observation does.
func standard(b sim.Block, s env.Scale) sim.Block {
	return sim.Block{Length: b.Length / s.Length, Width: b.Width / s.Length, Thickness: b.Thickness / s.Length, Mass: b.Mass / s.Weight, Friction: b.Friction}
}

// trueSize returns the like piece of the game's own set.
func trueSize(p sim.Piece, e *env.Env) sim.Piece {
	s := e.Scale()
	for _, length := range [...]*float64{&p.Length, &p.Width, &p.Thickness, &p.Offset.X, &p.Offset.Y} {
		*length *= s.Length
	}
	p.Mass, p.Pitch = p.Mass*s.Weight, e.TypicalBlock().Pitch
	return p
}

// A guess is the chain's present idea of one block.
type guess struct {
	sim.Block
	// quantile places each property in the prior, from 0 to 1. The chain moves
	// in quantiles, where the prior is flat.
	quantile [properties]float64
	measured [properties]bool
}

func (p *prior) drawLayer(rng *rand.Rand) (l layer) {
	for slot := range l.blocks {
		g := &l.blocks[slot]
		g.Block = p.blocks[rng.IntN(len(p.blocks))]
		for which := range properties {
			p.shift(g, which, rng.Float64())
		}
	}
	return l
}

// shift moves a property by a step in quantile. The ends are joined, so a step
// is as likely as its reverse, and a uniform one is a fresh draw.
func (p *prior) shift(g *guess, which int, step float64) {
	if g.measured[which] {
		return
	}
	q, values := g.quantile[which]+step, p.sorted[which]
	g.quantile[which] = q - math.Floor(q)
	*property(&g.Block, which) = values[min(int(g.quantile[which]*float64(len(values))), len(values)-1)]
}

// fix takes over the properties that are not 0.
func (g *guess) fix(known sim.Block) {
	g.Length, g.Width = cmp.Or(known.Length, g.Length), cmp.Or(known.Width, g.Width)
	for which := range properties {
		if value := *property(&known, which); value != 0 {
			*property(&g.Block, which), g.measured[which] = value, true
		}
	}
}

func (p *prior) median(which int) float64 { return p.sorted[which][len(p.blocks)/2] }
