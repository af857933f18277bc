package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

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
	estimate := func(mean *float64, ci95 *[2]float64) string {
		if ci95 == nil {
			return number(mean)
		}
		return fmt.Sprintf("%s (%s to %s)", number(mean), number(&ci95[0]), number(&ci95[1]))
	}
	best := r.Ranking[0]
	fmt.Fprintf(out, "%d games a run on the %s towers of seed %d", r.Games, r.Towers, r.Seed)
	if len(best.Runs) > 1 {
		fmt.Fprint(out, ", with 95 % intervals over seeds")
	}
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "\n\nsettings\t%s\tbehind the best\tby seed\n", heading)
	var failures strings.Builder
	for _, s := range r.Ranking {
		behind := "-"
		if s.Behind != nil {
			if behind = estimate(&s.Behind.Mean, s.Behind.CI95); s.Behind.Clear {
				behind += " clear"
			}
		}
		var scores []string
		for _, run := range s.Runs {
			scores = append(scores, number(run.Score))
			if run.Failure != "" {
				fmt.Fprintf(&failures, "\n%s failed: %s", towertext.Plain(run.Dir), towertext.Plain(run.Failure))
			}
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", towertext.Plain(s.Name), estimate(s.Mean, s.CI95), behind, strings.Join(scores, " "))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if r.Conclusion != "" {
		fmt.Fprintf(out, "\n%s\n", towertext.Plain(r.Conclusion))
	}
	if failures.Len() > 0 {
		fmt.Fprintln(out, failures.String())
	}
	if best.Mean != nil {
		fmt.Fprintf(out, "\n  jenga play %s\n  jenga plot %s\n", shellPath(filepath.Join(best.Runs[0].Dir, runfolder.Best)), shellPath(r.Dir))
	}
	return nil
}
