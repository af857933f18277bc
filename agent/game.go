// Package agent is deep Q-learning for any game that can list its candidate
// moves. The network scores the state that each candidate leads to, and the
// agent plays the best.
package agent

// Stop is the move that ends a game which allows stopping. It is worth exactly
// 0 more, so it has no features and the network never scores it.
const Stop = -1

// A Game is one episode in progress.
type Game interface {
	// Candidates returns one row of features for each move that is open, row
	// after row, and whether the player may [Stop] instead. A game that is not
	// over has a row or allows stopping. The slice is valid until the next Play.
	Candidates() (features []float32, canStop bool)
	// Play makes the move of the given row, or [Stop]. It returns the reward
	// of the player who moved, and whether the game is over.
	Play(candidate int) (reward float64, over bool, err error)
}

// A Scored game keeps its own score, which is only reported. Any other game's
// score is the sum of the first player's rewards, less the second player's.
type Scored interface {
	// Score returns the score if the game were to end here.
	Score() float64
}

// A Collapsible game can end in a rare, costly event, such as a tower's fall.
// The agent then learns the chance of that apart from the value of a move.
type Collapsible interface {
	// CollapseReward returns the mover's reward if the next move causes a collapse.
	// The agent estimates it from a move's features, so one of them should tell it.
	CollapseReward() float64
	// Collapsed reports whether the last move ended the game by a collapse.
	Collapsed() bool
}
