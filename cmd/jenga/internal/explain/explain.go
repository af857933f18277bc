// Package explain says why a model values one move above the next best.
package explain

import (
	"cmp"
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
)

const mostRunnersUp, mostFeatures = 3, 3

// A RunnerUp is a move that was passed over.
type RunnerUp struct {
	Move  env.Move `json:"-"`
	Layer int      `json:"layer"`
	Slot  int      `json:"slot"`
	// Direction is 0 where chance decides.
	Direction int     `json:"direction,omitzero"`
	Place     *int    `json:"place"`
	Value     float32 `json:"value"`
	// CollapseChance is nil for a model without a collapse network.
	CollapseChance *float32 `json:"collapse_chance,omitzero"`
	// Features are those of greatest effect either way, greatest first. They are
	// none if the choice was to stop, which has no features.
	Features []Feature `json:"features"`
}

// A Feature is a column in which the choice and a runner-up differ.
type Feature struct {
	Name     string  `json:"name"`
	Chosen   float32 `json:"chosen"`
	RunnerUp float32 `json:"runner_up"`
	// Effect is its share of the choice's value less the runner-up's.
	Effect float64 `json:"effect"`
}

// RunnersUp returns the moves that m valued most, besides the choice. Moves with
// one row of features, such as mirror images, are the same to m, and count once.
func RunnersUp(m *model.Model, o *env.Observation, choice players.Choice) []RunnerUp {
	moves, value := o.Moves(nil), m.Valuer()
	rows := slices.Collect(slices.Chunk(choice.Features, len(m.Meta.Features)))
	ranked := greatestFirst(len(moves), func(i int) float64 { return float64(choice.Values[i]) })
	var listed [][]float32
	if choice.Candidate != env.Stop {
		listed = append(listed, rows[choice.Candidate])
	}
	runnersUp := []RunnerUp{}
	for _, i := range ranked {
		if slices.ContainsFunc(listed, func(row []float32) bool { return slices.Equal(row, rows[i]) }) {
			continue
		}
		move := moves[i]
		r := RunnerUp{move, move.Take.Layer(), move.Take.Slot(), o.Direction(moves, i), nil, choice.Values[i], choice.CollapseChance(i), []Feature{}}
		if move.Place != env.NoPlace {
			r.Place = &move.Place
		}
		if choice.Candidate != env.Stop {
			r.Features = contrast(value, m.Meta.Features, rows[choice.Candidate], rows[i])
		}
		if listed, runnersUp = append(listed, rows[i]), append(runnersUp, r); len(runnersUp) == mostRunnersUp {
			break
		}
	}
	return runnersUp
}

// contrast returns the features that most set the chosen row apart from the other.
func contrast(value func(rows, values []float32), names []string, chosen, other []float32) []Feature {
	effects, features := shapley(value, other, chosen), []Feature{}
	for _, i := range greatestFirst(len(names), func(i int) float64 { return math.Abs(effects[i]) }) {
		if effects[i] != 0 && len(features) < mostFeatures {
			features = append(features, Feature{names[i], chosen[i], other[i], effects[i]})
		}
	}
	return features
}

// greatestFirst returns the numbers below n in the order of their keys.
func greatestFirst(n int, key func(int) float64) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(key(b), key(a)) })
	return order
}
