package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// shareOfBaseline returns a run's score over the baseline's on 40 unseen towers.
func shareOfBaseline(t *testing.T, run, baseline string) float64 {
	t.Helper()
	report := decodeReport[scoreReport](t, succeed(t, "eval", run, baseline, "--games", "40", "--json"))
	return report.MeanScore / report.Others[0].MeanScore
}

// This is a corner of scripts/grid.
func TestTheDefaultsLearnShortRunsOnEverySeed(t *testing.T) {
	for _, cell := range []struct {
		flags, baseline string
		least           float64
	}{
		{"--layers 7 --episodes 300", "loosest", 0.9},
		{"--rules solo --layers 6 --episodes 200", "loosest", 0.7},
		{"--preset flick --layers 5 --episodes 300", "bold", 0.8},
	} {
		for seed := 41; seed <= 43; seed++ {
			run := filepath.Join(t.TempDir(), "run")
			r := jenga(t, "", append(strings.Fields("train --select-games 2 "+cell.flags), "--seed", fmt.Sprint(seed), "--run", run)...)
			if share := shareOfBaseline(t, run, cell.baseline); !(share >= cell.least) || strings.Contains(r.stderr, "warning") {
				t.Errorf("%s --seed %d scores %.2f of %s, and says: %s", cell.flags, seed, share, cell.baseline, r.stderr)
			}
		}
	}
}

func TestAPoorRunSaysSoAndWhy(t *testing.T) {
	for flags, cause := range map[string]string{
		"--episodes 100 --memory-start 5000":       "learned from only 0 batches",
		"--episodes 50 --agent tabular":            "needs far more games",
		"--episodes 200 --features bits":           "its features",
		"--episodes 200 --learning-rate 0.0000001": "learning-rate = ",
	} {
		r := jenga(t, "", append(strings.Fields("train --layers 8 --select-games 2 "+flags), "--run", t.TempDir())...)
		if _, warning, _ := strings.Cut(r.stderr, "far below loosest"); r.code != 0 || !strings.Contains(warning, cause) {
			t.Errorf("%s: exit %d, and it says: %s", flags, r.code, r.stderr)
		}
	}
}

func TestAnExtendedRunMakesUpForATooShortOne(t *testing.T) {
	for _, flags := range [][2]string{{"--episodes 4", "--episodes 300"}, {"--episodes 300 --max-moves 10", "--max-moves 2000"}} {
		run := t.TempDir()
		succeed(t, append(strings.Fields("train --layers 7 --select-games 20 "+flags[0]), "--run", run)...)
		before := shareOfBaseline(t, run, "loosest")
		succeed(t, append(strings.Fields("train "+flags[1]), "--resume", run)...)
		if after := shareOfBaseline(t, run, "loosest"); !(before < 0.5 && after > 0.9) {
			t.Errorf("%s scores %.2f of loosest, and %.2f after %s", flags[0], before, after, flags[1])
		}
	}
}

func TestTheTextbooksDQNHasOneOutputAndLearns(t *testing.T) {
	run := t.TempDir()
	succeed(t, "train", "--config", "../../examples/textbook.toml", "--layers", "6", "--episodes", "1500", "--select-games", "2", "--run", run)
	if share := shareOfBaseline(t, run, "loosest"); !(share > 0.7) || strings.Contains(succeed(t, "play", run, "--json"), "collapse_chance") {
		t.Errorf("it scores %.2f of loosest, or states a chance of collapse", share)
	}
}

func TestFineTuningKeepsASlowHandsTwistLimit(t *testing.T) {
	t.Chdir(t.TempDir())
	const tiny = "train --layers 4 --episodes 2 --select-games 2 "
	succeed(t, strings.Fields(tiny+"--max-twist 9 --run slow")...)
	succeed(t, strings.Fields(tiny+"--preset flick --run fast")...)
	for flags, want := range map[string]float64{
		"--from slow": 9, "--from slow --pull-speed 1000": 0, "--from fast": 0, "--from fast --pull-speed 75": 15,
	} {
		succeed(t, strings.Fields(tiny+"--run tuned --force "+flags)...)
		if got := trainedSettings(t, "tuned").MaxTwist; got != want {
			t.Errorf("%s has max-twist %v, want %v", flags, got, want)
		}
	}
}
