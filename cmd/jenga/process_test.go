//go:build unix

package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// These variables make the test binary be jenga itself, and set its conditions.
const (
	asJenga      = "JENGA_TEST_MAIN"
	fileLimit    = "JENGA_TEST_FILE_LIMIT" // bytes, past which a write fails as on a full disk
	unprivileged = "JENGA_TEST_UNPRIVILEGED"

	nobody        = 65534
	exitStillRoot = 77
)

func TestMain(m *testing.M) {
	if os.Getenv(asJenga) == "" {
		os.Exit(m.Run())
	}
	if size, err := strconv.Atoi(os.Getenv(fileLimit)); err == nil {
		var limit syscall.Rlimit
		setInteger(&limit.Cur, size)
		setInteger(&limit.Max, size)
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit); err != nil {
			panic(err)
		}
	}
	if os.Getenv(unprivileged) != "" && os.Getuid() == 0 && syscall.Setuid(nobody) != nil {
		os.Exit(exitStillRoot)
	}
	main()
}

// setInteger fills a field whose type varies with the system.
func setInteger[T int64 | uint64](field *T, value int) { *field = T(value) }

// A process is jenga running by itself in the working folder.
type process struct {
	*exec.Cmd
	stderr          *bufio.Reader
	stdout, printed strings.Builder
}

func jengaProcess(ctx context.Context, t *testing.T, args []string, variables ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(ctx, self, args...)
	cmd.Env = append(append(os.Environ(), asJenga+"=1"), variables...)
	return cmd
}

func startJenga(t *testing.T, args []string, variables ...string) *process {
	t.Helper()
	ctx, kill := context.WithTimeout(t.Context(), 2*time.Minute) // so that a hang fails its own test
	p := &process{Cmd: jengaProcess(ctx, t, args, variables...)}
	p.Stdout = &p.stdout
	pipe, err := p.StderrPipe()
	if err == nil {
		err = p.Start()
	}
	t.Cleanup(func() { kill(); _ = p.Wait() }) // if the test has not waited
	if err != nil {
		t.Fatal(err)
	}
	p.stderr = bufio.NewReader(pipe)
	return p
}

// awaitTraining returns once the run has been set up, or the process has ended.
func (p *process) awaitTraining() {
	for {
		line, err := p.stderr.ReadString('\n')
		if p.printed.WriteString(line); err != nil || strings.HasPrefix(line, "training in") {
			return
		}
	}
}

const exitKilled = -1

// end waits for the process.
func (p *process) end() result {
	_, _ = io.Copy(&p.printed, p.stderr)
	_ = p.Wait() // the exit code says it
	return result{p.ProcessState.ExitCode(), p.stdout.String(), p.printed.String()}
}
