package recipe_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/models"
)

func TestEveryShippedModelHasItsRecipe(t *testing.T) {
	for _, name := range models.Names() {
		r, m := must(recipe.Shipped(name)), must(models.Load(name))
		if err := r.Check(t.Context()); err != nil || must(r.Env()).FeatureSet() != m.Meta.FeatureSet || fmt.Sprint(m.Meta.Training["seed"]) != fmt.Sprint(r.Trainer.Seed) {
			t.Errorf("%s: %v; its model has %+v", name, err, m.Meta.Training)
		}
	}
	if _, err := recipe.Shipped("README"); err == nil || !strings.Contains(err.Error(), "zero") {
		t.Errorf("got %v", err)
	}
}

func TestEveryShippedModelIsAPresetOfItsGame(t *testing.T) {
	for _, name := range models.Names() {
		short, long := must(recipe.New(func(r *recipe.Recipe) { r.Preset = strings.ToUpper(name) })), must(recipe.Shipped(name))
		if short.Game.Features = long.Game.Features; settings.Diff(short.Game, long.Game) != nil || short.Preset != name {
			t.Errorf("%s plays %+v", name, short.Game)
		}
		if err := short.Check(t.Context()); err != nil || short.Trainer.Episodes > long.Trainer.Episodes || short.Trainer.Seed != 1 {
			t.Errorf("%s: %v, with %+v", name, err, short.Trainer)
		}
	}
}

func TestAPresetYieldsToFlagsAndIsRepeatedByItsConfig(t *testing.T) {
	r := must(recipe.New(func(r *recipe.Recipe) { r.Preset, r.Game.PullSpeed, r.Trainer.Episodes = "flick", 75, 7 }))
	if r.Game.Direction != "chosen" || r.Game.PullSpeed != 75 || r.Trainer.Episodes != 7 {
		t.Errorf("got %+v", r)
	}
	path := filepath.Join(t.TempDir(), "again.toml")
	if err := os.WriteFile(path, settings.Marshal(r), 0o600); err != nil {
		t.Fatal(err)
	}
	if changes := settings.Diff(r, must(recipe.Load(path))); changes != nil {
		t.Errorf("its config has %v", changes)
	}
}

func TestARunIsDuelingIfItsStartingModelIs(t *testing.T) {
	for _, hidden := range [][]int{{8}, {8, 8}} {
		for _, dueling := range []bool{true, false} {
			first := must(must(recipe.New(func(r *recipe.Recipe) {
				r.Game.Layers, r.Trainer.Hidden, r.Trainer.Dueling = 4, hidden, dueling
				r.Trainer.Episodes, r.Trainer.SelectGames, r.Trainer.MemoryStart = 2, 2, 1
			})).Train(t.Context(), trainer.Options{Dir: t.TempDir()}))
			if r := must(recipe.New(func(r *recipe.Recipe) { r.From = first.Last })); r.Trainer.Dueling != dueling {
				t.Errorf("hidden %v: a model with dueling = %v starts a run with %v", hidden, dueling, r.Trainer.Dueling)
			}
		}
	}
}

func TestEvolutionGetsTheSmallestSetThatSuitsItsGame(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "pull/1",
		"rules = 'solo'":                    "stack/1",
		"rules = 'solo'\nphysics = 'ideal'": "counts/1",
		"preset = 'flick'":                  "plain/1",
		"features = 'plain'":                "plain/2",
		"from = 'flick'\npull-speed = 75\ndirection = 'random'": must(models.Load("flick")).Meta.FeatureSet,
	} {
		if got := must(load(t, "agent = 'evolve'\n"+text).Env()).FeatureSet(); got != want {
			t.Errorf("%q has the features %s, want %s", text, got, want)
		}
	}
}

func TestFineTuningSelectsOnMoreGames(t *testing.T) {
	for text, want := range map[string]int{
		"":                                  64,
		"from = 'robot'":                    500,
		"from = 'robot'\nepisodes = 100":    64,
		"from = 'classic'\nepisodes = 1000": 124,
		"from = 'robot'\nepisodes = 100000": 500,
		"from = 'robot'\nselect-games = 10": 10,
	} {
		if got := load(t, text).Trainer.SelectGames; got != want {
			t.Errorf("%q selects on %d games, want %d", text, got, want)
		}
	}
}

func TestOnlyASlowHandCountsATwistAsACollapse(t *testing.T) {
	for _, text := range []string{"", "format-version = 1", "format-version = 1\npreset = 'zero'", "format-version = 2"} {
		at := func(speed float64) float64 {
			return load(t, text, func(r *recipe.Recipe) { r.Game.PullSpeed = speed }).MaxTwist
		}
		if stated := load(t, text+"\nmax-twist = 0").MaxTwist; at(299) != 15 || at(300) != 0 || stated != 0 {
			t.Errorf("%q: slow %v, fast %v, stated %v", text, at(299), at(300), stated)
		}
	}
}

func TestARunsConfigRepeatsItWhateverBecomesOfItsFiles(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	train := func(r recipe.Recipe, dir string) []byte {
		return must(os.ReadFile(must(r.Train(t.Context(), trainer.Options{Dir: dir, Force: true})).Last))
	}
	write := func(blocks, start string) {
		if err := errors.Join(
			os.WriteFile("blocks.csv", []byte("thickness_mm\n"+strings.Repeat(blocks, 6)), 0o600),
			os.WriteFile("start.npz", must(models.ReadFile(start)), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	config := filepath.Join(home, "a", "config.toml")
	for _, start := range []string{"", "start.npz"} {
		t.Chdir(home)
		write("15\n14.8\n", "zero")
		want := train(must(recipe.New(func(r *recipe.Recipe) {
			r.From, r.Game.Blocks, r.Game.Layers = start, "blocks.csv", 4
			r.Trainer.Episodes, r.Trainer.SelectGames, r.Trainer.MemoryStart, r.Trainer.Batch = 32, 2, 8, 8
		})), "a")

		write("15.1\n14.9\n", "solo")
		if r := must(recipe.Load(config, func(r *recipe.Recipe) { r.Game.Blocks = "blocks.csv" })); bytes.Equal(train(r, "other"), want) {
			t.Error("blocks that were asked for were not read")
		}
		if _, err := recipe.Load(config, func(r *recipe.Recipe) { r.From = "start.npz" }); err == nil {
			t.Error("a model that was asked for was not read")
		}
		for _, folder := range []string{home, t.TempDir()} {
			t.Chdir(folder)
			if r := must(recipe.Load(config)); !bytes.Equal(train(r, filepath.Dir(config)), want) || len(r.Notes) != 1 {
				t.Errorf("from %q in %s, the run differs or lacks a note: %q", start, folder, r.Notes)
			}
		}
	}

	edited := bytes.Replace(must(os.ReadFile(config)), []byte("start.npz"), []byte("next.npz"), 1)
	if err := os.WriteFile(config, edited, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := recipe.Load(config); err == nil || !strings.Contains(err.Error(), "next.npz") {
		t.Errorf("a config that names another model: %v", err)
	}
}
