package trainer_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jenga-alpha/jenga/agent/trainer"
)

func TestTestsChangeNoModelAndSurviveResuming(t *testing.T) {
	c := smallConfig()
	c.SelectEvery = 100
	whole, broken := trainer.Options{Dir: t.TempDir(), Tests: true}, trainer.Options{Dir: t.TempDir(), Tests: true}
	if _, err := trainer.Train(t.Context(), marketTask(), c, whole); err != nil {
		t.Fatal(err)
	}
	untested := train(t, c).Run
	for _, name := range []string{"best.npz", "last.npz"} {
		if !bytes.Equal(read(t, whole.Dir, name), read(t, untested, name)) {
			t.Errorf("the tests changed %s", name)
		}
	}
	var tested, selected []int
	for _, row := range rows(t, whole.Dir) {
		if row.Test != nil {
			tested = append(tested, row.Episodes)
		}
		if row.Selection != nil {
			selected = append(selected, row.Episodes)
		}
	}
	if !slices.Equal(tested, []int{2, 4, 8, 16, 33, 72, 104, 150}) || !slices.Equal(selected, []int{104, 150}) {
		t.Errorf("tests at %v, selections at %v", tested, selected)
	}

	c.Workers = 3
	interrupt(t, trainer.Train, c, broken, trainer.Selection, 2)
	interrupt(t, trainer.Resume, c, broken, trainer.Training, 35)
	interrupt(t, trainer.Resume, c, broken, trainer.Selection, 9)
	if _, err := trainer.Resume(t.Context(), marketTask(), c, broken); err != nil {
		t.Fatal(err)
	}
	assertSameRun(t, broken.Dir, whole.Dir)
}

func TestNoTestComesJustBeforeTheLast(t *testing.T) {
	c := smallConfig()
	c.SelectEvery = c.Episodes
	result, err := trainer.Train(t.Context(), marketTask(), c, trainer.Options{Dir: t.TempDir(), Tests: true})
	if err != nil {
		t.Fatal(err)
	}
	var tested []int
	for _, row := range rows(t, result.Run) {
		if row.Test != nil {
			tested = append(tested, row.Episodes)
		}
	}
	if want := []int{2, 4, 8, 16, 33, 72, 150}; !slices.Equal(tested, want) { // not 144
		t.Errorf("tests at %v, want %v", tested, want)
	}
}

func TestTestsAreASmallShareOfTheGames(t *testing.T) {
	c := smallConfig()
	c.Episodes, c.SelectEvery, c.SelectGames, c.TrainEvery = 5000, 5000, 100, 100
	var dealt atomic.Int64
	task := watched(func(purpose trainer.Purpose, _ int) {
		if purpose == trainer.Selection {
			dealt.Add(1)
		}
	})
	task.Baseline = "chance"
	var printed strings.Builder
	result, err := trainer.Train(t.Context(), task, c, trainer.Options{Dir: t.TempDir(), Tests: true, Progress: &printed})
	if games := int(dealt.Load()) - c.SelectGames; err != nil || games > c.Episodes/7 {
		t.Errorf("%d test games; error %v", games, err)
	}
	if lines := strings.Count(printed.String(), "  chance "); lines < 12 {
		t.Errorf("the baseline is in %d lines of\n%s", lines, printed.String())
	}
	if kept, _ := filepath.Glob(filepath.Join(result.Run, "checkpoint*")); len(kept) != 1 {
		t.Errorf("a finished run keeps %v", kept)
	}
}
