package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/bench"
	"github.com/jenga-alpha/jenga/internal/settings"
)

func newBenchCommand() *cobra.Command {
	var meter bench.Meter
	var seconds float64
	var episodes int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure the speed of the physics, the network and training",
		Long: `Measure the speed of the physics engines, the network and training on this
machine. It takes about half a minute. docs/speed.md describes the benchmarks, and
compares the results with those of other programs.`,
		Example: "  jenga bench\n  jenga bench --seconds 5 --json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := cmp.Or(settings.Within("seconds", seconds, 0, 600), settings.Within("episodes", episodes, 1, 1_000_000)); err != nil {
				return err
			}
			meter.Budget = time.Duration(seconds * float64(time.Second))
			report, err := meter.Measure(cmd.Context(), cmd.ErrOrStderr(), episodes)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
			}
			return printBench(cmd.OutOrStdout(), report)
		},
	}
	cmd.Flags().Float64Var(&seconds, "seconds", 1, "seconds to spend on each benchmark other than training")
	cmd.Flags().IntVar(&episodes, "episodes", 3000, "number of episodes in each training run")
	cmd.Flags().Uint64Var(&meter.Seed, "seed", 1, "random seed of the towers and of the network's inputs")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as one JSON object")
	return cmd
}

func printBench(out io.Writer, r bench.Report) error {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(w, "Games under the zero rules, with senses and features\tmoves a CPU second")
	for _, e := range r.Engines {
		if e.Flicks {
			e.Player += ", flicks"
		}
		fmt.Fprintf(w, "  %s, %d layers, %s\t%.0f\n", e.Physics, e.Layers, e.Player, e.MovesPerSecond)
	}
	fmt.Fprintln(w, "Network\tCPU µs")
	for _, step := range r.Steps {
		fmt.Fprintf(w, "  learner step, %s, batch %d\t%.1f\n", step.Shape, step.Rows, step.Microseconds)
	}
	fmt.Fprintf(w, "  scoring %d candidates, %s\t%.1f\n", r.Scoring.Rows, r.Scoring.Shape, r.Scoring.Microseconds)
	fmt.Fprintln(w, "Training with the default settings\tmoves a second")
	for _, t := range r.Training {
		fmt.Fprintf(w, "  %d episodes, workers: %d\t%.0f\n", t.Episodes, t.Workers, t.MovesPerSecond)
	}
	fmt.Fprintf(w, "Peak memory\t%.0f MB\n", r.PeakMemoryMB)
	return w.Flush()
}
