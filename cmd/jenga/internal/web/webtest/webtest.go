// Package webtest has the files and checks that the tests of the browser game, its animation and the film share.
package webtest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/parsetest"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/sim"
)

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Model returns a model for six layers that likes loose blocks and shuns fatal ones.
func Model(t testing.TB, rules env.Rules) *model.Model {
	t.Helper()
	c := env.DefaultConfig()
	c.Rules, c.Layers = string(rules), 6
	e, err := env.New(c)
	Must(t, err)
	game, err := json.Marshal(e)
	Must(t, err)
	names := e.FeatureNames()
	weights := make([]float32, len(names))
	weights[slices.Index(names, "block_share")], weights[slices.Index(names, "game_falls")] = -10, -100
	net, err := network.FromLayers([]network.Layer{{In: len(names), Out: 1, Weights: weights, Biases: []float32{1}}}, nil)
	Must(t, err)
	return &model.Model{Network: net, Meta: model.Meta{Agent: model.DQN, FeatureSet: e.FeatureSet(), Features: names, Game: game}}
}

// Record plays a game that takes these blocks.
func Record(t testing.TB, rules env.Rules, physics string, layers int, takes ...sim.Spot) *env.Record {
	t.Helper()
	c := env.DefaultConfig()
	c.Rules, c.Physics, c.Layers = string(rules), physics, layers
	e, err := env.New(c)
	Must(t, err)
	game, err := e.NewGame(env.Seed{Base: 1})
	Must(t, err)
	r := env.NewRecord(game)
	for _, take := range takes {
		_, _, err := game.Play(max(0, slices.IndexFunc(game.Moves(), func(m env.Move) bool { return m.Take == take })))
		Must(t, err)
		r.Add(game, nil, nil)
	}
	return r
}

// Run makes the folder of a run of the zero rules, and returns a function that
// logs a row with a selection score.
func Run(t testing.TB, dir string) (log func(episodes int, score float64)) {
	t.Helper()
	Must(t, os.MkdirAll(dir, 0o777))
	Must(t, Model(t, env.Zero).Save(filepath.Join(dir, runfolder.Best)))
	Must(t, os.WriteFile(filepath.Join(dir, runfolder.Config), []byte(`rules = "zero"`), 0o666))
	rows, err := metrics.Open(filepath.Join(dir, runfolder.Metrics), metrics.Mark{})
	Must(t, err)
	t.Cleanup(func() { Must(t, rows.Close()) })
	return func(episodes int, score float64) {
		t.Helper()
		Must(t, rows.Write(metrics.Row{Episodes: episodes, Selection: &score}))
	}
}

// Frugal fails the test if f allocates more than some megabytes, garbage included.
func Frugal(t testing.TB, megabytes uint64, f func()) {
	t.Helper()
	if used := parsetest.Allocated(f) >> 20; used > megabytes {
		t.Errorf("%d MB were allocated, which is more than %d", used, megabytes)
	}
}
