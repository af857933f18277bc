package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAndNoDraft(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "model")
	if err := WriteBytes(path, []byte("whole")); err != nil {
		t.Fatal(err)
	}
	full := errors.New("disk full")
	err := Write(path, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<16)) // more than is buffered
		return errors.Join(err, full)
	})
	data, _ := os.ReadFile(path)
	files, _ := os.ReadDir(dir)
	if !errors.Is(err, full) || string(data) != "whole" || len(files) != 1 {
		t.Errorf("got error %v, content %q and %d files", err, data, len(files))
	}
}

func TestErrorsNameTheFileAndNotItsDraft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "model")
	if err := WriteBytes(path, nil); err == nil || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyTheNamedFilesDraftsAreRemoved(t *testing.T) {
	dir := t.TempDir()
	kept := []string{filepath.Join(dir, "model"), filepath.Join(dir, ".model.notes.tmp"), draftOf(filepath.Join(dir, "other"))}
	for _, path := range append(kept, draftOf(kept[0])) {
		if err := WriteBytes(path, nil); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(Probe(kept[0]), RemoveDrafts(dir, "model")); err != nil {
		t.Fatal(err)
	}
	left, _ := filepath.Glob(filepath.Join(dir, "*"))
	if slices.Sort(kept); !slices.Equal(left, kept) {
		t.Errorf("left %v, want %v", left, kept)
	}
}
