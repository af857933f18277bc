package main

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/internal/settings"
)

var quickTraining = strings.Fields("train --physics ideal --layers 5 --episodes 60 --hidden 8 --memory-start 20 --select-games 4")

func trainJSON(t *testing.T, args ...string) (result trainer.Result) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, append(slices.Clone(args), "--json")...)), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func trainedFile(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func trainedSettings(t *testing.T, dir string) recipe.Recipe {
	t.Helper()
	s, err := settings.Unmarshal(trainedFile(t, dir, "config.toml"), recipe.Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTrainLearnsASmallTower(t *testing.T) {
	t.Chdir(t.TempDir())
	var keys map[string]any
	out := succeed(t, strings.Fields("train --physics ideal --layers 6 --episodes 3000 --select-games 4 --json")...)
	if err := json.Unmarshal([]byte(out), &keys); err != nil {
		t.Fatal(err)
	}
	// The most there is to take is both sides of the four unlocked layers.
	if keys["selection_score"] != 80.0 || keys["episodes"] != 3000.0 || keys["moves"].(float64) < 3000 {
		t.Errorf("got %s", out)
	}
	for _, key := range []string{"run", "model", "last"} {
		if _, err := os.Stat(keys[key].(string)); err != nil {
			t.Errorf("%s: %v", key, err)
		}
	}
}

func TestTrainConfigReproducesTheRun(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, rules := range []string{"zero", "solo", "classic"} {
		first := trainJSON(t, append(quickTraining, "--rules", rules, "--seed", "7", "--workers", "1")...)
		again := trainJSON(t, "train", "--config", filepath.Join(first.Run, "config.toml"), "--workers", "3")
		if first.Run == again.Run || !bytes.Equal(trainedFile(t, first.Last), trainedFile(t, again.Last)) {
			t.Errorf("%s: %+v and %+v differ", rules, first, again)
		}
	}
}

func TestTrainFlagsBeatTheFileAndTheFileBeatsThePreset(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("c.toml", []byte("preset = 'tetris'\nphysics = 'ideal'\nepisodes = 9\nbatch = 32\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	got := trainedSettings(t, trainJSON(t, "train", "--config", "c.toml", "--episodes", "2", "--select-games", "2").Run).Trainer
	if got.Episodes != 2 || got.Batch != 32 || got.Discount != 0.95 || got.Memory != 20_000 || got.TargetEvery != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestTrainFromTakesTheModelsGameAndShape(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, append(quickTraining, "--out", "m.npz")...)
	got := trainedSettings(t, trainJSON(t, "train", "--from", "m.npz", "--episodes", "2", "--layers", "4").Run)
	if got.Game.Physics != "ideal" || got.Game.Layers != 4 || !slices.Equal(got.Trainer.Hidden, []int{8}) {
		t.Errorf("got %+v", got)
	}
	refuse(t, "hidden layers", "train", "--from", "m.npz", "--hidden", "9")
	refuse(t, "other features", "train", "--from", "m.npz", "--rules", "classic")
}

func TestTrainInterruptedSaysHowToGoOn(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var stdout, stderr strings.Builder
	code := run(ctx, append(quickTraining, "--run", "my run"), strings.NewReader(""), &stdout, &stderr)
	if code != exitInterrupted || !strings.Contains(stderr.String(), "--resume "+shellPath("my run")) {
		t.Fatalf("exit %d: %s", code, stderr.String())
	}
	refuse(t, "layers = 5 (not 6)", "train", "--resume", "my run", "--layers", "6")
	refuse(t, "seed = 1 (not 2)", "train", "--resume", "my run", "--seed", "2")

	out := succeed(t, "train", "--resume", "my run", "--layers", "5")
	if !strings.Contains(out, "jenga play "+shellPath("./my run")) || !strings.Contains(out, "jenga export ") {
		t.Errorf("got %s", out)
	}
	if !bytes.Equal(trainedFile(t, "my run", "last.npz"), trainedFile(t, trainJSON(t, quickTraining...).Last)) {
		t.Error("the resumed run differs from an unbroken one")
	}
}

func TestTrainRefusesBadInputAndWritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, cause := range map[string]string{
		"--discount 1.5":              "discount is 1.5",
		"--layers 0":                  "layers is 0",
		"--episodes 0":                "episodes is 0",
		"--epsilon-stop 0.75":         "75%",
		"--hidden 8,x":                "whole number",
		"--activations swish":         "swish",
		"--memory 9999999999":         "memory is",
		"--batch 65536 --hidden 4096": "too much memory",
		"--preset tetriss":            "tetris",
		"--config none.toml":          "none.toml",
		"--from none.npz":             "none.npz",
		"--resume nowhere":            "no checkpoint",
		"--resume a --run b":          "--run",
		"--out model":                 ".npz",
		"--run a --out a/last.npz":    "own files",
	} {
		refuse(t, cause, append([]string{"train"}, strings.Fields(args)...)...)
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("refused runs left %v", left)
	}
}
