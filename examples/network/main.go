// Network trains a network of its own, with layer norm, dropout and a solver of Gorgonia's.
//
//	go run ./examples/network
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"gorgonia.org/gorgonia"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
)

func init() {
	network.Register("normed", network.Expression{Build: build, Solver: func(rate float64) gorgonia.Solver {
		return gorgonia.NewAdamSolver(gorgonia.WithLearnRate(rate))
	}})
}

// build returns the last hidden layer. x has a row of features for each move.
func build(b *network.Builder, x *gorgonia.Node) *gorgonia.Node {
	h := layerNorm(b, b.Dense("first", x, 32, "linear"))
	h = b.Dropout(must(gorgonia.Rectify(h)), 0.1)
	return b.Dense("second", h, 32, "relu")
}

// layerNorm gives each row a mean of 0 and a variance of 1, and then multiplies each column by a trained gain.
func layerNorm(b *network.Builder, x *gorgonia.Node) *gorgonia.Node {
	alongRows, downColumns := []byte{1}, []byte{0}
	x = must(gorgonia.BroadcastSub(x, must(gorgonia.Mean(x, 1)), nil, alongRows))
	variance := must(gorgonia.Mean(must(gorgonia.Square(x)), 1))
	spread := must(gorgonia.Sqrt(must(gorgonia.Add(variance, gorgonia.NewConstant(float32(1e-5))))))
	x = must(gorgonia.BroadcastHadamardDiv(x, spread, nil, alongRows))
	return must(gorgonia.BroadcastHadamardProd(x, b.Weights("gain", 1, 0, 1, x.Shape()[1]), nil, downColumns))
}

func smallGame(r *recipe.Recipe) {
	r.Game.Layers, r.Trainer.Network = 8, "normed"
	r.Trainer.Episodes, r.Trainer.SelectEvery, r.Trainer.SelectGames = 300, 100, 20
}

func main() {
	ctx, r := context.Background(), must(recipe.New(smallGame))
	run := must(r.Train(ctx, trainer.Options{Progress: os.Stderr}))

	unseen := evaluate.Series{Env: must(r.Env()), Seeds: evaluate.Seeds(env.Evaluation, 1, 100)}
	for _, name := range []string{run.Model, "loosest"} {
		var scores []float64
		for _, game := range must(unseen.Run(ctx, must(players.Open(name)))) {
			scores = append(scores, game.Score)
		}
		score := evaluate.Mean(scores)
		fmt.Printf("%s scores %.1f (%.1f to %.1f)\n", name, score.Mean, score.CI95[0], score.CI95[1])
	}
	fmt.Println("Draw its learning curve with: jenga plot", run.Run)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
