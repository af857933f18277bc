package main

import (
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/commentary"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/explain"
	"github.com/jenga-alpha/jenga/env"
)

type playReport struct {
	Game      env.Config   `json:"game"`
	Players   []string     `json:"players"`
	Score     int          `json:"score"`
	Collapsed bool         `json:"collapsed"`
	Stopped   bool         `json:"stopped"`
	Winner    *int         `json:"winner"`
	Moves     []playedMove `json:"moves"`
	// RunnersUp are the moves that stopping beat.
	RunnersUp []explain.RunnerUp `json:"runners_up,omitzero"`
}

type playedMove struct {
	Layer          int       `json:"layer"`
	Slot           int       `json:"slot"`
	Direction      int       `json:"direction"`
	Place          *int      `json:"place"`
	Features       []float32 `json:"features"`
	Value          *float32  `json:"value"`
	Ranks          bool      `json:"value_only_ranks,omitzero"`
	CollapseChance *float32  `json:"collapse_chance,omitzero"`

	RunnersUp []explain.RunnerUp `json:"runners_up,omitzero"`
}

func newPlayReport(r *env.Record, last *env.Position, runnersUp [][]explain.RunnerUp) playReport {
	report := playReport{r.Game, r.Players, r.Score, r.Collapsed, r.Stopped, commentary.WinningSeat(last), []playedMove{}, nil}
	for _, m := range r.Moves {
		report.Moves = append(report.Moves, playedMove{m.Layer, m.Slot, m.Direction, m.Place, m.Features, m.Value, m.Ranks, m.CollapseChance, nil})
	}
	for turn, list := range runnersUp {
		if turn < len(report.Moves) {
			report.Moves[turn].RunnersUp = list
		} else {
			report.RunnersUp = list
		}
	}
	return report
}
