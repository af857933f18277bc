package main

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
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/internal/textfile"
	"github.com/jenga-alpha/jenga/sim"
)

const (
	sweepJobVersion  = 1
	maxSweepJobBytes = 1 << 27 // room for the largest network
)

// A sweepJob is one run of a sweep. It holds all that the run needs, measured
// blocks and first weights too, so another machine can carry it out.
type sweepJob struct {
	Version         int             `json:"version"`
	Dir             string          `json:"run"`
	Settings        string          `json:"settings"` // as in config.toml
	Game            json.RawMessage `json:"game"`
	From            []byte          `json:"from,omitempty"` // a model file
	Trial           sweep.Trial     `json:"trial"`
	KeepCheckpoints bool            `json:"keep_checkpoints"`
}

func readSweepJob(path string) (job sweepJob, err error) {
	text, err := textfile.Read(path, maxSweepJobBytes)
	if err != nil {
		return job, err
	}
	if json.Unmarshal(text, &job) != nil || job.Version != sweepJobVersion {
		return job, fault.Input("%s is not a job of version %d; give one line that --list-jobs of the same jenga printed", path, sweepJobVersion)
	}
	return job, job.Trial.Validate()
}

// run trains and scores in the job's folder, starting from wherever it was left.
func (j sweepJob) run(ctx context.Context, workers int, progress io.Writer) (*sweep.Result, error) {
	p, err := j.plan()
	if err != nil {
		return nil, fault.Input("the job is damaged: %w", err)
	}
	p.Run.Workers = cmp.Or(workers, p.Run.Workers)
	result, err := sweep.ReadResult(j.Dir)
	if err == nil && result == nil {
		if result, err = j.train(ctx, p, progress); err == nil {
			err = result.Write(j.Dir)
		}
	}
	if err == nil && !j.KeepCheckpoints {
		for _, path := range j.checkpoints() {
			err = cmp.Or(err, os.Remove(path))
		}
	}
	if err != nil || result.Settled(j.Trial) {
		return result, err
	}
	if result, err = j.score(ctx, p); err != nil {
		return nil, err
	}
	return result, result.Write(j.Dir)
}

func (j sweepJob) plan() (p trainPlan, err error) {
	if p.trainSettings, err = settings.Unmarshal([]byte(j.Settings), plainTrainSettings()); err != nil {
		return p, err
	}
	if j.From != nil {
		m, err := model.Read(j.From)
		if err != nil {
			return p, err
		}
		p.from = m.Network
	}
	p.game, err = env.FromJSON(j.Game)
	return p, err
}

func (j sweepJob) checkpoints() (paths []string) {
	names, _ := fs.Glob(os.DirFS(j.Dir), "checkpoint*.bin") // the pattern is valid
	for _, name := range names {
		paths = append(paths, filepath.Join(j.Dir, name))
	}
	return paths
}

// train gives a result without a score. Settings that cannot be learned with
// are a finding of the sweep, and no error.
func (j sweepJob) train(ctx context.Context, p trainPlan, progress io.Writer) (*sweep.Result, error) {
	task, err := p.task()
	if err != nil {
		return nil, err
	}
	options, train := trainer.Options{Dir: j.Dir, From: p.from, Progress: progress}, trainer.Resume
	if _, err := trainer.Inspect(j.Dir); err != nil {
		// Without a sound checkpoint, starting again gives the same weights.
		options.Force, train = j.holdsOwnRun(p), trainer.Train
	}
	_, err = train(ctx, task, p.Run, options)
	if errors.Is(err, agent.ErrDiverged) || errors.Is(err, sim.ErrUnconverged) {
		return &sweep.Result{Failure: err.Error()}, nil
	}
	return &sweep.Result{}, err
}

// holdsOwnRun reports whether what is in the job's folder may be replaced.
func (j sweepJob) holdsOwnRun(p trainPlan) bool {
	path := filepath.Join(j.Dir, runfolder.Config)
	if _, err := os.Stat(path); err != nil { // killed before it was written
		return true
	}
	file, err := settings.Read[trainSettings](path)
	was := file.Overlay(p.trainSettings)
	return err == nil && was.Run.Seed == p.Run.Seed && len(differences(&loggedRun{trainSettings: was}, &loggedRun{trainSettings: p.trainSettings})) == 0
}

func (j sweepJob) score(ctx context.Context, p trainPlan) (*sweep.Result, error) {
	path := filepath.Join(j.Dir, runfolder.Best)
	m, err := model.Load(path)
	if err != nil {
		return nil, err
	}
	purpose := env.Selection
	if j.Trial.Towers == "evaluation" {
		purpose = env.Evaluation
	}
	series := evaluate.Series{Env: p.game, Seeds: evaluate.Seeds(purpose, j.Trial.Seed, j.Trial.Games), Workers: cmp.Or(p.Run.Workers, runtime.GOMAXPROCS(0))}
	score, err := meanScore(ctx, series, players.FromModel(path, m))
	if err != nil {
		return &sweep.Result{Trial: &j.Trial, Failure: err.Error()}, ctx.Err()
	}
	return &sweep.Result{Trial: &j.Trial, Score: &score}, nil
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
	opponent, err := players.Open(selectionOpponent)
	if err != nil {
		return 0, err
	}
	match, err := series.Match(ctx, player, opponent, evaluate.Both)
	return match.WinRate, err
}
