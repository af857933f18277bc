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
}

func numberingOf(c env.Config) numbering {
	start := env.Position{Rules: env.Rules(c.Rules), Board: env.FullBoard(c.Layers)}
	if start.Rules.Places() {
		// At its tallest, a tower has one block in each layer but a complete one.
		layers := sim.Slots*c.Layers - (sim.Slots - 1)
		return numbering{Actions: sim.Slots * int(sim.SpotAt(layers-1, 0)), Spots: sim.Slots * layers}
	}
	stop := int(sim.SpotAt(start.Unlocked(), 0))
	return numbering{Actions: stop + 1, Stop: &stop, Spots: sim.Slots * c.Layers}
}

// actionOf numbers a move. The numbers rise in the order of [env.Game.Moves].
func actionOf(m env.Move) int {
	if m.Place == env.NoPlace {
		return int(m.Take)
	}
	return sim.Slots*int(m.Take) + m.Place
}
