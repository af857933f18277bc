package recipe

import "github.com/jenga-alpha/jenga/env"

// Opponent is the [Baseline] of every game with the usual hand and gauge.
const Opponent = "loosest"

// Baseline names the best hand-written player of a game. A run is measured
// against it, and a two-player model must beat it to be the best.
func Baseline(game env.Config) string {
	switch {
	case fastHand(game):
		return "bold"
	case game.NoisyGauge():
		return "averaging"
	}
	return Opponent
}
