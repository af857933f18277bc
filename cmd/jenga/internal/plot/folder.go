package plot

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/chart"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

// DrawInFolder draws the tests of a run into its own folder, and plays no game.
// It returns the picture's path, or "" if the run has had no test. It takes no
// context, since an interrupted run is drawn too.
func DrawInFolder(dir, caption string) (path string, err error) {
	r, err := readRun(dir)
	if err != nil {
		return "", err
	}
	episodes := axes["episodes"]
	greedy, test := r.tests(episodes)
	if test == nil {
		return "", nil
	}
	end := r.rows[len(r.rows)-1]
	picture := chart.Chart{
		Title:    fmt.Sprintf("Learning Jenga: %d games in %s", end.Episodes, duration(end.Seconds)),
		Subtitle: towertext.DescribeGame(r.Game), XLabel: "games of training", YLabel: "mean score",
		Series: []chart.Series{{Name: "the model", Repeats: []chart.Curve{greedy}}},
		Notes:  []string{fmt.Sprintf("Each dot is the model's greedy play in the same %d test games.", test.TestGames), caption},
	}
	if test.BaselineScore == nil { // a share of wins, with which self-play's score does not compare
		picture.YLabel, picture.Levels = winsAgainst(test.Baseline), []chart.Level{{Name: "even", Y: 0.5}}
	} else {
		picture.Series[0].Faint, picture.Series[0].FaintName = []chart.Curve{r.training(episodes).Smoothed()}, "while exploring"
		if r.Trainer.Agent == model.Evolve {
			picture.Series[0].FaintName = "its generation"
		}
		if *test.BaselineScore != 0 {
			picture.Levels = []chart.Level{{Name: test.Baseline, Y: *test.BaselineScore}}
			picture.Notes[0] += fmt.Sprintf(" The hand-written rule %q plays them too.", test.Baseline)
		}
	}
	path = filepath.Join(dir, runfolder.Curves)
	if err := picture.Save(context.Background(), path); err != nil {
		return "", err
	}
	return path, nil
}

func winsAgainst(opponent string) string { return "share of games won against " + opponent }

func duration(seconds float64) string {
	switch d := time.Duration(seconds * float64(time.Second)); {
	case d < 10*time.Second:
		return fmt.Sprintf("%.1f seconds", seconds)
	case d < 5*time.Minute:
		return fmt.Sprintf("%.0f seconds", seconds)
	default:
		return fmt.Sprintf("%.0f minutes", d.Minutes())
	}
}

// tests returns the curve of the run's tests, and the last of them or nil.
func (r *loggedRun) tests(x func(metrics.Row) float64) (curve chart.Curve, last *metrics.Test) {
	for _, row := range r.rows {
		if row.Test != nil {
			curve.Add(x(row), row.TestScore)
			last = row.Test
		}
	}
	return curve, last
}

func (r *loggedRun) training(x func(metrics.Row) float64) (curve chart.Curve) {
	for _, row := range r.rows {
		if row.Games != nil {
			curve.Add(x(row), row.MeanScore)
		}
	}
	return curve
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
	if tests, last := r.tests(x); len(curve) < min(enough, len(tests)) {
		return tests, min(max(last.TestGames, 1), r.Trainer.SelectGames)
	}
	return curve, r.Trainer.SelectGames
}
