package recipe

import (
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/models"
)

const noPreset, tetris = "default", "tetris"

// Presets lists the values of the preset setting.
func Presets() []string { return append([]string{noPreset, tetris}, models.Presets()...) }

// withPreset returns r with the game and the length of run of a preset.
func (r Recipe) withPreset(name string) (Recipe, error) {
	if err := settings.OneOf("preset", name, Presets()...); err != nil {
		return r, err
	}
	return settings.Unmarshal(models.Preset(name), r)
}
