package plot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/internal/chart"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/metrics"
)

// Options are the flags of jenga plot.
type Options struct {
	Out, X, Title string
	Baselines     []string
	WithBest      bool // add the best hand-written player of each run's game
}

// axes has the choices of --x.
var axes = map[string]func(metrics.Row) float64{
	"moves":    func(r metrics.Row) float64 { return float64(r.Moves) },
	"episodes": func(r metrics.Row) float64 { return float64(r.Episodes) },
	"seconds":  func(r metrics.Row) float64 { return r.Seconds },
}

// A Report says what was drawn.
type Report struct {
	Plot      string          `json:"plot"`
	Curves    []plottedCurve  `json:"curves"`
	Baselines []baselineScore `json:"baselines"`
}

type plottedCurve struct {
	Name string   `json:"name"`
	Runs []string `json:"runs"`
}

// Draw saves the chart of the runs in dirs.
func (o Options) Draw(ctx context.Context, dirs []string, notes io.Writer) (report Report, err error) {
	runs, err := readRuns(ctx, dirs, notes)
	if err != nil {
		return report, err
	}
	report.Plot = o.Out
	// All seeds of a sweep play the same number of episodes. By moves, a curve
	// would end where its worst seed does.
	if !slices.ContainsFunc(runs, func(r *loggedRun) bool { return r.cell == "" }) {
		o.X = cmp.Or(o.X, "episodes")
	}
	o.X = cmp.Or(o.X, "moves")
	if o.WithBest {
		o.Baselines = withBaselines(o.Baselines, runs)
	}
	if runs[0].game == nil && len(o.Baselines) > 0 {
		fmt.Fprintf(notes, "note: there are no baselines, since another program trained %s and it does not say on what game or against whom\n", towertext.Plain(runs[0].dir))
		o.Baselines = nil
	}
	if report.Baselines, err = scoreBaselines(ctx, notes, o.Baselines, runs); err != nil {
		return report, err
	}
	groups := groupRuns(runs)
	picture := o.chart(groups)
	for i, group := range groups {
		curve := plottedCurve{Name: picture.Series[i].Name}
		if picture.Series[i].Points() == 0 {
			fmt.Fprintf(notes, "note: %s has no thick line, since one of its runs is untested; let the training go on\n", towertext.Plain(curve.Name))
		}
		for _, r := range group {
			curve.Runs = append(curve.Runs, r.dir)
		}
		report.Curves = append(report.Curves, curve)
	}
	for _, b := range report.Baselines {
		if b.Score == 0 {
			fmt.Fprintf(notes, "note: %s scores 0, and is left out\n", towertext.Plain(b.Name))
		} else {
			picture.Levels = append(picture.Levels, chart.Level{Name: b.Name, Y: b.Score})
		}
	}
	if err = picture.Save(ctx, o.Out); errors.Is(err, chart.ErrEmpty) {
		err = fault.Input("there is no score to draw; let the training go on")
	}
	return report, err
}

func (o Options) chart(groups [][]*loggedRun) chart.Chart {
	first := groups[0][0]
	picture := chart.Chart{Title: first.title(), XLabel: o.X + " of training", YLabel: "mean score"}
	x, banded, bands := axes[o.X], false, 0
	for i, name := range groupNames(groups) {
		series := chart.Series{Name: name}
		for _, r := range groups[i] {
			greedy, _ := r.greedy(x)
			series.Repeats, series.Faint = append(series.Repeats, greedy), append(series.Faint, chart.Training(r.rows, x))
		}
		if len(groups[i]) > 1 {
			if banded = true; series.Points() > 1 {
				bands++
			}
		}
		picture.Series = append(picture.Series, series)
		if groups[i][0].title() != picture.Title {
			picture.Title = anyGameTitle
		}
	}
	picture.Subtitle = "Thick: greedy play on the selection towers. Faint: training, exploring included."
	// Self-play has no score that compares with a share of games won, and among several bands faint lines are lost.
	duel := first.game != nil && first.game.Players() == 2
	if duel || bands > 1 {
		picture.Subtitle = "Greedy play on the selection towers."
		for i := range picture.Series {
			picture.Series[i].Faint = nil
		}
	}
	if duel {
		picture.YLabel = chart.WinsAgainst(strings.Join(withBaselines(nil, slices.Concat(groups...)), " or "))
		picture.Subtitle = "Greedy play on the selection towers, from both seats."
	}
	if bands > 0 {
		picture.Subtitle += " Band: 95 % interval over seeds."
	} else if banded {
		picture.Subtitle += " Bar: 95 % interval over seeds."
	}
	picture.Title = cmp.Or(o.Title, picture.Title)
	return picture
}
