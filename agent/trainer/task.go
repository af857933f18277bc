package trainer

import (
	"encoding/json"
	"io"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
)

// A Purpose says what a game is played for.
type Purpose int

// The purposes.
const (
	Training  Purpose = iota // learning
	Selection                // choosing the best model
)

// A Task is the game to learn. Its functions are called from many goroutines.
type Task struct {
	// NewGame starts a game. The purpose and index must decide all its luck.
	NewGame  func(purpose Purpose, index int) (agent.Game, error)
	Features []string // the name of each feature of a candidate
	Players  int      // 1, or 2 for self-play; 0 means 1

	// The rest is optional.

	// Collapsible says that the games are [agent.Collapsible]. Otherwise no collapse network is trained.
	Collapsible bool
	// PositionFeatures become [agent.Config.PositionFeatures].
	PositionFeatures []int
	// Opponent returns the other player in a two-player selection game, as a
	// function that picks its next move. The default picks at random.
	Opponent func(game agent.Game, index int) (choose func() (candidate int, err error), err error)
	// Baseline, unless empty, names that player. In a game for one, it then
	// plays the test games too, to show what a good score is.
	Baseline string
	// GameError is an error, matched by [errors.Is], that skips the rest of one game. The move
	// that failed is not learned from. The run goes on, unless the error is frequent.
	GameError error
	// SetupError is an error of NewGame that skips one game, however frequent it is.
	SetupError error
	// FeatureSet and Game, the game's settings, go into models and checkpoints.
	FeatureSet string
	Game       json.RawMessage
	// Facts go into each model's [model.Meta.Training].
	Facts map[string]any
	// Settings is a struct whose fields with a toml tag go into config.toml.
	Settings any
}

// Options say where a run is written.
type Options struct {
	// Dir is the run's folder. If it is empty, [Train] makes a new one in logs,
	// named after the time and Label.
	Dir, Label string
	// Out, unless empty, gets a copy of the best model when the run ends.
	Out string
	// Force lets the run replace the file at Out, and lets [Train] replace a run
	// in Dir, once it has started a game and written a checkpoint.
	Force bool
	// From, unless nil, gives [Train] its first weights.
	From *model.Model
	// Progress, unless nil, gets warnings and a progress bar or plain lines.
	Progress io.Writer
	// Tests adds frequent small tests of greedy play to the progress and the
	// metrics. They take a few per cent of the time, and change no model.
	Tests bool
}

// A Result says where a run is and how far it came.
type Result struct {
	Run         string  `json:"run"`
	Model       string  `json:"model"` // the best
	Last        string  `json:"last"`
	Episodes    int     `json:"episodes"`
	Moves       int     `json:"moves"`
	Batches     int     `json:"batches"`
	FailedGames int     `json:"failed_games"`
	Seconds     float64 `json:"seconds"`
	// BestScore is the best model's mean on the selection games, or its share
	// of wins with two players. Having been selected, it is a little too high.
	BestScore   float64 `json:"selection_score"`
	BestEpisode int     `json:"best_episode"`
}
