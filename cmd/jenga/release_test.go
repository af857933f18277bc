package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// lastRelease is the folder in testdata of what the last release stored. Its files
// lean on defaults and on statics, as those of users do.
const lastRelease = "3eca609"

func TestTheReleasesModelsPlayAsTheyDid(t *testing.T) {
	amongStored(t, lastRelease)
	for line := range strings.Lines(string(trainedFile(t, "games.jsonl"))) {
		want := decodeReport[struct {
			Model string
			Tower int
			playedGame
		}](t, line)
		got := decodeReport[playedGame](t, succeed(t, "play", want.Model, "--tower", fmt.Sprint(want.Tower), "--json"))
		if got.Score != want.Score || len(got.Moves) != len(want.Moves) {
			t.Errorf("%s on tower %d scored %d in %d moves, want %d in %d", want.Model, want.Tower, got.Score, len(got.Moves), want.Score, len(want.Moves))
			continue
		}
		for i, move := range got.Moves {
			was := want.Moves[i]
			if move.Layer != was.Layer || move.Slot != was.Slot || move.Direction != was.Direction || !(math.Abs(move.Value-was.Value) < 0.01) {
				t.Errorf("%s on tower %d: move %d is %+v, want %+v", want.Model, want.Tower, i, move, was)
				break
			}
		}
	}
}

func TestTheReleasesRecordWithAFastHandReplays(t *testing.T) {
	amongStored(t, lastRelease)
	out := succeed(t, "play", "--replay", "fast-game.json", "--json")
	game := decodeReport[playedGame](t, out)
	if game.Score != 60 || len(game.Moves) != 6 || game.Moves[0].Direction != -1 || game.Moves[2].Direction != 1 || !strings.Contains(out, `"pull_speed":1000`) {
		t.Errorf("got %.400s", out)
	}
}

// wantSettings checks that a run's config has the values in some lines of TOML.
func wantSettings(t *testing.T, run, lines string) {
	t.Helper()
	want, err := settings.Decode([]byte(lines))
	if err != nil {
		t.Fatal(err)
	}
	got, _ := settings.Decode(trainedFile(t, run, "config.toml"))
	for key, value := range want {
		if is := got[settings.Name(key)]; !reflect.DeepEqual(is, value) {
			t.Errorf("%s has %s = %v, want %v", run, key, is, value)
		}
	}
}

