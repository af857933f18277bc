package players

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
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
	{"averaging", openAveraging},
	{"bold", openBold},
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

// parameters reads the numbers that follow a baseline's name, by their place in
// its form. One that is empty or left out is missing from the result.
func parameters(typed, form, example string) (map[int]float64, error) {
	given := map[int]float64{}
	for i, part := range strings.Split(typed, ":")[1:] {
		if part == "" {
			continue
		}
		value, err := strconv.ParseFloat(part, 64)
		if err != nil || i >= strings.Count(form, ":") || !(math.Abs(value) <= 10) {
			return nil, fault.Input("cannot read the player %q; write %s with numbers from -10 to 10, as in %s", typed, form, example)
		}
		given[i] = value
	}
	return given, nil
}
