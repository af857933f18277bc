package recipe

import (
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/models"
)

const noPreset, tetris = "default", "tetris"

// Presets lists the values of the preset setting.
func Presets() []string { return append([]string{noPreset, tetris}, models.Presets()...) }

// withPreset returns r with the settings of a shipped model's short run, if
// there is one of that name. The seed and the pace of saving stay as they are:
// those in the model's recipe suit only its own long run.
func (r Recipe) withPreset(name string) (Recipe, error) {
	was := r
	for _, text := range models.Preset(name) {
		file, err := settings.Parse[Recipe](name, text)
		if err != nil {
			return r, err
		}
		r = file.Overlay(r)
	}
	r.From, r.Trainer.Seed = was.From, was.Trainer.Seed
	r.Trainer.LogEvery, r.Trainer.CheckpointEvery = was.Trainer.LogEvery, was.Trainer.CheckpointEvery
	return r, nil
}
