// Package atomicfile writes files that are either whole or untouched. Of the libraries for this,
// google/renameio lacks Windows, and moby/sys/atomicwriter and natefinch/atomic ignore the umask.
package atomicfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// Write replaces the file at path with what fill writes. If anything fails,
// the file is left as it was.
func Write(path string, fill func(io.Writer) error) error {
	draft := draftOf(path)
	err := writeDraft(draft, fill)
	if err == nil {
		err = robustio.Rename(draft, path) // Windows refuses while a reader has the file open
	}
	if err != nil {
		_ = os.Remove(draft) // it may never have been made
		return fmt.Errorf("write %s: %w", path, fault.WithoutPath(err))
	}
	return nil
}

// WriteBytes replaces the file at path with data, as [Write] does.
func WriteBytes(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Probe reports what would keep [Write] from starting on path, which it leaves alone.
func Probe(path string) error {
	draft := draftOf(path)
	if err := writeDraft(draft, func(io.Writer) error { return nil }); err != nil {
		return fault.WithoutPath(err)
	}
	return os.Remove(draft)
}

// RemoveDrafts removes what killed writes of the named files have left in dir.
func RemoveDrafts(dir string, names ...string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if parts := draftName.FindStringSubmatch(entry.Name()); parts != nil && slices.Contains(names, parts[1]) {
			err = cmp.Or(err, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

// draftOf lies beside the file, since a rename is atomic only within one file system.
func draftOf(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+"."+rand.Text()[:8]+".tmp")
}

var draftName = regexp.MustCompile(`^\.(.+)\.[A-Z2-7]{8}\.tmp$`)

func writeDraft(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	if err = fill(buffered); err == nil {
		err = buffered.Flush()
	}
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}
