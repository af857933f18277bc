package trainer_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/internal/pytest"
)

func TestTheSeedDecidesTheRunAndTheWorkersDoNot(t *testing.T) {
	c := smallConfig()
	c.Workers = 1
	want := train(t, c)
	for _, c.Workers = range []int{2, 7} {
		assertSameRun(t, train(t, c).Run, want.Run)
	}
	c.Seed++
	if slices.Equal(weights(t, train(t, c).Last), weights(t, want.Last)) {
		t.Error("another seed gave the same weights")
	}
}

func weights(t *testing.T, path string) []float32 {
	t.Helper()
	m, err := model.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	if m.Collapse == nil {
		t.Fatal("the model has no collapse network")
	}
	return slices.Concat(m.Network.Parameters(), m.Collapse.Parameters())
}

func TestTheBestModelHadTheHighestSelectionScore(t *testing.T) {
	c := smallConfig()
	c.SelectEvery, c.LearningRate, c.LearningRateDecay, c.Average = 8, 0.3, 1, 0 // so that play wavers
	result := train(t, c)
	best, at, tests := -9.0, 0, 0
	for _, row := range rows(t, result.Run) {
		if row.Selection == nil {
			continue
		}
		if tests++; *row.Selection >= best {
			best, at = *row.Selection, row.Episodes
		}
	}
	if result.BestScore != best || result.BestEpisode != at || tests != 19 || at == c.Episodes {
		t.Fatalf("got %+v; the best of %d tests was %v at episode %d", result, tests, best, at)
	}

	// A run from that model tests it first, on the same games.
	m, err := model.Load(result.Model)
	if err != nil {
		t.Fatal(err)
	}
	c.Episodes, c.RewardScale = 8, 0.25
	tuned, err := trainer.Train(t.Context(), marketTask(), c, trainer.Options{Dir: t.TempDir(), From: m})
	if err != nil {
		t.Fatal(err)
	}
	if first := rows(t, tuned.Run)[0]; first.Episodes != 0 || *first.Selection != best {
		t.Errorf("the saved model scores %v, want %v", *first.Selection, best)
	}
}

func TestNothingIsOverwrittenUnasked(t *testing.T) {
	c, o := smallConfig(), trainer.Options{Dir: t.TempDir(), Out: filepath.Join(t.TempDir(), "new", "m.npz")}
	start := func(o trainer.Options) error {
		_, err := trainer.Train(t.Context(), marketTask(), c, o)
		return err
	}
	if err := start(o); err != nil {
		t.Fatal(err)
	}
	first := read(t, o.Out)
	write(t, []byte("mine"), o.Dir, "notes.txt")

	c.Seed++
	assertRefused(t, start(trainer.Options{Dir: o.Dir}), "already holds a run", "--force")
	assertRefused(t, start(trainer.Options{Dir: t.TempDir(), Out: o.Out}), "already exists", "--force")
	if !bytes.Equal(first, read(t, o.Out)) || !bytes.Equal(first, read(t, o.Dir, "best.npz")) {
		t.Error("a refused run changed a model")
	}

	o.Force = true
	if err := start(o); err != nil {
		t.Fatal(err)
	}
	assertSameRun(t, o.Dir, train(t, c).Run)
	if bytes.Equal(first, read(t, o.Out)) || string(read(t, o.Dir, "notes.txt")) != "mine" {
		t.Error("forcing must replace the model and nothing else")
	}
}

func TestRunsStartedTogetherGetFoldersOfTheirOwn(t *testing.T) {
	t.Chdir(t.TempDir())
	c := smallConfig()
	c.Episodes = 1
	for range 3 {
		if _, err := trainer.Train(t.Context(), marketTask(), c, trainer.Options{}); err != nil {
			t.Fatal(err)
		}
	}
	if runs, err := os.ReadDir("logs"); len(runs) != 3 {
		t.Errorf("got %v, %v", runs, err)
	}
}

func TestASecondTrainerIsRefused(t *testing.T) {
	c, o := smallConfig(), trainer.Options{Dir: t.TempDir(), Force: true}
	refusals := []error{nil}
	task := watched(func(purpose trainer.Purpose, index int) {
		if purpose == trainer.Training && index == 20 {
			_, forced := trainer.Train(t.Context(), marketTask(), c, o)
			_, resumed := trainer.Resume(t.Context(), marketTask(), c, o)
			refusals = []error{forced, resumed}
		}
	})
	if _, err := trainer.Train(t.Context(), task, c, o); err != nil {
		t.Fatal(err)
	}
	for _, err := range refusals {
		assertRefused(t, err, "another trainer")
	}
	assertSameRun(t, o.Dir, train(t, c).Run)
}

