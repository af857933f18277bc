package trainer

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/parallel"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

// selectBest returns the present model's mean score on the selection games,
// and makes it the best if no earlier one scored more.
func (r *run) selectBest(ctx context.Context) (float64, error) {
	m := r.learner.Model()
	scores, failures := make([]float64, r.Config.SelectGames), make([]error, r.Config.SelectGames)
	err := parallel.For(ctx, r.Config.Workers, len(scores), func(i int) error {
		scores[i], failures[i] = r.playGreedily(ctx, m, i)
		return r.unlessMishap(failures[i])
	})
	if err != nil {
		return 0, err
	}
	if !slices.Contains(failures, nil) {
		return 0, fmt.Errorf("every selection game failed: %w", failures[0])
	}
	if err := r.countGames(failures); err != nil {
		return 0, err
	}
	sum, played := 0.0, 0.0
	for i, score := range scores {
		if failures[i] == nil {
			sum, played = sum+score, played+1
		}
	}
	mean := sum / played

	r.Selected = r.Episodes
	if r.Best != nil && mean < r.Best.Score {
		return mean, nil
	}
	r.Best, r.best = &snapshot{Episodes: r.Episodes, Moves: r.Moves, Score: mean}, m
	return mean, r.saveModel(runfolder.Best, m, *r.Best)
}

// playGreedily returns the model's score in one selection game. With two
// players it changes seats from game to game, and scores 1, ½ or 0.
func (r *run) playGreedily(ctx context.Context, m *model.Model, index int) (float64, error) {
	game, err := r.task.NewGame(Selection, index)
	if err != nil {
		return 0, err
	}
	seats := []func() (int, error){r.greedy(game, m)}
	if r.task.Players == 2 {
		opponent, err := r.opponent(game, index)
		if err != nil {
			return 0, err
		}
		seats = append(seats, opponent)
	}

	var rewards [2]float64
	for move, over := 0, false; !over && (move < r.Config.MaxSteps || r.Config.MaxSteps == 0); move++ {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		mover := (index + move) % len(seats)
		candidate, err := seats[mover]()
		if err != nil {
			return 0, err
		}
		var reward float64
		if reward, over, err = game.Play(candidate); err != nil {
			return 0, err
		}
		rewards[mover] += reward
	}

	scored, keepsScore := game.(agent.Scored)
	switch {
	case len(seats) == 1 && keepsScore:
		return scored.Score(), nil
	case len(seats) == 1:
		return rewards[0], nil
	case rewards[0] > rewards[1]:
		return 1, nil
	case rewards[0] < rewards[1]:
		return 0, nil
	}
	return 0.5, nil
}

func (r *run) greedy(game agent.Game, m *model.Model) func() (int, error) {
	value := m.Valuer()
	return func() (int, error) {
		rows, canStop := game.Candidates()
		values := make([]float32, len(rows)/len(r.task.Features))
		value(rows, values)
		best, _ := agent.Best(values, canStop)
		return best, nil
	}
}

func (r *run) opponent(game agent.Game, index int) (func() (int, error), error) {
	if r.task.Opponent != nil {
		return r.task.Opponent(game, index)
	}
	rng := rand.New(rand.NewPCG(r.Config.Seed, uint64(index)))
	return func() (int, error) {
		rows, _ := game.Candidates()
		if len(rows) == 0 {
			return agent.Stop, nil
		}
		return rng.IntN(len(rows) / len(r.task.Features)), nil
	}, nil
}
