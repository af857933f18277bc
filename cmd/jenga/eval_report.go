package main

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
)

type scoreRow struct {
	Player       string     `json:"player"`
	Games        int        `json:"games"`
	Moves        int        `json:"moves"`
	MeanScore    float64    `json:"mean_score"`
	CI95         [2]float64 `json:"ci95"`
	CollapseRate float64    `json:"collapse_rate"`
	Scores       []float64  `json:"scores"`
}

func newScoreRow(player string, results []evaluate.Result) scoreRow {
	row := scoreRow{Player: player, Games: len(results)}
	for _, result := range results {
		row.Moves += result.Moves
		row.Scores = append(row.Scores, result.Score)
		if result.Collapsed {
			row.CollapseRate++
		}
	}
	score := evaluate.Mean(row.Scores)
	row.MeanScore, row.CI95, row.CollapseRate = score.Mean, score.CI95, row.CollapseRate/float64(row.Games)
	return row
}

type otherRow struct {
	scoreRow
	// PairedDiff is the first player's score less this one's.
	PairedDiff evaluate.Estimate `json:"paired_diff"`
}

type scoreReport struct {
	evalSetting
	scoreRow
	Others []otherRow `json:"others"`
}

func newScoreReport(setting evalSetting, rows []scoreRow) scoreReport {
	report := scoreReport{setting, rows[0], []otherRow{}}
	for _, row := range rows[1:] {
		report.Others = append(report.Others, otherRow{row, evaluate.PairedDiff(rows[0].Scores, row.Scores)})
	}
	return report
}

func (s evalSetting) startTable(out io.Writer, games int) *tabwriter.Writer {
	fmt.Fprintf(out, "%s\n%s each on the %s towers of seed %d\n\n", towertext.DescribeGame(s.Game), towertext.Count(games, "game"), s.Towers, s.Seed)
	return tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
}

func (r scoreReport) print(out io.Writer) error {
	table := r.startTable(out, r.Games)
	fmt.Fprint(table, "player\tscore\t95 % interval\tcollapses\tmoves a game")
	if len(r.Others) > 0 {
		fmt.Fprint(table, "\tfirst leads by\t95 % interval")
	}
	fmt.Fprint(table, "\n", r.cells(), "\t\t\n")
	for _, other := range r.Others {
		diff := other.PairedDiff
		fmt.Fprintf(table, "%s\t%+6.1f\t%+.1f to %+.1f\n", other.cells(), diff.Mean, diff.CI95[0], diff.CI95[1])
	}
	return table.Flush()
}

func (r scoreRow) cells() string {
	return fmt.Sprintf("%s\t%5.1f\t%5.1f to %5.1f\t%5.1f %%\t%4.1f", towertext.Plain(r.Player),
		r.MeanScore, r.CI95[0], r.CI95[1], 100*r.CollapseRate, float64(r.Moves)/float64(r.Games))
}

type matchRow struct {
	Player  string `json:"player"`
	Against string `json:"against"`
	evaluate.Match
}

type matchReport struct {
	evalSetting
	Seat string `json:"seat"`
	matchRow
	Others []matchRow `json:"others"`
}

func (r matchReport) print(out io.Writer) error {
	table := r.startTable(out, r.Games)
	fmt.Fprintln(table, "player\tagainst\twins\t95 % interval\tmoving first\tmoving second")
	for _, m := range slices.Concat([]matchRow{r.matchRow}, r.Others) {
		fmt.Fprintf(table, "%s\t%s\t%5.1f %%\t%.1f to %.1f %%\t%d of %d\t%d of %d\n",
			towertext.Plain(m.Player), towertext.Plain(m.Against), 100*m.WinRate, 100*m.CI95[0], 100*m.CI95[1],
			m.WinsBySeat[0], m.GamesBySeat[0], m.WinsBySeat[1], m.GamesBySeat[1])
	}
	return table.Flush()
}
