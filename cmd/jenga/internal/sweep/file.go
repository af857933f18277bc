// Package sweep reads grids of training settings, trains and scores their
// runs, and ranks the results. docs/experiments.md describes the file and the folders.
package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/internal/textfile"
)

const (
	maxFileBytes = 64 << 10
	maxRuns      = 10_000

	trainTable, gridTable = "train", "grid"
)

// A File is a sweep: each of its cells is trained with each of its seeds.
type File struct {
	Options
	// Version is the format version, or 0 if the file states none.
	Version int
	// Shared holds the settings of every run.
	Shared []Setting
	// Cells holds each combination of the grid's values.
	Cells [][]Setting
}

// Options are the keys outside the tables.
type Options struct {
	Seeds           []uint64 `toml:"seeds" group:"Sweep" help:"the seeds of each combination"`
	KeepCheckpoints bool     `toml:"keep-checkpoints" help:"keep a finished run's checkpoints, which are large, so that it can be resumed and extended"`
	Trial           Trial
}

var optionKeys = func() []string {
	keys := []string{settings.VersionKey}
	for _, s := range settings.List(new(Options)) {
		keys = append(keys, s.Name)
	}
	return keys
}()

// A Trial names the games on which every run is scored. Picking a winner is
// selection, so by default a sweep leaves the evaluation towers unseen. Its
// seed is one that no run is likely to choose its model with.
type Trial struct {
	Games  int    `toml:"rank-games" json:"games" group:"Sweep" default:"500" range:"2 1e6" help:"games on which each run's best model is scored"`
	Towers string `toml:"rank-towers" json:"towers" default:"selection" choices:"selection evaluation" help:"their towers, as jenga eval names them"`
	Seed   uint64 `toml:"rank-seed" json:"seed" default:"1000000" help:"the seed of those towers"`
}

// A Setting is a key of jenga train with a value from the file.
type Setting struct {
	Name  string
	Value any
}

// Text returns the value as a flag gives it.
func (s Setting) Text() string {
	switch value := s.Value.(type) {
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = Setting{Value: item}.Text()
		}
		return strings.Join(items, ",")
	}
	return fmt.Sprint(s.Value)
}

func (s Setting) retired() bool { return settings.UpgradeStep(s.Name) != "" }

// Given reports whether the file has a key for the named setting of jenga train.
func (f File) Given(name string) bool {
	return slices.ContainsFunc(slices.Concat(f.Shared, f.Cells[0]), func(s Setting) bool { return s.Name == name }) // each cell sets the same keys
}

// withRetired has every setting that a file may name.
type withRetired struct {
	Recipe  recipe.Recipe
	Retired settings.Retired
}

// Describe writes settings as in "batch=64 hidden=32,32".
func Describe(cell []Setting) string {
	words := make([]string, len(cell))
	for i, s := range cell {
		words[i] = s.Name + "=" + s.Text()
	}
	return cmp.Or(strings.Join(words, " "), "base")
}

// read checks the names and types of a sweep file's settings, but not their ranges.
func read(path string) (File, error) {
	text, err := textfile.Read(path, maxFileBytes)
	if err != nil {
		return File{}, err
	}
	f, err := parse(text)
	if err != nil {
		return File{}, fault.Input("sweep %s: %w", path, err)
	}
	return f, nil
}

func parse(text []byte) (f File, err error) {
	top, err := settings.Decode(text)
	if err == nil {
		top, err = byName(top)
	}
	if err != nil {
		return f, err
	}
	if f.Version, err = settings.Version(top); err != nil { // a newer version may have other keys
		return f, err
	}
	if f.Options, err = parseOptions(top); err != nil {
		return f, err
	}
	if f.Shared, err = parseTable(top, trainTable); err != nil {
		return f, err
	}
	for i, s := range f.Shared {
		if f.Shared[i], err = tidy(s); err != nil {
			return f, fmt.Errorf("under [%s], %w", trainTable, err)
		}
	}
	axes, err := parseTable(top, gridTable)
	if err != nil {
		return f, err
	}
	f.Cells = [][]Setting{nil}
	for _, axis := range axes {
		if err := f.cross(axis); err != nil {
			return f, fmt.Errorf("under [%s], %w", gridTable, err)
		}
	}
	return f, nil
}

