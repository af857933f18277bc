package recipe_test

import (
	"math"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/simd"
	"github.com/jenga-alpha/jenga/models"
)

// These tests hold the processor's kernels to the portable code. .ci/arm runs them for NEON.

func TestKernelsTrainAsThePortableCodeDoes(t *testing.T) {
	r := must(recipe.New(func(r *recipe.Recipe) {
		r.Game.Layers, r.Game.Physics = 6, "ideal"
		c := &r.Trainer
		c.Episodes, c.SelectGames, c.Hidden, c.Batch, c.MinBatches = 30, 2, []int{42, 32}, 32, 2
		// Rounding must not change which moves are played or remembered.
		c.EpsilonEnd, c.Temperature, c.NStep, c.Calibrate, c.KeepNext = 1, 0, 1, false, 0
	}))
	var runs []trainer.Result
	train := func() { runs = append(runs, must(r.Train(t.Context(), trainer.Options{Dir: t.TempDir()}))) }
	train()
	simd.Portably(train)
	if runs[0].Batches < 30 || runs[0].Batches != runs[1].Batches {
		t.Fatalf("the runs learned from %d and %d batches", runs[0].Batches, runs[1].Batches)
	}
	playAlike(t, must(r.Env()), must(model.Load(runs[0].Last)), must(model.Load(runs[1].Last)), 1e-3)
}

func TestKernelsPlayAShippedModelAsThePortableCodeDoes(t *testing.T) {
	for _, name := range []string{"flick", "solo"} {
		game := must(must(recipe.Shipped(name, func(r *recipe.Recipe) { r.Game.Layers = 6 })).Env())
		m := must(models.Load(name))
		playAlike(t, game, m, m, 1e-4)
	}
}

// playAlike lets a play two games. In every position the portable code must get
// the same values from b, to within a share of the largest, or of 1.
func playAlike(t *testing.T, game *env.Env, a, b *model.Model, share float64) {
	t.Helper()
	for index := range uint64(2) {
		g := must(game.NewGame(env.Seed{Purpose: env.Selection, Base: 1, Index: index}))
		for over := false; !over; {
			rows, canStop := g.Candidates()
			got := make([]float32, len(rows)/len(game.FeatureNames()))
			want := slices.Clone(got)
			a.Valuer()(rows, got)
			simd.Portably(func() { b.Valuer()(rows, want) })
			largest := 1.0
			for _, value := range want {
				largest = max(largest, math.Abs(float64(value)))
			}
			if !slices.EqualFunc(got, want, func(x, y float32) bool { return math.Abs(float64(x-y)) <= share*largest }) {
				t.Fatalf("the kernels give %v, and the portable code %v", got, want)
			}
			best, _ := agent.Best(got, canStop)
			var err error
			if _, over, err = g.Play(best); err != nil {
				t.Fatal(err)
			}
		}
	}
}
