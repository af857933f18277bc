package towertext

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode"

	"golang.org/x/term"
)

// A Screen shows frames: on a terminal in colour, each in place of the last;
// anywhere else as plain text, one after another and without pauses.
type Screen struct {
	out           io.Writer
	width, height int // of the terminal; 0 if there is none
	colour        bool
	shown         int // lines that the next frame replaces
}

// NewScreen returns a screen that writes to out. It respects NO_COLOR.
func NewScreen(out io.Writer) *Screen {
	s := &Screen{out: out}
	if file, ok := out.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		if width, height, err := term.GetSize(int(file.Fd())); err == nil {
			s.width, s.height, s.colour = width, height, os.Getenv("NO_COLOR") == ""
		}
	}
	return s
}

// Show draws a frame.
func (s *Screen) Show(f Frame) {
	start := "\n"
	if s.shown > 0 {
		start = fmt.Sprintf("\x1b[%dF\x1b[J", s.shown)
	}
	fmt.Fprint(s.out, start, f.Render(s.colour))
	// A frame that scrolled or wrapped cannot be drawn over.
	s.shown = 0
	fits := true
	for line := range strings.Lines(f.Render(false)) {
		s.shown++
		fits = fits && len([]rune(line)) <= s.width
	}
	if !fits || s.shown >= s.height {
		s.Keep()
	}
}

// Keep leaves the last frame where it is, so that text can follow it.
func (s *Screen) Keep() { s.shown = 0 }

// Pause gives a person at a terminal time to look.
func (s *Screen) Pause(ctx context.Context, d time.Duration) {
	if s.height == 0 {
		return
	}
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

// Plain returns a name from a file or a user without the characters that a
// terminal would obey.
func Plain(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return '?'
	}, name)
}
