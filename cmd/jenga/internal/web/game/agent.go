package game

import (
	"cmp"
	"slices"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
)

// A choice is a policy's answer to this turn.
type choice struct {
	players.Choice
	chances map[int]*float32
}

// collapseChance runs the network once for each move, however many views show it.
func (c *choice) collapseChance(move int) *float32 {
	if c.chances[move] == nil {
		c.chances[move] = c.CollapseChance(move)
	}
	return c.chances[move]
}

// newPolicies returns who chooses for each seat: its agent, the coach of its person, or nil.
func (m *Match) newPolicies() ([]players.Player, error) {
	policies := make([]players.Player, len(m.Seats))
	for i, seat := range m.Seats {
		kind := seat.Agent
		if kind == nil && !m.Competitive {
			kind = m.Coach
		}
		if kind == nil {
			continue
		}
		player, err := kind.New(env.Rules(m.Env.Config().Rules))
		if err != nil {
			return nil, err
		}
		policies[i] = player
	}
	return policies, nil
}

// askPolicy asks the policy of the seat to act. It sees the observation and nothing else.
func (m *Match) askPolicy() {
	m.choice = nil
	policy := m.policies[m.Actor()]
	if policy == nil || m.game.Over() {
		return
	}
	chosen, err := policy.Choose(m.game.Observation(), m.game.Moves(), m.rng)
	if m.failOn(err); err == nil {
		m.choice = &choice{chosen, map[int]*float32{}}
	}
}

// agentsTurn reports whether an agent is to act and knows how.
func (m *Match) agentsTurn() bool {
	return m.choice != nil && !m.attempt.placed && m.Seats[m.Actor()].Agent != nil
}

// playAgent makes an agent's move, with the hand that it was trained with.
func (m *Match) playAgent(dt float64) error {
	if !m.agentsTurn() || !m.world().AtRest() {
		return nil
	}
	candidate := m.choice.Candidate
	switch m.phase {
	case Placing:
		return m.place(m.game.Moves()[candidate].Place)
	case Choosing, Watching:
		if m.thinkTime += dt; m.thinkTime < m.Timing.Think {
			return nil
		}
		if candidate == env.Stop {
			return m.stop()
		}
		take := m.game.Moves()[candidate].Take
		if err := m.touch(m.blockAt(take)); err != nil {
			return err
		}
		known := m.game.Observation().Direction(m.game.Moves(), candidate)
		return m.pull(cmp.Or(known, m.game.Direction(take)))
	}
	return nil
}

// indexOf finds a move among the legal ones, which may list it once for each direction.
func (m *Match) indexOf(move env.Move, direction int) int {
	moves := m.game.Moves()
	i := slices.Index(moves, move)
	if direction < 0 && i+1 < len(moves) && moves[i+1] == move {
		i++
	}
	return i
}

// rowOf returns a move's features for the record, and its value and chance of a collapse if an agent made it.
func (m *Match) rowOf(move env.Move, direction int) (features []float32, value, chance *float32) {
	moves, i := m.game.Moves(), m.indexOf(move, direction)
	mover := m.Seats[m.seatOf(m.game.Observation().Mover())]
	if c := m.choice; mover.Agent != nil && c != nil && c.Values != nil {
		features, value, chance = c.Features, new(c.Values[i]), c.collapseChance(i)
	} else {
		features, _ = m.game.Candidates()
	}
	width := len(features) / len(moves)
	return slices.Clone(features[i*width:][:width]), value, chance
}
