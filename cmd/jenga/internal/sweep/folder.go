package sweep

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

const (
	resultFile    = "result.json"
	resultVersion = 1
	maxSlug       = 80
)

var notPlain = regexp.MustCompile(`[^a-z0-9.=]+`)

// CellFolder names the folder of a cell's runs, given what the sweep's folder
// holds. The fingerprint alone tells cells apart, so the runs are found again
// after the file is edited; the words before it are only for people.
func CellFolder(existing []fs.DirEntry, cell []Setting, fingerprint string) string {
	suffix := "_" + fingerprint
	for _, entry := range existing {
		if strings.HasSuffix(entry.Name(), suffix) {
			return entry.Name()
		}
	}
	slug := notPlain.ReplaceAllString(strings.ToLower(Describe(cell)), "-")
	return slug[:min(len(slug), maxSlug)] + suffix
}

// Lock makes the sweep's folder and keeps other sweeps out of it until unlock is called.
func Lock(dir string) (unlock func() error, err error) {
	lock, locked := runfolder.NewLock(dir), false
	if err = os.MkdirAll(dir, 0o777); err == nil {
		locked, err = lock.TryLock()
	}
	switch {
	case err != nil:
		return nil, fault.Input("cannot write a sweep in %s (%w); choose another --dir", dir, err)
	case !locked:
		return nil, fault.Input("another jenga is using %s; wait for it, or choose another --dir", dir)
	}
	return lock.Close, nil
}

// A Result marks a run whose training has ended.
type Result struct {
	Version int `json:"version"`
	// Trial is what Score was measured on. It is nil until then.
	Trial *Trial `json:"trial,omitempty"`
	// Score is the best model's mean, or its share of wins with two players.
	Score *float64 `json:"score,omitempty"`
	// Failure says why there is no score. Trying again would fail in the same way.
	Failure string `json:"failure,omitempty"`
}

// Settled reports whether nothing is left to do for a trial. A nil result has all to do.
func (r *Result) Settled(t Trial) bool {
	switch {
	case r == nil:
		return false
	case r.Trial == nil:
		return r.Failure != "" // of the training
	}
	return *r.Trial == t
}

// ReadResult returns the result of the run in dir, or nil if it has none yet.
func ReadResult(dir string) (*Result, error) {
	path := filepath.Join(dir, resultFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	r := new(Result)
	switch {
	case err != nil:
		return nil, fault.Input("%w; check --dir", err)
	case json.Unmarshal(text, r) != nil || r.Version < 1:
		return nil, fault.Input("%s is damaged; delete it to repeat that run", path)
	case r.Version > resultVersion:
		return nil, fault.Input("%s has version %d, and this jenga reads up to %d; install a newer jenga", path, r.Version, resultVersion)
	}
	return r, nil
}

// Write stores the result of the run in dir.
func (r Result) Write(dir string) error {
	r.Version = resultVersion
	text, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return atomicfile.WriteBytes(filepath.Join(dir, resultFile), append(text, '\n'))
}
