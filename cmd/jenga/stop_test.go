//go:build unix

package main

import (
	"context"
	"io"
	"maps"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestEveryCommandFailsIfItsOutputIsLost(t *testing.T) {
	pulls := trainedFile(t, "../../examples/pulls.jsonl")
	t.Chdir(t.TempDir())
	succeed(t, tinyTraining(tinyAgents[0], "run")...)
	for name, text := range map[string]string{
		"tower.txt":  "XXX\nXXX\nXXX\nXXX\n",
		"case.jsonl": string(pulls),
		"s.toml":     "seeds = [1]\nrank-games = 2\n[train]\nlayers = 3\nepisodes = 1\nselect-games = 2\n[grid]\nbatch = [4]\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	commands := map[string]string{
		"play": "--layers 4", "eval": "loosest --layers 4 --games 2", "advise": "tower.txt", "train": "--resume run",
		"export": "zero -o w.npz", "import": "w.npz --like zero -o m.npz", "sim": "case.jsonl", "serve": "--listen 127.0.0.1:0",
		"solve": "--layers 4", "plot": "run --baselines none", "sweep": "s.toml", "env": "", "version": "", "completion": "bash",
		"bench": "--help", // a real one takes too long
	}
	succeed(t, "export", "zero", "-o", "w.npz")
	commands["export"] = "zero -o other.npz"
	for _, cmd := range newRootCommand().Commands() {
		args, known := commands[cmd.Name()]
		if !known {
			args = "--help"
		}
		var stderr strings.Builder
		code := run(t.Context(), strings.Fields(cmd.Name()+" "+args), strings.NewReader(""), fullDisk{}, &stderr)
		if code != exitFailure || !strings.Contains(stderr.String(), syscall.ENOSPC.Error()) {
			t.Errorf("jenga %s %s: exit %d: %s", cmd.Name(), args, code, stderr.String())
		}
	}
}

func TestAClosedPipeSavesTheRun(t *testing.T) {
	for _, closed := range []string{"stdout", "stderr"} {
		t.Chdir(t.TempDir())
		reader, writer, err := os.Pipe()
		if err != nil || reader.Close() != nil {
			t.Fatal(err)
		}
		cmd := jengaProcess(t.Context(), t, append(tinyTraining(tinyAgents[0], "run"), "--checkpoint-every", "1e6"))
		if cmd.Stdout = writer; closed == "stderr" {
			cmd.Stdout, cmd.Stderr = nil, writer
		}
		_, _ = cmd.Run(), writer.Close() // the exit code says it
		// The first checkpoint becomes the previous one only when another is written, and goes if the run finishes.
		written := map[string]string{"stdout": "run.npz", "stderr": "run/checkpoint-previous.bin"}[closed]
		if _, err := os.Stat(written); err != nil || cmd.ProcessState.ExitCode() != exitClosedPipe {
			t.Errorf("%s: %v, %v", closed, cmd.ProcessState, err)
		}
		succeed(t, resumeRun...)
		succeed(t, tinyTraining(tinyAgents[0], "unbroken")...)
		assertLikeUnbroken(t)
	}
}

func TestNohupKeepsARunGoing(t *testing.T) {
	t.Chdir(t.TempDir())
	inner := jengaProcess(t.Context(), t, tinyTraining(tinyAgents[0], "run"))
	const script = `trap "" HUP; "$@" & while [ ! -e run/metrics.jsonl ] && kill -0 $!; do sleep 0.01; done; kill -HUP $!; wait $!`
	cmd := exec.CommandContext(t.Context(), "sh", append([]string{"-c", script, "sh"}, inner.Args...)...)
	cmd.Env = inner.Env
	if printed, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, printed)
	}
}

func TestForceKeepsTheOldRunUntilTheNewOneStarts(t *testing.T) {
	t.Chdir(t.TempDir())
	again := append(tinyTraining(tinyAgents[0], "run"), "--force")
	succeed(t, again...)
	before := savedFiles(t)
	uneven := strings.Fields("--thickness-spread 2 --select-games 2")
	refuse(t, "at 60 layers, 20 towers", append(append(again, uneven...), "--layers", "60")...)
	refuse(t, "at 60 layers, 20 towers", append(append(again, uneven...), "--train-layers", "60,61")...)
	assertFailsAndLosesNothing(t, again, fileLimit+"=1000", "the disk has room")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if code := run(ctx, again, nil, io.Discard, io.Discard); code != exitInterrupted || !maps.Equal(before, savedFiles(t)) {
		t.Errorf("exit %d, or the old run has changed", code)
	}
}

func TestTowersThatFallDoNotEndARun(t *testing.T) {
	t.Chdir(t.TempDir())
	first := trainJSON(t, strings.Fields("train --run run --layers 3 --thickness-spread 2 --train-layers 20,45 --max-steps 2 --episodes 16 --select-games 2")...)
	if whole := trainJSON(t, append(resumeRun, "--episodes", "64")...); first.FailedGames == 0 || whole.FailedGames < 20 || whole.Moves == 0 {
		t.Errorf("got %+v, then %+v", first, whole)
	}
}

// No such tower stands, so a command that went on dealing would end with a refusal.
func TestDealingHeedsAnInterruption(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, command := range []string{"train", "play", "eval loosest"} {
		if code := run(ctx, strings.Fields(command+" --layers 100"), nil, io.Discard, io.Discard); code != exitInterrupted {
			t.Errorf("%s: exit %d", command, code)
		}
	}
}

// A silence is an input that is interrupted while it has nothing to say.
type silence struct {
	interrupt func()
	over      <-chan struct{}
}

func (s silence) Read([]byte) (int, error) {
	s.interrupt()
	<-s.over
	return 0, io.EOF
}

func TestWaitingForInputHeedsAnInterruption(t *testing.T) {
	for _, command := range []string{"sim -", "advise -", "env", "play --human --layers 4"} {
		ctx, cancel := context.WithCancel(t.Context())
		if code := run(ctx, strings.Fields(command), silence{cancel, t.Context().Done()}, io.Discard, io.Discard); code != exitInterrupted {
			t.Errorf("%s: exit %d", command, code)
		}
	}
}

func TestASecondUserResumesInASharedFolder(t *testing.T) {
	if os.Getuid() != 0 {
		t.Skip("only root can be two users")
	}
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o022))
	succeed(t, strings.Fields(tinyRun+tinyAgents[0]+" --run run")...)
	for _, dir := range []string{".", "run"} {
		if err := os.Chmod(dir, 0o777); err != nil {
			t.Fatal(err)
		}
	}
	longer, before := append(resumeRun, "--episodes", "96"), curve(t, "run")
	if r := startJenga(t, longer, unprivileged+"=1").end(); r.code != 0 || logged(t, "run") != 96 || !strings.HasPrefix(curve(t, "run"), before) {
		t.Errorf("exit %d: %s", r.code, r.stderr)
	}
	if err := os.Chmod("run/.lock", 0o600); err != nil {
		t.Fatal(err)
	}
	if r := startJenga(t, longer, unprivileged+"=1").end(); !strings.Contains(r.stderr, "run/.lock is another user's") {
		t.Errorf("exit %d: %s", r.code, r.stderr)
	}
}
