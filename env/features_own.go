package env

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
)

var featureName = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,59}$`)

// RegisterFeatures adds a feature set for all rules, which [Config.Features] can
// then name. Its models train, play and search in any program that registers it.
//
// describe fills in one move's row, which has a 0 for each column. The direction
// is that of [Position.Direction]. It is called from many goroutines, and must
// leave o as it is. If it changes, give the set a new name: models depend on it.
//
// Call RegisterFeatures from an init function. It panics if there is no column, or if a
// name is taken or is not a word of a-z, 0-9, _ and - that starts with a letter.
func RegisterFeatures(name string, columns []string, describe func(row []float32, o *Observation, m Move, direction int)) {
	if !featureName.MatchString(name) || slices.Contains(featureChoices(), name) || len(columns) == 0 {
		panic(fmt.Sprintf("env: the feature set %q needs a new name in lower case, and a column", name))
	}
	for i, column := range columns {
		if !featureName.MatchString(column) || slices.Contains(columns[:i], column) {
			panic(fmt.Sprintf("env: the column %q needs a name of its own in lower case", column))
		}
	}
	width := len(columns)
	encode := func(dst []float32, _ *Encoder, o *Observation, moves []Move) []float32 {
		for i, m := range moves {
			dst = append(dst, make([]float32, width)...)
			describe(slices.Clip(dst[len(dst)-width:]), o, m, o.Direction(moves, i))
		}
		return dst
	}
	for _, places := range []bool{false, true} {
		featureSets = append(featureSets, &featureSet{name: name, version: 1, places: places, names: slices.Clone(columns), encode: encode})
	}
}

// featureChoices lists what [Config.Features] may be in this program.
func featureChoices() []string {
	names := []string{autoFeatures}
	for _, set := range featureSets {
		names = append(names, set.name)
	}
	return slices.Compact(names)
}

// unknownFeatures says why the settings cannot name this set.
func unknownFeatures(name string) error {
	return fault.Input("a set of one's own works only in a Go program that registers it, and %w", settings.OneOf("features", name, featureChoices()...))
}

// unknownEncoder says why a model of this set cannot play.
func unknownEncoder(id string) error {
	if name, _, _ := strings.Cut(id, "/"); slices.Contains(featureChoices(), name) {
		return fault.Input("this jenga has no feature set %.60q; install a newer jenga", id)
	}
	return fault.Input("its features, %.60q, are not built in: they come from the program that trained it, so play it there", id)
}

// withoutForeignFeatures returns stored settings less a set that only another
// program has, and whether they named one. The game itself does not depend on it.
func (c Config) withoutForeignFeatures() (_ Config, foreign bool) {
	if foreign = featureName.MatchString(c.Features) && !slices.Contains(featureChoices(), c.Features); foreign {
		c.Features, c.DropFeatures = autoFeatures, ""
	}
	return c, foreign
}

// foreignSet stands in for a set that only another program has. It has no columns.
func foreignSet(c Config) *featureSet {
	return &featureSet{name: c.Features, version: 1, encode: func(dst []float32, _ *Encoder, _ *Observation, _ []Move) []float32 { return dst }}
}
