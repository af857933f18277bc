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

// startedRun is the stored run that started from a model.
const startedRun = "runs/from=start.npz_ef32db520229/seed-1/"

func TestAVersion1SweepIsStillFinished(t *testing.T) {
	amongVersion1(t)
	t.Chdir("sweep")
	before := trainedFile(t, startedRun+"best.npz")
	rewrite(t, startedRun+"result.json", `"score":30`, `"score":-1`) // another build's score is measured again
	r := jenga(t, "", "sweep", "sweep.toml", "--dir", "runs", "--json")
	got := decodeReport[sweep.Report](t, strings.ReplaceAll(r.stdout, `\\`, "/")) // on Windows
	want := decodeReport[sweep.Report](t, string(trainedFile(t, "ranking.json")))
	// The stored ranking has neither the gap to the best, 30 - 0, nor a conclusion.
	want.Ranking[1].Behind, want.Conclusion = &sweep.Gap{Mean: 30}, got.Conclusion
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %s", r.stdout)
	}
	if strings.Contains(r.stderr, "training in") || !bytes.Equal(trainedFile(t, startedRun+"best.npz"), before) {
		t.Errorf("a run was trained again: %s", r.stderr)
	}
}

// These runs hold no copy of the model that they started from.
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
		inJob, note            string
	}{
		{"sweep.toml", "episodes = 16", "episodes = 32", "episodes = 32", "episodes = 16 (not 32)"},
		{"blocks.csv", "14.70", "14.71", "14.71", "has changed"},
	} {
		t.Run(c.file, func(t *testing.T) {
			amongVersion1(t)
			t.Chdir("sweep")
			succeed(t, "sweep", "sweep.toml", "--dir", "runs") // so that no job is only for a score
			rewrite(t, c.file, c.old, c.replacement)
			jobs, notes := finishedOf(t, "")
			if strings.Count(jobs, "\n") != 2 || !strings.Contains(notes, c.note) {
				t.Errorf("%d jobs, notes %s; want 2 and %q", strings.Count(jobs, "\n"), notes, c.note)
			}
			start := trainedFile(t, "start.npz")
			for line := range strings.Lines(jobs) {
				job := decodeReport[sweep.Job](t, line)
				if _, err := os.Stat(job.Dir); err == nil || !strings.Contains(job.Settings+string(job.Game), c.inJob) {
					t.Errorf("%s is a stored run's folder, or its job lacks %q", job.Dir, c.inJob)
				}
				if bytes.Equal(job.From, start) != strings.Contains(job.Dir, "start.npz") {
					t.Errorf("%s starts from a model of %d bytes", job.Dir, len(job.From))
				}
			}
			rewrite(t, c.file, c.replacement, c.old)
			finishedOf(t, "2 of 2")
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
	// Every run is listed, for a score if not for training, and a new seed joins the folder of its settings.
	for line := range strings.Lines(jobs) {
		job := decodeReport[sweep.Job](t, line)
		cell, seed, _ := strings.Cut(filepath.ToSlash(job.Dir), "/seed-")
		doubleQ := map[string]string{"runs/double-q=true_b168fb453aba": "true", "runs/double-q=false_a509dded381c": "false"}[cell]
		if !strings.Contains(job.Settings, "\ndouble-q = "+doubleQ+"\n") || !strings.Contains(job.Settings, "\nseed = "+seed+"\n") {
			t.Errorf("%s would be trained with %s", job.Dir, job.Settings)
		}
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
	typeFile(t, startedRun+"started-from.npz", string(trainedFile(t, "start.npz")))
	rewrite(t, startedRun+"config.toml", `"start.npz"`, `"zero"`)
	rewrite(t, "sweep.toml", `"start.npz"`, `"zero"`)
	finishedOf(t, "2 of 2")
}