func storedModel(t *testing.T, path ...string) *model.Model {
	t.Helper()
	m, err := model.Load(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheReleasesRunsResumeAndRepeat(t *testing.T) {
	const all = "layers = 5\nhidden = [4]\nselect-games = 2\nmemory-start = 16\nphysics = 'statics'\n"
	const fast = "pull-speed = 1000\ndirection = 'chosen'\nmemory = 40"
	for _, c := range []struct {
		run, features, stated string
		resume                []string
		episodes              int
	}{
		{"unfinished", "plain/1", fast, nil, 192},
		{"fast", "plain/1", fast, []string{"--episodes=64"}, 64},
		{"slow", "pull/1", "rules = 'zero'\npull-speed = 75", []string{"--episodes=64"}, 64},
		{"prioritised", "stack/1", "rules = 'solo'\nreplay = 'prioritised'\nmemory = 40", []string{"--episodes=64"}, 64},
	} {
		t.Run(c.run, func(t *testing.T) {
			amongStored(t, lastRelease)
			was, rows := storedModel(t, c.run, "last.npz"), trainedFile(t, c.run, "metrics.jsonl")
			succeed(t, "plot", c.run, "--baselines", "none", "-o", "curve.svg")
			succeed(t, "train", "--config", c.run+"/config.toml", "--episodes=16", "--run", "again")
			resumed := trainJSON(t, append([]string{"train", "--resume", c.run}, c.resume...)...)
			if resumed.Episodes != c.episodes || !bytes.HasPrefix(trainedFile(t, c.run, "metrics.jsonl"), rows) {
				t.Errorf("it did not reach episode %d, or lost its metrics: %+v", c.episodes, resumed)
			}
			for _, run := range []string{c.run, "again"} {
				wantSettings(t, run, all+c.stated)
				is := storedModel(t, run, "last.npz")
				if is.Meta.FeatureSet != c.features || !reflect.DeepEqual(is.Meta.Features, was.Meta.Features) {
					t.Errorf("%s has the features %s, want %s", run, is.Meta.FeatureSet, c.features)
				}
				if reflect.DeepEqual(is.Network.Layers(), was.Network.Layers()) {
					t.Errorf("%s learned nothing", run)
				}
			}
		})
	}
}

func TestTheReleasesPartialConfigKeepsWhatItStates(t *testing.T) {
	amongStored(t, lastRelease)
	succeed(t, "train", "--config", "partial.toml", "--run", "run")
	wantSettings(t, "run", string(trainedFile(t, "partial.toml")))
}

func TestTheReleasesModelWithDroppedFeaturesTrainsOn(t *testing.T) {
	amongStored(t, lastRelease)
	succeed(t, "train", "--from", "dropped.npz", "--episodes=16", "--select-games=2", "--run", "run")
	if got := storedModel(t, "run/last.npz").Meta.FeatureSet; got != "pull/1 without loose" {
		t.Errorf("the features are %s", got)
	}
}

func TestTheReleasesSweepOfDefaultsTrainsNothingAgain(t *testing.T) {
	amongStored(t, lastRelease)
	t.Chdir("default-sweep")
	stored := map[string][]byte{}
	for _, s := range decodeReport[sweep.Report](t, string(trainedFile(t, "ranking.json"))).Ranking {
		for _, run := range s.Runs {
			stored[run.Dir] = trainedFile(t, run.Dir, "best.npz")
		}
	}
	for _, s := range decodeReport[sweep.Report](t, succeed(t, "sweep", "sweep.toml", "--dir", "runs", "--json")).Ranking {
		for _, run := range s.Runs {
			dir := filepath.ToSlash(run.Dir)
			if _, err := os.Stat(dir + "/last.npz"); err == nil || run.Score == nil || !bytes.Equal(trainedFile(t, dir, "best.npz"), stored[dir]) {
				t.Errorf("%s was trained again, or has no score", dir)
			}
			delete(stored, dir)
		}
	}
	if len(stored) > 0 {
		t.Errorf("%d stored runs are not ranked", len(stored))
	}
}

func TestRetiredSettingsGetTheirUpgradeStep(t *testing.T) {
	refuse(t, "--explore-gap is retired, so leave it out: give temperature", "train", "--explore-gap=3")
	for line, want := range map[string][]string{
		"train --config slow/config.toml --episodes=2":  {"format-version = 1", "caution (", "explore-bias (", "explore-gap sets"},
		"train --resume slow":                           {"without the retired caution = 2"},
		"train --resume slow --config slow/config.toml": nil,
		"train --resume prioritised --features stack":   nil,
	} {
		t.Run(line, func(t *testing.T) {
			amongStored(t, lastRelease)
			r := jenga(t, "", strings.Fields(line)...)
			if r.code != 0 || slices.ContainsFunc(want, func(text string) bool { return strings.Count(r.stderr, text) != 1 }) {
				t.Errorf("jenga %s: exit %d, %s; want %q", line, r.code, r.stderr, want)
			}
		})
	}
}

func TestAProgramResumesTheReleasesRunThroughTheTrainer(t *testing.T) {
	amongStored(t, lastRelease)
	saved, err := trainer.Inspect("slow")
	if err != nil {
		t.Fatal(err)
	}
	game, err := env.FromJSON(saved.Game)
	if err != nil {
		t.Fatal(err)
	}
	task := trainer.Task{Features: game.FeatureNames(), NewGame: func(_ trainer.Purpose, index int) (agent.Game, error) {
		return game.NewGame(env.Seed{Index: uint64(index)})
	}}
	task.Game, _ = json.Marshal(game)
	if c := saved.Config; c.CollapseNetwork || c.Calibrate || c.NormaliseInputs || c.MinBatches != 0 || c.Temperature != 0.1 {
		t.Errorf("it is not the release's learner: %+v", c)
	}
	for range 2 { // the second time from a checkpoint of today
		saved.Config.Episodes += 8
		if result, err := trainer.Resume(t.Context(), task, saved.Config, trainer.Options{Dir: "slow"}); err != nil || result.Episodes != saved.Config.Episodes {
			t.Fatal(result, err)
		}
	}
	if again, err := trainer.Inspect("slow"); err != nil || settings.Diff(again.Config, saved.Config) != nil {
		t.Errorf("the new checkpoint has %+v: %v", again.Config, err)
	}
}

func TestRunsThatDifferInARetiredSettingAreTwoCurves(t *testing.T) {
	amongStored(t, lastRelease)
	if err := os.CopyFS("rash", os.DirFS("slow")); err != nil {
		t.Fatal(err)
	}
	rewrite(t, "rash/config.toml", "caution = 2", "caution = 0")
	rewrite(t, "rash/config.toml", "\nseed = ", "\nseed = 7")
	if curves := commandJSON[struct{ Curves []any }](t, "plot slow rash --baselines none -o curve.svg").Curves; len(curves) != 2 {
		t.Errorf("got %v", curves)
	}
}
