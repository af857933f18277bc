package recipe

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/models"
)

// An Edit changes settings as the flags of jenga train do: those that it leaves
// alone take the defaults of the game, agent and model that it chooses. It is
// called several times, and must only assign.
type Edit func(*Recipe)

// New returns the recipe of jenga train.
func New(edits ...Edit) (Recipe, error) { return sources{edits: edits}.resolve() }

// Shipped returns the recipe that trains the shipped model of that name.
func Shipped(name string, edits ...Edit) (Recipe, error) {
	text, err := models.Recipe(name)
	if err != nil {
		return Recipe{}, err
	}
	file, err := settings.Parse[Recipe](name, text)
	if err != nil {
		return Recipe{}, err
	}
	return sources{file: file, edits: edits}.resolve()
}

// Load reads a config file. The config.toml in a run's folder gets the measured
// blocks and first weights that the run had, whatever has become of their files.
func Load(path string, edits ...Edit) (Recipe, error) {
	file, err := settings.Read[Recipe](path)
	if err != nil {
		return Recipe{}, err
	}
	s := sources{file: file, edits: edits}
	if filepath.Base(path) == runfolder.Config {
		s.run = &Run{Dir: filepath.Dir(path)}
	}
	return s.resolve()
}

// FromFile is [Load] for settings that have been read. A start that is not nil
// stands for the model that they name as from.
func FromFile(file settings.File[Recipe], start *model.Model, edits ...Edit) (Recipe, error) {
	return sources{file: file, start: start, edits: edits}.resolve()
}

// Stated returns an edit that makes just the settings that a file states, for [Saved].
func Stated(file settings.File[Recipe]) Edit {
	return func(r *Recipe) {
		if *r = file.Overlay(*r); file.Version() == 1 {
			r.upgrade(file)
		}
	}
}

// Saved returns the recipe in the checkpoint of the run in dir, for [Recipe.Resume].
func Saved(dir string, edits ...Edit) (r Recipe, err error) {
	saved, err := trainer.Inspect(dir)
	if err != nil {
		return r, err
	}
	file, err := settings.Parse[Recipe]("in its checkpoint", saved.TOML)
	var was Recipe
	if err == nil {
		was = stored(file)
		was.Trainer = saved.Config
		was.Measured, err = env.FromJSON(saved.Game)
	}
	if err != nil && !bytes.Contains(saved.TOML, []byte("\npreset = ")) { // every recipe's run has one
		return r, fault.Input("cannot resume %s: a program with a game or settings of its own trained it; resume it there", dir)
	}
	if err == nil {
		r = edited(was, edits)
		if r.Notes = was.Measured.Notes(); file.Version() == 1 && was.Trainer.Agent == model.DQN {
			r.Notes = append(r.Notes, resumedNote(was.Retired))
		}
		err = settings.Conflict(was.Task, r.Task) // the trainer checks its own
	}
	if err != nil {
		return r, fault.Input("cannot resume %s: %w", dir, err)
	}
	return r, nil
}

func edited(r Recipe, edits []Edit) Recipe {
	for _, edit := range edits {
		edit(&r)
	}
	r.Preset = strings.ToLower(strings.TrimSpace(r.Preset)) // as any other choice is read
	return r
}

// sources are what has been said of a recipe.
type sources struct {
	file  settings.File[Recipe]
	edits []Edit
	run   *Run         // nil unless the file is that run's config
	start *model.Model // unless nil, read in place of the model that is named
}

// resolve lays the settings over each other: defaults < preset < model < file < edits.
func (s sources) resolve() (r Recipe, err error) {
	overlay := func(base Recipe) Recipe { return edited(s.file.Overlay(base), s.edits) }
	r = overlay(defaults()) // to learn which preset and model are asked for
	base, err := defaults().withPreset(r.Preset)
	if err != nil {
		return r, err
	}
	start, startGame, err := s.loadStart(&r)
	if err != nil {
		return r, err
	}
	if base.Notes = r.Notes; startGame != nil {
		base.Game, base.MaxTwist = startGame.Config(), maxTwistOf(start)
	}
	if base, err = base.withDefaultsFor(overlay(base)); err != nil {
		return r, err
	}
	if start != nil {
		base = base.startingFrom(start)
		base.Trainer.SelectGames = fineTuningSelectGames(overlay(base).Trainer.Episodes)
	}
	if r = overlay(base); s.file.Version() == 1 {
		r = s.version1(start, startGame)
		r.Notes = slices.Concat(base.Notes, []string{Version1Note})
	}
	r.Notes = append(r.Notes, s.file.RetiredNotes()...)
	if err := settings.Check(r.Task); err != nil {
		return r, err
	}
	if err := s.loadBlocks(&r, startGame); err != nil || start == nil {
		return r, err
	}
	return r, r.checkStart(start)
}

