package game

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
)

// A fixedChoice always makes the move of one row, and values each move at its row's number.
type fixedChoice int

func (c fixedChoice) Choose(_ *env.Observation, moves []env.Move, _ *rand.Rand) (players.Choice, error) {
	rows := make([]float32, len(moves))
	for i := range rows {
		rows[i] = float32(i)
	}
	return players.Choice{Candidate: int(c), Values: rows, Features: rows}, nil
}

func TestAnAgentPullsWithItsHandsSpeedAndItsOwnDirection(t *testing.T) {
	for candidate, direction := range []int{1, -1} {
		kind := players.Kind{New: func(env.Rules) (players.Player, error) { return fixedChoice(candidate), nil }}
		d, m := newMatch(t, env.Zero, func(s *Setup, c *env.Config) {
			s.Seats[0].Agent, c.Layers, c.PullSpeed, c.Direction = &kind, 4, 1000, "chosen"
		})
		d.reach(Pulling)
		if seconds := d.until(func(v View) bool { return v.Phase != Pulling }); seconds > 0.2 {
			t.Errorf("the flick took %.2f s", seconds)
		}
		d.until(func(v View) bool { return v.Moves == 1 })
		if move := m.Record().Moves[0]; move.Direction != direction || !slices.Equal(move.Features, []float32{float32(candidate)}) {
			t.Errorf("candidate %d was recorded with direction %d and the row %v", candidate, move.Direction, move.Features)
		}
	}
}
