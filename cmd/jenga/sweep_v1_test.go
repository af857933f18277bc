package main

import (
	"bytes"
	"os"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
)

func TestAVersion1SweepIsStillFinished(t *testing.T) {
	amongVersion1(t)
	t.Chdir("sweep")
	r := jenga(t, "", "sweep", "sweep.toml", "--dir", "runs", "--json")
	is := decodeReport[sweep.Report](t, strings.ReplaceAll(r.stdout, `\\`, "/")) // on Windows
	for i, was := range decodeReport[sweep.Report](t, string(trainedFile(t, "ranking.json"))).Ranking {
		if strings.Contains(r.stderr, "training in") || !reflect.DeepEqual(is.Ranking[i].Runs, was.Runs) {
			t.Errorf("stdout %s, stderr %s", r.stdout, r.stderr)
		}
	}
}

// The first release hashed a from model as it would have written it, whoever had.
func TestAVersion1SweepFromAModelThatOthersSavedIsStillFinished(t *testing.T) {
	amongVersion1(t)
	t.Chdir("sweep")
	m, err := model.Load("start.npz")
	if err != nil || m.Save("start.npz") != nil {
		t.Fatal("cannot save the model in other bytes:", err)
	}
	r := jenga(t, "", "sweep", "sweep.toml", "--dir", "runs", "--list-jobs")
	laterDeflate := !strings.HasPrefix(runtime.Version(), "go1.26")
	if !strings.Contains(r.stderr, "2 of 2 runs are finished") && !(laterDeflate && strings.Contains(r.stderr, "cannot repeat")) {
		t.Errorf("stdout %.100s, stderr %s", r.stdout, r.stderr)
	}
}

func TestAChangedSweepTrainsAgainAndSaysWhy(t *testing.T) {
	for _, c := range []struct {
		file, old, replacement string
		jobs                   int
		note                   string
	}{
		{"sweep.toml", "episodes = 16", "episodes = 32", 2, "episodes = 16 (not 32)"},
		{"blocks.csv", "14.70", "14.71", 2, "has changed"},
		{"start.npz", "", "", 1, "has changed"},
	} {
		t.Run(c.file, func(t *testing.T) {
			amongVersion1(t)
			t.Chdir("sweep")
			succeed(t, "sweep", "sweep.toml", "--dir", "runs") // so that no job is only for a score
			changed := bytes.Replace(trainedFile(t, c.file), []byte(c.old), []byte(c.replacement), 1)
			if c.file == "start.npz" {
				changed = trainedFile(t, "runs/from=_2424a29dcb62/seed-1/best.npz")
			}
			if err := os.WriteFile(c.file, changed, 0o600); err != nil {
				t.Fatal(err)
			}
			r := jenga(t, "", "sweep", "sweep.toml", "--dir", "runs", "--list-jobs")
			if strings.Count(r.stdout, "\n") != c.jobs || !strings.Contains(r.stderr, c.note) {
				t.Errorf("%d jobs, stderr %s; want %d and %q", strings.Count(r.stdout, "\n"), r.stderr, c.jobs, c.note)
			}
		})
	}
}
