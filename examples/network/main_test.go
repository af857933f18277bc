package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

func init() { network.Register("resumable", network.Expression{Build: build}) }

func TestTheExampleLeavesAModelThatPlaysWell(t *testing.T) {
	t.Chdir(t.TempDir())
	main()
	player := must(players.Open(must(filepath.Glob("logs/*/best.npz"))[0]))
	total := 0.0
	for _, game := range must(evaluate.Series{Env: must(player.TrainingEnv()), Seeds: evaluate.Seeds(env.Evaluation, 2, 50)}.Run(t.Context(), player)) {
		total += game.Score
	}
	if mean := total / 50; mean < 70 { // the loose blocks are worth 80
		t.Errorf("it scores %v", mean)
	}
}

func TestTheManualShowsThisCode(t *testing.T) {
	_, section, _ := strings.Cut(string(must(os.ReadFile("../../docs/extending.md"))), "## Your own network")
	section, _, _ = strings.Cut(section, "\n## ")
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	blocks := regexp.MustCompile("(?s)```go(.*?)```").FindAllStringSubmatch(section, -1)
	for _, block := range blocks {
		if !strings.Contains(words(string(must(os.ReadFile("main.go")))), words(block[1])) {
			t.Errorf("main.go does not have%s", block[1])
		}
	}
	if len(blocks) == 0 {
		t.Error("the manual shows no code")
	}
}

func tiny(name string, episodes int) recipe.Edit {
	return func(r *recipe.Recipe) {
		c := &r.Trainer
		r.Game.Layers, c.Network, c.Episodes, c.SelectGames = 4, name, episodes, 2
		c.MemoryStart, c.Batch, c.MinBatches, c.EpsilonStop, c.LearningRateStop = 4, 8, 2, "6", "6"
	}
}

func wantRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if !fault.IsInput(err) || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a refusal with %q", err, cause)
	}
}

func TestWithoutASolverARunResumesExactlyOnAnyWorkers(t *testing.T) {
	for _, collapse := range []bool{true, false} {
		on := func(workers int) recipe.Edit {
			return func(r *recipe.Recipe) {
				r.Trainer.Workers, r.Trainer.CollapseNetwork, r.Trainer.Overlap = workers, collapse, false
			}
		}
		whole := must(must(recipe.New(tiny("resumable", 16), on(1))).Train(t.Context(), trainer.Options{Dir: t.TempDir()}))
		o := trainer.Options{Dir: t.TempDir()}
		must(must(recipe.New(tiny("resumable", 8), on(3))).Train(t.Context(), o))
		resumed := must(must(recipe.Saved(o.Dir, tiny("resumable", 16))).Resume(t.Context(), o))
		if !bytes.Equal(must(os.ReadFile(whole.Last)), must(os.ReadFile(resumed.Last))) {
			t.Errorf("collapse network %v: the resumed run has other weights", collapse)
		}
		if m := must(model.Load(whole.Last)); (m.Collapse != nil) != collapse || m.Meta.Version != 2 || m.Meta.Network != "resumable" {
			t.Errorf("collapse network %v: the model has %+v", collapse, m.Meta)
		}
	}
}

func TestWithASolverARunStartsAnewFromItsModel(t *testing.T) {
	o := trainer.Options{Dir: t.TempDir()}
	run := must(must(recipe.New(tiny("normed", 8))).Train(t.Context(), o))
	_, err := must(recipe.Saved(o.Dir, tiny("normed", 16))).Resume(t.Context(), o)
	wantRefusal(t, err, "start a new run from the last model")

	train := func(edit recipe.Edit) (trainer.Result, error) {
		return must(recipe.New(func(r *recipe.Recipe) {
			r.From, r.Trainer.Episodes, r.Trainer.SelectGames, r.Trainer.MemoryStart, r.Trainer.LearningRate = run.Last, 4, 2, 1, 1e-9
		}, edit)).Train(t.Context(), trainer.Options{Dir: t.TempDir()})
	}
	before, after := must(model.Load(run.Last)), must(model.Load(must(train(func(*recipe.Recipe) {})).Last))
	rows, values := slices.Repeat([]float32{0.5}, len(before.Meta.Features)), make([]float32, 2)
	before.Network.Valuer()(rows, values[:1])
	after.Network.Valuer()(rows, values[1:])
	if change := values[1] - values[0]; !(change*change < 1e-4) {
		t.Errorf("a run that hardly learns took a value from %v to %v", values[0], values[1])
	}

	_, err = train(func(r *recipe.Recipe) { r.Trainer.Network = "resumable" })
	wantRefusal(t, err, "leave network as the model has it")
	_, err = train(func(r *recipe.Recipe) { r.Trainer.Agent = model.Evolve })
	wantRefusal(t, err, "only deep Q-learning")
}
