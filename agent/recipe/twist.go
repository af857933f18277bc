package recipe

import (
	"encoding/json"
	"math"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

const maxTwistFact = "max_twist"

// maxTwistOf returns the limit that a model was trained with, or 0.
func maxTwistOf(m *model.Model) float64 {
	number, _ := m.Meta.Training[maxTwistFact].(json.Number)
	limit, _ := number.Float64()
	return limit
}

// A twistLimitedGame counts a great twist as a collapse. Statics is least sure of a
// tower that swings far round, and an agent can learn to rely on its errors.
type twistLimitedGame struct {
	*env.Game
	rng      *rand.Rand
	limit    float64 // rad
	exceeded bool    // once the limit has ended the game
	score    int     // from then on
}

func (g *twistLimitedGame) Play(candidate int) (reward float64, over bool, err error) {
	o := g.Observation()
	if candidate == agent.Stop {
		return g.Game.Play(candidate)
	}
	forfeit, score := o.Forfeit()
	mayStop := o.CanStop()
	top := sim.SpotAt(len(o.Board)-1, 0)
	for !o.Board[top.Layer()].Has(top.Slot()) {
		top++
	}
	yaw := func() float64 { return g.RevealOffset(top).Yaw }
	from := yaw()
	if reward, over, err = g.Game.Play(candidate); err != nil || o.Collapsed || math.Abs(yaw()-from) <= g.limit {
		return reward, over, err
	}
	if !mayStop && g.rng.IntN(2) == 0 {
		return reward, over, nil // a player who must move still has to learn which desperate move is best
	}
	g.exceeded, g.score = true, score
	return forfeit, true, nil
}

func (g *twistLimitedGame) Collapsed() bool { return g.exceeded || g.Game.Collapsed() }

func (g *twistLimitedGame) Score() float64 {
	if g.exceeded {
		return float64(g.score)
	}
	return g.Game.Score()
}
