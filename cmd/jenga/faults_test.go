//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
)

// tinyRun writes a checkpoint after each of its 10 rounds, which takes most of its time.
const tinyRun = "train --layers 4 --episodes 80 --round-games 8 --select-every 24 --select-games 3 --log-every 8 --checkpoint-every 0 "

// tinyAgents between them have every kind of state. The memories wrap round.
var tinyAgents = []string{
	"--hidden 8 --batch 8 --memory 60 --memory-start 10 --target-every 7 --replay prioritised",
	"--hidden 8 --batch 8 --memory 60 --memory-start 10 --rules classic --physics ideal --keep-next 2 --overlap=false",
	"--hidden 8 --batch 8 --memory 60 --memory-start 10 --pull-speed 1000 --direction chosen --temperature 0.2",
	"--agent tabular --physics ideal",
	"--agent evolve --population 6 --member-games 2",
}

var resumeRun = []string{"train", "--resume", "run"}

func tinyTraining(agent, dir string) []string {
	return strings.Fields(tinyRun + agent + " --run " + dir + " --out " + dir + ".npz")
}

// curve returns what a run has logged, without what depends on time.
func curve(t *testing.T, dir string) (text string) {
	t.Helper()
	rows, err := recipe.Run{Dir: dir}.Metrics()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		text += fmt.Sprintln(row.Episodes, row.Moves, row.Batches, row.Epsilon, row.MeanScore, row.Selection != nil)
	}
	return text
}

// logged returns the episodes in a run's last row of metrics.
func logged(t *testing.T, dir string) (episodes int) {
	t.Helper()
	for line := range strings.Lines(curve(t, dir)) {
		_, _ = fmt.Sscan(line, &episodes) // curve has printed it
	}
	return episodes
}

// drafts lists the files that only a write in progress should have.
func drafts() (found []string) {
	for _, pattern := range []string{".*.tmp", "run/.*.tmp", "run/*incoming*"} {
		names, _ := filepath.Glob(pattern)
		found = append(found, names...)
	}
	return found
}

// assertLikeUnbroken compares the run in "run" with the one in "unbroken".
func assertLikeUnbroken(t *testing.T) {
	t.Helper()
	for _, name := range []string{"/last.npz", "/best.npz", ".npz"} {
		if !bytes.Equal(trainedFile(t, "run"+name), trainedFile(t, "unbroken"+name)) {
			t.Errorf("run%s differs from that of the unbroken run", name)
		}
	}
	if got, want := curve(t, "run"), curve(t, "unbroken"); got != want {
		t.Errorf("the metrics are\n%swant\n%s", got, want)
	}
	if left := drafts(); left != nil {
		t.Errorf("drafts are left: %v", left)
	}
}

func TestEveryKilledRunEndsLikeAnUnbrokenOne(t *testing.T) {
	const killsARun, wantKills, wantInCheckpoints, mostTries = 20, 100, 10, 2000
	rng := rand.New(rand.NewPCG(1, 1))
	var kills, inCheckpoints, inModels, tries, runs int
	for ; kills < wantKills || inCheckpoints < wantInCheckpoints; runs++ {
		t.Chdir(t.TempDir())
		agent, began := tinyAgents[runs%len(tinyAgents)], time.Now()
		succeed(t, tinyTraining(agent, "unbroken")...)
		span, enough := time.Since(began)/5, kills+killsARun

		for args := tinyTraining(agent, "run"); ; {
			if tries++; tries > mostTries {
				t.Fatalf("only %d kills landed, %d of them in a checkpoint", kills, inCheckpoints)
			}
			stale := drafts()
			p := startJenga(t, args)
			if rng.IntN(4) > 0 { // the other kills come while it starts
				p.awaitTraining()
			}
			if kills < enough {
				time.Sleep(time.Duration(rng.Int64N(int64(span))))
				_ = p.Process.Kill() // it may have finished
			}
			r := p.end()
			if r.code == 0 {
				break
			}
			if r.code != exitKilled {
				t.Fatalf("%s, after %d kills: exit %d: %s", agent, kills, r.code, r.stderr)
			}
			kills++
			torn := fmt.Sprint(slices.DeleteFunc(drafts(), func(name string) bool { return slices.Contains(stale, name) }))
			inCheckpoints += min(1, strings.Count(torn, "checkpoint"))
			inModels += min(1, strings.Count(torn, ".npz"))
			if _, err := trainer.Inspect("run"); err == nil {
				args = resumeRun // until then there is no run, and the same command starts it
			}
		}
		assertLikeUnbroken(t)
	}
	t.Logf("%d kills in %d runs: %d in the write of a checkpoint, %d in that of a model", kills, runs, inCheckpoints, inModels)
}

// endlessRun goes on until it is stopped, and writes no checkpoint unasked.
func endlessRun(dir string) []string {
	return append(tinyTraining(tinyAgents[0], dir), strings.Fields(
		"--episodes 1000000000 --checkpoint-every 1e6 --epsilon-stop 40 --learning-rate-stop 40")...)
}

