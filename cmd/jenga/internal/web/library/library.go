// Package library lists and reads what the page may see of this machine: the
// shipped models, a folder of models and a folder of training runs. It reads
// through [os.Root], so no name or link leads outside those folders.
package library

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// maxDepth is how many folders deep a listing looks, and maxEntries at how many entries.
const maxDepth, maxEntries = 3, 20000

// A Library is safe for concurrent use. Its folders need not exist yet.
type Library struct {
	models, logs folder
	rules        cache[string] // of model files
	runs         cache[Run]
}

// New returns the library of two folders.
func New(modelsDir, logsDir string) *Library {
	return &Library{models: folder(modelsDir), logs: folder(logsDir)}
}

type folder string

// A file is a regular file in a folder, as it was when it was listed.
type file struct {
	folder   folder
	name     string // with slashes
	size     int64
	modified time.Time
}

// list returns the regular files whose base name matches.
func (f folder) list(matches func(base string) bool) (files []file) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil
	}
	defer func() { _ = root.Close() }() // only read
	entries := 0
	_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		entries++
		switch {
		case entries > maxEntries:
			return fs.SkipAll
		case err != nil: // what cannot be read is not listed
		case entry.IsDir() && strings.Count(name, "/") >= maxDepth:
			return fs.SkipDir
		case entry.Type().IsRegular() && matches(path.Base(name)):
			if info, err := entry.Info(); err == nil {
				files = append(files, file{f, name, info.Size(), info.ModTime()})
			}
		}
		return nil
	})
	return files
}

func missing(name string) error {
	return fault.Input("there is no %.100q here; choose one from the list", name)
}

// read returns a regular file of at most limit bytes. Its error does not show where the folder is.
func (f folder) read(name string, limit int64) ([]byte, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, missing(name)
	}
	defer func() { _ = root.Close() }() // only read
	switch info, err := root.Stat(name); {
	case err != nil || !info.Mode().IsRegular():
		return nil, missing(name)
	case info.Size() > limit:
		return nil, fault.Input("%.100q is larger than %d MiB; choose another", name, limit>>20)
	}
	data, err := root.ReadFile(name)
	if err != nil {
		return nil, missing(name)
	}
	return data, nil
}

// A cache keeps what was worked out from each file until the file changes.
type cache[T any] struct {
	mu    sync.Mutex
	known map[file]T
}

// all returns a value for each file, and forgets other files.
func (m *cache[T]) all(files []file, compute func(file) T) []T {
	m.mu.Lock()
	defer m.mu.Unlock()
	values, known := make([]T, len(files)), make(map[file]T, len(files))
	for i, f := range files {
		value, ok := m.known[f]
		if !ok {
			value = compute(f)
		}
		values[i], known[f] = value, value
	}
	m.known = known
	return values
}
