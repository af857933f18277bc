package env

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/sim"
)

// DrawBlocks returns the blocks of a tower such as [Env.NewGame] builds. A
// player may use it to learn what blocks are like: it tells nothing of any game.
func (e *Env) DrawBlocks(rng *rand.Rand) []sim.Block { return e.drawBlocks(rng) }

// Env returns the settings that the game was dealt from. They tell nothing of its tower.
func (g *Game) Env() *Env { return g.env }

// Resume returns the game that goes on from an observation, with a tower that
// has a piece for each block of its board. The seed decides the luck from there
// on. An observation without touch is sensed anew from the tower. If the tower
// falls by itself, the game is nil.
func (e *Env) Resume(o *Observation, tower sim.Tower, seed Seed) (*Game, error) {
	if err := o.check(Rules(e.config.Rules), tower); err != nil {
		return nil, err
	}
	engine, err := e.newEngine(tower)
	if err != nil || engine.Collapsed() {
		return nil, err
	}
	g := &Game{env: e, seed: seed, engine: engine, tower: engine.Tower(nil), seen: *o.Clone(), encoder: Encoder{set: e.features}}
	g.seen.directionMode = e.hand.directionMode
	if g.seen.Touch = e.config.Touch(); !o.Touch {
		g.observe()
	}
	g.moves = g.seen.Moves(nil)
	return g, nil
}

// check reports a position that is not one of these rules and this tower.
func (p *Position) check(rules Rules, tower sim.Tower) error {
	blocks := 0
	for _, pattern := range p.Board {
		blocks += pattern.Count()
	}
	missing := slices.ContainsFunc(tower, func(piece sim.Piece) bool { return !p.Board.Has(piece.Spot) })
	switch {
	case p.Rules != rules:
		return fmt.Errorf("the position has the %s rules, the game %s", p.Rules, rules)
	case missing || blocks != len(tower):
		return errors.New("the tower's pieces are not the blocks of the position's board")
	}
	return nil
}
