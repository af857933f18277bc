package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/env"
)

// An Evaluator values moves in simulated games. It is not safe for concurrent use.
type Evaluator struct {
	// Greedy returns the network's choice and its value of each move, valid until its next call.
	Greedy func(*env.Observation, []env.Move) (candidate int, values []float32, err error)
	// Discount weighs the next mover's value. It is negative if that is an opponent.
	Discount float64
}

// Try makes a move in a copy of the game, and returns the mover's reward plus
// the value of what follows, so many moves deep. At each later move it takes the
// best of the network's first few choices. Unless the game is certain, that must
// be one: a mover who compared outcomes would know the tower and its luck.
func (v *Evaluator) Try(game *env.Game, candidate, depth, choices int) (value float64, fell bool, err error) {
	game = game.Clone()
	fall, _ := game.Observation().Forfeit()
	reward, over, err := game.Play(candidate)
	if err != nil { // an engine that cannot tell has found no safe move
		return fall, true, nil
	}
	if over {
		return reward, game.Collapsed(), nil
	}
	next, err := v.value(game, depth-1, choices)
	return max(fall, reward+v.Discount*next), false, err // a network can guess at more than there is to lose
}

// value returns what the game is worth to the player who moves next.
func (v *Evaluator) value(game *env.Game, depth, choices int) (float64, error) {
	greedy, values, err := v.Greedy(game.Observation(), game.Moves())
	if err != nil || greedy == env.Stop {
		return 0, err
	}
	prior := float64(values[greedy])
	if depth == 0 {
		return prior, nil
	}
	if choices == 1 {
		// The risk of a later move is better told by the network than by one try.
		if o := game.Observation(); o.Touch && !o.Loose(game.Moves()[greedy].Take) {
			return prior, nil
		}
		value, fell, err := v.Try(game, greedy, depth, choices)
		if fell {
			value = prior
		}
		return value, err
	}
	best := math.Inf(-1)
	for _, candidate := range topK(values, choices) {
		value, _, err := v.Try(game, candidate, depth, choices)
		if err != nil {
			return 0, err
		}
		best = max(best, value)
	}
	return best, nil
}

// topK returns the candidates of the n greatest values, best first.
func topK(values []float32, n int) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(values[b], values[a]) })
	return order[:min(n, len(order))]
}
