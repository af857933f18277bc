package trainer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/progress"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

const (
	defaultParent = "logs"
	fewBatches    = 100
)

// A run is one call of Train or Resume.
type run struct {
	state
	task    Task
	options Options

	learner       learner
	best          *model.Model // nil until a model has been selected
	baselineScore *float64     // in the test games

	folder       *runfolder.Folder
	copied       string // where the best model has been copied to
	metrics      *metrics.Log
	meter        *progress.Meter
	began        time.Time // as if the run had never been paused
	checkpointed time.Time
}

// execute trains a run that open has created or restored.
func execute(ctx context.Context, task Task, c Config, o Options, open func(*run, Config) error) (result Result, err error) {
	if err := c.Validate(len(task.Features)); err != nil {
		return result, err
	}
	if o.Progress == nil {
		o.Progress = io.Discard
	}
	r := &run{task: task, options: o}
	defer func() { err = r.withRemedy(cmp.Or(err, r.close())) }()
	if err := open(r, c); err != nil {
		return result, err
	}
	err = r.train(ctx)
	return r.result(), err
}

// create touches the disk only once all else has been accepted.
func (r *run) create(ctx context.Context, c Config) (err error) {
	r.state = state{Config: c, Version: stateVersion, Features: r.task.Features, Game: r.task.Game}
	if r.learner, err = r.newLearner(r.options.From); err != nil {
		return err
	}
	if r.options.From != nil {
		r.Selected = -1
	}
	if r.options.Force {
		_, training := r.task.NewGame(Training, 0)
		_, selection := r.task.NewGame(Selection, 0)
		if err := cmp.Or(ctx.Err(), r.unlessSkipped(training), r.unlessSkipped(selection)); err != nil {
			return err
		}
	}
	if err := r.claimOut(); err != nil {
		return err
	}
	dir := r.options.Dir
	if dir == "" {
		if dir, err = runfolder.Reserve(defaultParent, r.options.Label); err != nil {
			return err
		}
	}
	if r.folder, err = runfolder.Create(dir, r.options.Force); err != nil {
		return err
	}
	r.began = time.Now()
	if err := r.checkpoint(); err != nil || r.options.From == nil {
		return err
	}
	return r.saveModel(runfolder.Start, model.FromQ(r.options.From.Q(), c.Agent), snapshot{})
}

func (r *run) train(ctx context.Context) (err error) {
	if err := r.saveConfig(); err != nil {
		return err
	}
	if r.metrics, err = metrics.Open(r.folder.Path(runfolder.Metrics), r.MetricsEnd); err != nil {
		return err
	}
	fmt.Fprintf(r.options.Progress, "training in %s\n", r.folder.Dir)
	r.printLegend()
	r.meter = progress.Start(r.options.Progress, r.Episodes, r.Config.Episodes)
	defer r.meter.Close()

	switch err := r.loop(ctx); {
	case errors.Is(err, agent.ErrDiverged):
		return fmt.Errorf("%w after episode %d; %s; %s", err, r.Episodes, r.bestSoFar(), r.Config.divergenceRemedies())
	case ctx.Err() != nil && errors.Is(err, ctx.Err()):
		return cmp.Or(r.checkpoint(), err)
	case err != nil:
		return err
	}
	if r.Batches == 0 && r.Config.Agent == model.Evolve {
		r.meter.Printf("warning: %d episodes were too few for a generation; raise episodes, or lower population or member-games", r.Episodes)
	} else if r.Batches == 0 {
		r.meter.Printf("warning: %d moves were too few to learn from; raise episodes, or lower memory-start or train-every", r.Moves)
	} else if r.Batches < fewBatches && r.Config.Agent == model.DQN {
		r.meter.Printf("warning: the network has hardly changed, since it learned from only %d batches; raise episodes, or lower memory-start or train-every", r.Batches)
	}
	if err := r.checkpoint(); err != nil {
		return err
	}
	return cmp.Or(r.saveOut(), r.folder.DropPrevious())
}

func (r *run) seconds() float64 { return time.Since(r.began).Seconds() }

func (r *run) result() Result {
	last := r.folder.Path(runfolder.Last)
	result := Result{Run: r.folder.Dir, Model: last, Last: last, Episodes: r.Episodes, Moves: r.Moves, Batches: r.Batches, FailedGames: r.FailedGames, Seconds: r.seconds()}
	if r.Best != nil {
		result.Model, result.BestScore, result.BestEpisode = r.folder.Path(runfolder.Best), r.Best.Score, r.Best.Episodes
	}
	result.Model = cmp.Or(r.copied, result.Model)
	return result
}

func (r *run) close() (err error) {
	if r.learner != nil {
		err = r.learner.Close()
	}
	if r.metrics != nil {
		err = cmp.Or(err, r.metrics.Close())
	}
	if r.folder != nil {
		err = cmp.Or(err, r.folder.Close())
	}
	return err
}
