package envproto

import (
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A numbering gives every move that a game can ever offer a fixed number, its action.
type numbering struct {
	Actions int `json:"actions"`
	// Stop is the last action, or nil where the rules do not allow stopping.
	Stop *int `json:"stop"`
	// Spots is how many spots the tower can ever reach.
	Spots int `json:"spots"`

	directions int // that the player has to choose from, or 1
}

func numberingOf(c env.Config) numbering {
	n := numbering{directions: 1}
	if c.Direction == "chosen" {
		n.directions = 2
	}
	start := env.Position{Rules: env.Rules(c.Rules), Board: env.FullBoard(c.Layers)}
	if start.Rules.Places() {
		// At its tallest, a tower has one block in each layer but a complete one.
		layers := sim.Slots*c.Layers - (sim.Slots - 1)
		n.Actions, n.Spots = n.directions*sim.Slots*int(sim.SpotAt(layers-1, 0)), sim.Slots*layers
		return n
	}
	stop := n.directions * int(sim.SpotAt(start.Unlocked(), 0))
	n.Actions, n.Stop, n.Spots = stop+1, &stop, sim.Slots*c.Layers
	return n
}

// actionOf numbers a candidate. The numbers rise in the order of [env.Game.Moves].
func (n numbering) actionOf(game *env.Game, candidate int) int {
	m := game.Moves()[candidate]
	action := int(m.Take)
	if m.Place != env.NoPlace {
		action = sim.Slots*action + m.Place
	}
	if action *= n.directions; game.Observation().Direction(game.Moves(), candidate) < 0 {
		action++
	}
	return action
}

// candidateOf returns the candidate that an action plays, if it is legal.
func (n numbering) candidateOf(game *env.Game, action int) (candidate int, legal bool) {
	for candidate := range game.Moves() {
		if n.actionOf(game, candidate) == action {
			return candidate, true
		}
	}
	return env.Stop, n.Stop != nil && action == *n.Stop
}
