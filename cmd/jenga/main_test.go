package main

import (
	"regexp"
	"strings"
	"testing"
)

// result is what one command line printed and returned.
type result struct {
	code           int
	stdout, stderr string
}

// jenga runs a command line in this process with the given standard input.
func jenga(t *testing.T, stdin string, args ...string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	code := run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return result{code, stdout.String(), stderr.String()}
}

// succeed runs a command line that must exit 0 and returns its standard output.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	r := jenga(t, "", args...)
	if r.code != 0 {
		t.Fatalf("jenga %v: exit %d: %s", args, r.code, r.stderr)
	}
	return r.stdout
}

var noteLine = regexp.MustCompile(`(?m)^note: .*\n`)

// refuse runs a command line that must exit 2 with one line, after any notes, that mentions cause.
func refuse(t *testing.T, cause string, args ...string) {
	t.Helper()
	r := jenga(t, "", args...)
	message := noteLine.ReplaceAllString(r.stderr, "")
	if r.code != exitBadInput || strings.Count(message, "\n") != 1 || !strings.Contains(message, cause) {
		t.Errorf("jenga %v: exit %d, stderr %q; want exit 2 and one line with %q", args, r.code, r.stderr, cause)
	}
}

func TestBadUsageExitsWithOneLine(t *testing.T) {
	refuse(t, "--frobnicate", "--frobnicate")
	refuse(t, "trian", "trian")
}

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	for _, cmd := range newRootCommand().Commands() {
		if help := succeed(t, cmd.Name(), "--help"); !strings.Contains(help, "Examples:") {
			t.Errorf("jenga %s --help has no example", cmd.Name())
		}
	}
}
