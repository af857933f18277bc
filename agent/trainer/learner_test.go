package trainer_test

import (
	"math"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
)

// learnerConfig has generations that do not end where rounds would.
func learnerConfig(kind string) trainer.Config {
	c := smallConfig().For(kind)
	c.Evolve.Population, c.Evolve.MemberGames = 7, 3
	return c
}

func TestEveryKindOfAgentIsRepeatableAndResumes(t *testing.T) {
	for kind, lateGame := range map[string]int{model.Tabular: 100, model.Evolve: 13} {
		t.Run(kind, func(t *testing.T) {
			c := learnerConfig(kind)
			c.Workers = 1
			want := train(t, c).Run
			c.Workers = 5
			assertSameRun(t, train(t, c).Run, want)

			o := trainer.Options{Dir: t.TempDir()}
			interrupt(t, trainer.Train, c, o, trainer.Selection, 3)
			interrupt(t, trainer.Resume, c, o, trainer.Training, lateGame)
			resume(t, c, o.Dir)
			assertSameRun(t, o.Dir, want)

			c.Seed++
			if slices.Equal(read(t, train(t, c).Last), read(t, want, "last.npz")) {
				t.Error("another seed gave the same model")
			}
		})
	}
}

func TestAGenerationPlaysTheSameGames(t *testing.T) {
	c := learnerConfig(model.Evolve)
	c.Episodes, c.Workers = 42, 1
	var dealt []int
	task := watched(func(purpose trainer.Purpose, index int) {
		if purpose == trainer.Training {
			dealt = append(dealt, index)
		}
	})
	if _, err := trainer.Train(t.Context(), task, c, trainer.Options{Dir: t.TempDir()}); err != nil {
		t.Fatal(err)
	}
	if want := slices.Concat(slices.Repeat([]int{0, 1, 2}, 7), slices.Repeat([]int{3, 4, 5}, 7)); !slices.Equal(dealt, want) {
		t.Errorf("dealt %v, want %v", dealt, want)
	}
}

func TestMaxMovesEndsTheRunWithATest(t *testing.T) {
	c := smallConfig()
	c.MaxMoves, c.LogEvery = 60, 1
	result := train(t, c)
	all := rows(t, result.Run)
	if before, last := all[len(all)-2], all[len(all)-1]; before.Moves >= 60 || last.Moves < 60 || last.Selection == nil {
		t.Errorf("the run ended with %+v and %+v", before, last)
	}
	for _, row := range all { // the schedules go by the moves, in steps of a 150th of the run
		if want := 0.01 * (1 - 0.9*min(1, float64(row.Moves)/60)); math.Abs(row.LearningRate-want) > 0.01/150 {
			t.Errorf("the learning rate after %d moves is %v, want %v", row.Moves, row.LearningRate, want)
		}
	}
}

func TestPositionFeaturesMustBeFeatures(t *testing.T) {
	task := marketTask()
	task.PositionFeatures = []int{3}
	_, err := trainer.Train(t.Context(), task, smallConfig(), trainer.Options{Dir: t.TempDir()})
	assertRefused(t, err, "from 0 to 2")
}

func TestAProgramsNetworkLeavesTheShapesSettingsIdle(t *testing.T) {
	c := smallConfig()
	for _, setting := range []string{"hidden", "activations", "dueling"} {
		own := c
		if own.Network = "mine"; c.WhyUnused(setting) != "" || own.WhyUnused(setting) == "" {
			t.Errorf("%s is unused %q, and with a program's network %q", setting, c.WhyUnused(setting), own.WhyUnused(setting))
		}
	}
}
