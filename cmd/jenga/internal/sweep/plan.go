package sweep

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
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

	starts map[string][]byte // the file of each model that runs start from
}

// A plannedCell is one combination of settings.
type plannedCell struct {
	settings    []Setting // those that the grid varies
	recipe      recipe.Recipe
	game, from  []byte
	fingerprint string
	runs        []plannedRun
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
	for _, varied := range file.Cells {
		if err := p.addCell(ctx, varied); err != nil {
			if len(varied) > 0 {
				path += ", with " + towertext.Plain(Describe(varied))
			}
			return nil, fault.Input("sweep %s: %w", path, err)
		}
	}
	return p, p.findRuns()
}

func (p *Plan) addCell(ctx context.Context, varied []Setting) error {
	r, err := recipeOf(slices.Concat(p.Shared, varied))
	if err != nil {
		return err
	}
	r.Trainer.Seed = p.Seeds[0]
	if err := r.Check(ctx); err != nil {
		return err
	}
	r.Start = nil // a job has the model's file
	cell := plannedCell{settings: varied, recipe: r}
	if cell.game, err = json.Marshal(r.Measured); err != nil {
		return err
	}
	if cell.from, err = p.start(r.From); err != nil {
		return err
	}
	cell.fingerprint = Fingerprint(r, cell.game, cell.from)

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

// recipeOf settles settings as jenga train does those of its flags.
func recipeOf(given []Setting) (recipe.Recipe, error) {
	table := map[string]any{}
	for _, s := range given {
		table[s.Name] = s.Value
	}
	return recipe.New(func(r *recipe.Recipe) { *r, _ = settings.Apply(table, *r) }) // read has checked each
}

// Differences lists the settings that make two recipes different experiments.
func Differences(a, b recipe.Recipe) []settings.Difference {
	a.Trainer.Seed = b.Trainer.Seed
	return settings.Diff(a, b)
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

// start returns the file of the model that a run starts from, if there is one.
func (p *Plan) start(name string) (file []byte, err error) {
	if name != "" && p.starts[name] == nil {
		p.starts[name], err = models.ReadFile(name)
	}
	return p.starts[name], err
}

func (p *Plan) note(text string) {
	if !slices.Contains(p.Notes, text) {
		p.Notes = append(p.Notes, text)
	}
}

func (p *Plan) findRuns() (err error) {
	existing, _ := os.ReadDir(p.dir) // a new sweep has no folder, and an unusable one is refused when locked
	unclaimed := map[string]bool{}
	for _, entry := range existing {
		unclaimed[entry.Name()] = true
	}
	var fresh []*plannedCell
	count := map[stage]int{}
	for i := range p.cells {
		cell := &p.cells[i]
		name := CellFolder(existing, cell.settings, cell.fingerprint)
		if !unclaimed[name] && cell.from != nil && len(existing) > 0 {
			if first := CellFolder(existing, nil, Fingerprint(cell.recipe, cell.game, asFirstWritten(cell.from))); unclaimed[first] {
				name = first
			}
		}
		if !unclaimed[name] {
			fresh = append(fresh, cell)
		}
		delete(unclaimed, name)
		folder := filepath.Join(p.dir, name)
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
		p.noteChange(fresh[0], slices.Sorted(maps.Keys(unclaimed)))
	}
	return nil
}

// noteChange says why a cell is trained although the sweep's folder has other
// runs, by what sets it apart from the most like of them.
func (p *Plan) noteChange(cell *plannedCell, folders []string) {
	var nearest string
	var least []settings.Difference
	for _, name := range folders {
		folder := filepath.Join(p.dir, name)
		configs, _ := fs.Glob(os.DirFS(folder), "seed-*/"+runfolder.Config) // the pattern is valid
		if len(configs) == 0 {
			continue
		}
		was, err := recipe.Run{Dir: filepath.Join(folder, filepath.Dir(configs[0]))}.Recipe()
		changes := Differences(was, cell.recipe)
		if err == nil && (nearest == "" || len(changes) < len(least)) {
			nearest, least = folder, changes
		}
	}
	if nearest == "" {
		return
	}
	cause := "a block file or from model that has changed since"
	if len(least) > 0 {
		cause = settings.Describe(least)
	} else if copies, _ := fs.Glob(os.DirFS(nearest), "seed-*/"+runfolder.Start); cell.from != nil && copies == nil {
		cause += ", or that the first release fingerprinted in a way that this build cannot repeat"
	}
	p.note(fmt.Sprintf("%s was trained with %s; it stays, and new runs train beside it", nearest, cause))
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
