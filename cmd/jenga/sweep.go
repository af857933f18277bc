package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/progress"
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
		Long: `Run a grid search: train every combination of some settings with several seeds, and
rank the combinations by their scores on the same towers. Each is compared with the
best one, seed by seed. To continue after Ctrl-C or an edit, give the same command
again. Finished runs are not trained again.

FILE is TOML. Its keys are the flags of jenga train. Those under [train] are shared
by all runs, and those under [grid] list the values to try:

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
	flags.StringVar(&c.dir, "dir", "", "`folder` for the runs (default: logs/sweep-NAME for NAME.toml)")
	flags.IntVar(&c.workers, "workers", 0, "number of cores for each run (0: all); the results do not depend on it")
	flags.BoolVar(&c.json, "json", false, "print the ranking as one JSON object")
	flags.BoolVar(&c.listJobs, "list-jobs", false, "train nothing, but print each unfinished run as a line of JSON, for a cluster to carry out")
	flags.BoolVar(&c.runJob, "run-job", false, "carry out one such line, which FILE holds, with --dir as the run's folder")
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
	printNotes(cmd, append(plan.Notes, unusedNotes(plan.Given, plan.Recipes()...)...)...)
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