// A flawed game changes the result of its third move.
type flawed struct {
	agent.Game
	moves  int
	reward float64
	err    error
}

func (f *flawed) Play(candidate int) (float64, bool, error) {
	if f.moves++; f.moves == 3 {
		return f.reward, true, f.err
	}
	return f.Game.Play(candidate)
}

func flawedTask(isFlawed func(index int) bool, reward float64, flaw error) trainer.Task {
	task := marketTask()
	task.NewGame = func(purpose trainer.Purpose, index int) (agent.Game, error) {
		game, err := newShakyMarket(purpose, index)
		if purpose == trainer.Training && isFlawed(index) {
			game = &flawed{Game: game, reward: reward, err: flaw}
		}
		return game, err
	}
	return task
}

func TestDivergenceKeepsTheLastGoodModel(t *testing.T) {
	c := smallConfig()
	task := flawedTask(func(index int) bool { return index > 100 }, 1e30, nil)
	result, err := trainer.Train(t.Context(), task, c, trainer.Options{Dir: t.TempDir()})
	if !errors.Is(err, agent.ErrDiverged) || !strings.Contains(err.Error(), result.Model) || result.BestEpisode == 0 {
		t.Fatalf("got %+v, %v", result, err)
	}
	if m, err := model.Load(result.Model); err != nil || fmt.Sprint(m.Meta.Training["episodes"]) != fmt.Sprint(result.BestEpisode) {
		t.Errorf("the model is not the best from before the divergence: %+v, %v", m, err)
	}
}

func TestOnlyRareGameErrorsAreSkipped(t *testing.T) {
	c, gameError := smallConfig(), errors.New("no verdict")
	c.Overtime = 5 // every game gets to its third move
	run := func(every int, flaw error) (trainer.Result, string, error) {
		// Were the failed move learned from, its reward would end the run.
		task := flawedTask(func(index int) bool { return index%every == 0 }, 1e30, fmt.Errorf("move 3: %w", flaw))
		task.GameError = gameError
		var printed strings.Builder
		result, err := trainer.Train(t.Context(), task, c, trainer.Options{Dir: t.TempDir(), Progress: &printed})
		return result, printed.String(), err
	}
	result, printed, err := run(50, gameError)
	if all := rows(t, result.Run); err != nil || all[len(all)-1].FailedGames != 3 || !strings.Contains(printed, "no verdict") {
		t.Errorf("rare: got %+v, %v, %q", result, err, printed)
	}
	if result.Moves != 5*c.Episodes-3*3 {
		t.Errorf("%d moves were kept; want all but three of each failed game", result.Moves)
	}
	if _, _, err := run(2, gameError); !errors.Is(err, gameError) {
		t.Errorf("frequent: got %v", err)
	}
	if _, _, err := run(50, os.ErrInvalid); !errors.Is(err, os.ErrInvalid) {
		t.Errorf("another error: got %v", err)
	}
}

const readEvents = `import sys
from tensorboard.backend.event_processing.plugin_event_accumulator import EventAccumulator
events = EventAccumulator(sys.argv[1]).Reload()
for tag in sys.argv[2:]:
    print(*(f"{e.step}:{e.tensor_proto.float_val[0]:.4f}" for e in events.Tensors(tag)))`

func TestTensorBoardShowsEachStepOnceAfterAResume(t *testing.T) {
	python := pytest.Find(t, "tensorboard")
	c, dir := smallConfig(), t.TempDir()
	damagedRun(t, c, dir)
	resume(t, c, dir)

	var scores, selections []string
	for _, row := range rows(t, dir) {
		scores = append(scores, fmt.Sprintf("%d:%.4f", row.Episodes, float32(row.MeanScore)))
		if row.Selection != nil {
			selections = append(selections, fmt.Sprintf("%d:%.4f", row.Episodes, float32(*row.Selection)))
		}
	}
	want := fmt.Sprintf("%s\n%[1]s\n%s\n", strings.Join(scores, " "), strings.Join(selections, " "))
	got := python.Run(t, readEvents, dir, "rollout/ep_rew_mean", "avg_score", "eval/mean_reward")
	if strings.ReplaceAll(got, "\r", "") != want || len(scores) != 8 || len(selections) != 4 {
		t.Errorf("TensorBoard read\n%swant\n%s", got, want)
	}
}
