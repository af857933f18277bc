// Package runfolder looks after the folder of one training run: who may write
// there, the names of its files, and its checkpoints.
package runfolder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/events"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// The files of a run, besides its event files.
const (
	Best       = "best.npz"
	Last       = "last.npz"
	Start      = "started-from.npz"
	Config     = "config.toml"
	Metrics    = "metrics.jsonl"
	Curves     = "curves.png"
	Checkpoint = "checkpoint.bin"

	previous = "checkpoint-previous.bin"
	incoming = "checkpoint-incoming.bin"
	lockFile = ".lock"
)

var runFiles = []string{Best, Last, Start, Config, Metrics, Curves, Checkpoint, previous, incoming}

// A Folder is a run's folder, locked against other trainers until it is closed
// or the process ends.
type Folder struct {
	Dir  string
	lock *flock.Flock
	// newestIsSound is false while the newest checkpoint must not replace the previous one.
	newestIsSound bool
	replaced      []string // the files of an earlier run, until the first checkpoint
}

// Reserve makes a new folder in parent, named after the time and the label.
func Reserve(parent, label string) (string, error) {
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return "", unusable(parent, err)
	}
	stem := filepath.Join(parent, strings.TrimSuffix(time.Now().Format("20060102-150405-")+label, "-"))
	for dir, n := stem, 2; ; dir, n = fmt.Sprintf("%s-%d", stem, n), n+1 {
		if err := os.Mkdir(dir, 0o777); err == nil {
			return dir, nil
		} else if !errors.Is(err, fs.ErrExist) {
			return "", unusable(dir, err)
		}
	}
}

// Create makes dir the folder of a new run. If it holds another run's files, it
// refuses, or with replace removes them once the first checkpoint is safely
// written. It never touches any other file.
func Create(dir string, replace bool) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, unusable(dir, err)
	}
	f, err := Open(dir)
	if err != nil {
		return nil, err
	}
	old, err := f.find(func(name string) bool { return slices.Contains(runFiles, name) || events.IsFile(name) })
	if err == nil && len(old) > 0 && !replace {
		err = fault.Input("%s already holds a run (%s); continue it with --resume, choose another --run, or replace it with --force", dir, old[0])
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	f.replaced = old
	return f, nil
}

// Lock takes the lock of an existing folder. It returns nil if another program holds it.
// Like every other file, the lock's is open to whom the umask allows, so that users can share a folder.
func Lock(dir string) (*flock.Flock, error) {
	path := filepath.Join(dir, lockFile)
	// NFS locks only a file that is open for writing.
	lock := flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	locked, err := lock.TryLock()
	if _, absent := os.Stat(path); absent == nil && errors.Is(err, fs.ErrPermission) {
		// A local disk also locks another user's file, which may only be read.
		lock = flock.New(path, flock.SetFlag(os.O_RDONLY))
		if locked, err = lock.TryLock(); err != nil {
			return nil, fault.Input("%s is another user's; if no jenga is using the folder, delete that file", path)
		}
	}
	if err != nil {
		return nil, unusable(dir, err)
	}
	if !locked {
		return nil, nil
	}
	return lock, nil
}

// Open locks an existing folder, and clears away the drafts of a killed run.
func Open(dir string) (*Folder, error) {
	lock, err := Lock(dir)
	if err != nil {
		return nil, err
	}
	if lock == nil {
		return nil, fault.Input("another trainer is using %s; wait for it, or choose another folder", dir)
	}
	f := &Folder{Dir: dir, lock: lock}
	if err := f.clearDrafts(); err != nil {
		return nil, errors.Join(unusable(dir, err), f.Close())
	}
	return f, nil
}

// clearDrafts counts a checkpoint that never got its name among them: if it
// was the first, it would pass for a run that cannot be resumed.
func (f *Folder) clearDrafts() error {
	if err := os.Remove(f.Path(incoming)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return atomicfile.RemoveDrafts(f.Dir, runFiles...)
}

// Path returns the path of one of the run's files.
func (f *Folder) Path(name string) string { return filepath.Join(f.Dir, name) }

// Close releases the lock.
func (f *Folder) Close() error { return f.lock.Close() }

// IsRunFile reports whether path is one of the files of a run in dir.
func IsRunFile(dir, path string) bool {
	absDir, _ := filepath.Abs(dir) // without a working directory, neither can be written
	absPath, _ := filepath.Abs(path)
	return filepath.Dir(absPath) == absDir && slices.Contains(runFiles, filepath.Base(path))
}

func (f *Folder) find(matches func(name string) bool) (names []string, err error) {
	entries, err := os.ReadDir(f.Dir)
	for _, entry := range entries {
		if matches(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func (f *Folder) remove(names []string) error {
	for _, name := range names {
		if err := os.Remove(f.Path(name)); err != nil {
			return err
		}
	}
	return nil
}

func unusable(dir string, err error) error {
	return fault.Input("cannot write a run in %s: %w; make it writable, or use another folder", dir, fault.WithoutPath(err))
}
