// Package trainer trains an [agent.DQN], a table or an evolving network on all
// cores, and keeps its models, metrics and checkpoints in a run folder.
//
// Given one binary on one machine, a config and a task decide the weights bit
// for bit, whatever the number of workers and however often the run is resumed.
package trainer

import (
	"context"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/parallel"
)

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

// loop is the whole of training: for each round, play games, remember them, learn, test
// and checkpoint. r.learner is an [agent.DQN] unless the settings ask for another agent.
//
// Each step can be cut short and begun again with the same result, so a
// checkpoint may be written wherever the loop returns.
func (r *run) loop(ctx context.Context) error {
	if err := r.testBaseline(ctx); err != nil {
		return err
	}
	for {
		finished := r.Episodes >= r.Config.Episodes || r.Config.MaxMoves > 0 && r.Moves >= r.Config.MaxMoves
		if finished || !r.Config.Overlap { // otherwise the next round does this while it plays
			if err := r.learn(ctx); err != nil {
				return err
			}
			r.learner.Publish()
		}
		if err := r.measure(ctx, finished); err != nil || finished {
			return err
		}
		if r.checkpointIsDue() {
			if err := r.checkpoint(); err != nil {
				return err
			}
		}
		if err := r.round(ctx); err != nil {
			return err
		}
	}
}

// round plays some games with the published weights, while the agent learns
// from earlier rounds. Neither sees the other's work until both are done.
func (r *run) round(ctx context.Context) error {
	games := r.Config.roundSize(r.Episodes)
	episodes, failures := make([]agent.Episode, games), make([]error, games)
	learn := func() error { return r.learn(ctx) }
	play := func(i int) error {
		episodes[i], failures[i] = r.play(ctx, r.Episodes+i)
		return r.unlessSkipped(failures[i])
	}
	if err := parallel.Alongside(ctx, r.Config.Workers, learn, games, play); err != nil {
		return err
	}

	r.learner.Publish()
	for i, episode := range episodes {
		r.learner.Remember(episode)
		r.countEpisode(episode, failures[i] != nil)
	}
	return r.countGames(failures)
}

// play plays the nth game of training, counted from 0.
func (r *run) play(ctx context.Context, n int) (agent.Episode, error) {
	game, err := r.task.NewGame(Training, r.Config.gameIndex(n))
	if err != nil {
		return agent.Episode{}, err
	}
	return r.learner.Play(ctx, game, n)
}

// learn takes the gradient steps that the remembered games have made due.
func (r *run) learn(ctx context.Context) error {
	batches, loss, err := r.learner.Learn(ctx)
	r.countBatches(batches, loss)
	return err
}

// measure selects the best model, tests and logs, each if it is due.
func (r *run) measure(ctx context.Context, finished bool) (err error) {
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
	return nil
}
