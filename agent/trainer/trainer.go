// Package trainer trains an [agent.DQN], a table or an evolving network on all
// cores, and keeps its models, metrics and checkpoints in a run folder.
//
// Given one binary on one machine, a config and a task decide the weights bit
// for bit, whatever the number of workers and however often the run is resumed.
package trainer

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/parallel"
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
	// NewGame deals a game. The purpose and index must decide all its luck.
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
	// Mishap is an error, matched by [errors.Is], that spoils one game but not
	// the run, unless it is frequent. The move that failed is not learned from.
	Mishap error
	// Misdeal is an error of NewGame that costs one game, however frequent it is.
	Misdeal error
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
	// in Dir, once it has dealt a game and written a checkpoint.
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

// Train starts a run. If ctx ends first, it writes a checkpoint and returns
// the context's error. The result's Run is set whenever there is a folder.
func Train(ctx context.Context, task Task, c Config, o Options) (Result, error) {
	return execute(ctx, task, c, o, func(r *run, c Config) error { return r.create(ctx, c) })
}

// Resume continues the run in o.Dir. The settings must be those that [Inspect]
// gives, except for Episodes, MaxMoves and those that have no effect on the weights.
func Resume(ctx context.Context, task Task, c Config, o Options) (Result, error) {
	return execute(ctx, task, c, o, (*run).restore)
}

// loop is the whole of training. Each step can be cut short and begun again
// with the same result, so a checkpoint may be written wherever it returns.
func (r *run) loop(ctx context.Context) error {
	if err := r.testBaseline(ctx); err != nil {
		return err
	}
	for {
		finished := r.Episodes >= r.Config.Episodes || r.Config.MaxMoves > 0 && r.Moves >= r.Config.MaxMoves
		if finished || !r.Config.Overlap {
			if err := r.learn(ctx); err != nil {
				return err
			}
			r.learner.Publish()
		}
		if err := r.review(ctx, finished); err != nil || finished {
			return err
		}
		if err := r.round(ctx); err != nil {
			return err
		}
	}
}

// round plays a round of games with the published weights, while the agent
// learns from earlier rounds. Neither sees the other's work until both are done.
func (r *run) round(ctx context.Context) error {
	games := r.Config.roundAt(r.Episodes)
	episodes, failures := make([]agent.Episode, games), make([]error, games)
	err := parallel.For(ctx, r.Config.Workers, 1+games, func(job int) error {
		if job == 0 { // the longest job goes first
			return r.learn(ctx)
		}
		i := job - 1
		episodes[i], failures[i] = r.play(ctx, r.Episodes+i)
		return r.unlessMishap(failures[i])
	})
	if err != nil {
		return err
	}

	r.learner.Publish()
	for i, episode := range episodes {
		r.learner.Remember(episode)
		r.countEpisode(episode, failures[i] != nil)
	}
	return r.countGames(failures)
}

func (r *run) play(ctx context.Context, n int) (agent.Episode, error) {
	game, err := r.task.NewGame(Training, r.Config.deal(n))
	if err != nil {
		return agent.Episode{}, err
	}
	return r.learner.Play(ctx, game, n)
}

func (r *run) learn(ctx context.Context) error {
	batches, loss, err := r.learner.Learn(ctx)
	r.countBatches(batches, loss)
	return err
}

// review selects the best model, tests, logs and writes a checkpoint, each if it is due.
func (r *run) review(ctx context.Context, finished bool) (err error) {
	due := func(last, every int) bool { return r.Episodes > last && (finished || r.Episodes/every > last/every) }
	var row metrics.Row
	var games outcomes
	if r.Selected < 0 || due(r.Selected, r.Config.SelectEvery) {
		if games, err = r.selectBest(ctx); err != nil {
			return err
		}
		row.Selection = new(games.mean())
	}
	if r.options.Tests && (row.Selection != nil || r.testIsDue()) {
		if row.Test, err = r.test(ctx, games); err != nil {
			return err
		}
	}
	if row.Selection != nil || row.Test != nil || due(r.Logged, r.Config.LogEvery) {
		if err := r.log(row); err != nil {
			return err
		}
	}
	if row.Test != nil {
		r.meter.Record(r.Episodes, r.status())
	} else {
		r.meter.Update(r.Episodes, r.status())
	}
	if !finished && r.checkpointIsDue() {
		return r.checkpoint()
	}
	return nil
}

func (r *run) unlessMishap(err error) error {
	if errors.Is(err, r.task.Mishap) || errors.Is(err, r.task.Misdeal) {
		return nil
	}
	return err
}
