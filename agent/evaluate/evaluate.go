// Package evaluate plays seeded games and says how sure their results are.
package evaluate

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/interrupt"
	"github.com/jenga-alpha/jenga/internal/parallel"
)

// A Result is how one game ended.
type Result struct {
	Score     float64
	Moves     int // pulls, a fatal one too
	Collapsed bool
	Loser     int // the seat that lost a game of two players
}

// Play plays one game with a player of each kind in its seat. A single kind
// takes all the seats. After each turn it calls watch, unless that is nil, with
// what the player saw and chose.
func Play(ctx context.Context, game *env.Game, seats []players.Kind, watch func(*env.Observation, players.Choice) error) (Result, error) {
	o := game.Observation()
	seated := make([]players.Player, o.Rules.Players())
	rngs := make([]*rand.Rand, len(seated))
	for seat := range seated {
		var err error
		if seated[seat], err = seats[seat%len(seats)].Join(ctx, game); err != nil {
			return Result{}, err
		}
		rngs[seat] = game.Seed().PlayerRand(seat)
	}
	moves := 0
	for !game.Over() {
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
		seat, before := o.Mover(), o
		if watch != nil {
			before = o.Clone()
		}
		choice, err := seated[seat].Choose(o, game.Moves(), rngs[seat])
		if err != nil {
			return Result{}, err
		}
		if _, _, err := game.Play(choice.Candidate); err != nil {
			return Result{}, fmt.Errorf("%s: %w", seats[seat%len(seats)].Name, err)
		}
		if choice.Candidate != env.Stop {
			moves++
		}
		if watch != nil {
			if err := watch(before, choice); err != nil {
				return Result{}, err
			}
		}
	}
	return Result{Score: game.Score(), Moves: moves, Collapsed: game.Collapsed(), Loser: o.Mover()}, nil
}

// A Series is a run of games. Its results do not depend on the number of workers.
type Series struct {
	Env *env.Env
	// Seeds has the seed of each game.
	Seeds   []env.Seed
	Workers int
	// Done, unless nil, is called after each game, from any goroutine.
	Done func()
}

// Seeds returns the seeds of games 0 to n-1.
func Seeds(purpose env.Purpose, base uint64, n int) []env.Seed {
	seeds := make([]env.Seed, n)
	for i := range seeds {
		seeds[i] = env.Seed{Purpose: purpose, Base: base, Index: uint64(i)}
	}
	return seeds
}

// Run plays the series with these seats, as [Play] takes them, and returns the
// results in the order of the seeds. A game that fails is never scored: the
// error of the first such game ends the series.
func (s Series) Run(ctx context.Context, seats ...players.Kind) ([]Result, error) {
	results := make([]Result, len(s.Seeds))
	err := parallel.For(ctx, max(1, s.Workers), len(s.Seeds), func(i int) (err error) {
		if results[i], err = s.play(ctx, s.Seeds[i], seats); err == nil && s.Done != nil {
			s.Done()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return results, nil
}

func (s Series) play(ctx context.Context, seed env.Seed, seats []players.Kind) (Result, error) {
	game, err := interrupt.Await(ctx, func() (*env.Game, error) { return s.Env.NewGame(seed) })
	if err != nil {
		return Result{}, err
	}
	return Play(ctx, game, seats, nil)
}
