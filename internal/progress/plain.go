package progress

import (
	"bytes"
	"io"
	"unicode"
)

// Plain returns a writer that puts ? for the characters which a terminal would
// obey, such as a path may hold. A [Meter] on it can still draw its bar.
func Plain(out io.Writer) io.Writer { return plainWriter{out} }

type plainWriter struct{ out io.Writer }

func (w plainWriter) Write(text []byte) (int, error) {
	_, err := w.out.Write(bytes.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return '?'
		}
		return r
	}, text))
	if err != nil {
		return 0, err
	}
	return len(text), nil
}
