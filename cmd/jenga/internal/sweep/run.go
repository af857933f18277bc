package sweep

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

// A Report is the outcome of a sweep.
type Report struct {
	Dir string `json:"dir"`
	Trial
	// Against is whom the scores are shares of wins against, under two-player rules.
	Against string     `json:"against,omitempty"`
	Ranking []Standing `json:"ranking"`
	// Conclusion says in words which differences are clear.
	Conclusion string `json:"conclusion,omitempty"`
}

// Run carries out what is left of a sweep, one run at a time.
func (p *Plan) Run(ctx context.Context, workers int, progress io.Writer) (report Report, err error) {
	unlock, err := Lock(p.dir)
	if err != nil {
		return report, err
	}
	defer func() { err = cmp.Or(err, unlock()) }()

	report = Report{Dir: p.dir, Trial: p.Trial}
	if p.rules.Players() == 2 {
		report.Against = p.opponents()
	}
	started := 0
	for _, cell := range p.cells {
		var runs []Run
		for _, run := range cell.runs {
			if run.stage == modelLost {
				run.result = &Result{Failure: "it must be scored again, and its " + runfolder.Best + " is missing or unreadable; restore that file, or delete the folder to train the run again"}
			} else if run.stage != finished {
				started++
				fmt.Fprintf(progress, "run %d of %d: %s, seed %d\n", started, p.unfinished, towertext.Plain(Describe(cell.settings)), run.seed)
				if run.result, err = p.job(cell, run).Run(ctx, workers, progress); err != nil {
					return report, err
				}
			}
			runs = append(runs, Run{Seed: run.seed, Dir: run.dir, Score: run.result.Score, Failure: run.result.Failure})
		}
		report.Ranking = append(report.Ranking, NewStanding(cell.settings, runs))
	}
	Rank(report.Ranking)
	report.Conclusion = conclude(report.Ranking)
	return report, nil
}

// opponents names the baseline of the sweep's game, or both if the grid has slow hands and fast ones.
func (p *Plan) opponents() string {
	var names []string
	for _, cell := range p.cells {
		names = append(names, recipe.Baseline(cell.recipe.Game))
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " or ")
}
