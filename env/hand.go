package env

import (
	"github.com/jenga-alpha/jenga/sim"
)

// A directionMode says who decides which way a block is pulled.
type directionMode uint8

const (
	drawn   directionMode = iota // the seed, unknown to the player
	chosen                       // the player
	forward                      // nobody: always along the block's heading
)

var directionModes = map[string]directionMode{"chosen": chosen, "forward": forward}

// A hand is the settings of the hand, in SI units.
type hand struct {
	speed         float64 // m/s
	directionMode directionMode
	placingError  float64 // times the usual
}

func (c Config) hand() hand {
	return hand{c.PullSpeed / 1000, directionModes[c.Direction], c.PlacementError}
}

// usualHand is that of a game which sets nothing of the hand.
var usualHand = DefaultConfig().hand()

// Pull returns the pull that the game's hand makes at a spot, in a direction.
func (c Config) Pull(s sim.Spot, direction int) sim.Pull { return c.hand().pull(s, direction) }

func (h hand) pull(s sim.Spot, direction int) sim.Pull {
	return sim.Pull{Spot: s, Direction: direction, Speed: h.speed}
}

// Direction returns which way moves[i] pulls its block, as [sim.Pull] has it, or
// 0 if chance decides. Where the player chooses, [Position.Moves] lists each
// move twice in a row: forwards, and then backwards.
func (p *Position) Direction(moves []Move, i int) int {
	switch {
	case p.directionMode == drawn:
		return 0
	case p.directionMode == chosen && i > 0 && moves[i-1] == moves[i]:
		return -1
	}
	return 1
}

// direction returns the way in which a block is pulled, given that of its move.
// A drawn one goes with the spot, so players on one tower have the same luck.
func (g *Game) direction(s sim.Spot, known int) int {
	if known != 0 {
		return known
	}
	return 1 - 2*int(g.seed.source(directionStream, int(s)).Uint64()&1)
}
