package recipe

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/internal/textfile"
)

// A Run reads the folder of a run. It takes no lock, so a trainer may be at work there.
type Run struct {
	Dir string
	// Files, unless nil, is read in place of the folder, and Dir is only its name.
	Files fs.FS
}

const maxConfigBytes, maxBytes = 64 << 10, 256 << 20

// Recipe returns the run's settings, with its measured blocks but without its first weights.
func (run Run) Recipe() (Recipe, error) {
	data, err := run.read(runfolder.Config, maxConfigBytes)
	if err != nil {
		return Recipe{}, err
	}
	file, err := settings.Parse[Recipe](filepath.Join(run.Dir, runfolder.Config), textfile.Decode(data))
	if err != nil {
		return Recipe{}, err
	}
	r := stored(file)
	r.Measured = run.game()
	return r, nil
}

// stored returns the settings in the config that a run wrote.
func stored(file settings.File[Recipe]) Recipe {
	if file.Version() == 1 {
		return sources{file: file}.version1(nil, nil)
	}
	return file.Overlay(defaults())
}

// Metrics returns the rows that have been logged, as docs/formats.md describes
// them. The error for a damaged line comes with the sound rows.
func (run Run) Metrics() ([]metrics.Row, error) {
	data, err := run.read(runfolder.Metrics, maxBytes)
	if err != nil {
		return nil, err
	}
	return metrics.Parse(filepath.Join(run.Dir, runfolder.Metrics), textfile.Decode(data))
}

// game returns the game that the run's models hold, or nil if none can be read.
func (run Run) game() *env.Env {
	for _, name := range []string{runfolder.Last, runfolder.Best} {
		if m := run.model(name); m != nil {
			game, _ := env.FromJSON(m.Meta.Game)
			return game
		}
	}
	return nil
}

// start returns the run's copy of the named model, or nil if it did not start from that.
func (run Run) start(name string) *model.Model {
	m := run.model(runfolder.Start)
	if m == nil {
		return nil
	}
	config, _ := m.Meta.Training["config"].(string)
	if was, err := settings.Unmarshal([]byte(config), Recipe{}); err != nil || was.From != name {
		return nil
	}
	return m
}

// model returns nil for a model that is missing or damaged.
func (run Run) model(name string) *model.Model {
	data, _ := run.read(name, maxBytes)
	m, err := model.Read(data)
	if err != nil {
		return nil
	}
	return m
}

func (run Run) read(name string, limit int64) ([]byte, error) {
	files := run.Files
	if files == nil {
		files = os.DirFS(cmp.Or(run.Dir, "."))
	}
	switch info, err := fs.Stat(files, name); {
	case err != nil || !info.Mode().IsRegular():
		return nil, fault.Input("%.300q is not a run: there is no %s in it; give a folder that jenga train made, such as one under logs", run.Dir, name)
	case info.Size() > limit:
		return nil, textfile.TooLarge(filepath.Join(run.Dir, name), limit)
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, fault.Input("read the run in %s: %w", run.Dir, err)
	}
	return data, nil
}
