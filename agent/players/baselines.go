package players

import (
	"math"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/env"
)

// A heuristic is a player without a network or a memory. It returns the candidate.
type heuristic func(o *env.Observation, moves []env.Move, rng *rand.Rand) int

func (h heuristic) Choose(o *env.Observation, moves []env.Move, rng *rand.Rand) (Choice, error) {
	return Choice{Candidate: h(o, moves, rng)}, nil
}

func (h heuristic) open(typed string) (Kind, error) {
	return withoutParameters(typed, func() Player { return h })
}

// random picks evenly among all that is legal, fatal moves and stopping too.
func random(o *env.Observation, moves []env.Move, rng *rand.Rand) int {
	if o.CanStop() && rng.IntN(len(moves)+1) == 0 {
		return env.Stop
	}
	return rng.IntN(len(moves))
}

// careful picks evenly among the moves that leave the centre or both sides.
func careful(o *env.Observation, moves []env.Move, rng *rand.Rand) int {
	best := cheapestThatHolds(o, moves, func(env.Move) float64 { return rng.Float64() })
	return orGiveUp(best, o, moves)
}

// sides takes both sides of each layer, from the top down, and places at random.
func sides(o *env.Observation, moves []env.Move, rng *rand.Rand) int {
	best := cheapestThatHolds(o, moves, func(m env.Move) float64 {
		if m.Take.Slot() == centreSlot {
			return math.Inf(1)
		}
		return rng.Float64() - float64(m.Take.Layer())
	})
	return orGiveUp(best, o, moves)
}

const (
	centreSlot = 1
	none       = -1
)

// cheapest returns the first move of least finite cost, or none.
func cheapest(moves []env.Move, cost func(env.Move) float64) int {
	best, least := none, math.Inf(1)
	for i, m := range moves {
		if c := cost(m); c < least {
			best, least = i, c
		}
	}
	return best
}

func cheapestThatHolds(o *env.Observation, moves []env.Move, cost func(env.Move) float64) int {
	return cheapest(moves, func(m env.Move) float64 {
		if !o.Board.HoldsWithout(m.Take) {
			return math.Inf(1)
		}
		return cost(m)
	})
}

// orGiveUp returns the candidate if there is one. If not, it stops, or where
// the rules forbid that it takes the block that carries least.
func orGiveUp(candidate int, o *env.Observation, moves []env.Move) int {
	switch {
	case candidate != none:
		return candidate
	case o.CanStop():
		return env.Stop
	}
	return cheapest(moves, func(m env.Move) float64 { return feltShare(o, m) })
}

// feltShare returns the part of its layer's load that the move's block seems to
// carry. Without touch nothing feels tight.
func feltShare(o *env.Observation, m env.Move) float64 {
	if !o.Touch {
		return 0
	}
	return o.Shares(m.Take.Layer())[m.Take.Slot()]
}
