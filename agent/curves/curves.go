// Package curves draws the learning curve of a run, for any game. It stands
// apart from the trainer so that only a program that draws links the fonts.
package curves

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/jenga-alpha/jenga/internal/chart"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/textfile"
)

// ErrUntested means that a run has logged no test, so it has no curve.
var ErrUntested = fault.Input("the run has had no test to draw; train it with trainer.Options.Tests")

// Options say what the run's metrics do not. All may be left out.
type Options struct {
	Game              string // its name, for the title
	Subtitle, Caption string
	Players           int    // as in the trainer's task
	Training          string // labels the scores in training; the default is "while exploring"
}

// Draw writes curves.png into a run's folder, and returns its path. It plays
// no game, and takes no context, since an interrupted run is drawn too.
func Draw(dir string, o Options) (path string, err error) {
	log := filepath.Join(dir, runfolder.Metrics)
	text, err := os.ReadFile(log)
	if err != nil {
		return "", err
	}
	rows, err := metrics.Parse(log, textfile.Decode(text))
	if err != nil {
		return "", err
	}
	episodes := func(row metrics.Row) float64 { return float64(row.Episodes) }
	greedy, test := chart.Tests(rows, episodes)
	if test == nil {
		return "", ErrUntested
	}
	end := rows[len(rows)-1]
	picture := chart.Chart{
		Title:    fmt.Sprintf("Learning %s: %d games in %s", cmp.Or(o.Game, "to play"), end.Episodes, duration(end.Seconds)),
		Subtitle: o.Subtitle, XLabel: "games of training", YLabel: "mean score",
		Series: []chart.Series{{Name: "the model", Repeats: []chart.Curve{greedy}}},
		Notes:  []string{fmt.Sprintf("Each dot is the model's greedy play in the same %d test games.", test.TestGames), o.Caption},
	}
	if o.Players == 2 { // a share of wins, with which self-play's score does not compare
		picture.YLabel, picture.Levels = chart.WinsAgainst(cmp.Or(test.Baseline, "its opponent")), []chart.Level{{Name: "even", Y: 0.5}}
	} else {
		picture.Series[0].Faint = []chart.Curve{chart.Training(rows, episodes).Smoothed()}
		picture.Series[0].FaintName = cmp.Or(o.Training, "while exploring")
	}
	if test.BaselineScore != nil && *test.BaselineScore != 0 {
		picture.Levels = []chart.Level{{Name: test.Baseline, Y: *test.BaselineScore}}
		picture.Notes[0] += fmt.Sprintf(" The hand-written rule %q plays them too.", test.Baseline)
	}
	path = filepath.Join(dir, runfolder.Curves)
	if err := picture.Save(context.Background(), path); err != nil {
		return "", err
	}
	return path, nil
}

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
