package recipe

import (
	"math"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

type scoredGame interface {
	agent.Game
	agent.Scored
}

// A twistlessGame counts a great twist as a collapse. Statics lets a tall tower
// swing far round and stop dead, which its inertia would not allow, and an agent
// learns to rely on that.
type twistlessGame struct {
	scoredGame
	game   *env.Game     // the one that scoredGame is, or wraps
	limit  float64       // rad
	felled *env.Position // once the limit has ended the game
}

func (g *twistlessGame) Play(candidate int) (reward float64, over bool, err error) {
	o := g.game.Observation()
	if candidate == agent.Stop {
		return g.scoredGame.Play(candidate)
	}
	// A collapse costs the same whichever move brings it.
	before, anyMove, top := o.Position.Clone(), g.game.Moves()[0], sim.SpotAt(len(o.Board)-1, 0)
	for !o.Board[top.Layer()].Has(top.Slot()) {
		top++
	}
	yaw := func() float64 { return o.Layers[top.Layer()].Offsets[top.Slot()].Yaw }
	from := yaw()
	if reward, over, err = g.scoredGame.Play(candidate); err != nil || o.Collapsed || math.Abs(yaw()-from) <= g.limit {
		return reward, over, err
	}
	g.felled = &before
	reward, err = before.Apply(anyMove, true)
	return reward, true, err
}

func (g *twistlessGame) Score() float64 {
	if g.felled != nil {
		return float64(g.felled.Score)
	}
	return g.scoredGame.Score()
}
