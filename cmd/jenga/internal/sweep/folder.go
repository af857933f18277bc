package sweep

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

const maxSlug = 80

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
	return slug(cell) + suffix
}

func slug(cell []Setting) string {
	words := notPlain.ReplaceAllString(strings.ToLower(Describe(cell)), "-")
	return words[:min(len(words), maxSlug)]
}

var runFolder = regexp.MustCompile(`^([a-z0-9.=-]*)_([0-9a-f]{12})/seed-\d+$`)

// CellOf returns the words and the fingerprint in the name of a run's cell,
// given the run's absolute path. The fingerprint is empty if no sweep named the folder.
func CellOf(dir string) (words, fingerprint string) {
	if match := runFolder.FindStringSubmatch(filepath.Base(filepath.Dir(dir)) + "/" + filepath.Base(dir)); match != nil {
		return match[1], match[2]
	}
	return "", ""
}

// RunsIn returns the runs in the folder of a sweep, or in that of one of its cells.
func RunsIn(dir string) (runs []string) {
	for _, pattern := range []string{"*/seed-*/", "seed-*/"} {
		configs, _ := fs.Glob(os.DirFS(dir), pattern+runfolder.Config) // the pattern is valid
		for _, config := range configs {
			runs = append(runs, filepath.Join(dir, filepath.Dir(config)))
		}
	}
	return runs
}

// Lock makes the sweep's folder and keeps other sweeps out of it until unlock is called.
func Lock(dir string) (unlock func() error, err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fault.Input("cannot write a sweep in %s (%w); choose another --dir", dir, err)
	}
	lock, err := runfolder.Lock(dir)
	if err != nil {
		return nil, err
	}
	if lock == nil {
		return nil, fault.Input("another jenga is using %s; wait for it, or choose another --dir", dir)
	}
	return lock.Close, nil
}