func (r Recipe) startingFrom(start *model.Model) Recipe {
	spec := start.Network.Spec()
	r.Start, r.Trainer.Hidden, r.Trainer.Activations, r.Trainer.CollapseNetwork = start, spec.Hidden, spec.Activations, start.Collapse != nil
	r.Trainer.Network, r.Trainer.Dueling = spec.Expression, start.Network.Dueling()
	r.Trainer.EpsilonStart = r.Trainer.EpsilonEnd // it already knows how to play
	return r
}

// loadStart returns the model that r starts from and its game, each nil if there is none.
func (s sources) loadStart(r *Recipe) (start *model.Model, startGame *env.Env, err error) {
	if r.From == "" {
		return nil, nil, nil
	}
	if s.run != nil && edited(Recipe{}, s.edits).From == "" {
		start = s.run.start(r.From)
	}
	if start != nil {
		r.Notes = append(r.Notes, fmt.Sprintf("the first weights are those that %s had; give --from to read %s again", s.run.Dir, r.From))
	}
	if start = cmp.Or(start, s.start); start == nil {
		if start, err = models.Load(r.From); err != nil {
			return nil, nil, err
		}
	}
	if err := start.CheckNetwork(); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", r.From, err)
	}
	if start.Network == nil {
		return nil, nil, fault.Input("%s has no network to go on from; give a model trained by deep Q-learning", r.From)
	}
	if len(start.Meta.Game) > 0 {
		if startGame, err = env.FromJSON(start.Meta.Game); err != nil {
			return nil, nil, fault.Input("%s: %w", r.From, err)
		}
	}
	return start, startGame, nil
}

// loadBlocks takes measured blocks from the run that is repeated, or else from
// the game of the starting model. A file that an edit names is read afresh.
func (s sources) loadBlocks(r *Recipe, startGame *env.Env) (err error) {
	var had *env.Env
	if edited(Recipe{}, s.edits).Game.Blocks == "" {
		if r.Measured = cmp.Or(r.Measured, startGame); s.run != nil {
			had = s.run.game()
		}
	}
	r.Measured, err = r.Env()
	if had != nil && had.Config().Blocks == r.Game.Blocks {
		if again, refusal := had.With(r.Game); refusal == nil && (err != nil || !sameGame(again, r.Measured)) {
			r.Measured, err = again, nil
			r.Notes = append(r.Notes, fmt.Sprintf("%s has changed or is not here, so the blocks are those that %s had; give --blocks to read a file", r.Game.Blocks, s.run.Dir))
		}
	}
	if err == nil {
		r.Notes = append(r.Notes, r.Measured.Notes()...)
	}
	return err
}

func sameGame(a, b *env.Env) bool {
	first, _ := a.MarshalJSON() // the settings have been checked
	second, _ := b.MarshalJSON()
	return bytes.Equal(first, second)
}

func (r Recipe) checkStart(start *model.Model) error {
	switch hidden := start.Network.Spec().Hidden; {
	case r.Trainer.Agent == model.Tabular:
		return fault.Input("a table cannot start from a network; leave out from or agent")
	case !slices.Equal(r.Trainer.Hidden, hidden):
		return fault.Input("hidden is %v, but %s has the hidden layers %v; leave out hidden or from", r.Trainer.Hidden, r.From, hidden)
	case !slices.Equal(start.Meta.Features, r.Measured.FeatureNames()):
		return fault.Input("%s was trained on other features than this game's %s; keep its rules and features, or train without it", r.From, r.Measured.FeatureSet())
	}
	return nil
}
