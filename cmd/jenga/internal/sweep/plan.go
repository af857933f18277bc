package sweep

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/models"
)

// A Plan is a sweep file that has been checked in full, with the state of its runs.
type Plan struct {
	File
	dir        string
	cells      []plannedCell
	rules      env.Rules
	unfinished int
	// Notes are what the user should be told once.
	Notes []string

	starts           map[string][]byte // the file of each model that runs start from
	stored           []storedCell
	version1Defaults bool // its runs began in format version 1, so new ones take the same defaults
}

// A plannedCell is one combination of settings.
type plannedCell struct {
	settings      []Setting // those that the grid varies
	recipe        recipe.Recipe
	game, from    []byte
	fingerprint   string
	settingsPrint string // the fingerprint of the recipe alone
	runs          []plannedRun
}

type plannedRun struct {
	seed   uint64
	dir    string
	result *Result
	stage  stage
}

// NewPlan reads the sweep file at path, for runs in dir. It writes nothing.
func NewPlan(ctx context.Context, path, dir string) (*Plan, error) {
	file, err := read(path)
	if err != nil {
		return nil, err
	}
	p := &Plan{File: file, dir: dir, starts: map[string][]byte{}}
	folders, _ := os.ReadDir(dir) // a new sweep has no folder, and an unusable one is refused when locked
	p.stored = readStored(dir, folders)
	if p.version1Defaults = file.Version <= 1 && p.beganInVersion1(); p.version1Defaults {
		p.note("the sweep began under an earlier release, so it goes on with the single-output learner and the defaults that it began with " +
			"(retired settings have no effect on new runs); for today's, give another --dir, and no format-version")
	}
	for _, varied := range file.Cells {
		if err := p.addCell(ctx, varied); err != nil {
			if len(varied) > 0 {
				path += ", with " + towertext.Plain(Describe(varied))
			}
			return nil, fault.Input("sweep %s: %w", path, err)
		}
	}
	return p, p.findRuns(folders)
}

func (p *Plan) addCell(ctx context.Context, varied []Setting) error {
	r, from, err := p.recipeOf(varied, p.version1Defaults)
	if err != nil {
		return err
	}
	if kept := p.withoutRetired(varied); len(kept) < len(varied) {
		if varied = kept; slices.ContainsFunc(p.cells, func(other plannedCell) bool { return Describe(other.settings) == Describe(kept) }) {
			return nil
		}
	}
	r.Trainer.Seed = p.Seeds[0]
	if err := r.Check(ctx); err != nil {
		return err
	}
	r.Start = nil // a job has the model's file
	cell := plannedCell{settings: varied, recipe: r, from: from, settingsPrint: fingerprint(r)}
	if cell.game, err = json.Marshal(r.Measured); err != nil {
		return err
	}
	cell.fingerprint = fingerprint(withRetired{r, r.Retired}, cell.game, cell.from)

	rules := env.Rules(r.Game.Rules)
	for _, other := range p.cells {
		switch {
		case other.fingerprint == cell.fingerprint:
			return fmt.Errorf("it trains the same model as %s; give each value once, and a list as a list of lists, as in hidden = [[64, 64]]",
				towertext.Plain(Describe(other.settings)))
		case rules != p.rules:
			return fmt.Errorf("scores under the %s and %s rules do not compare; make a sweep for each", p.rules, rules)
		case settings.Diff(other.recipe.Game, r.Game) != nil:
			p.note("the grid varies the game, and each run is scored on its own")
		}
	}
	for _, note := range r.Notes {
		p.note(note)
	}
	p.cells, p.rules = append(p.cells, cell), rules
	return nil
}

// withoutRetired drops the settings that no longer tell two cells apart.
func (p *Plan) withoutRetired(varied []Setting) []Setting {
	return slices.DeleteFunc(slices.Clone(varied), func(s Setting) bool { return settings.LeftOut(s.Name, p.Version) && !p.version1Defaults })
}

// recipeOf resolves a cell's settings as jenga train does those of a config.
// It also returns the file of the model that the runs start from, if there is one.
func (p *Plan) recipeOf(varied []Setting, version1Defaults bool) (r recipe.Recipe, from []byte, err error) {
	table := map[string]any{}
	if version1Defaults || p.Version == 1 {
		table[settings.VersionKey] = 1
	}
	if version1Defaults {
		table["max-twist"] = 0 // as its other runs had it
	}
	for _, s := range slices.Concat(p.Shared, varied) {
		table[s.Name] = s.Value
	}
	file, _ := settings.FileOf[recipe.Recipe](table) // read has checked each
	stated := file.Overlay(recipe.Recipe{})
	var start *model.Model
	if stated.From != "" {
		if from, err = p.start(stated.From, version1Defaults); err != nil {
			return r, nil, err
		}
		start, _ = model.Read(from) // start has loaded it
	}
	r, err = recipe.FromFile(file, start, func(r *recipe.Recipe) {
		if file.Given("blocks") { // as an edit, which reads the file afresh
			r.Game.Blocks = stated.Game.Blocks
		}
	})
	if retired := file.RetiredNotes(); version1Defaults { // the plan has its own note
		r.Notes = slices.DeleteFunc(r.Notes, func(note string) bool { return note == recipe.Version1Note || slices.Contains(retired, note) })
	}
	return r, from, err
}

