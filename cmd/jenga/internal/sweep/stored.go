package sweep

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// A storedCell is a folder of runs, as one of them describes itself. Another
// release names its folders otherwise, so this is how they are recognised.
type storedCell struct {
	name      string // of the folder
	recipe    recipe.Recipe
	settings  string // their fingerprint
	version   int    // of the config
	startFile string // empty if the run has no copy of a first model
}

// readStored describes the folders in a sweep's, those of format version 1 first.
func readStored(dir string, folders []fs.DirEntry) (all []storedCell) {
	for _, folder := range folders {
		if cell, ok := readCell(filepath.Join(dir, folder.Name())); ok {
			all = append(all, cell)
		}
	}
	slices.SortStableFunc(all, func(a, b storedCell) int { return cmp.Compare(a.version, b.version) })
	return all
}

// readCell goes by the oldest config, since resuming a run writes its config anew, without the retired settings.
func readCell(folder string) (cell storedCell, ok bool) {
	configs, _ := fs.Glob(os.DirFS(folder), "seed-*/"+runfolder.Config) // the pattern is valid
	for _, config := range configs {
		dir := filepath.Join(folder, filepath.Dir(config))
		file, err := settings.Read[recipe.Recipe](filepath.Join(folder, config))
		if err != nil || ok && file.Version() >= cell.version {
			continue
		}
		r, err := recipe.Run{Dir: dir}.Recipe()
		if err != nil {
			continue
		}
		cell, ok = storedCell{name: filepath.Base(folder), recipe: r, settings: fingerprint(r), version: file.Version()}, true
		if _, err := os.Stat(filepath.Join(dir, runfolder.Start)); err == nil {
			cell.startFile = filepath.Join(dir, runfolder.Start)
		}
	}
	return cell, ok
}

// holds reports whether the stored runs are those that a cell would train.
func (s storedCell) holds(cell plannedCell) bool {
	if s.settings != cell.settingsPrint || !s.hadRetired(cell) {
		return false
	}
	if had := s.recipe.Measured; had != nil && !slices.Equal(had.MeasuredBlocks(), cell.recipe.Measured.MeasuredBlocks()) {
		return false
	}
	if s.startFile == "" {
		return true
	}
	had, err := model.Load(s.startFile)
	has, _ := model.Read(cell.from) // the recipe came from it
	return err == nil && has != nil && reflect.DeepEqual(weights(had), weights(has))
}

// hadRetired tells apart the cells that differ only in retired settings.
func (s storedCell) hadRetired(cell plannedCell) bool {
	if s.version == 1 {
		return s.recipe.Retired == cell.recipe.Retired
	}
	return !slices.ContainsFunc(cell.settings, func(varied Setting) bool {
		words := "-" + strings.Replace(s.name, "_", "-", 1)
		return varied.retired() && !strings.Contains(words, "-"+slug([]Setting{varied})+"-")
	})
}

func weights(m *model.Model) (all [][]float32) {
	for _, net := range m.Q().Networks() {
		all = append(all, net.Parameters())
	}
	return all
}

// beganInVersion1 reports whether the sweep's folder has runs from the time of format version 1.
func (p *Plan) beganInVersion1() bool {
	if len(p.stored) == 0 || p.stored[0].version == 1 {
		return len(p.stored) > 0
	}
	// Each of its configs may have been written anew.
	isStored := func(varied []Setting, version1Defaults bool) bool {
		r, _, err := p.recipeOf(varied, version1Defaults)
		want := fingerprint(r)
		return err == nil && slices.ContainsFunc(p.stored, func(s storedCell) bool { return s.settings == want })
	}
	return slices.ContainsFunc(p.Cells, func(varied []Setting) bool { return !isStored(varied, false) && isStored(varied, true) })
}

// noteChange says why a cell is trained although the sweep's folder has other
// runs, by what sets it apart from the most like of them.
func (p *Plan) noteChange(cell plannedCell, others []storedCell) {
	var nearest string
	var least []settings.Difference
	for _, s := range others {
		if s.version != 1 || !p.version1Defaults { // only one side knows the retired settings
			s.recipe.Retired = cell.recipe.Retired
		}
		changes := Differences(s.recipe, cell.recipe)
		if nearest == "" || len(changes) < len(least) {
			nearest, least = filepath.Join(p.dir, s.name), changes
		}
	}
	if nearest != "" {
		cause := cmp.Or(settings.Describe(least), "a block file or from model that has changed since")
		p.note(fmt.Sprintf("%s was trained with %s; it stays, and new runs train beside it", nearest, cause))
	}
}
