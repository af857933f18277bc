package trainer_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/metrics"
)

// In a shaky market the last deal may fall through, the more likely the higher its worth.
type shakyMarket struct {
	*market
	collapsed bool
}

func newShakyMarket(purpose trainer.Purpose, index int) (agent.Game, error) {
	game, err := newMarket(purpose, index)
	return &shakyMarket{market: game.(*market)}, err
}

func (m *shakyMarket) CollapseReward() float64 { return -0.25 }
func (m *shakyMarket) Collapsed() bool         { return m.collapsed }

func (m *shakyMarket) Play(candidate int) (float64, bool, error) {
	if m.collapsed = candidate != agent.Stop && m.day == 4 && m.rng.Float32() < m.deals[3*candidate+1]/2; m.collapsed {
		return m.CollapseReward(), true, nil
	}
	return m.market.Play(candidate)
}

func marketTask() trainer.Task {
	return trainer.Task{NewGame: newShakyMarket, Features: []string{"price", "worth", "days_left"}, Collapsible: true, PositionFeatures: []int{2}}
}

// smallConfig wraps its memory round, and uses all that has state.
func smallConfig() trainer.Config {
	c := trainer.DefaultConfig()
	c.Episodes, c.Hidden, c.Batch, c.LearningRate = 150, []int{8}, 16, 0.01
	c.Memory, c.MemoryStart, c.Replay, c.TargetEvery, c.TrainEvery = 200, 30, "prioritised", 25, 3
	c.RoundGames, c.SelectEvery, c.SelectGames, c.LogEvery = 8, 40, 10, 20
	c.CollapseNetwork, c.Calibrate, c.NormaliseInputs, c.RewardScale, c.NStep, c.Discount = true, true, true, 0, 3, 1
	c.Dueling = true
	c.MinBatches, c.Overlap, c.Average, c.LearningRateDecay, c.LearningRateStop = 1, true, 1000, 0.1, "100%"
	c.EpsilonStart, c.EpsilonEnd, c.EpsilonStop, c.EpsilonDecay = 1, 0.2, "50%", "linear"
	return c
}

func train(t *testing.T, c trainer.Config) trainer.Result {
	t.Helper()
	result, err := trainer.Train(t.Context(), marketTask(), c, trainer.Options{Dir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// resume finishes a run.
func resume(t *testing.T, c trainer.Config, dir string) {
	t.Helper()
	if _, err := trainer.Resume(t.Context(), marketTask(), c, trainer.Options{Dir: dir}); err != nil {
		t.Fatal(err)
	}
}

// watched returns a task that tells before of each game that it deals.
func watched(before func(purpose trainer.Purpose, index int)) trainer.Task {
	task := marketTask()
	task.NewGame = func(purpose trainer.Purpose, index int) (agent.Game, error) {
		before(purpose, index)
		return newShakyMarket(purpose, index)
	}
	return task
}

type starter func(context.Context, trainer.Task, trainer.Config, trainer.Options) (trainer.Result, error)

// interrupt runs until the given game is dealt.
func interrupt(t *testing.T, start starter, c trainer.Config, o trainer.Options, purpose trainer.Purpose, index int) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	task := watched(func(p trainer.Purpose, i int) {
		if p == purpose && i == index {
			cancel()
		}
	})
	if _, err := start(ctx, task, c, o); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want an interruption", err)
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func write(t *testing.T, data []byte, path ...string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(path...), data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// rows returns a run's metrics without their timings.
func rows(t *testing.T, dir string) (all []metrics.Row) {
	t.Helper()
	for line := range bytes.Lines(read(t, dir, "metrics.jsonl")) {
		var row metrics.Row
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatal(err)
		}
		if row.Seconds = 0; row.Games != nil {
			row.MovesPerSecond = 0
		}
		if row.Loss != nil { // a pause changes the order of its sum
			*row.Loss = float64(float32(*row.Loss))
		}
		all = append(all, row)
	}
	return all
}

func assertSameRun(t *testing.T, got, want string) {
	t.Helper()
	for _, name := range []string{"best.npz", "last.npz"} {
		if !bytes.Equal(read(t, got, name), read(t, want, name)) {
			t.Errorf("%s differs", name)
		}
	}
	if !reflect.DeepEqual(rows(t, got), rows(t, want)) {
		t.Errorf("metrics differ:\n%s\n%s", read(t, got, "metrics.jsonl"), read(t, want, "metrics.jsonl"))
	}
}

func assertRefused(t *testing.T, err error, causes ...string) {
	t.Helper()
	for _, cause := range causes {
		if !fault.IsInput(err) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want a refusal with %q", err, cause)
		}
	}
}
