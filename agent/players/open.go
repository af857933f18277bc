package players

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/models"
)

// baselines are the hand-written players. A row here gives one to every command.
var baselines = []struct {
	name string
	// open gets the name as it was typed, with any parameters after a colon.
	open func(typed string) (Kind, error)
}{
	{"loosest", openLoosest},
	{"sides", heuristic(sides).open},
	{"careful", heuristic(careful).open},
	{"random", heuristic(random).open},
	{"perfect", openPerfect},
	{"oracle", openOracle},
}

// Open returns the baseline or shipped model of that name, or the model in that file
// or run folder. A model's name may end in +search, for [Kind.WithSearch] with its defaults.
func Open(name string) (Kind, error) {
	if plain, ok := strings.CutSuffix(name, searchSuffix); ok {
		kind, err := Open(plain)
		return kind.WithSearch(Search{}), err
	}
	for _, b := range baselines {
		if name == b.name || strings.HasPrefix(name, b.name+":") {
			return b.open(name)
		}
	}
	if !slices.Contains(models.Names(), name) && filepath.Ext(name) == "" {
		if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
			return Kind{}, fault.Input("there is no player %q; give a model file, a run folder or one of %s", name, strings.Join(Names(), ", "))
		}
	}
	m, err := models.Load(name)
	if err != nil {
		return Kind{}, err
	}
	return FromModel(name, m), nil
}

// Names lists the shipped models and the baselines.
func Names() []string {
	names := models.Names()
	for _, b := range baselines {
		names = append(names, b.name)
	}
	return names
}

// withoutParameters returns the kind of a baseline that takes none.
func withoutParameters(typed string, player func() Player) (Kind, error) {
	if name, _, given := strings.Cut(typed, ":"); given {
		return Kind{}, fault.Input("cannot read the player %q; %s has no parameters", typed, name)
	}
	return Kind{Name: typed, New: func(env.Rules) (Player, error) { return player(), nil }}, nil
}
