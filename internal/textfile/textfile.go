// Package textfile reads text as editors and spreadsheets save it.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// Decode returns text as UTF-8 with "\n" line ends and no byte order mark.
// Text without a mark is UTF-8 or Windows-1252.
func Decode(data []byte) []byte {
	unmarked := unicode.UTF8
	if !utf8.Valid(data) { // x/net's charset would judge by the first 1024 bytes, and garble a later accent
		unmarked = charmap.Windows1252
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data) // these decoders never fail
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
}

// DecodeTyped is [Decode] for what a user has typed, which may be in any encoding or no text at all.
func DecodeTyped(data []byte) ([]byte, error) {
	text := Decode(data)
	if bytes.Contains(text, []byte{0}) {
		return nil, fault.Input("it is not text, or it is UTF-16 without a byte order mark; save it as UTF-8 text")
	}
	return text, nil
}

// Read returns the decoded text of a file of at most limit bytes. Its errors
// are [fault.Input] errors that name the file.
func Read(path string, limit int64) ([]byte, error) {
	data, tooLarge, err := ReadBytes(path, limit)
	switch {
	case err != nil:
		return nil, fault.Input("read %s: %w; check the path", path, err)
	case tooLarge:
		return nil, TooLarge(path, limit)
	}
	text, err := DecodeTyped(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

// TooLarge is the error for a file of more than limit bytes.
func TooLarge(path string, limit int64) error {
	size, unit := limit>>10, "KiB"
	if size >= 1<<10 {
		size, unit = size>>10, "MiB"
	}
	return fault.Input("%s is larger than %d %s; check that it is the right file", path, size, unit)
}

// ReadBytes returns a file as it is, unless it has more than limit bytes. Its errors do not name the file.
func ReadBytes(path string, limit int64) (data []byte, tooLarge bool, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, false, fault.WithoutPath(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > limit {
		return nil, true, nil
	}
	data, err = io.ReadAll(io.LimitReader(file, limit+1)) // a pipe has no size
	return data, int64(len(data)) > limit, fault.WithoutPath(err)
}
