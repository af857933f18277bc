package recipe_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/internal/settings"
)

func load(t *testing.T, text string, edits ...recipe.Edit) recipe.Recipe {
	t.Helper()
	path := filepath.Join(t.TempDir(), "typed.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return must(recipe.Load(path, edits...))
}

// The values are those that the release 3eca609 gave.
func TestAVersion1FileHasTheDefaultsOfItsRelease(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "features='pull';episodes=16000;batch=64;reward-scale=0.01;temperature=0.1;memory-start=500",
		"rules='solo'":                           "features='stack';hidden=[48,32];n-step=5;temperature=0.4;episodes=4000",
		"rules='classic';physics='ideal'":        "features='counts';select-every=800;temperature=0;keep-next=12",
		"pull-speed=1000":                        "features='plain/1';direction='random';episodes=6000;temperature=0.2;hidden=[96,64]",
		"pull-speed=1000;rules='classic'":        "hidden=[96,64];memory=200000;n-step=2;temperature=0.7",
		"preset='flick-solo'":                    "rules='solo';features='plain/1';direction='chosen';episodes=1600;temperature=0.1",
		"preset='classic-ideal'":                 "opening=100;train-layers=[3,30];episodes=15000;select-games=128",
		"preset='tetris'":                        "features='pull';batch=512;reward-scale=1;temperature=0;select-games=1000",
		"agent='tabular';explore-gap=3":          "features='bits';learning-rate=0.5;temperature=3",
		"agent='evolve';features='plain'":        "features='plain/1';hidden=[]",
		"Explore_Gap=4;reward-scale=0.5;batch=9": "temperature=2;batch=9",
	} {
		lines := strings.NewReplacer(";", "\n")
		r := load(t, lines.Replace("format-version=1;"+text))
		want += ";collapse-network=false;calibrate=false;normalise-inputs=false;min-batches=0"
		if changes := settings.Diff(r, must(settings.Unmarshal([]byte(lines.Replace(want)), r))); changes != nil {
			t.Errorf("%q has %s", text, settings.Describe(changes))
		}
		if again := load(t, string(settings.Marshal(r))); settings.Diff(r, again) != nil || again.Notes != nil {
			t.Errorf("%q, written anew, has %v and the notes %q", text, settings.Diff(r, again), again.Notes)
		}
	}
}

func TestFlagsBesideAVersion1FileHaveTodaysMeaning(t *testing.T) {
	const text = "format-version = 1\nfeatures = 'auto'"
	solo := load(t, text, func(r *recipe.Recipe) { r.Game.Rules = "solo" })
	plain := load(t, text, func(r *recipe.Recipe) {
		r.Game.Features, r.Trainer.CollapseNetwork, r.Trainer.RewardScale = "plain", true, 0
	})
	if solo.Game.Features != "stack" || plain.Game.Features != "plain" || !plain.Trainer.CollapseNetwork || plain.Trainer.Temperature != 0.1 {
		t.Errorf("got %+v and %+v", solo, plain)
	}
}

func TestAFileWithoutAVersionHasTodaysDefaults(t *testing.T) {
	r := load(t, "caution = 2\nExplore_Gap = 5")
	if changes := settings.Diff(r, must(recipe.New())); changes != nil {
		t.Errorf("it has %v", changes)
	}
	if len(r.Notes) != 1 || !strings.Contains(r.Notes[0], "caution") || !strings.Contains(r.Notes[0], "explore-gap") || strings.Contains(r.Notes[0], "explore-bias") {
		t.Errorf("the notes are %q", r.Notes)
	}
}
