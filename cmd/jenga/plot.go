package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/chart"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/settings"
)

type plotCommand struct {
	out, x, title string
	baselines     []string
	json          bool
}

// plotAxes has the choices of --x.
var plotAxes = map[string]func(metrics.Row) float64{
	"moves":    func(r metrics.Row) float64 { return float64(r.Moves) },
	"episodes": func(r metrics.Row) float64 { return float64(r.Episodes) },
	"seconds":  func(r metrics.Row) float64 { return r.Seconds },
}

func newPlotCommand() *cobra.Command {
	var c plotCommand
	cmd := &cobra.Command{
		Use:   "plot RUN...",
		Short: "Draw the learning curves of training runs",
		Long: `Draw the learning curve of each RUN, a folder of jenga train, finished or not.
Runs that differ only in seed are drawn as their mean, with a 95 % band. The
baselines play the towers that the curves were measured on, and are drawn as lines.`,
		Example: `  jenga plot logs/first
  jenga plot logs/touch-* logs/sight-* --x episodes -o senses.svg
  jenga plot logs/first --baselines loosest,old.npz`,
		Args: cobra.MinimumNArgs(1),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVarP(&c.out, "out", "o", "curves.png", "the .png or .svg `file` to write")
	flags.StringVarP(&c.x, "x", "x", "moves", "what the x axis counts: moves, episodes or seconds")
	flags.StringVar(&c.title, "title", "", "the heading (default: the game's settings)")
	flags.StringSliceVar(&c.baselines, "baselines", []string{"loosest", "sides", "careful", "random"}, "the `players` to draw as lines, or none")
	flags.BoolVar(&c.json, "json", false, "print the result as one JSON object")
	return cmd
}

type plotReport struct {
	Plot      string          `json:"plot"`
	Curves    []plottedCurve  `json:"curves"`
	Baselines []baselineScore `json:"baselines"`
}

type plottedCurve struct {
	Name string   `json:"name"`
	Runs []string `json:"runs"`
}

func (c *plotCommand) run(cmd *cobra.Command, dirs []string) error {
	if err := cmp.Or(settings.OneOf("x", c.x, "moves", "episodes", "seconds"), chart.CheckName(c.out), checkPlayOutput(c.out)); err != nil {
		return err
	}
	runs, err := readRuns(dirs, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	if slices.Equal(c.baselines, []string{"none"}) {
		c.baselines = nil
	}
	report := plotReport{Plot: c.out}
	if report.Baselines, err = scoreBaselines(cmd, c.baselines, runs); err != nil {
		return err
	}
	groups := groupRuns(runs)
	picture := c.chart(groups)
	for i, group := range groups {
		curve := plottedCurve{Name: picture.Series[i].Name}
		if picture.Series[i].Blank() {
			fmt.Fprintf(cmd.ErrOrStderr(), "note: %s has no bold line, since one of its runs is untested; let the training go on\n", towertext.Plain(curve.Name))
		}
		for _, r := range group {
			curve.Runs = append(curve.Runs, r.dir)
		}
		report.Curves = append(report.Curves, curve)
	}
	for _, b := range report.Baselines {
		picture.Levels = append(picture.Levels, chart.Level{Name: b.Name, Y: b.Score})
	}
	if err := picture.Save(c.out); errors.Is(err, chart.ErrEmpty) {
		return fault.Input("there is no score to draw; let the training go on")
	} else if err != nil {
		return err
	}
	if c.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	}
	fmt.Fprintln(cmd.OutOrStdout(), "Wrote", c.out)
	return nil
}

func (c *plotCommand) chart(groups [][]*loggedRun) chart.Chart {
	first := groups[0][0].game
	picture := chart.Chart{
		Title: describeGame(first.Config()), XLabel: c.x + " of training", YLabel: "mean score",
		Subtitle: "Bold: greedy play on the selection towers. Faint: play in training.",
	}
	// Self-play has no score that compares with a share of games won.
	duel := first.Players() == 2
	if duel {
		picture.YLabel, picture.Subtitle = "share of games won against "+selectionOpponent, "Greedy play on the selection towers, from both seats."
	}
	banded, x := false, plotAxes[c.x]
	for i, name := range groupNames(groups) {
		series := chart.Series{Name: name}
		for _, r := range groups[i] {
			var greedy, training chart.Curve
			for _, row := range r.rows {
				if row.Selection != nil {
					greedy.Add(x(row), *row.Selection)
				}
				if row.Games != nil && !duel {
					training.Add(x(row), row.MeanScore)
				}
			}
			series.Repeats, series.Faint = append(series.Repeats, greedy), append(series.Faint, training)
		}
		picture.Series, banded = append(picture.Series, series), banded || len(groups[i]) > 1
		if describeGame(groups[i][0].game.Config()) != picture.Title {
			picture.Title = "Learning curves"
		}
	}
	if banded {
		picture.Subtitle += " Band: 95 % interval over seeds."
	}
	picture.Title = cmp.Or(c.title, picture.Title)
	return picture
}
