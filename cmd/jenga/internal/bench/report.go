package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
)

// usualCandidates is about the number of moves in a turn.
const usualCandidates = 40

// A Report has the figures of one machine.
type Report struct {
	Platform     string     `json:"platform"`
	Engines      []Engine   `json:"engines"`
	Steps        []Network  `json:"learner_steps"`
	Scoring      Network    `json:"scoring"`
	Training     []Training `json:"training"`
	PeakMemoryMB float64    `json:"peak_memory_mb"`
}

// Training is the speed of a whole run, in wall time.
type Training struct {
	Workers        int     `json:"workers"`
	Episodes       int     `json:"episodes"`
	MovesPerSecond float64 `json:"moves_per_second"`
}

// Measure times every workload, with training runs of so many episodes.
func (m Meter) Measure(ctx context.Context, progress io.Writer, episodes int) (r Report, err error) {
	plan, err := recipe.New()
	if err != nil {
		return r, err
	}
	plan.Trainer.Seed, plan.Trainer.Episodes, plan.Trainer.SelectGames = m.Seed, episodes, 2
	r.Platform = runtime.GOOS + "/" + runtime.GOARCH

	fmt.Fprintln(progress, "timing the engines")
	if r.Engines, err = m.Engines(ctx); err != nil {
		return r, err
	}

	fmt.Fprintln(progress, "timing the network")
	for _, shape := range shippedShapes {
		step, err := m.Step(ctx, shape)
		if err != nil {
			return r, err
		}
		r.Steps = append(r.Steps, step)
	}
	usual := Shape{Inputs: len(plan.Measured.FeatureNames()), Hidden: plan.Trainer.Hidden, Rows: usualCandidates}
	if r.Scoring, err = m.Score(ctx, usual); err != nil {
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
	r.PeakMemoryMB = PeakMemory() / 1e6
	return r, nil
}

// timeTraining makes a whole run, with its files, in a temporary folder.
func timeTraining(ctx context.Context, plan recipe.Recipe) (Training, error) {
	dir, err := os.MkdirTemp("", "jenga-bench-")
	if err != nil {
		return Training{}, err
	}
	start := time.Now()
	result, err := plan.Train(ctx, trainer.Options{Dir: dir})
	speed := Training{plan.Trainer.Workers, result.Episodes, float64(result.Moves) / time.Since(start).Seconds()}
	return speed, errors.Join(err, os.RemoveAll(dir))
}
