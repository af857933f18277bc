package plot

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/inspect"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/internal/textfile"
)

const maxConfigBytes = 64 << 10

// foreignConfig returns the config of a run that a program made by calling the
// trainer itself, and nil for any other. It has the trainer's settings but not a recipe's.
func foreignConfig(dir string) map[string]any {
	text, _ := textfile.Read(filepath.Join(dir, runfolder.Config), maxConfigBytes) // recipe.Run reports faults
	config, _ := settings.Decode(text)
	if config["checkpoint-every"] == nil || config["preset"] != nil {
		return nil
	}
	return config
}

// readForeign takes what it can from such a run. The game stays nil unless it is
// Jenga for one player: with two, the opponent was the program's own.
func (r *loggedRun) readForeign(config map[string]any) (err error) {
	r.Recipe = settings.Default[recipe.Recipe]()
	if version, _ := settings.Version(config); version == 1 {
		r.Trainer = r.Trainer.OfVersion1(0)
	}
	known := settings.List(&r.Trainer)
	maps.DeleteFunc(config, func(key string, _ any) bool {
		return !slices.ContainsFunc(known, func(s settings.Setting) bool { return s.Name == key })
	})
	if r.Trainer, err = settings.Apply(config, r.Trainer); err != nil {
		return fmt.Errorf("%s: %w", r.dir, err)
	}
	m, err := model.Load(filepath.Join(r.dir, runfolder.Last))
	if err == nil && inspect.NamesJenga(m.Meta.Game) {
		if game, err := env.FromJSON(m.Meta.Game); err == nil && game.Players() == 1 {
			r.game, r.Game = game, game.Config()
		}
	}
	return nil
}
