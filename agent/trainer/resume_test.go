package trainer_test

import (
	"bytes"
	"errors"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/trainer"
)

func TestAnInterruptedRunEndsLikeAnUnbrokenOne(t *testing.T) {
	c := smallConfig()
	for _, on := range [][2]bool{{true, true}, {false, true}, {true, false}} {
		c.Overlap, c.CollapseNetwork = on[0], on[1]
		o := trainer.Options{Dir: t.TempDir(), Out: filepath.Join(t.TempDir(), "m.npz")}
		interrupt(t, trainer.Train, c, o, trainer.Training, 0)
		later := trainer.Options{Dir: o.Dir}
		interrupt(t, trainer.Resume, c, later, trainer.Selection, 3)
		for _, index := range []int{45, 64, 71, 149} {
			c.Workers = 1 + index%3
			interrupt(t, trainer.Resume, c, later, trainer.Training, index)
		}
		resume(t, c, o.Dir)
		want := train(t, c)
		assertSameRun(t, o.Dir, want.Run)
		if !bytes.Equal(read(t, o.Out), read(t, want.Model)) {
			t.Error("the resumed run did not copy its best model out")
		}

		resume(t, c, o.Dir) // there is nothing left to do
		assertSameRun(t, o.Dir, want.Run)
	}
}

// damagedRun leaves a sound checkpoint at episode 46, and one with a wrong bit at 104.
func damagedRun(t *testing.T, c trainer.Config, dir string) {
	t.Helper()
	interrupt(t, trainer.Train, c, trainer.Options{Dir: dir}, trainer.Training, 50)
	interrupt(t, trainer.Resume, c, trainer.Options{Dir: dir}, trainer.Training, 110)
	data := read(t, dir, "checkpoint.bin")
	data[len(data)/2] ^= 1
	write(t, data, dir, "checkpoint.bin")
}

func TestADamagedCheckpointGivesWayToTheOneBefore(t *testing.T) {
	c, dir := smallConfig(), t.TempDir()
	damagedRun(t, c, dir)
	sound := read(t, dir, "checkpoint-previous.bin")
	var printed strings.Builder
	interrupt(t, trainer.Resume, c, trainer.Options{Dir: dir, Progress: &printed}, trainer.Training, 130)
	if !strings.Contains(printed.String(), "is damaged") || !strings.Contains(printed.String(), "episode 46") {
		t.Errorf("no warning in %q", printed.String())
	}
	if !bytes.Equal(sound, read(t, dir, "checkpoint-previous.bin")) {
		t.Error("the damaged checkpoint replaced the sound one")
	}
	resume(t, c, dir)
	assertSameRun(t, dir, train(t, c).Run)

	write(t, nil, dir, "checkpoint.bin")
	write(t, sound[:len(sound)-1], dir, "checkpoint-previous.bin")
	_, err := trainer.Resume(t.Context(), marketTask(), c, trainer.Options{Dir: dir})
	assertRefused(t, err, "no sound checkpoint")
}

func TestConflictsAreNamed(t *testing.T) {
	c := smallConfig()
	o := trainer.Options{Dir: train(t, c).Run}
	c.Discount, c.Hidden = 0.9, []int{4}
	_, err := trainer.Resume(t.Context(), marketTask(), c, o)
	assertRefused(t, err, "discount = 1 (not 0.9)", "hidden = [8] (not [4])")

	c = smallConfig()
	other := marketTask()
	other.Features[0] = "cost"
	_, err = trainer.Resume(t.Context(), other, c, o)
	assertRefused(t, err, "other features")

	c.Episodes--
	_, err = trainer.Resume(t.Context(), marketTask(), c, o)
	assertRefused(t, err, "has played 150")
}

func TestALongerRunStretchesItsSchedules(t *testing.T) {
	c := smallConfig()
	o := trainer.Options{Dir: t.TempDir(), Out: filepath.Join(t.TempDir(), "m.npz")}
	if _, err := trainer.Train(t.Context(), marketTask(), c, o); err != nil {
		t.Fatal(err)
	}
	before, copied := rows(t, o.Dir), read(t, o.Out)
	for _, c.Episodes = range []int{400, 900} {
		resume(t, c, o.Dir)
		all := rows(t, o.Dir)
		for _, row := range all[len(before):] {
			done := float64(row.Episodes) / float64(c.Episodes)
			if math.Abs(row.Epsilon-max(0.2, 1-1.6*done)) > 1e-9 || math.Abs(row.LearningRate-0.01*(1-0.9*done)) > 1e-9 {
				t.Fatalf("episode %d of %d: epsilon %v, rate %v", row.Episodes, c.Episodes, row.Epsilon, row.LearningRate)
			}
		}
		if last := all[len(all)-1]; last.Episodes != c.Episodes || last.Batches <= before[len(before)-1].Batches {
			t.Errorf("the run ended with %+v", last)
		}
		before = all
	}
	if !bytes.Equal(copied, read(t, o.Out)) {
		t.Error("the longer run replaced the copied model unasked")
	}
}

func TestOnlyGameSettingsThatWereSavedMustStay(t *testing.T) {
	task, o := marketTask(), trainer.Options{Dir: t.TempDir()}
	task.Game = []byte(`{"days": 5, "seed": 9007199254740993}`)
	if _, err := trainer.Train(t.Context(), task, smallConfig(), o); err != nil {
		t.Fatal(err)
	}
	for _, other := range []string{``, `{"days": 5}`, `{"days": 5, "seed": 9007199254740992}`} {
		task.Game = []byte(other)
		_, err := trainer.Resume(t.Context(), task, smallConfig(), o)
		assertRefused(t, err, "game settings")
	}
	task.Game = []byte(`{"seed": 9007199254740993, "tax": 0, "days": 5}`)
	var progress strings.Builder
	o.Progress = &progress
	if _, err := trainer.Resume(t.Context(), task, smallConfig(), o); err != nil || !strings.Contains(progress.String(), `settings ["tax"]`) {
		t.Error(err, &progress)
	}
}

func TestEarlyDivergenceNamesNoModel(t *testing.T) {
	c := smallConfig()
	c.Optimizer, c.LearningRate, c.ClipNorm = "sgd", 100, 0
	_, err := trainer.Train(t.Context(), marketTask(), c, trainer.Options{Dir: t.TempDir()})
	if !errors.Is(err, agent.ErrDiverged) || strings.Contains(err.Error(), ".npz") || !strings.Contains(err.Error(), "no model") {
		t.Fatalf("got %v", err)
	}
	if !strings.HasSuffix(err.Error(), "lower learning-rate") { // a reward-scale of 0 cannot be lowered
		t.Errorf("got %v", err)
	}
}
