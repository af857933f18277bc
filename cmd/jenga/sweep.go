package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/progress"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
)

type sweepCommand struct {
	dir                    string
	workers                int
	json, listJobs, runJob bool
}

func newSweepCommand() *cobra.Command {
	var c sweepCommand
	cmd := &cobra.Command{
		Use:   "sweep FILE",
		Short: "Train a grid of settings with several seeds, and rank them",
		Long: `Train every combination of some settings with several seeds, and rank them on the
same towers. Give the command again to go on after Ctrl-C or an edit: finished
runs are skipped. FILE is TOML, and its tables take the keys of jenga train:

  seeds = [1, 2, 3]

  [train]
  episodes = 2000

  [grid]
  learning-rate = [0.001, 0.003]
  hidden = [[32, 32], [64, 64]]

docs/experiments.md has the other keys, and shows how to use a Ray cluster.`,
		Example: "  jenga sweep examples/sweep.toml\n  jenga sweep rates.toml --dir runs/rates --json",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return c.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVar(&c.dir, "dir", "", "the sweep's `folder` (default: logs/sweep-NAME for NAME.toml)")
	flags.IntVar(&c.workers, "workers", 0, "cores for a run (0: all); the results do not depend on it")
	flags.BoolVar(&c.json, "json", false, "print the ranking as one JSON object")
	flags.BoolVar(&c.listJobs, "list-jobs", false, "train nothing, and print a line of JSON for each unfinished run")
	flags.BoolVar(&c.runJob, "run-job", false, "FILE is one such line; carry it out with --dir as the run's folder")
	cmd.MarkFlagsMutuallyExclusive("json", "list-jobs", "run-job")
	return cmd
}

func (c *sweepCommand) run(cmd *cobra.Command, path string) error {
	if err := settings.Within("workers", c.workers, 0, 1024); err != nil {
		return err
	}
	if c.runJob {
		if c.dir == "" {
			return fault.Input("--run-job needs a folder for the run; add --dir")
		}
		job, err := sweep.ReadJob(path)
		if err != nil {
			return err
		}
		job.Dir = c.dir
		_, err = job.Run(cmd.Context(), c.workers, progress.Plain(cmd.ErrOrStderr()))
		return err
	}

	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	plan, err := sweep.NewPlan(cmd.Context(), path, cmp.Or(c.dir, filepath.Join("logs", "sweep-"+name)))
	if err != nil {
		return err
	}
	printNotes(cmd, append(plan.Notes, idleInSweep(plan.File)...)...)
	if c.listJobs {
		return plan.ListJobs(cmd.OutOrStdout())
	}
	report, err := plan.Run(cmd.Context(), c.workers, progress.Plain(cmd.ErrOrStderr()))
	switch {
	case err != nil:
		if cmd.Context().Err() != nil {
			fmt.Fprintln(cmd.ErrOrStderr(), "give the same command again to continue")
		}
		return err
	case c.json:
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	}
	return printRanking(cmd.OutOrStdout(), report)
}

// idleInSweep names the settings of a sweep file that have no effect on any of its games.
func idleInSweep(file sweep.File) []string {
	var games []env.Config
	table := map[string]any{}
	for _, cell := range file.Cells { // each sets the same keys
		for _, s := range slices.Concat(file.Shared, cell) {
			table[s.Name] = s.Value
		}
		r, _ := recipe.New(func(r *recipe.Recipe) { *r, _ = settings.Apply(table, *r) }) // the plan has checked it
		games = append(games, r.Game)
	}
	return idleNotes(func(name string) bool { return table[name] != nil }, games...)
}

func printRanking(out io.Writer, r sweep.Report) error {
	heading, scale := "score", 1.0
	if r.Against != "" {
		heading, scale = "% won against "+r.Against, 100
	}
	number := func(x *float64) string {
		if x == nil {
			return "failed"
		}
		return fmt.Sprintf("%.1f", scale**x)
	}
	fmt.Fprintf(out, "%d games a run on the %s towers of seed %d\n\n", r.Games, r.Towers, r.Seed)
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "settings\t%s\t95 %% interval\tby seed\n", heading)
	var failures strings.Builder
	for _, s := range r.Ranking {
		interval := "-"
		if s.CI95 != nil {
			interval = number(&s.CI95[0]) + " to " + number(&s.CI95[1])
		}
		var scores []string
		for _, run := range s.Runs {
			scores = append(scores, number(run.Score))
			if run.Failure != "" {
				fmt.Fprintf(&failures, "\n%s failed: %s", towertext.Plain(run.Dir), towertext.Plain(run.Failure))
			}
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", towertext.Plain(s.Name), number(s.Mean), interval, strings.Join(scores, " "))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if failures.Len() > 0 {
		fmt.Fprintln(out, failures.String())
	}
	if best := r.Ranking[0]; best.Mean != nil {
		fmt.Fprintf(out, "\n  jenga play %s\n  jenga plot %s/*/*\n", shellPath(filepath.Join(best.Runs[0].Dir, runfolder.Best)), shellPath(r.Dir))
	}
	return nil
}
