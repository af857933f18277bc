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

// outcomes has a score for each of some games, and an error or nil.
type outcomes struct {
	scores   []float64
	failures []error
}

// mean leaves out the games that failed.
func (o outcomes) mean() float64 {
	sum, played := 0.0, 0.0
	for i, score := range o.scores {
		if o.failures[i] == nil {
			sum, played = sum+score, played+1
		}
	}
	return sum / played
}

// A player joins the selection game of an index, as a function that picks its next move.
type player func(game agent.Game, index int) (choose func() (int, error), err error)

// selectBest has the present model play the selection games, and makes it the
// best if no earlier one scored more.
func (r *run) selectBest(ctx context.Context) (outcomes, error) {
	m := r.learner.Model()
	games, err := r.playSelection(ctx, r.Config.SelectGames, r.greedy(m))
	if err != nil {
		return games, err
	}
	if !slices.Contains(games.failures, nil) {
		return games, fmt.Errorf("every selection game failed: %w", games.failures[0])
	}
	if err := r.countGames(games.failures); err != nil {
		return games, err
	}
	r.Selected = r.Episodes
	if r.Best != nil && games.mean() < r.Best.Score {
		return games, nil
	}
	r.Best, r.best = &snapshot{Episodes: r.Episodes, Moves: r.Moves, Score: games.mean()}, m
	return games, r.saveModel(runfolder.Best, m, *r.Best)
}

// playSelection plays the first n selection games.
func (r *run) playSelection(ctx context.Context, n int, p player) (outcomes, error) {
	games := outcomes{make([]float64, n), make([]error, n)}
	err := parallel.For(ctx, r.Config.Workers, n, func(i int) error {
		games.scores[i], games.failures[i] = r.playSelectionGame(ctx, p, i)
		return r.unlessSkipped(games.failures[i])
	})
	return games, err
}

// playSelectionGame returns the player's score. With two players it changes
// seats from game to game, and scores 1, ½ or 0.
func (r *run) playSelectionGame(ctx context.Context, p player, index int) (float64, error) {
	game, err := r.task.NewGame(Selection, index)
	if err != nil {
		return 0, err
	}
	choose, err := p(game, index)
	if err != nil {
		return 0, err
	}
	seats := []func() (int, error){choose}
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

func (r *run) greedy(m *model.Model) player {
	return func(game agent.Game, _ int) (func() (int, error), error) {
		value := m.Valuer()
		return func() (int, error) {
			rows, canStop := game.Candidates()
			values := make([]float32, len(rows)/len(r.task.Features))
			value(rows, values)
			best, _ := agent.Best(values, canStop)
			return best, nil
		}, nil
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
