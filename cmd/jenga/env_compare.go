package main

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/envproto"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// A comparer gives the client of jenga env the report that jenga eval would give, were it the first player.
type comparer struct {
	env     *env.Env
	kinds   []players.Kind
	workers int
}

func (r comparer) compare(ctx context.Context, c envproto.Comparison) (any, error) {
	c.Seat = cmp.Or(c.Seat, seatBoth)
	if err := cmp.Or(
		settings.OneOf("seat", c.Seat, seatFirst, seatSecond, seatBoth),
		settings.OneOf("towers", c.Towers, "evaluation", "selection"),
	); err != nil {
		return nil, err
	}
	reportOn, series := r.scores, 1
	if r.env.Players() == 2 {
		reportOn, series = r.matches, len(r.kinds)
	}
	if len(c.Results) != series || slices.ContainsFunc(c.Results, func(s envproto.Results) bool { return len(s.Rewards) == 0 }) {
		return nil, fault.Input("results must list %d series of at least one game", series)
	}
	report, err := reportOn(ctx, evalSetting{r.env.Config(), c.Seed, c.Towers}, c)
	if err != nil {
		return nil, err
	}
	var table strings.Builder
	err = report.print(&table)
	return map[string]any{"report": report, "table": table.String()}, err
}

// scores has the other players play the client's towers.
func (r comparer) scores(ctx context.Context, setting evalSetting, c envproto.Comparison) (evalReport, error) {
	own := c.Results[0]
	results := make([]evaluate.Result, len(own.Rewards))
	for i, score := range own.Rewards {
		results[i] = evaluate.Result{Score: score, Collapsed: i < own.Collapses} // only their number is reported
	}
	results[0].Moves = own.Moves
	rows := []scoreRow{newScoreRow(c.Player, results)}

	series := evaluate.Series{Env: r.env, Seeds: evaluate.Seeds(envproto.Purposes[c.Towers], c.Seed, len(results)), Workers: r.workers}
	for _, kind := range r.kinds {
		results, err := series.Run(ctx, kind)
		if err != nil {
			return nil, err
		}
		rows = append(rows, newScoreRow(kind.Name, results))
	}
	return newScoreReport(setting, rows), nil
}

// matches sums up the games that the client has played against each other player.
func (r comparer) matches(_ context.Context, setting evalSetting, c envproto.Comparison) (evalReport, error) {
	var rows []matchRow
	for i, own := range c.Results {
		m := evaluate.Match{Games: len(own.Rewards), Moves: own.Moves}
		for game, reward := range own.Rewards {
			seat := map[string]int{seatFirst: 0, seatSecond: 1, seatBoth: game % 2}[c.Seat]
			if m.GamesBySeat[seat]++; reward > 0 {
				m.WinsBySeat[seat]++
				m.Wins++
			}
		}
		rate := evaluate.Rate(m.Wins, m.Games)
		m.WinRate, m.CI95 = rate.Mean, rate.CI95
		rows = append(rows, matchRow{c.Player, r.kinds[i].Name, m})
	}
	return matchReport{setting, c.Seat, rows[0], rows[1:]}, nil
}
