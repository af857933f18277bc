package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// A towerStream cuts standard input into towers. A JSON tower ends at its last
// bracket, so it can be answered while the input stays open. Unlike a JSON
// decoder, the stream goes on after one that is malformed.
type towerStream struct {
	in *bufio.Reader
	// json is true once the input has begun as JSON. Any other is one tower.
	json bool
}

func newTowerStream(in io.Reader) *towerStream {
	return &towerStream{in: bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))}
}

var errTooLong = fault.Input("standard input is larger than %d KB; check that it is a tower", maxTowerBytes>>10)

// next returns the text of the next tower, or io.EOF.
func (s *towerStream) next() (text []byte, err error) {
	var cut towerCutter
	for len(text) <= maxTowerBytes {
		c, err := s.in.ReadByte()
		switch {
		case errors.Is(err, io.EOF) && (cut.last != 0 || !s.json):
			return text, nil
		case err != nil:
			return nil, err
		case cut.startsAnother(c):
			return text, s.in.UnreadByte()
		case s.json && len(text) == 0 && isBlank(c):
			continue
		}
		text = append(text, c)
		ended := cut.ends(c)
		if !s.json && cut.last != 0 {
			if cut.depth == 0 {
				return s.rest(text)
			}
			s.json = true
		}
		if ended {
			return text, nil
		}
	}
	return nil, errTooLong
}

func (s *towerStream) rest(start []byte) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(start), s.in), maxTowerBytes+1))
	if len(text) > maxTowerBytes {
		return nil, errTooLong
	}
	return text, err
}

// isBlank is true for white space, and for the byte order marks of files that are sent one after another.
func isBlank(c byte) bool { return strings.IndexByte(" \t\r\n\ufeff", c) >= 0 }

// A towerCutter follows the brackets of one tower.
type towerCutter struct {
	depth                   int
	last, previous          byte // the last byte that counts, and the last of all
	quoted, escaped, remark bool
	lineBegun               bool
}

// startsAnother reports whether c opens a tower on a new line, though this one was cut short.
func (t *towerCutter) startsAnother(c byte) bool {
	return (c == '{' || c == '[') && t.previous == '\n' && t.depth > 0 && strings.IndexByte(",:[", t.last) < 0
}

// ends takes a byte, and reports whether the tower ends with it. What is no JSON ends with its line.
func (t *towerCutter) ends(c byte) bool {
	switch t.previous = c; {
	case c == '\n' || c == '\r':
		t.remark, t.lineBegun = false, false
		return t.quoted || t.last != 0 && t.depth <= 0
	case t.remark || isBlank(c):
		return false
	case !t.lineBegun && (c == '/' || c == '`'):
		t.remark = true
		return false
	}
	t.last, t.lineBegun = c, true
	switch {
	case t.escaped:
		t.escaped = false
	case c == '"':
		t.quoted = !t.quoted
	case t.quoted:
		t.escaped = c == '\\'
	case c == '{' || c == '[':
		t.depth++
	case c == '}' || c == ']':
		t.depth--
		return t.depth == 0
	}
	return false
}
