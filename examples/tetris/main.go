// Tetris trains the DQN on a game that is not Jenga, and scores it in ten unseen games.
// It uses the default settings, but for the discount and the length of a game.
// Its high score is owed to the games that it trains on, which are in practice.go.
//
//	go run ./examples/tetris --run logs/tetris
//	go run ./examples/tetris --model logs/tetris/best.npz --show
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/curves"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
)

var (
	seed     = flag.Uint64("seed", 1, "random seed of the weights and the pieces")
	dir      = flag.String("run", "", "the run's `folder` (default: a new one in logs)")
	force    = flag.Bool("force", false, "replace a run in that folder")
	episodes = flag.Int("episodes", 0, "number of games to train on (default: 4000, or 2000 with --bot)")
	plain    = flag.Bool("plain", false, "train on the game as it is, and not on practice games")
	bot      = flag.Bool("bot", false, "train on the game as it is, by the recipe of Nuno Faria's bot")
	saved    = flag.String("model", "", "play this `file` instead of training")
	cut      = flag.Uint("pieces", 400_000, "cut an unseen game after this many pieces")
	show     = flag.Bool("show", false, "show a game in the terminal instead of scoring ten, until Ctrl-C")
	asJSON   = flag.Bool("json", false, "print the result as JSON")
)

// unseen is a purpose for which the trainer deals no game.
const unseen = trainer.Selection + 1

func luck(purpose trainer.Purpose, index int) *rand.Rand {
	return rand.New(rand.NewPCG(*seed, uint64(purpose)<<32+uint64(index)))
}

func train() trainer.Result {
	task := trainer.Task{Features: features, NewGame: func(purpose trainer.Purpose, index int) (agent.Game, error) {
		return newGame(luck(purpose, index)), nil
	}}
	config := trainer.DefaultConfig()
	config.Discount = 0.99

	about := "Games from an empty board"
	if *bot {
		config = config.Tetris()
	} else if !*plain {
		about, config.MaxSteps = "Practice games of up to 100 pieces, from a random heap", 100
		task.NewGame = func(purpose trainer.Purpose, index int) (agent.Game, error) {
			return newPractice(luck(purpose, index)), nil
		}
	}
	if config.Seed = *seed; *episodes != 0 {
		config.Episodes = *episodes
	}

	options := trainer.Options{Dir: *dir, Force: *force, Progress: os.Stderr, Tests: true}
	run := must(trainer.Train(context.Background(), task, config, options))
	must(curves.Draw(run.Run, curves.Options{Game: "Tetris", Subtitle: about}))
	return run
}

// play has a model play an unseen game, and calls watch after each piece.
func play(m *model.Model, index int, watch func(*game)) *game {
	g, value, values := newGame(luck(unseen, index)), m.Valuer(), make([]float32, 4*width)
	for piece := uint(0); piece < *cut && !g.over; piece++ {
		values = values[:len(g.boards)]
		value(g.candidates, values)
		best, _ := agent.Best(values, false)
		_, _, _ = g.Play(best) // Tetris never fails
		watch(g)
	}
	return g
}

type report struct {
	*trainer.Result         // nil with --model
	MeanScore       float64 `json:"mean_score"`
	Games           int     `json:"games"`
	CutGames        int     `json:"cut_games"`
	Scores          []int   `json:"scores"`
}

func (r *report) evaluate(m *model.Model) {
	r.Games = 10
	for index := range r.Games {
		g := play(m, index, func(*game) {})
		r.Scores, r.MeanScore = append(r.Scores, g.score), r.MeanScore+g.Score()
		if !g.over {
			r.CutGames++
		}
	}
	r.MeanScore /= float64(r.Games)
}

func main() {
	log.SetFlags(0)
	if flag.Parse(); flag.NArg() > 0 {
		log.Fatalf("%q is not a flag; see --help", flag.Arg(0))
	}
	var r report
	path := *saved
	if path == "" {
		r.Result = new(train())
		path = r.Model
	}
	m := must(model.Load(path))
	if !slices.Equal(m.Meta.Features, features) {
		log.Fatalf("%s is for another game; give a model that this program trained", path)
	}

	if *show {
		play(m, 0, func(g *game) {
			fmt.Printf("\x1b[H\x1b[2J%v\n", g) // on a cleared screen
			time.Sleep(100 * time.Millisecond)
		})
	} else if r.evaluate(m); *asJSON {
		fmt.Printf("%s\n", must(json.Marshal(r)))
	} else {
		fmt.Printf("%s scores %.0f on average in %d unseen games, of which %d were cut at %d pieces\n", path, r.MeanScore, r.Games, r.CutGames, *cut)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