// Recipes returns the recipe of each combination.
func (p *Plan) Recipes() (all []recipe.Recipe) {
	for _, cell := range p.cells {
		all = append(all, cell.recipe)
	}
	return all
}

// Differences lists the settings that make two recipes different experiments.
func Differences(a, b recipe.Recipe) []settings.Difference {
	a.Trainer.Seed = b.Trainer.Seed
	return settings.Diff(withRetired{a, a.Retired}, withRetired{b, b.Retired})
}

// keysOnly drops the comments of a config.
func keysOnly(config []byte) (keys []byte) {
	for line := range bytes.Lines(config) {
		if line[0] != '#' {
			keys = append(keys, line...)
		}
	}
	return keys
}

// start returns the file of the model that a run starts from. A sweep of version 1
// takes a shipped model from its own runs, since the release may have replaced it.
func (p *Plan) start(name string, version1Defaults bool) (file []byte, err error) {
	if i := slices.IndexFunc(p.stored, func(s storedCell) bool { return s.recipe.From == name && s.startFile != "" }); i >= 0 && version1Defaults && slices.Contains(models.Names(), name) {
		name = p.stored[i].startFile
	}
	if p.starts[name] == nil {
		if _, err := models.Load(name); err != nil { // for its clearer errors
			return nil, err
		}
		p.starts[name], err = models.ReadFile(name)
	}
	return p.starts[name], err
}

func (p *Plan) note(text string) {
	if !slices.Contains(p.Notes, text) {
		p.Notes = append(p.Notes, text)
	}
}

func (p *Plan) findRuns(existing []fs.DirEntry) (err error) {
	names, unclaimed := make([]string, len(p.cells)), slices.Clone(p.stored)
	for i, cell := range p.cells {
		names[i] = CellFolder(existing, cell.settings, cell.fingerprint)
		unclaimed = slices.DeleteFunc(unclaimed, func(s storedCell) bool { return s.name == names[i] })
	}
	var fresh []plannedCell
	count := map[stage]int{}
	for i := range p.cells {
		cell, folder := &p.cells[i], filepath.Join(p.dir, names[i])
		if _, err := os.Stat(folder); err != nil {
			if j := slices.IndexFunc(unclaimed, func(s storedCell) bool { return s.holds(*cell) }); j < 0 {
				fresh = append(fresh, *cell)
			} else {
				if folder = filepath.Join(p.dir, unclaimed[j].name); cell.from != nil && unclaimed[j].startFile == "" {
					p.note(fmt.Sprintf("%s has no copy of the model that it started from; if %s has changed since, delete that folder to train it again", folder, cell.recipe.From))
				}
				unclaimed = slices.Delete(unclaimed, j, j+1)
			}
		}
		for _, seed := range p.Seeds {
			run := plannedRun{seed: seed, dir: filepath.Join(folder, fmt.Sprintf("seed-%d", seed))}
			if run.result, err = ReadResult(run.dir); err != nil {
				return err
			}
			run.stage = run.result.stage(run.dir, p.Trial)
			count[run.stage]++
			cell.runs = append(cell.runs, run)
		}
	}
	all, toScore := len(p.cells)*len(p.Seeds), count[unscored]+count[scoredByNode]
	if p.unfinished = count[untrained] + toScore; count[untrained] < all {
		text := fmt.Sprintf("%d of %d runs are finished already", all-count[untrained], all)
		if toScore > 0 {
			text += fmt.Sprintf("; %d will be scored again, so that all scores come from this build of jenga, these games and the present models", toScore)
		}
		p.note(text)
	}
	if len(fresh) > 0 {
		p.noteChange(fresh[0], unclaimed)
	}
	return nil
}

func (p *Plan) job(cell plannedCell, run plannedRun) Job {
	cell.recipe.Trainer.Seed = run.seed
	return Job{
		Version: jobVersion, Dir: run.dir, Trial: p.Trial, KeepCheckpoints: p.KeepCheckpoints,
		Settings: string(keysOnly(settings.Marshal(cell.recipe))), Game: cell.game, From: cell.from,
	}
}

// ListJobs writes a line of JSON for each unfinished run. It leaves out those
// that nodes with another build have scored, which would otherwise be listed
// for ever; [Plan.Run] scores them again.
func (p *Plan) ListJobs(out io.Writer) error {
	encoder := json.NewEncoder(out)
	for _, cell := range p.cells {
		for _, run := range cell.runs {
			if run.stage != untrained && run.stage != unscored {
				continue
			}
			job := p.job(cell, run)
			job.ListedBy = thisBuild()
			if err := encoder.Encode(job); err != nil {
				return err
			}
		}
	}
	return nil
}
