package trainer

import (
	"errors"
	"fmt"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/metrics"
)

// A run gives up once this many games, and this share of all, have failed.
const (
	tooManyFailures = 20
	tooHighAShare   = 0.05
)

// A tally adds up what happened since the last row of metrics.
type tally struct {
	Since    float64 `json:"since"` // seconds into the run
	Games    int     `json:"games"`
	Moves    int     `json:"moves"`
	Stops    int     `json:"stops"`
	Score    float64 `json:"score"`
	MinScore float64 `json:"min_score"`
	MaxScore float64 `json:"max_score"`
	Batches  int     `json:"batches"`
	Loss     float64 `json:"loss"`
}

func (r *run) countBatches(batches int, loss float64) {
	r.Batches += batches
	r.Tally.Batches += batches
	r.Tally.Loss += loss
}

func (r *run) countEpisode(episode agent.Episode, failed bool) {
	r.Episodes++
	r.Moves += len(episode.Transitions)
	if failed { // it has no score
		return
	}
	t := &r.Tally
	if t.Games++; t.Games == 1 {
		t.MinScore, t.MaxScore = episode.Score, episode.Score
	}
	t.Moves += len(episode.Transitions)
	t.Score += episode.Score
	t.MinScore, t.MaxScore = min(t.MinScore, episode.Score), max(t.MaxScore, episode.Score)
	if episode.Stopped {
		t.Stops++
	}
}

// countGames takes an error or nil for each game, and fails if game errors are frequent.
func (r *run) countGames(failures []error) error {
	r.Games += len(failures)
	for _, err := range failures {
		if err == nil {
			continue
		}
		r.FailedGames++
		if errors.Is(err, r.task.SetupError) {
			r.SetupErrors++
		} else if gameErrors := r.FailedGames - r.SetupErrors; gameErrors >= tooManyFailures && float64(gameErrors) > tooHighAShare*float64(r.Games) {
			return fmt.Errorf("%d of %d games failed, too many to learn from; the last was %w", r.FailedGames, r.Games, err)
		}
		if r.FailedGames&(r.FailedGames-1) == 0 { // ever more rarely
			r.meter.Printf("warning: a game was cut short (%d so far): %v", r.FailedGames, err)
		}
	}
	return nil
}

// log completes a row of metrics, writes it and starts a new tally.
func (r *run) log(row metrics.Row) error {
	t := r.Tally
	row.Episodes, row.Moves, row.Batches, row.FailedGames, row.Seconds = r.Episodes, r.Moves, r.Batches, r.FailedGames, r.seconds()
	if r.Config.Agent != model.Evolve {
		elapsed := r.Config.Elapsed(r.Episodes, r.Moves)
		row.Epsilon, row.LearningRate = r.Config.Epsilon(elapsed), r.Config.Rate(elapsed)
		if r.Config.Agent == model.DQN {
			row.Epsilon = r.Config.EpsilonAfter(r.Episodes, r.Moves, r.Batches)
		}
		if t.Batches > 0 {
			row.Loss = new(t.Loss / float64(t.Batches))
		}
	}
	if games := float64(t.Games); games > 0 {
		row.Games = &metrics.Games{
			MeanScore: t.Score / games, MinScore: t.MinScore, MaxScore: t.MaxScore,
			MeanMoves: float64(t.Moves) / games, StopRate: float64(t.Stops) / games,
			MovesPerSecond: float64(t.Moves) / max(row.Seconds-t.Since, 1e-6),
		}
		r.Score = row.MeanScore
	}
	r.Logged, r.Tally = r.Episodes, tally{Since: row.Seconds}
	return r.metrics.Write(row)
}

// unlessSkipped returns nil for an error that only skips its game.
func (r *run) unlessSkipped(err error) error {
	if errors.Is(err, r.task.GameError) || errors.Is(err, r.task.SetupError) {
		return nil
	}
	return err
}
