// Package models holds the trained models that ship inside the binary.
package models

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/settings"
)

//go:embed *
var files embed.FS

const extension, presetExtension = ".npz", ".preset.toml"

// Names lists the shipped models.
func Names() []string {
	names, _ := fs.Glob(files, "*"+extension) // the pattern is valid
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	return names
}

// Load returns the shipped model of that name, or else reads the file at that
// path. The folder of a training run stands for its best model.
func Load(nameOrPath string) (*model.Model, error) {
	if !slices.Contains(Names(), nameOrPath) {
		path, err := fileOf(nameOrPath)
		if err != nil {
			return nil, err
		}
		return model.Load(path)
	}
	data, err := ReadFile(nameOrPath)
	if err != nil {
		return nil, err
	}
	return model.Read(data)
}

// Recipe returns the config file that trains the shipped model of that name.
func Recipe(name string) ([]byte, error) {
	if err := settings.OneOf("the shipped model", name, Names()...); err != nil {
		return nil, err
	}
	return files.ReadFile(name + ".toml")
}

// Presets lists the games that have a NAME.preset.toml.
func Presets() []string {
	names, _ := fs.Glob(files, "*"+presetExtension) // the pattern is valid
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, presetExtension)
	}
	slices.Sort(names)
	return names
}

// Preset returns the config file of a preset, which gives a game and a length of run. It is empty if there is none.
func Preset(name string) []byte {
	text, _ := files.ReadFile(name + presetExtension)
	return text
}

// ReadFile returns the bytes of the file that [Load] reads.
func ReadFile(nameOrPath string) ([]byte, error) {
	if !slices.Contains(Names(), nameOrPath) {
		path, err := fileOf(nameOrPath)
		if err != nil {
			return nil, err
		}
		return os.ReadFile(path)
	}
	return files.ReadFile(nameOrPath + extension)
}

// fileOf returns the path of a run folder's best model, and any other path as it is.
func fileOf(path string) (string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return path, nil
	}
	best := filepath.Join(path, runfolder.Best)
	if _, err := os.Stat(best); errors.Is(err, fs.ErrNotExist) {
		return "", fault.Input("%s is a folder with no %s in it; give a model file, or the folder of a run that has tested a model", path, runfolder.Best)
	}
	return best, nil
}
