package recipe_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
)

// Train the recipe of the shipped zero model on a small tower, play one game, and evaluate.
func Example() {
	ctx, dir := context.Background(), must(os.MkdirTemp("", "jenga"))
	defer func() { _ = os.RemoveAll(dir) }()

	r := must(recipe.Shipped("zero", func(r *recipe.Recipe) {
		r.Game.Layers, r.Trainer.Episodes, r.Trainer.SelectGames = 6, 300, 20
	}))
	result := must(r.Train(ctx, trainer.Options{Dir: dir}))
	player, jenga := must(players.Open(result.Model)), must(r.Env())

	seeds := evaluate.Seeds(env.Evaluation, 1, 100) // towers that training has not seen
	one := must(evaluate.Play(ctx, must(jenga.NewGame(seeds[0])), []players.Kind{player}, nil))
	fmt.Println("it moved in the first game:", one.Moves > 0)

	total := 0.0
	for _, game := range must(evaluate.Series{Env: jenga, Seeds: seeds}.Run(ctx, player)) {
		total += game.Score
	}
	fmt.Println("over 40 points a game:", total/100 > 40)
	// Output:
	// it moved in the first game: true
	// over 40 points a game: true
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
