package cases

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// maxCaseBytes is ten times what the tallest tower needs.
const maxCaseBytes = 1 << 20

// Read yields the cases in r as they arrive: JSON objects one after another, or
// in a list. It ends after the first error, which names the line.
func Read(r io.Reader) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		s := &stream{text: transform.NewReader(r, unicode.BOMOverride(transform.Nop))}
		s.decoder = jsontext.NewDecoder(s, lenient)
		for number := 1; ; number++ {
			var c Case
			value, err := s.next()
			if err == io.EOF { //nolint:errorlint // a wrapped one is a text cut short
				return
			}
			if s.failure != nil && err != nil {
				err = s.failure
			} else if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
				err = fmt.Errorf("not a case (%w); mend the JSON", syntax.Err)
			} else if err == nil {
				if c, err = parse(value); err != nil && s.decoder.StackDepth() > 0 {
					err = fmt.Errorf("case %d: %w", number, err)
				}
			}
			if err != nil {
				yield(Case{}, fault.Input("line %d: %w", s.lineOf(value), err))
				return
			}
			if !yield(c, nil) {
				return
			}
		}
	}
}

// A stream feeds a decoder, and counts what it has fed.
type stream struct {
	text           io.Reader
	decoder        *jsontext.Decoder
	size           int64
	feeds, returns int   // a line ends with either, or both
	failure        error // of reading, which the decoder words as its own
}

func (s *stream) Read(p []byte) (int, error) {
	if s.size-s.decoder.InputOffset() > maxCaseBytes {
		s.failure = fmt.Errorf("a case is over %d bytes long; give the cases one after another, or as a bare list", maxCaseBytes)
		return 0, s.failure
	}
	n, err := s.text.Read(p)
	if !errors.Is(err, io.EOF) {
		s.failure = err
	}
	s.size += int64(n)
	s.feeds += bytes.Count(p[:n], []byte("\n"))
	s.returns += bytes.Count(p[:n], []byte("\r"))
	return n, err
}

// next returns the next value, stepping in and out of outermost lists.
func (s *stream) next() (jsontext.Value, error) {
	for {
		if kind := s.decoder.PeekKind(); kind != ']' && (kind != '[' || s.decoder.StackDepth() > 0) {
			return s.decoder.ReadValue()
		}
		if _, err := s.decoder.ReadToken(); err != nil {
			return nil, err
		}
	}
}

// lineOf returns the line on which the value just read began, or the one that could not be read.
func (s *stream) lineOf(value jsontext.Value) int {
	rest := bytes.TrimLeft(append(value.Clone(), s.decoder.UnreadBuffer()...), ", \t\r\n")
	return 1 + max(s.feeds-bytes.Count(rest, []byte("\n")), s.returns-bytes.Count(rest, []byte("\r")))
}
