// Package plot turns the folders of training runs into a chart of learning curves.
package plot

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/chart"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/interrupt"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// A loggedRun is what a run's folder says of it so far.
type loggedRun struct {
	recipe.Recipe
	dir, absDir string
	game        *env.Env // nil if the folder does not say what was played
	rows        []metrics.Row
	// cellWords and cell are from [sweep.CellOf], and empty outside a sweep.
	cellWords, cell string
}

// expand replaces each folder of a sweep with the runs in it.
func expand(dirs []string) (runs []string) {
	for _, dir := range dirs {
		inside := sweep.RunsIn(dir)
		if _, err := os.Stat(filepath.Join(dir, runfolder.Config)); err == nil || inside == nil {
			inside = []string{dir}
		}
		runs = append(runs, inside...)
	}
	return runs
}

// readRuns reads each folder once. It leaves out, with a note, runs that have logged nothing.
func readRuns(ctx context.Context, dirs []string, notes io.Writer) (runs []*loggedRun, err error) {
	var idle []string
	for _, dir := range expand(dirs) {
		r, err := interrupt.Await(ctx, func() (*loggedRun, error) { return readRun(dir) })
		switch {
		case err != nil:
			return nil, err
		case len(r.rows) == 0:
			idle = append(idle, towertext.Plain(dir))
		case len(runs) > 0 && (r.game == nil) != (runs[0].game == nil):
			return nil, fault.Input("only one of %s and %s names its game, so their scores may not compare; plot them apart", runs[0].dir, dir)
		case len(runs) > 0 && r.Game.Rules != runs[0].Game.Rules:
			return nil, fault.Input("%s plays the %s rules and %s the %s rules, whose scores do not compare; plot them apart",
				runs[0].dir, runs[0].Game.Rules, dir, r.Game.Rules)
		case !slices.ContainsFunc(runs, func(other *loggedRun) bool { return other.absDir == r.absDir }):
			runs = append(runs, r)
		}
	}
	if len(runs) == 0 {
		return nil, fault.Input("%s has logged nothing yet; let the training go on, and plot again", idle[0])
	}
	for _, dir := range idle {
		fmt.Fprintf(notes, "note: %s has logged nothing yet, and is left out\n", dir)
	}
	return runs, nil
}

func readRun(dir string) (r *loggedRun, err error) {
	r, folder := &loggedRun{dir: dir}, recipe.Run{Dir: dir}
	if config := foreignConfig(dir); config != nil {
		err = r.readForeign(config)
	} else {
		err = r.readRecipe(folder)
	}
	if err != nil {
		return nil, err
	}
	if r.rows, err = folder.Metrics(); err != nil {
		return nil, err
	}
	if r.absDir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	r.cellWords, r.cell = sweep.CellOf(r.absDir)
	checked := r.Trainer
	checked.Network = "" // a plot needs no network, so another program's will do
	if err := checked.Validate(1); err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return r, nil
}

func (r *loggedRun) readRecipe(folder recipe.Run) (err error) {
	if r.Recipe, err = folder.Recipe(); err != nil {
		return err
	}
	played := r.Recipe // the features may be another program's, and a plot needs none
	played.Game.Features, played.Game.DropFeatures = env.DefaultConfig().Features, ""
	if r.game, err = played.Env(); err != nil {
		return fmt.Errorf("%s: %w", r.dir, err)
	}
	return nil
}

// title names the run's game.
func (r *loggedRun) title() string {
	if r.game == nil {
		return anyGameTitle
	}
	return towertext.DescribeGame(r.game.Config())
}

const anyGameTitle = "Learning curves"

// differences lists the settings that make two runs different experiments.
func differences(a, b *loggedRun) []settings.Difference {
	return sweep.Differences(a.Recipe, b.Recipe)
}

// groupRuns gathers the repeats of each experiment. A seed counts once in a
// group: a second run of it is no new evidence, and would narrow the band.
func groupRuns(runs []*loggedRun) (groups [][]*loggedRun) {
	for _, r := range runs {
		i := slices.IndexFunc(groups, func(group []*loggedRun) bool {
			otherCell := r.cell != "" && group[0].cell != "" && r.cell != group[0].cell // its block file may have changed
			return !otherCell && len(differences(group[0], r)) == 0 && !slices.ContainsFunc(group, func(other *loggedRun) bool { return other.Trainer.Seed == r.Trainer.Seed })
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], r)
	}
	return groups
}

// greedy returns the run's curve of greedy play, and the games behind each point.
// Selections have more games than tests, so they serve if they are enough for a curve.
func (r *loggedRun) greedy(x func(metrics.Row) float64) (curve chart.Curve, games int) {
	for _, row := range r.rows {
		if row.Selection != nil {
			curve.Add(x(row), *row.Selection)
		}
	}
	const enough = 10
	if tests, last := chart.Tests(r.rows, x); len(curve) < min(enough, len(tests)) {
		return tests, min(max(last.TestGames, 1), r.Trainer.SelectGames)
	}
	return curve, r.Trainer.SelectGames
}
