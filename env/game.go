package env

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

// Stop is the candidate that ends a game which allows stopping.
const Stop = -1

// A Game is one game in progress. Its seed and moves decide all that happens.
// It is not safe for concurrent use: give each goroutine a clone.
type Game struct {
	env    *Env
	seed   Seed
	engine sim.Engine
	tower  sim.Tower // the true pieces at the start of the turn
	seen   Observation
	moves  []Move
	last   turn
	err    error // the engine's failure, after which nothing can be played

	scratch  sim.Tower // for placing
	encoder  Encoder
	features []float32 // empty until they are asked for
}

// A turn is what came of a move, for the record.
type turn struct {
	move      Move
	pull      sim.Pull
	peakForce float64
}

// maxDraws bounds the search for a tower that stands by itself.
const maxDraws = 20

// ErrFallen is returned for a seed whose towers all fall by themselves, as those
// of real blocks begin to above 60 layers. Another seed may have more luck.
var ErrFallen = fault.Input("%d towers in a row fell by themselves; give fewer layers (real blocks stand up to about 60) or more even blocks", maxDraws)

// NewGame builds the seed's tower. A tower that falls by itself is drawn again.
func (e *Env) NewGame(seed Seed) (*Game, error) {
	source := seed.source(towerStream, 0)
	if e.config.TowerSeed != 0 {
		source = Seed{Base: e.config.TowerSeed}.source(fixedTowerStream, 0)
	}
	rng := rand.New(source)
	for range maxDraws {
		engine, err := e.newEngine(sim.Stack(e.drawBlocks(rng)))
		if err != nil {
			return nil, fmt.Errorf("build tower %d: %w", seed.Index, err)
		}
		if !engine.Collapsed() {
			g := &Game{env: e, seed: seed, engine: engine, encoder: Encoder{set: e.features}}
			g.seen.Position = e.config.start()
			g.seen.Touch = e.config.Touch()
			g.startTurn()
			return g, nil
		}
	}
	return nil, ErrFallen
}

// start returns the position before the first move.
func (c Config) start() Position {
	return Position{Rules: Rules(c.Rules), Board: FullBoard(c.Layers), directionMode: directionModes[c.Direction]}
}

func (e *Env) newEngine(t sim.Tower) (sim.Engine, error) {
	return physics.Options{StaticFriction: e.config.StaticFriction}.New(e.config.Physics, t)
}

func (g *Game) startTurn() {
	g.observe()
	g.moves = g.seen.Moves(g.moves[:0])
	g.features = g.features[:0]
}

// Clone returns an independent copy with the same hidden blocks and the same
// luck. A fair player must not use it to try moves.
func (g *Game) Clone() *Game {
	clone := *g
	clone.engine = g.engine.Clone()
	clone.tower = slices.Clone(g.tower)
	clone.seen = *g.seen.Clone()
	clone.moves = slices.Clone(g.moves)
	clone.scratch, clone.encoder, clone.features = nil, Encoder{set: g.env.features}, nil
	return &clone
}

// Seed returns the seed that the game was dealt from.
func (g *Game) Seed() Seed { return g.seed }

// Observation returns what the player knows. It is to be read only, and the
// next Play changes it.
func (g *Game) Observation() *Observation { return &g.seen }

// Moves returns the legal moves, one for each row of [Game.Candidates]. The
// slice is valid until the next Play.
func (g *Game) Moves() []Move { return g.moves }

// Candidates returns a row of features for each legal move, and whether the
// player may [Stop]. The slice is valid until the next Play.
func (g *Game) Candidates() (features []float32, canStop bool) {
	if len(g.features) == 0 {
		g.features = g.encoder.Encode(g.features, &g.seen, g.moves)
	}
	return g.features, g.seen.CanStop()
}

// Score returns the points under [Zero], and otherwise the turns completed.
func (g *Game) Score() float64 { return float64(g.seen.Score) }

// Collapsed reports whether the tower has fallen.
func (g *Game) Collapsed() bool { return g.seen.Collapsed }

// CollapseReward returns the mover's reward if the next move brings the tower down.
func (g *Game) CollapseReward() float64 {
	reward, _ := g.seen.Forfeit()
	return reward
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return len(g.moves) == 0 }

// Play makes the move of the given row, or [Stop], and returns the mover's
// reward. If the engine fails, the game has no result and cannot go on.
func (g *Game) Play(candidate int) (reward float64, over bool, err error) {
	switch {
	case g.err != nil:
		return 0, false, g.err
	case g.Over():
		return 0, true, errOver
	case candidate == Stop:
		err = g.seen.Stop()
	case candidate < 0 || candidate >= len(g.moves):
		err = fmt.Errorf("candidate %d is not among the %d moves", candidate, len(g.moves))
	default:
		reward, err = g.move(g.moves[candidate], g.seen.Direction(g.moves, candidate))
	}
	if err != nil {
		return 0, false, err
	}
	g.startTurn()
	return reward, g.Over(), nil
}

func (g *Game) move(m Move, known int) (reward float64, err error) {
	taken, _ := g.tower.Find(m.Take)
	block, pull := g.tower[taken].Block, g.pull(m.Take, g.direction(m.Take, known))
	outcome, err := g.engine.Pull(pull)
	played := turn{m, pull, outcome.PeakForce}
	if err == nil && !outcome.Collapsed && m.Place != NoPlace {
		outcome, err = g.place(block, m.Place)
	}
	if err != nil {
		g.err = fmt.Errorf("game %d of seed %d, move %d (%v): %w", g.seed.Index, g.seed.Base, g.seen.Turn+1, m, err)
		return 0, g.err
	}
	return g.commit(played, outcome.Collapsed)
}

// commit tells the memory, the rules and the record of a move that was made on
// the engine. An illegal move is an error and changes nothing.
func (g *Game) commit(t turn, collapsed bool) (reward float64, err error) {
	if err := g.seen.checkMove(t.move); err != nil {
		return 0, err
	}
	g.seen.sumTaps()
	g.seen.rememberMove(t.move)
	g.last = t
	return g.seen.apply(t.move, collapsed), nil
}
