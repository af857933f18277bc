package main

import (
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent"
)

// A practice game teaches survival, which is what wins a high score. On the
// points alone the agent stacks high for four lines at once, and it meets too
// few crowded boards to learn the way back down. The rules and the score are unchanged.
type practice struct{ *game }

// newPractice starts from a heap of pieces that were dropped at random.
func newPractice(rng *rand.Rand) agent.Game {
	g := newGame(rng)
	for heap := rng.IntN(15); g.top < heap; { // low enough to leave room for the next piece
		_, _, _ = g.Play(rng.IntN(len(g.boards)))
	}
	g.score = 0
	return practice{g}
}

// Play adds 1 to the reward for each free cell above the stack. A fine for height would make losing pay.
func (p practice) Play(candidate int) (reward float64, over bool, err error) {
	reward, over, err = p.game.Play(candidate)
	_, _, totalHeight := p.measure()
	return reward + float64(width*height-totalHeight), over, err
}
