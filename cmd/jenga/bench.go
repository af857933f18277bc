package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/bench"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// benchCandidates is about the number of moves in a turn.
const benchCandidates = 40

type benchReport struct {
	Platform     string          `json:"platform"`
	Engines      []bench.Engine  `json:"engines"`
	Steps        []bench.Network `json:"learner_steps"`
	Scoring      bench.Network   `json:"scoring"`
	Training     []trainingSpeed `json:"training"`
	PeakMemoryMB float64         `json:"peak_memory_mb"`
}

type trainingSpeed struct {
	Workers        int     `json:"workers"`
	Episodes       int     `json:"episodes"`
	MovesPerSecond float64 `json:"moves_per_second"`
}

func newBenchCommand() *cobra.Command {
	var meter bench.Meter
	var seconds float64
	var episodes int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure the speed of the engines, the network and training",
		Long: `Measure the speed of the engines, the network and training on this machine.
It takes about half a minute. docs/speed.md has the workloads, and the peers' figures.`,
		Example: "  jenga bench\n  jenga bench --seconds 5 --json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := cmp.Or(settings.Within("seconds", seconds, 0, 600), settings.Within("episodes", episodes, 1, 1_000_000)); err != nil {
				return err
			}
			meter.Budget = time.Duration(seconds * float64(time.Second))
			report, err := measure(cmd.Context(), cmd.ErrOrStderr(), meter, episodes)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
			}
			return report.table(cmd.OutOrStdout())
		},
	}
	cmd.Flags().Float64Var(&seconds, "seconds", 1, "time for each workload but training")
	cmd.Flags().IntVar(&episodes, "episodes", 3000, "length of each training run")
	cmd.Flags().Uint64Var(&meter.Seed, "seed", 1, "seed of the towers and the numbers")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as one JSON object")
	return cmd
}

func measure(ctx context.Context, progress io.Writer, meter bench.Meter, episodes int) (r benchReport, err error) {
	plan, err := recipe.New()
	if err != nil {
		return r, err
	}
	plan.Trainer.Seed, plan.Trainer.Episodes, plan.Trainer.SelectGames = meter.Seed, episodes, 2
	r.Platform = runtime.GOOS + "/" + runtime.GOARCH

	fmt.Fprintln(progress, "timing the engines")
	if r.Engines, err = meter.Engines(ctx); err != nil {
		return r, err
	}

	fmt.Fprintln(progress, "timing the network")
	usual := bench.Shape{Inputs: len(plan.Measured.FeatureNames()), Hidden: plan.Trainer.Hidden, Rows: plan.Trainer.Batch}
	for _, shape := range append(slices.Clone(bench.PeerShapes), usual) {
		step, err := meter.Step(ctx, shape)
		if err != nil {
			return r, err
		}
		r.Steps = append(r.Steps, step)
	}
	usual.Rows = benchCandidates
	if r.Scoring, err = meter.Score(ctx, usual); err != nil {
		return r, err
	}

	fmt.Fprintln(progress, "timing training")
	for _, plan.Trainer.Workers = range slices.Compact([]int{1, runtime.GOMAXPROCS(0)}) {
		speed, err := timeTraining(ctx, plan)
		if err != nil {
			return r, err
		}
		r.Training = append(r.Training, speed)
	}
	r.PeakMemoryMB = bench.PeakMemory() / 1e6
	return r, nil
}

// timeTraining makes a whole run, with its files, in a temporary folder.
func timeTraining(ctx context.Context, plan recipe.Recipe) (trainingSpeed, error) {
	dir, err := os.MkdirTemp("", "jenga-bench-")
	if err != nil {
		return trainingSpeed{}, err
	}
	start := time.Now()
	result, err := plan.Train(ctx, trainer.Options{Dir: dir})
	speed := trainingSpeed{plan.Trainer.Workers, result.Episodes, float64(result.Moves) / time.Since(start).Seconds()}
	return speed, errors.Join(err, os.RemoveAll(dir))
}

func (r benchReport) table(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(w, "Games under the zero rules, with senses and features\tmoves a CPU second")
	for _, e := range r.Engines {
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
