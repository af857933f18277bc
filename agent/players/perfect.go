package players

import (
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent/solver"
	"github.com/jenga-alpha/jenga/env"
)

func openPerfect(typed string) (Kind, error) { return withoutParameters(typed, newPerfect) }

// newPerfect returns a player that picks evenly among the moves that are best
// on ideal physics. On any other physics they are only a guess.
func newPerfect() Player {
	var exact solver.Solver
	return heuristic(func(o *env.Observation, moves []env.Move, rng *rand.Rand) int {
		best := exact.Best(&o.Position, moves)
		if len(best) == 0 {
			return orGiveUp(none, o, moves)
		}
		return best[rng.IntN(len(best))]
	})
}
