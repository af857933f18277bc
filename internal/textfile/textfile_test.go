package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/internal/fault"
)

func TestDecodeGivesOneTextForEveryEncoding(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":         "aé\nb",
		"mark and CRLF": "\ufeffaé\r\nb",
		"CR":            "aé\rb",
		"Windows-1252":  "a\xe9\nb",
		"UTF-16LE":      "\xff\xfea\x00\xe9\x00\r\x00\n\x00b\x00",
		"UTF-16BE":      "\xfe\xff\x00a\x00\xe9\x00\n\x00b",
	} {
		if got := string(Decode([]byte(saved))); got != "aé\nb" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestALateAccentIsDecodedToo(t *testing.T) {
	ascii := strings.Repeat("# a remark\n", 1000)
	for _, accent := range []string{"é", "\xe9"} {
		if got := strings.TrimPrefix(string(Decode([]byte(ascii+accent))), ascii); got != "é" {
			t.Errorf("%q became %.20q", accent, got)
		}
	}
}

func TestUTF16WithoutAMarkIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte("1\x005\x00"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path, 4); !fault.IsInput(err) || !strings.Contains(err.Error(), path+": it is not text, or it is UTF-16") {
		t.Errorf("got %v", err)
	}
}

func TestReadRefusesWhatIsMissingOrTooLarge(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if _, err := Read(path, 4); !fault.IsInput(err) {
		t.Errorf("missing file: %v", err)
	}
	if err := os.WriteFile(path, []byte("12345"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path, 4); !fault.IsInput(err) {
		t.Errorf("large file: %v", err)
	}
	if text, err := Read(path, 5); err != nil || string(text) != "12345" {
		t.Errorf("got %q, %v", text, err)
	}
}
