package env

import "github.com/jenga-alpha/jenga/sim"

// Reveal returns a copy of the engine that holds the true tower. A fair player
// must not use it.
func (g *Game) Reveal() sim.Engine { return g.engine.Clone() }

// RevealOffset returns the true offset of the block at a spot, without the camera's noise.
// A fair player must not use it either.
func (g *Game) RevealOffset(s sim.Spot) sim.Offset {
	i, _ := g.tower.Find(s)
	return g.tower[i].Offset
}
