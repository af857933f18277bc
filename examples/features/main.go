// Features trains a model on four features of its own, plays it and evaluates it.
//
//	go run ./examples/features
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
)

func init() {
	env.RegisterFeatures("mine", []string{"holds", "share", "centre", "points"}, describe)
}

// describe fills in the row of one move from what the player knows.
func describe(row []float32, o *env.Observation, m env.Move, _ int) {
	layer, slot := m.Take.Layer(), m.Take.Slot()
	if o.Board.HoldsWithout(m.Take) {
		row[0] = 1
	}
	row[1] = float32(o.Shares(layer)[slot])
	row[2] = float32(slot % 2)
	row[3] = float32(o.Score) / 100
}

func main() {
	ctx := context.Background()
	r := must(recipe.New(func(r *recipe.Recipe) {
		r.Game.Features, r.Game.Layers = "mine", 8
		r.Trainer.Episodes, r.Trainer.SelectEvery, r.Trainer.SelectGames = 2000, 250, 50
	}))
	run := must(r.Train(ctx, trainer.Options{}))
	mine, jenga := must(players.Open(run.Model)), must(r.Env())

	seeds := evaluate.Seeds(env.Evaluation, 1, 200) // towers that training has not seen
	must(evaluate.Play(ctx, must(jenga.NewGame(seeds[0])), []players.Kind{mine}, func(o *env.Observation, c players.Choice) error {
		if c.Candidate != env.Stop {
			fmt.Printf("%v, worth %.1f\n", o.Moves(nil)[c.Candidate], c.Values[c.Candidate])
		}
		return nil
	}))

	for _, player := range []players.Kind{mine, must(players.Open("loosest"))} {
		var scores []float64
		for _, game := range must(evaluate.Series{Env: jenga, Seeds: seeds}.Run(ctx, player)) {
			scores = append(scores, game.Score)
		}
		score := evaluate.Mean(scores)
		fmt.Printf("%s scores %.1f (%.1f to %.1f)\n", player.Name, score.Mean, score.CI95[0], score.CI95[1])
	}
	fmt.Println("Draw its learning curve with: jenga plot", run.Run)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
