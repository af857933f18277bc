package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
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

// The first release kept no copy of a from model.
func TestAVersion1SweepFromAModelThatOthersSavedIsStillFinished(t *testing.T) {
	amongVersion1(t)
	t.Chdir("sweep")
	m, err := model.Load("start.npz")
	if err != nil || m.Save("start.npz") != nil {
		t.Fatal("cannot save the model in other bytes:", err)
	}
	r := jenga(t, "", "sweep", "sweep.toml", "--dir", "runs", "--list-jobs")
	if !strings.Contains(r.stderr, "2 of 2 runs are finished") || !strings.Contains(r.stderr, "no copy of the model") {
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
	} {
		t.Run(c.file, func(t *testing.T) {
			amongVersion1(t)
			t.Chdir("sweep")
			succeed(t, "sweep", "sweep.toml", "--dir", "runs") // so that no job is only for a score
			changed := bytes.Replace(trainedFile(t, c.file), []byte(c.old), []byte(c.replacement), 1)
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

// finishedOf lists the jobs of the sweep in the working directory, and returns the notes if so many runs are finished.
func finishedOf(t *testing.T, want string) (jobs, notes string) {
	t.Helper()
	r := jenga(t, "", "sweep", "sweep.toml", "--dir", "runs", "--list-jobs")
	if strings.Contains(r.stderr, "runs are finished") != (want != "") || !strings.Contains(r.stderr, want) || r.code != 0 {
		t.Errorf("exit %d, stderr %s; want %q", r.code, r.stderr, want)
	}
	return r.stdout, r.stderr
}

func TestAStoredSweepKeepsItsDefaultsUntilAskedForTodays(t *testing.T) {
	amongStored(t, lastRelease)
	t.Chdir("default-sweep")
	text := string(trainedFile(t, "sweep.toml"))
	typeFile(t, "sweep.toml", strings.Replace(text, "[1, 2]", "[1, 2, 3]", 1))
	jobs, notes := finishedOf(t, "4 of 6")
	if !strings.Contains(notes, "defaults that it began with") || strings.Count(jobs, `collapse-network = false`) != 6 || strings.Count(jobs, `max-twist = 0`) != 6 {
		t.Errorf("a new seed does not go with the others: %s%.2000s", notes, jobs)
	}
	typeFile(t, "sweep.toml", "format-version = 2\n"+text)
	if jobs, _ := finishedOf(t, ""); strings.Count(jobs, `collapse-network = true`) != 4 {
		t.Errorf("got %.2000s", jobs)
	}
}

func TestAStoredSweepOverARetiredSettingLosesNoRun(t *testing.T) {
	amongStored(t, lastRelease)
	t.Chdir("default-sweep")
	rewrite(t, "sweep.toml", "double-q = [true, false]", "caution = [0, 2]")
	configs, _ := filepath.Glob("runs/double-q=false*/*/config.toml")
	for _, config := range configs {
		rewrite(t, config, "double-q = false", "double-q = true")
		rewrite(t, config, "caution = 2", "caution = 0")
	}
	r := jenga(t, "", "sweep", "sweep.toml", "--dir", "runs", "--json")
	ranking := decodeReport[sweep.Report](t, r.stdout).Ranking
	for _, s := range ranking {
		if want := map[string]string{"caution=0": "=false", "caution=2": "=true"}[s.Name]; len(ranking) != 2 || want == "" || !strings.Contains(s.Runs[1].Dir, want) {
			t.Errorf("%s has the run %s: %s", s.Name, s.Runs[1].Dir, r.stderr)
		}
	}
	if r := jenga(t, "", "sweep", "sweep.toml", "--dir", "new", "--list-jobs"); strings.Count(r.stdout, "\n") != 2 || strings.Count(r.stderr, "caution") != 1 {
		t.Errorf("a new sweep should leave the setting out, with a note: %d jobs, %s", strings.Count(r.stdout, "\n"), r.stderr)
	}
}

func TestAStoredSweepIsRecognisedOnceItsRunsHaveBeenResumed(t *testing.T) {
	amongStored(t, lastRelease)
	if err := errors.Join(os.MkdirAll("runs/caution=2_0123456789ab", 0o700), os.Rename("slow", "runs/caution=2_0123456789ab/seed-1")); err != nil {
		t.Fatal(err)
	}
	config, _, _ := strings.Cut(string(trainedFile(t, "runs/caution=2_0123456789ab/seed-1/config.toml")), "checkpoint-every")
	config = regexp.MustCompile(`(?m)^(format-version|seed|caution|n-step) = .*`).ReplaceAllString(config, "")
	typeFile(t, "sweep.toml", "seeds = [1]\nrank-games = 2\n[grid]\ncaution = [0, 2]\n[train]\n"+config)
	for range 2 {
		ranking := decodeReport[sweep.Report](t, succeed(t, "sweep", "sweep.toml", "--dir", "runs", "--json")).Ranking
		for _, s := range ranking {
			if len(ranking) != 2 || strings.Contains(s.Runs[0].Dir, "0123456789ab") != (s.Name == "caution=2") {
				t.Errorf("%s has the run %s", s.Name, s.Runs[0].Dir)
			}
		}
	}
	finishedOf(t, "2 of 2")
}

func TestASweepTrainsAgainOnlyIfItsFirstWeightsChange(t *testing.T) {
	amongVersion1(t)
	t.Chdir("sweep")
	if err := os.RemoveAll("runs"); err != nil {
		t.Fatal(err)
	}
	succeed(t, "sweep", "sweep.toml", "--dir", "runs")
	editModel(t, "start.npz", func(meta *model.Meta) { meta.Training = nil })
	finishedOf(t, "2 of 2")
	others, _ := filepath.Glob("runs/from=start*/seed-1/last.npz")
	typeFile(t, "start.npz", string(trainedFile(t, others[0])))
	if _, notes := finishedOf(t, "1 of 2"); !strings.Contains(notes, "has changed") {
		t.Errorf("got %s", notes)
	}
}

func TestAStoredSweepOutlivesTheShippedModelThatItStartedFrom(t *testing.T) {
	amongVersion1(t)
	t.Chdir("sweep")
	const run = "runs/from=start.npz_ef32db520229/seed-1/"
	typeFile(t, run+"started-from.npz", string(trainedFile(t, "start.npz")))
	rewrite(t, run+"config.toml", `"start.npz"`, `"zero"`)
	rewrite(t, "sweep.toml", `"start.npz"`, `"zero"`)
	finishedOf(t, "2 of 2")
}
