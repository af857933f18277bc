// Package textfile reads text as editors and spreadsheets save it.
package textfile

import (
	"bytes"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// Decode returns text as UTF-8 with "\n" line ends and no byte order mark. It
// takes UTF-8, UTF-16 in either order, and otherwise assumes Windows-1252.
func Decode(data []byte) []byte {
	// These decoders replace what they cannot read and never fail.
	text, _ := detect(data).NewDecoder().Bytes(data)
	text = bytes.TrimLeft(text, "\ufeff")
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
}

func detect(data []byte) encoding.Encoding {
	if len(data) >= 2 {
		// Without a mark, UTF-16 shows in the zero half of its first character.
		switch a, b := data[0], data[1]; {
		case a == 0xff && b == 0xfe, a != 0 && b == 0:
			return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
		case a == 0xfe && b == 0xff, a == 0 && b != 0:
			return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
		}
	}
	if utf8.Valid(data) || bytes.HasPrefix(data, []byte("\ufeff")) {
		return unicode.UTF8
	}
	return charmap.Windows1252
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
	return Decode(data), nil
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
