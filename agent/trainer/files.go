package trainer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"syscall"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// A snapshot says when a model was taken, and how it did on the selection games.
type snapshot struct {
	Episodes int     `json:"episodes"`
	Moves    int     `json:"moves"`
	Score    float64 `json:"score"`
}

// A destination is where the best model is copied when the run ends.
type destination struct {
	Path  string `json:"path"` // absolute, as the run may be resumed from elsewhere
	Force bool   `json:"force"`
	// Episodes is where the run was to end. Once it has, a longer run must ask again.
	Episodes int `json:"episodes"`
}

func (r *run) configTOML() []byte {
	if r.task.Settings == nil {
		return settings.Marshal(r.Config)
	}
	return settings.Marshal(r.task.Settings, r.Config)
}

func (r *run) saveConfig() error {
	return atomicfile.WriteBytes(r.folder.Path(runfolder.Config), r.configTOML())
}

func (r *run) saveModels() error {
	err := r.saveModel(runfolder.Last, r.learner.Model(), snapshot{Episodes: r.Episodes, Moves: r.Moves})
	if err != nil || r.Best == nil {
		return err
	}
	return r.saveModel(runfolder.Best, r.best, *r.Best)
}

// saveModel fills in the model's meta, with nothing that differs between equal
// runs, such as the time.
func (r *run) saveModel(name string, m *model.Model, at snapshot) error {
	facts := map[string]any{"seed": r.Config.Seed, "episodes": at.Episodes, "moves": at.Moves, "discount": r.Config.Discount}
	maps.Copy(facts, r.task.Facts)
	switch name {
	case runfolder.Best:
		facts["selection_score"] = at.Score
	case runfolder.Start: // tells which file it stands for, even if config.toml is edited
		facts["config"] = r.TOML
	}
	featureSet := cmp.Or(r.task.FeatureSet, "custom")
	m.Meta = model.Meta{Agent: r.Config.Agent, FeatureSet: featureSet, Features: r.task.Features, Game: r.task.Game, Training: facts}
	return m.Save(r.folder.Path(name))
}

// claimOut finds out before the run, not after it, if the model cannot be copied.
func (r *run) claimOut() error {
	if r.Out != nil && r.Episodes == r.Out.Episodes && r.Config.Episodes > r.Episodes {
		r.Out = nil
	}
	if given := r.options.Out; given != "" {
		path, err := filepath.Abs(given)
		if err != nil {
			return err
		}
		r.Out = &destination{Path: path}
	}
	if r.Out == nil {
		return nil
	}
	r.Out.Force, r.Out.Episodes = r.Out.Force || r.options.Force, r.Config.Episodes
	if r.options.Dir != "" && runfolder.IsRunFile(r.options.Dir, r.Out.Path) {
		return fault.Input("%s is one of the run's own files; give another --out", r.outName())
	}
	if r.holdsBest(r.Out.Path) {
		r.Out.Force = true // the run wrote it
	}
	if err := r.checkOutIsFree(); err != nil {
		return err
	}
	return r.probeOut()
}

func (r *run) outName() string { return cmp.Or(r.options.Out, r.Out.Path) }

func (r *run) holdsBest(path string) bool {
	if r.Best == nil {
		return false
	}
	best, err := os.ReadFile(r.folder.Path(runfolder.Best))
	if info, statErr := os.Stat(path); err != nil || statErr != nil || info.Size() != int64(len(best)) {
		return false
	}
	copied, err := os.ReadFile(path)
	return err == nil && bytes.Equal(best, copied)
}

func (r *run) checkOutIsFree() error {
	switch info, err := os.Stat(r.Out.Path); {
	case err == nil && !info.Mode().IsRegular():
		return fault.Input("%s is not a file; give --out a name such as model.npz", r.outName())
	case err == nil && !r.Out.Force:
		return fault.Input("%s already exists; choose another --out, or replace it with --force", r.outName())
	}
	return nil
}

// probeOut makes the model's folder, and a file in it for a moment.
func (r *run) probeOut() error {
	dir, name := filepath.Split(r.Out.Path)
	err := os.MkdirAll(dir, 0o777)
	if err == nil {
		_ = atomicfile.RemoveDrafts(dir, name) // they only take room
		if err = atomicfile.Probe(r.Out.Path); err == nil {
			return nil
		}
	}
	return fault.Input("cannot write %s: %w; choose another --out", r.outName(), fault.WithoutPath(err))
}

func (r *run) saveOut() error {
	if r.Out == nil {
		return nil
	}
	best, err := os.ReadFile(r.folder.Path(runfolder.Best))
	if err == nil {
		err = r.checkOutIsFree() // another run may have taken the name meanwhile
	}
	if err == nil {
		err = atomicfile.WriteBytes(r.Out.Path, best)
	}
	if err == nil {
		r.copied = r.outName()
	}
	return err
}

// withRemedy says what to do about a file that the system would not write.
func (r *run) withRemedy(err error) error {
	if _, bySystem := errors.AsType[syscall.Errno](err); !bySystem || fault.IsInput(err) {
		return err
	}
	remedy, next := "check that the disk has room", "start the run again"
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		remedy = "make the folder writable"
	}
	if !r.checkpointed.IsZero() {
		next = "go on from the last checkpoint with --resume"
	}
	return fmt.Errorf("%w; %s, then %s", err, remedy, next)
}

// bestSoFar says which model a run that cannot go on leaves.
func (r *run) bestSoFar() string {
	if r.Best == nil {
		return "no model had been selected yet"
	}
	return fmt.Sprintf("the best model before that is %s, from episode %d, which scored %.4g", r.folder.Path(runfolder.Best), r.Best.Episodes, r.Best.Score)
}
