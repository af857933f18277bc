package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
)

const smallSweep = `seeds = [1, 2]
rank-games = 20
[train]
physics = "ideal"
layers = 5
episodes = 64
memory = 500
memory-start = 20
select-every = 32
select-games = 4
`

// writeSweep writes small.toml in the working directory.
func writeSweep(t *testing.T, text string) {
	t.Helper()
	if err := os.WriteFile("small.toml", []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// sweepOf runs a sweep, and returns its report and how many runs it worked on.
func sweepOf(t *testing.T, text string, args ...string) (report sweep.Report, worked int) {
	t.Helper()
	writeSweep(t, text)
	r := jenga(t, "", append([]string{"sweep", "small.toml", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(r.stdout), &report); r.code != 0 || err != nil {
		t.Fatalf("exit %d, %v: %s", r.code, err, r.stderr)
	}
	return report, strings.Count("\n"+r.stderr, "\nrun ")
}

func sameLastModel(t *testing.T, a, b string) bool {
	t.Helper()
	x, errX := os.ReadFile(filepath.Join(a, "last.npz"))
	y, errY := os.ReadFile(filepath.Join(b, "last.npz"))
	if errX != nil || errY != nil {
		t.Fatal(errX, errY)
	}
	return bytes.Equal(x, y)
}

func TestSweepTrainsAsTrainDoesAndScoresAsEvalDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	report, worked := sweepOf(t, smallSweep+"[grid]\nhidden = [[4], [8, 8]]\n")
	best := report.Ranking[0]
	if worked != 4 || len(report.Ranking) != 2 || *best.Mean < *report.Ranking[1].Mean || best.CI95 == nil {
		t.Fatalf("%d runs gave %+v", worked, report)
	}
	run := best.Runs[1]
	succeed(t, "train", "--run=alone", "--seed=2", "--physics=ideal", "--layers=5", "--episodes=64", "--memory=500",
		"--memory-start=20", "--select-every=32", "--select-games=4", "--"+best.Name)
	if !sameLastModel(t, "alone", run.Dir) || sameLastModel(t, best.Runs[0].Dir, run.Dir) {
		t.Error("the run differs from that of jenga train, or the seeds do not")
	}
	var evaluated scoreRow
	out := succeed(t, "eval", filepath.Join(run.Dir, "best.npz"), "--games=20", "--towers=selection", "--seed=1000000", "--json")
	if err := json.Unmarshal([]byte(out), &evaluated); err != nil || evaluated.MeanScore != *run.Score {
		t.Errorf("jenga eval gives %v (%v), and the sweep %v", evaluated.MeanScore, err, *run.Score)
	}
}

func TestEachRunOfASweepMeetsTheBaselineOfItsHand(t *testing.T) {
	t.Chdir(t.TempDir())
	const text = "seeds = [1]\nrank-games = 30\n[train]\nrules = 'classic'\nlayers = 4\nepisodes = 16\nselect-games = 2\nfrom = 'flick-solo'\n[grid]\n"
	report, _ := sweepOf(t, text+"pull-speed = [75, 1000]")
	if report.Against != "bold or loosest" {
		t.Errorf("both hands played against %q", report.Against)
	}
	for _, standing := range report.Ranking {
		run, against := standing.Runs[0], map[string]string{"pull-speed=75": "loosest", "pull-speed=1000": "bold"}[standing.Name]
		match := commandJSON[matchReport](t, "eval "+run.Dir+" --games=30 --towers=selection --seed=1000000 --against="+against)
		if match.WinRate != *run.Score {
			t.Errorf("%s scores %v, and wins %v against %s", standing.Name, *run.Score, match.WinRate, against)
		}
	}
	if report, _ = sweepOf(t, text+"pull-speed = [1000]"); report.Against != "bold" {
		t.Errorf("a fast hand played against %q", report.Against)
	}
}

func TestAnEditedSweepDoesOnlyWhatIsNew(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, step := range []struct {
		text string
		want int
	}{
		{smallSweep + "batch = 8", 2},
		{smallSweep + "batch = 8\nlog-every = 7", 0},
		{smallSweep + "Batch = 8\nOptimizer = “ADAM”\nfriction_spread = 0,1", 0},
		{smallSweep + "[grid]\nbatch = [16, 8]", 2},
		{strings.Replace(smallSweep, "[1, 2]", "[3, 1]", 1) + "batch = 8", 1},
		{strings.Replace(smallSweep, "64", "48", 1) + "batch = 8", 2},
	} {
		if _, worked := sweepOf(t, step.text); worked != step.want {
			t.Errorf("%d runs for\n%s\nwant %d", worked, step.text, step.want)
		}
	}
	writeSweep(t, strings.Replace(smallSweep, "rank-games = 20", "rank-games = 9", 1)+"batch = 8")
	if r := jenga(t, "", "sweep", "small.toml"); strings.Contains(r.stderr, "training in") || !strings.Contains(r.stderr, "run 2 of 2") {
		t.Errorf("other games to rank on should only score the runs again: %s", r.stderr)
	}
	if left, _ := filepath.Glob("logs/sweep-small/*/*/checkpoint*"); len(left) > 0 {
		t.Errorf("finished runs have kept %v", left)
	}
}

// An interrupter is a standard error that presses Ctrl-C once the run of seed 2 has begun.
type interrupter struct{ cancel context.CancelFunc }

func (w interrupter) Write(p []byte) (int, error) {
	if bytes.HasPrefix(p, []byte("training in")) && bytes.Contains(p, []byte("seed-2")) {
		w.cancel()
	}
	return len(p), nil
}

func TestAnInterruptedSweepEndsAsAnUnbrokenOne(t *testing.T) {
	t.Chdir(t.TempDir())
	whole, _ := sweepOf(t, smallSweep, "--dir=whole")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if code := run(ctx, []string{"sweep", "small.toml"}, nil, io.Discard, interrupter{cancel}); code != exitInterrupted {
		t.Fatalf("exit %d", code)
	}
	resumed, worked := sweepOf(t, smallSweep)
	dir := resumed.Ranking[0].Runs[1].Dir
	sittings, _ := filepath.Glob(filepath.Join(dir, "events.*"))
	if worked != 1 || len(sittings) != 2 || !sameLastModel(t, whole.Ranking[0].Runs[1].Dir, dir) {
		t.Errorf("%d runs were worked on, and the broken one has %d event files; want 1 and 2, and equal weights", worked, len(sittings))
	}
}

func TestADivergedRunIsAResult(t *testing.T) {
	t.Chdir(t.TempDir())
	text := smallSweep + "rules = 'classic'\noptimizer = 'sgd'\nclip-norm = 0\nweight-decay = 0\ncollapse-network = false\ntrain-every = 1\nreward-scale = 1000\n[grid]\nlearning-rate = [1, 1e-9]"
	report, _ := sweepOf(t, text)
	if best, worst := report.Ranking[0], report.Ranking[1]; *best.Mean > 1 || worst.Mean != nil || !strings.Contains(worst.Runs[0].Failure, "diverged") {
		t.Errorf("the ranking is %+v", report.Ranking)
	}
	r := jenga(t, "", "sweep", "small.toml")
	if strings.Contains(r.stderr, "training in") || !strings.Contains(r.stdout, "% won against loosest") || !strings.Contains(r.stdout, "seed-1 failed: ") {
		t.Errorf("stdout %s, stderr %s", r.stdout, r.stderr)
	}
}

func TestABadSweepIsRefusedBeforeAnythingTrains(t *testing.T) {
	t.Chdir(t.TempDir())
	const seeds = "seeds = [1]\n"
	hundred := "[" + strings.Repeat("1, ", 100) + "1]\n"
	for text, cause := range map[string]string{
		"":                                                 "seeds must list",
		"seeds = 3":                                        "seeds must list",
		"seeds = [1, 1]":                                   "a seed twice",
		"seeds = [-1]":                                     "0 or more",
		"seeds = [1000000]":                                "another rank-seed",
		"format-version = 3\nnews = 1":                     "update jenga",
		seeds + "[grid":                                    "line 2",
		seeds + "episodes = 5":                             "under [train] or [grid]",
		seeds + "rank-games = 0":                           "rank-games is 0",
		"[train]\n" + seeds:                                "before any table",
		seeds + "[train]\nseed = 2":                        "list the seeds",
		seeds + "[train]\nbatch = [8, 16]":                 "under [train], batch is",
		seeds + "[grid]\nlerning-rate = [1]":               `did you mean "learning-rate"`,
		seeds + "[grid]\nbatch = 8":                        "no list of values",
		seeds + "[grid]\nbatch = [8, 0]":                   "with batch=0",
		seeds + "[grid]\nhidden = [64, 64]":                "list of lists",
		seeds + "[grid]\nrules = ['zero', 'solo']":         "do not compare",
		seeds + "[grid]\nblocks = ['real', '../none.csv']": "none.csv",
		seeds + "[train]\nbatch = 8\n[grid]\nbatch = [16]": "also set",
		seeds + "[grid]\nbatch = " + hundred + "seeds = " + hundred: "move it before",
		seeds + "[grid]\nbatch = " + hundred + "epochs=" + hundred:  "more than 10000 runs",
	} {
		writeSweep(t, text)
		refuse(t, cause, "sweep", "small.toml")
	}
	refuse(t, "is not a job", "sweep", "small.toml", "--run-job", "--dir=logs")
	if _, err := os.Stat("logs"); err == nil {
		t.Error("a refused sweep has made a folder")
	}
}

func TestASweepLeavesOthersWorkAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSweep(t, smallSweep)
	unlock, err := sweep.Lock("busy")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = unlock() }()
	refuse(t, "another jenga is using", "sweep", "small.toml", "--dir=busy")

	job, _, _ := strings.Cut(succeed(t, "sweep", "small.toml", "--list-jobs"), "\n")
	writeSweep(t, job)
	succeed(t, "train", "--run=other", "--physics=ideal", "--layers=4", "--episodes=2", "--select-games=2")
	for range 2 { // with its checkpoints, and without
		if r := jenga(t, "", "sweep", "small.toml", "--run-job", "--dir=other"); r.code != exitBadInput {
			t.Errorf("a job in another run's folder: exit %d: %s", r.code, r.stderr)
		}
		checkpoints, _ := filepath.Glob("other/checkpoint*.bin")
		for _, path := range checkpoints {
			if err := os.Remove(path); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestTheExampleSweepIsValid(t *testing.T) {
	jobs := succeed(t, "sweep", "../../examples/sweep.toml", "--list-jobs", "--dir", t.TempDir())
	if n := strings.Count(jobs, "\n"); n != 20 {
		t.Errorf("it has %d runs, and says that it has twenty", n)
	}
}

func TestTheManualsExperimentComparesAndPlots(t *testing.T) {
	text := string(trainedFile(t, "../../examples/double-q.toml"))
	if !strings.Contains(string(trainedFile(t, "../../docs/experiments.md")), text) {
		t.Error("the manual shows another sweep")
	}
	t.Chdir(t.TempDir())
	tiny := strings.NewReplacer("layers = 8", "layers = 4", "episodes = 1000", "episodes = 8\nselect-games = 2")
	typeFile(t, "double-q.toml", "rank-games = 2\n"+tiny.Replace(text))
	if table := succeed(t, "sweep", "double-q.toml"); !strings.Contains(table, "behind the best") {
		t.Errorf("got %s", table)
	}
	if curves := plotJSON(t, "logs/sweep-double-q").Curves; len(curves) != 2 || len(curves[0].Runs) != 5 {
		t.Errorf("got %+v", curves)
	}
}

func TestASweepRefusesAHeightThatCannotStandBeforeItTrains(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSweep(t, "seeds = [1]\n[train]\nselect-games = 2\n[grid]\nlayers = [4, 90, 5]\n")
	refuse(t, "at 90 layers", "sweep", "small.toml")
	if _, err := os.Stat("logs"); err == nil {
		t.Error("it began to train")
	}
}
