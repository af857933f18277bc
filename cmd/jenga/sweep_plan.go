package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/sweep"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/models"
)

// A sweepPlan is a sweep file that has been checked in full, with the state of its runs.
type sweepPlan struct {
	sweep.File
	dir        string
	cells      []sweepCell
	rules      env.Rules
	unfinished int
	notes      []string

	starts map[string][]byte // the file of each model that runs start from
}

// A sweepCell is one combination of settings.
type sweepCell struct {
	settings    []sweep.Setting // those that the grid varies
	train       trainSettings
	game, from  []byte
	fingerprint string
	runs        []sweepRun
}

type sweepRun struct {
	seed   uint64
	dir    string
	result *sweep.Result
}

// planSweep writes nothing.
func planSweep(path, dir string) (*sweepPlan, error) {
	file, err := sweep.Read[trainSettings](path)
	if err != nil {
		return nil, err
	}
	p := &sweepPlan{File: file, dir: dir, starts: map[string][]byte{}}
	for _, varied := range file.Cells {
		if err := p.addCell(varied); err != nil {
			if len(varied) > 0 {
				path += ", with " + towertext.Plain(sweep.Describe(varied))
			}
			return nil, fault.Input("sweep %s: %w", path, err)
		}
	}
	return p, p.findRuns()
}

func (p *sweepPlan) addCell(varied []sweep.Setting) error {
	plan, err := planTraining(slices.Concat(p.Shared, varied))
	if err != nil {
		return err
	}
	task, err := plan.task()
	if err != nil {
		return err
	}
	cell := sweepCell{settings: varied, train: plan.trainSettings, game: task.Game}
	if err := plan.Run.Validate(len(task.Features)); err != nil {
		return err
	}
	if cell.from, err = p.start(plan.Task.From); err != nil {
		return err
	}
	essence := plan.Run
	essence.Seed, essence.Workers, essence.LogEvery, essence.CheckpointEvery = 0, 0, 0, 0
	cell.fingerprint = sweep.Fingerprint(trainSettings{plan.Task, essence}, plainTrainSettings(), cell.game, cell.from)

	rules := env.Rules(plan.Task.Game.Rules)
	for _, other := range p.cells {
		switch {
		case other.fingerprint == cell.fingerprint:
			return fmt.Errorf("it trains the same model as %s; give each value once, and a list as a list of lists, as in hidden = [[64, 64]]",
				towertext.Plain(sweep.Describe(other.settings)))
		case rules != p.rules:
			return fmt.Errorf("scores under the %s and %s rules do not compare; make a sweep for each", p.rules, rules)
		case other.train.Task.Game != plan.Task.Game:
			p.note("the grid varies the game, and each run is scored on its own")
		}
	}
	for _, note := range plan.game.Notes() {
		p.note(note)
	}
	p.cells, p.rules = append(p.cells, cell), rules
	return nil
}

// planTraining settles settings as jenga train does those of its flags.
func planTraining(given []sweep.Setting) (trainPlan, error) {
	flags := pflag.NewFlagSet("train", pflag.ContinueOnError)
	sources := trainSources{flags: settings.Bind(flags, trainSettings{})}
	for _, s := range given {
		if err := flags.Set(s.Name, s.Text()); err != nil {
			return trainPlan{}, err
		}
	}
	return sources.newRun()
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
func (p *sweepPlan) start(name string) (file []byte, err error) {
	if name != "" && p.starts[name] == nil {
		p.starts[name], err = models.ReadFile(name)
	}
	return p.starts[name], err
}

func (p *sweepPlan) note(text string) {
	if !slices.Contains(p.notes, text) {
		p.notes = append(p.notes, text)
	}
}

func (p *sweepPlan) findRuns() (err error) {
	existing, _ := os.ReadDir(p.dir) // a new sweep has no folder, and an unusable one is refused when locked
	unclaimed := map[string]bool{}
	for _, entry := range existing {
		unclaimed[entry.Name()] = true
	}
	var fresh []*sweepCell
	for i := range p.cells {
		cell := &p.cells[i]
		name := sweep.CellFolder(existing, cell.settings, cell.fingerprint)
		if !unclaimed[name] {
			fresh = append(fresh, cell)
		}
		delete(unclaimed, name)
		folder := filepath.Join(p.dir, name)
		for _, seed := range p.Seeds {
			run := sweepRun{seed: seed, dir: filepath.Join(folder, fmt.Sprintf("seed-%d", seed))}
			if run.result, err = sweep.ReadResult(run.dir); err != nil {
				return err
			}
			if !run.result.Settled(p.Trial) {
				p.unfinished++
			}
			cell.runs = append(cell.runs, run)
		}
	}
	if all := len(p.cells) * len(p.Seeds); p.unfinished < all {
		p.note(fmt.Sprintf("%d of %d runs are finished already", all-p.unfinished, all))
	}
	if len(fresh) > 0 {
		p.noteChange(fresh[0], slices.Sorted(maps.Keys(unclaimed)))
	}
	return nil
}

// noteChange says why a cell is trained although the sweep's folder has other
// runs, by what sets it apart from the most like of them.
func (p *sweepPlan) noteChange(cell *sweepCell, folders []string) {
	var nearest string
	var least []settings.Difference
	for _, name := range folders {
		folder := filepath.Join(p.dir, name)
		configs, _ := fs.Glob(os.DirFS(folder), "seed-*/"+runfolder.Config) // the pattern is valid
		if len(configs) == 0 {
			continue
		}
		file, err := settings.Read[trainSettings](filepath.Join(folder, configs[0]))
		changes := differences(&loggedRun{trainSettings: file.Overlay(plainTrainSettings())}, &loggedRun{trainSettings: cell.train})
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
	}
	p.note(fmt.Sprintf("%s was trained with %s; it stays, and new runs train beside it", nearest, cause))
}

func (p *sweepPlan) job(cell sweepCell, run sweepRun) sweepJob {
	cell.train.Run.Seed = run.seed
	return sweepJob{
		Version: sweepJobVersion, Dir: run.dir, Trial: p.Trial, KeepCheckpoints: p.KeepCheckpoints,
		Settings: string(keysOnly(settings.Marshal(cell.train))), Game: cell.game, From: cell.from,
	}
}

func (p *sweepPlan) listJobs(out io.Writer) error {
	encoder := json.NewEncoder(out)
	for _, cell := range p.cells {
		for _, run := range cell.runs {
			if run.result.Settled(p.Trial) {
				continue
			}
			if err := encoder.Encode(p.job(cell, run)); err != nil {
				return err
			}
		}
	}
	return nil
}
