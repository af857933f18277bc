package recipe_test

import (
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
)

func TestResumeRefusesChangesThatTheStoredGameDoesNotShow(t *testing.T) {
	r := must(recipe.New(func(r *recipe.Recipe) {
		r.Game.Layers, r.Game.Features, r.Trainer.Episodes, r.Trainer.SelectGames = 4, "pull", 2, 2
	}))
	o := trainer.Options{Dir: t.TempDir()}
	must(r.Train(t.Context(), o))
	for name, change := range map[string]recipe.Edit{
		"pull-speed":      func(r *recipe.Recipe) { r.Game.PullSpeed = 500 },
		"placement-error": func(r *recipe.Recipe) { r.Game.PlacementError = 0 },
		"opening":         func(r *recipe.Recipe) { r.Opening = 3 },
	} {
		changed := r
		change(&changed)
		if _, err := changed.Resume(t.Context(), o); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	must(r.Resume(t.Context(), o))
}