func TestASignalSavesTheRun(t *testing.T) {
	// A child inherits an ignored signal, as under nohup, but starts afresh with a caught one.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGHUP)
	defer signal.Stop(caught)
	for _, stop := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		t.Chdir(t.TempDir())
		p := startJenga(t, endlessRun("run"))
		for p.awaitTraining(); logged(t, "run") < 24 && p.Process.Signal(syscall.Signal(0)) == nil; {
			time.Sleep(time.Millisecond)
		}
		if err := p.Process.Signal(stop); err != nil {
			t.Fatal(err)
		}
		if r := p.end(); r.code != exitInterrupted || !strings.Contains(r.stderr, "jenga train --resume run") {
			t.Fatalf("%v: exit %d: %s", stop, r.code, r.stderr)
		}

		// Only a checkpoint made at the signal knows that so many games have been played.
		refuse(t, "the run has played", append(resumeRun, "--episodes", "8")...)
		episodes := fmt.Sprint(logged(t, "run") + 24)
		succeed(t, append(resumeRun, "--episodes", episodes)...)
		succeed(t, append(endlessRun("unbroken"), "--episodes", episodes)...)
		assertLikeUnbroken(t)
	}
}

func TestASecondTrainerIsRefusedUntilTheFirstIsGone(t *testing.T) {
	t.Chdir(t.TempDir())
	first := startJenga(t, endlessRun("run"))
	first.awaitTraining()
	refuse(t, "another trainer", resumeRun...)
	refuse(t, "another trainer", append(endlessRun("run"), "--force")...)
	if err := first.Process.Kill(); err != nil || first.end().code != exitKilled {
		t.Fatalf("the first trainer ended by itself: %s", first.printed.String())
	}
	succeed(t, append(resumeRun, "--episodes", "8")...)
}

// halfRun leaves a run that has 40 of its 80 episodes to go, and its unbroken twin.
// It returns the command that finishes it.
func halfRun(t *testing.T) []string {
	t.Helper()
	agent := tinyAgents[0] + " --memory 1000 --select-every 20 --epsilon-stop 30 --learning-rate-stop 30 --checkpoint-every 1e6 --overlap=false"
	succeed(t, tinyTraining(agent, "unbroken")...)
	succeed(t, tinyTraining(agent+" --episodes 41", "run")...)
	return append(resumeRun, "--episodes", "80", "--force", "--out", "run.npz")
}

func savedFiles(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, name := range []string{"run/checkpoint.bin", "run/curves.png", "run/last.npz", "run.npz"} {
		files[name] = string(trainedFile(t, name))
	}
	return files
}

// assertFailsAndLosesNothing takes the command that finishes a [halfRun].
func assertFailsAndLosesNothing(t *testing.T, finish []string, condition string, words ...string) {
	t.Helper()
	before := savedFiles(t)
	r := startJenga(t, finish, condition).end()
	if r.code == exitStillRoot {
		t.Skip("this system has no user whom permissions bind")
	}
	_, message, _ := strings.Cut(r.stderr, "jenga: ")
	for _, word := range words {
		if r.code == 0 || strings.Count(message, "\n") != 1 || !strings.Contains(message, word) {
			t.Errorf("%s: exit %d, %q; want one line with %q", condition, r.code, r.stderr, word)
		}
	}
	if !maps.Equal(savedFiles(t), before) || drafts() != nil {
		t.Errorf("%s changed a saved file, or left a draft: %v", condition, drafts())
	}
	succeed(t, "play", "run/best.npz", "--json")
}

func TestAFullDiskLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	finish := halfRun(t)
	for file, room := range map[string]int{"config.toml": 100, "checkpoint": len(trainedFile(t, "run/checkpoint.bin"))} {
		assertFailsAndLosesNothing(t, finish, fmt.Sprint(fileLimit, "=", room), "run/"+file, "the disk has room", "--resume")
	}
	succeed(t, finish...)
	assertLikeUnbroken(t)

	model := trainedFile(t, "run.npz")
	r := startJenga(t, strings.Fields("export zero -o run.npz --force"), fileLimit+"=1000").end()
	if r.code != exitFailure || !strings.Contains(r.stderr, "write run.npz") || !bytes.Equal(model, trainedFile(t, "run.npz")) || drafts() != nil {
		t.Errorf("an export without room: exit %d, %q, drafts %v", r.code, r.stderr, drafts())
	}
}

func TestAnUnwritableFolderLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	finish := halfRun(t)
	files, _ := filepath.Glob("run/*")
	for _, name := range append(files, ".") { // for a user other than root
		if err := os.Chmod(name, 0o777); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Chmod("run", 0o555); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod("run", 0o755) })
	// The other user may not be let through the folders above, which the path of --out names.
	assertFailsAndLosesNothing(t, finish[:len(finish)-2], unprivileged+"=1", "permission denied", "make the folder writable")
	r := startJenga(t, strings.Fields("train --run run/new"), unprivileged+"=1").end()
	if r.code != exitBadInput || !strings.Contains(r.stderr, "cannot write a run in run/new") {
		t.Errorf("a new run: exit %d: %s", r.code, r.stderr)
	}
	if err := os.Chmod("run", 0o755); err != nil {
		t.Fatal(err)
	}
	succeed(t, finish...)
	assertLikeUnbroken(t)
}

func TestADamagedCheckpointCostsOnlyTime(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, tinyTraining(tinyAgents[0], "unbroken")...)
	succeed(t, tinyTraining(tinyAgents[0], "run")...)
	previous := os.WriteFile("run/checkpoint-previous.bin", trainedFile(t, "run/checkpoint.bin"), 0o600)
	if err := errors.Join(previous, os.Truncate("run/checkpoint.bin", 5000), os.Remove("run/last.npz")); err != nil {
		t.Fatal(err)
	}
	if r := jenga(t, "", resumeRun...); r.code != 0 || !strings.Contains(r.stderr, "warning: run/checkpoint.bin is damaged") {
		t.Fatalf("exit %d: %s", r.code, r.stderr)
	}
	assertLikeUnbroken(t)
}