// byName respells keys such as Learning_Rate.
func byName(table map[string]any) (map[string]any, error) {
	named := map[string]any{}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		name := settings.Name(key)
		if named[name] != nil {
			return nil, fmt.Errorf("%.60q is given twice; remove one", name)
		}
		named[name] = table[key]
	}
	return named, nil
}

func parseOptions(top map[string]any) (o Options, err error) {
	given := maps.Clone(top)
	delete(given, trainTable)
	delete(given, gridTable)
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(optionKeys, key) {
			return o, fmt.Errorf("%.60q is unknown at the top; put settings of jenga train under [%s] or [%s], after any of %s",
				key, trainTable, gridTable, strings.Join(optionKeys[1:], ", "))
		}
	}
	if seeds, _ := given["seeds"].([]any); len(seeds) == 0 || len(seeds) > maxRuns {
		return o, fmt.Errorf("seeds must list 1 to %d seeds; write seeds = [1, 2, 3] before any table", maxRuns)
	}
	if o, err = settings.Apply(given, settings.Default[Options]()); err != nil {
		return o, err
	}
	switch {
	case len(slices.Compact(slices.Sorted(slices.Values(o.Seeds)))) < len(o.Seeds):
		return o, errors.New("seeds has a seed twice, which is no new evidence; give each once")
	case o.Trial.Towers == "selection" && slices.Contains(o.Seeds, o.Trial.Seed):
		return o, fmt.Errorf("the runs of seed %d would be ranked on the towers that chose their models; give another rank-seed", o.Trial.Seed)
	}
	return o, settings.Check(o)
}

// parseTable returns the keys of a table in alphabetical order.
func parseTable(top map[string]any, name string) (all []Setting, err error) {
	table, ok := top[name].(map[string]any)
	if !ok && top[name] != nil {
		return nil, fmt.Errorf("%s is not a table; write [%[1]s] once, on a line of its own", name)
	}
	if table, err = byName(table); err != nil {
		return nil, fmt.Errorf("under [%s], %w", name, err)
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		switch {
		case key == "seed":
			return nil, fmt.Errorf("seed is set under [%s]; list the seeds before any table, as in seeds = [1, 2, 3]", name)
		case slices.Contains(optionKeys, key):
			return nil, fmt.Errorf("%s is set under [%s]; move it before any table", key, name)
		}
		all = append(all, Setting{key, table[key]})
	}
	return all, nil
}

// cross combines each cell with each of a setting's values.
func (f *File) cross(axis Setting) error {
	values, _ := axis.Value.([]any)
	switch {
	case len(values) == 0:
		return fmt.Errorf("%.60q has no list of values; write them as in [1, 2], or put a single one under [%s]", axis.Name, trainTable)
	case slices.ContainsFunc(f.Shared, func(s Setting) bool { return s.Name == axis.Name }):
		return fmt.Errorf("%.60q is also set under [%s]; keep one of the two", axis.Name, trainTable)
	case len(values) > maxRuns/(len(f.Seeds)*len(f.Cells)):
		return fmt.Errorf("the values make more than %d runs with the seeds; give fewer", maxRuns)
	}
	cells := make([][]Setting, len(f.Cells)*len(values))
	for j, value := range values {
		setting, err := tidy(Setting{axis.Name, value})
		if err != nil {
			return err
		}
		for i, cell := range f.Cells {
			cells[i*len(values)+j] = append(slices.Clip(cell), setting)
		}
	}
	f.Cells = cells
	return nil
}

// tidy checks a setting of jenga train, and respells its value as a run's config has it.
func tidy(s Setting) (Setting, error) {
	config, err := settings.Apply(map[string]any{s.Name: s.Value}, withRetired{})
	var line struct{ Value any }
	for _, known := range settings.List(&config) {
		if err == nil && known.Name == s.Name {
			err = toml.Unmarshal([]byte("Value = "+known.Literal()), &line)
		}
	}
	return Setting{s.Name, line.Value}, err
}
