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

// Show draws a frame. On a terminal it is made to fit, with a line to spare for the cursor.
func (s *Screen) Show(f Frame) {
	if s.height == 0 {
		fmt.Fprint(s.out, "\n", f.Render(s.colour))
		return
	}
	start, text := "\n", f.Fit(s.width-1, s.height-1, s.colour)
	if s.shown > 0 {
		start = fmt.Sprintf("\x1b[%dF\x1b[J", s.shown)
	}
	fmt.Fprint(s.out, start, text)
	if s.shown = strings.Count(text, "\n"); s.shown >= s.height { // what scrolled cannot be drawn over
		s.Keep()
	}
}

// Say prints a line of text, broken between words where it is too long for 80 columns.
func (s *Screen) Say(text string) {
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && widest([]string{line + word}) >= 80 {
			fmt.Fprintln(s.out, strings.TrimSpace(line))
			line = ""
		}
		line += word + " "
	}
	fmt.Fprintln(s.out, strings.TrimSpace(line))
	s.Keep()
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
