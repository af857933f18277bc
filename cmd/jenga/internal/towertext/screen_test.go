package towertext

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/term"

	"github.com/jenga-alpha/jenga/env"
)

func TestOnlyATerminalGetsColourAndNotUnderNoColor(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err == nil {
		defer func() { _ = terminal.Close() }()
		_, _, err = term.GetSize(int(terminal.Fd()))
	}
	if err != nil {
		t.Skip("this test needs a pseudo-terminal:", err)
	}
	frame := Frame{Position: &env.Position{Rules: env.Zero, Board: env.FullBoard(3)}}
	coloured := func(s *Screen) bool {
		var shown strings.Builder
		s.out = &shown
		s.Show(frame)
		return strings.Contains(shown.String(), "\x1b[")
	}
	t.Setenv("TERM", "xterm")
	t.Setenv("NO_COLOR", "")
	if !coloured(NewScreen(terminal)) || coloured(NewScreen(new(strings.Builder))) {
		t.Error("a terminal has no colour, or a pipe has")
	}
	if t.Setenv("NO_COLOR", "1"); coloured(NewScreen(terminal)) {
		t.Error("NO_COLOR was ignored")
	}
}
