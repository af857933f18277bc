package main

import (
	"path/filepath"
	"testing"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
)

func TestTheExampleLeavesAModelThatPlaysWell(t *testing.T) {
	t.Chdir(t.TempDir())
	main()
	player := must(players.Open(must(filepath.Glob("logs/*/best.npz"))[0]))
	total := 0.0
	for _, game := range must(evaluate.Series{Env: must(player.TrainingEnv()), Seeds: evaluate.Seeds(env.Evaluation, 2, 50)}.Run(t.Context(), player)) {
		total += game.Score
	}
	if mean := total / 50; mean < 65 { // the loose blocks are worth 80
		t.Errorf("it scores %v", mean)
	}
}

func TestOwnFeaturesCanBeDroppedResumedAndSearchedWith(t *testing.T) {
	for _, rules := range []string{"zero", "classic"} {
		o := trainer.Options{Dir: t.TempDir()}
		r := must(recipe.New(func(r *recipe.Recipe) {
			r.Game.Rules, r.Game.Features, r.Game.DropFeatures, r.Game.Layers = rules, "mine", "centre", 4
			r.Trainer.Episodes, r.Trainer.SelectGames = 2, 2
		}))
		must(r.Train(t.Context(), o))
		run := must(must(recipe.Saved(o.Dir, func(r *recipe.Recipe) { r.Trainer.Episodes = 4 })).Resume(t.Context(), o))
		player := must(players.Open(run.Model + "+search"))
		must(evaluate.Play(t.Context(), must(must(r.Env()).NewGame(env.Seed{})), []players.Kind{player}, nil))
		if meta := player.Model.Meta; run.Episodes != 4 || meta.FeatureSet != "mine/1 without centre" || len(meta.Features) != 3 {
			t.Errorf("after %d episodes it has %s: %v", run.Episodes, meta.FeatureSet, meta.Features)
		}
	}
}
