package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/plot"
	"github.com/jenga-alpha/jenga/env"
)

const notBuiltIn = "they come from the program that trained it"

func replaceInFile(t *testing.T, path, old, with string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, []byte(strings.ReplaceAll(string(text), old, with)), 0o600)
	}
	if err != nil || !strings.Contains(string(text), old) {
		t.Fatalf("%s has no %s: %v", path, old, err)
	}
}

// trainElsewhere leaves in dir what a program would that has registered the set "mine".
func trainElsewhere(t *testing.T, dir string) {
	t.Helper()
	succeed(t, strings.Fields("train --layers 4 --episodes 3 --select-games 2 --run "+dir)...)
	replaceInFile(t, filepath.Join(dir, "config.toml"), `features = "auto"`, `features = "mine"`)
	for _, name := range []string{"best.npz", "last.npz"} {
		m, err := model.Load(filepath.Join(dir, name))
		if err == nil {
			m.Meta.FeatureSet, m.Meta.Game = "mine/1", []byte(strings.Replace(string(m.Meta.Game), `"auto"`, `"mine"`, 1))
			err = m.Save(filepath.Join(dir, name))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestARegisteredSetsRunIsPlottedAndItsModelIsRefusedTruly(t *testing.T) {
	t.Chdir(t.TempDir())
	trainElsewhere(t, "r")
	if report := commandJSON[plot.Report](t, "plot r --baselines loosest"); len(report.Baselines) != 1 {
		t.Errorf("plotted %+v", report)
	}
	succeed(t, "export", "r/best.npz", "-o", "m.onnx")
	refuse(t, notBuiltIn, "play", "r/best.npz")
	refuse(t, notBuiltIn, "eval", "zero", "r/best.npz")
	refuse(t, "only in a Go program that registers it", "train", "--from", "r/best.npz")
	refuse(t, "only in a Go program that registers it", "train", "--config", "r/config.toml")

	succeed(t, "play", "loosest", "--layers", "4", "--json", "--record", "g.json")
	replaceInFile(t, "g.json", `"auto"`, `"mine"`)
	succeed(t, "play", "--replay", "g.json", "--json")
}

func TestARunOfTheBareTrainerIsPlottedWithTheBaselinesOfItsOwnGameOrNone(t *testing.T) {
	t.Chdir(t.TempDir())
	c := env.DefaultConfig()
	c.Layers = 4
	e, _ := env.New(c)
	game, _ := json.Marshal(e)
	config := trainer.DefaultConfig()
	config.Episodes, config.SelectGames = 3, 2
	type knob struct {
		Knob int `toml:"knob"`
	}
	for dir, task := range map[string]trainer.Task{"bare": {}, "other": {Game: []byte(`{"days":5}`)}, "jenga": {Game: game, Settings: knob{}}} {
		task.Features = e.FeatureNames()
		task.NewGame = func(_ trainer.Purpose, i int) (agent.Game, error) { return e.NewGame(env.Seed{Index: uint64(i)}) }
		if _, err := trainer.Train(t.Context(), task, config, trainer.Options{Dir: dir}); err != nil {
			t.Fatal(err)
		}
		refuse(t, notBuiltIn, "play", dir+"/best.npz")
		refuse(t, map[bool]string{false: "resume it there", true: "other features or game"}[dir == "other"], "train", "--resume", dir)
		lines := commandJSON[plot.Report](t, "plot --baselines loosest "+dir).Baselines
		if known := dir == "jenga"; known != (len(lines) == 1) || known && lines[0].Score > 40 { // all that 4 layers give
			t.Errorf("%s has the baselines %v", dir, lines)
		}
	}
	refuse(t, "plot them apart", "plot", "bare", "jenga")
}
