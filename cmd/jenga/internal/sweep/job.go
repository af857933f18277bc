package sweep

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/internal/textfile"
	"github.com/jenga-alpha/jenga/sim"
)

const (
	jobVersion  = 2
	maxJobBytes = 1 << 27 // room for the largest network
)

// A Job is one run of a sweep. It holds all that the run needs, measured
// blocks and first weights too, so another machine can carry it out.
type Job struct {
	Version         int             `json:"version"`
	Dir             string          `json:"run"`
	Settings        string          `json:"settings"` // as in config.toml
	Game            json.RawMessage `json:"game"`
	From            []byte          `json:"from,omitempty"` // a model file
	Trial           Trial           `json:"trial"`
	KeepCheckpoints bool            `json:"keep_checkpoints"`
	ListedBy        string          `json:"listed_by,omitempty"` // as in a [Result]
}

// ReadJob reads a line that [Plan.ListJobs] wrote.
func ReadJob(path string) (job Job, err error) {
	text, err := textfile.Read(path, maxJobBytes)
	if err != nil {
		return job, err
	}
	if json.Unmarshal(text, &job) != nil || job.Version != jobVersion {
		return job, fault.Input("%s is not a job of version %d; give one line that --list-jobs of the same jenga printed", path, jobVersion)
	}
	return job, settings.Check(job.Trial)
}

// Run trains and scores in the job's folder, starting from wherever it was left.
func (j Job) Run(ctx context.Context, workers int, progress io.Writer) (*Result, error) {
	r, err := j.recipe()
	if err != nil {
		return nil, fault.Input("the job is damaged: %w", err)
	}
	r.Trainer.Workers = cmp.Or(workers, r.Trainer.Workers)
	build := thisBuild() // now, since its file may be replaced during the training
	result, err := ReadResult(j.Dir)
	if err == nil && result == nil {
		if result, err = j.train(ctx, r, progress); err == nil {
			err = result.Write(j.Dir)
		}
	}
	if err == nil && result.Trial == nil && !j.KeepCheckpoints { // scoring again deletes nothing
		for _, path := range j.checkpoints() {
			err = cmp.Or(err, os.Remove(path))
		}
	}
	if err != nil {
		return nil, err
	}
	if result.stage(j.Dir, j.Trial) != finished {
		model := hashFile(filepath.Join(j.Dir, runfolder.Best))
		if result, err = j.score(ctx, r); err != nil {
			return nil, err
		}
		result.Model, result.Build = model, build
	}
	result.ListedBy = j.ListedBy
	return result, result.Write(j.Dir)
}

func (j Job) recipe() (r recipe.Recipe, err error) {
	if r, err = settings.Unmarshal([]byte(j.Settings), settings.Default[recipe.Recipe]()); err != nil {
		return r, err
	}
	if j.From != nil {
		m, err := model.Read(j.From)
		if err != nil {
			return r, err
		}
		r.Start = m
	}
	r.Measured, err = env.FromJSON(j.Game)
	return r, err
}

func (j Job) checkpoints() (paths []string) {
	names, _ := fs.Glob(os.DirFS(j.Dir), "checkpoint*.bin") // the pattern is valid
	for _, name := range names {
		paths = append(paths, filepath.Join(j.Dir, name))
	}
	return paths
}

// train gives a result without a score. Settings that cannot be learned with
// are a finding of the sweep, and no error.
func (j Job) train(ctx context.Context, r recipe.Recipe, progress io.Writer) (*Result, error) {
	options, train := trainer.Options{Dir: j.Dir, Progress: progress, Tests: true}, r.Resume
	if _, err := trainer.Inspect(j.Dir); err != nil {
		// Without a sound checkpoint, starting again gives the same weights.
		options.Force, train = j.holdsOwnRun(r), r.Train
	}
	_, err := train(ctx, options)
	if errors.Is(err, agent.ErrDiverged) || errors.Is(err, sim.ErrUnconverged) || errors.Is(err, env.ErrFallen) {
		return &Result{Failure: err.Error()}, os.MkdirAll(j.Dir, 0o777)
	}
	return &Result{}, err
}

// holdsOwnRun reports whether what is in the job's folder may be replaced.
func (j Job) holdsOwnRun(r recipe.Recipe) bool {
	if _, err := os.Stat(filepath.Join(j.Dir, runfolder.Config)); err != nil { // killed before it was written
		return true
	}
	was, err := recipe.Run{Dir: j.Dir}.Recipe()
	return err == nil && settings.Diff(was, r) == nil
}

func (j Job) score(ctx context.Context, r recipe.Recipe) (*Result, error) {
	path := filepath.Join(j.Dir, runfolder.Best)
	m, err := model.Load(path)
	if err != nil {
		return nil, err
	}
	purpose := env.Selection
	if j.Trial.Towers == "evaluation" {
		purpose = env.Evaluation
	}
	series := evaluate.Series{Env: r.Measured, Seeds: evaluate.Seeds(purpose, j.Trial.Seed, j.Trial.Games), Workers: cmp.Or(r.Trainer.Workers, runtime.GOMAXPROCS(0))}
	score, err := meanScore(ctx, series, players.FromModel(path, m))
	if err != nil {
		return &Result{Trial: &j.Trial, Failure: err.Error()}, ctx.Err()
	}
	return &Result{Trial: &j.Trial, Score: &score}, nil
}

// meanScore returns what jenga eval would: the mean score, or the share of wins from both seats.
func meanScore(ctx context.Context, series evaluate.Series, player players.Kind) (float64, error) {
	if series.Env.Players() == 1 {
		results, err := series.Run(ctx, player)
		total := 0.0
		for _, result := range results {
			total += result.Score
		}
		return total / float64(len(series.Seeds)), err
	}
	opponent, err := players.Open(recipe.Baseline(series.Env.Config()))
	if err != nil {
		return 0, err
	}
	match, err := series.Match(ctx, player, opponent, evaluate.Both)
	return match.WinRate, err
}
