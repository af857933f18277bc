// Package metrics writes a run's curves as JSON lines and for TensorBoard, and reads the lines back.
package metrics

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/events"
)

const version = 1

// A Row is one line of the log. It sums up the episodes since the row before.
type Row struct {
	Version     int     `json:"version"`
	Episodes    int     `json:"episodes"`
	Moves       int     `json:"moves"`
	Batches     int     `json:"batches"`
	FailedGames int     `json:"failed_games"`
	Seconds     float64 `json:"seconds"`

	Epsilon      float64  `json:"epsilon"`
	LearningRate float64  `json:"learning_rate"`
	Loss         *float64 `json:"loss,omitempty"`            // nil if nothing was learned
	Selection    *float64 `json:"selection_score,omitempty"` // nil if no model was judged
	*Games                // nil if none was played
	*Test                 // nil if there was none
}

// A Test is the model's greedy play in the first few selection games.
type Test struct {
	TestScore     float64  `json:"test_score"`
	TestGames     int      `json:"test_games"`
	Baseline      string   `json:"baseline,omitempty"`       // the opponent, if there are two players
	BaselineScore *float64 `json:"baseline_score,omitempty"` // in the same games; nil if there are two
}

// Games sums up games of training.
type Games struct {
	MeanScore      float64 `json:"avg_score"`
	MinScore       float64 `json:"min_score"`
	MaxScore       float64 `json:"max_score"`
	MeanMoves      float64 `json:"avg_moves"`
	StopRate       float64 `json:"stop_rate"`
	MovesPerSecond float64 `json:"moves_per_second"`
}

// scalars names the row's numbers as stable-baselines3 and the Tetris bot do.
func (r Row) scalars() (all []events.Scalar) {
	add := func(tag string, value float64) { all = append(all, events.Scalar{Tag: tag, Value: value}) }
	add("rollout/exploration_rate", r.Epsilon)
	add("rollout/failed_games", float64(r.FailedGames))
	add("train/learning_rate", r.LearningRate)
	add("time/total_timesteps", float64(r.Moves))
	if r.Loss != nil {
		add("train/loss", *r.Loss)
	}
	if r.Selection != nil {
		add("eval/mean_reward", *r.Selection)
	}
	if r.Test != nil {
		if add("test/mean_reward", r.TestScore); r.BaselineScore != nil {
			add("test/baseline_reward", *r.BaselineScore)
		}
	}
	if r.Games != nil {
		add("rollout/ep_rew_mean", r.MeanScore)
		add("rollout/ep_len_mean", r.MeanMoves)
		add("rollout/stop_rate", r.StopRate)
		add("time/fps", r.MovesPerSecond)
		add("avg_score", r.MeanScore)
		add("min_score", r.MinScore)
		add("max_score", r.MaxScore)
	}
	return all
}

// A Mark is a place in a log. The zero Mark is its start.
type Mark struct {
	Bytes    int64 `json:"bytes"`
	NextStep int64 `json:"next_step"`
}

// A Log appends rows to a JSONL file, and to an event file beside it.
type Log struct {
	lines  *os.File
	events *events.Writer
	end    Mark
}

// Open continues the log at path from a mark, and drops what was written after it.
func Open(path string, from Mark) (*Log, error) {
	kept, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // the user may have removed the file
		return nil, err
	}
	// The file is replaced, not cut: in a shared folder it may be another user's.
	from.Bytes = min(from.Bytes, int64(len(kept)))
	if err := atomicfile.WriteBytes(path, kept[:from.Bytes]); err != nil {
		return nil, err
	}
	lines, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	log := &Log{lines: lines, end: from}
	if log.events, err = events.Create(filepath.Dir(path), from.NextStep); err != nil {
		return nil, errors.Join(err, lines.Close())
	}
	return log, nil
}

// Write appends a row. Its episodes are TensorBoard's step.
func (l *Log) Write(row Row) error {
	row.Version = version
	line, err := json.Marshal(row)
	if err != nil {
		return err
	}
	n, err := l.lines.WriteAt(append(line, '\n'), l.end.Bytes)
	if err != nil {
		return err
	}
	l.end = Mark{l.end.Bytes + int64(n), int64(row.Episodes) + 1}
	return l.events.Write(int64(row.Episodes), row.scalars())
}

// Mark puts the rows so far safely on disk and returns the place after them.
func (l *Log) Mark() (Mark, error) { return l.end, l.lines.Sync() }

// Close closes both files.
func (l *Log) Close() error { return cmp.Or(l.lines.Close(), l.events.Close()) }
