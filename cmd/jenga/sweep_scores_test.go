package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
)

// spoil gives a run a score that no game gives, and the marks of whoever is to have measured it.
func spoil(t *testing.T, dir string, edit func(*sweep.Result)) {
	t.Helper()
	result, err := sweep.ReadResult(dir)
	if err != nil {
		t.Fatal(err)
	}
	result.Score = new(999.0)
	edit(result)
	if err := result.Write(dir); err != nil {
		t.Fatal(err)
	}
}

func byAnotherBuild(r *sweep.Result) { r.Build = "another" }

func TestASweepScoresAgainWhatItMightNotHaveScoredSo(t *testing.T) {
	t.Chdir(t.TempDir())
	fresh, _ := sweepOf(t, "keep-checkpoints = true\n"+smallSweep)
	run := fresh.Ranking[0].Runs[0]
	metrics := trainedFile(t, run.Dir, "metrics.jsonl")
	for name, edit := range map[string]func(*sweep.Result){
		"another build":  byAnotherBuild,
		"an old release": func(r *sweep.Result) { r.Build, r.Model = "", "" },
		"another model":  func(r *sweep.Result) { r.Model = "before the run was extended" },
		"failed games":   func(r *sweep.Result) { r.Build, r.Score, r.Failure = "another", nil, "the physics gave up" },
	} {
		spoil(t, run.Dir, edit)
		report, worked := sweepOf(t, smallSweep)
		if got := report.Ranking[0].Runs[0]; worked != 1 || got.Score == nil || *got.Score != *run.Score {
			t.Errorf("%s: %d runs were worked on, and gave %+v; want 1 and %v", name, worked, got, *run.Score)
		}
	}
	if _, err := os.Stat(filepath.Join(run.Dir, "checkpoint.bin")); err != nil || !bytes.Equal(trainedFile(t, run.Dir, "metrics.jsonl"), metrics) {
		t.Errorf("scoring again has trained, or lost a file: %v", err)
	}

	spoil(t, run.Dir, byAnotherBuild)
	stored := trainedFile(t, run.Dir, "result.json")
	if err := os.Remove(filepath.Join(run.Dir, "best.npz")); err != nil {
		t.Fatal(err)
	}
	report, worked := sweepOf(t, smallSweep)
	runs := report.Ranking[0].Runs
	if worked != 0 || runs[0].Score != nil || !strings.Contains(runs[0].Failure, "best.npz") || runs[1].Score == nil || !bytes.Equal(trainedFile(t, run.Dir, "result.json"), stored) {
		t.Errorf("without a model, %d runs were worked on, and gave %+v", worked, runs)
	}
}

func TestJobsScoreAgainAndComeToAnEndOnNodesOfAnotherBuild(t *testing.T) {
	t.Chdir(t.TempDir())
	fresh, _ := sweepOf(t, smallSweep)
	run := fresh.Ranking[0].Runs[0]
	spoil(t, run.Dir, byAnotherBuild)
	line := succeed(t, "sweep", "small.toml", "--list-jobs")
	var job sweep.Job
	if err := json.Unmarshal([]byte(line), &job); err != nil || job.Dir != run.Dir {
		t.Fatalf("want one job, for %s: %v", run.Dir, err)
	}
	if err := os.WriteFile("job.json", []byte(line), 0o666); err != nil {
		t.Fatal(err)
	}
	succeed(t, "sweep", "job.json", "--run-job", "--dir", job.Dir)
	if report, worked := sweepOf(t, smallSweep); worked != 0 || *report.Ranking[0].Runs[0].Score != *run.Score {
		t.Errorf("after the job, %d runs were worked on, and gave %+v", worked, report)
	}

	spoil(t, run.Dir, byAnotherBuild) // as if the node had had another
	if left := succeed(t, "sweep", "small.toml", "--list-jobs"); left != "" {
		t.Error("the job is listed again")
	}
	if report, worked := sweepOf(t, smallSweep); worked != 1 || *report.Ranking[0].Runs[0].Score != *run.Score {
		t.Errorf("the node's score was ranked: %+v", report)
	}
}
