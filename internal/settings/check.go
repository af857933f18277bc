package settings

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// Within refuses a setting that lies outside least to greatest, or is NaN.
func Within[T int | float64](name string, value, least, greatest T) error {
	if value >= least && value <= greatest {
		return nil
	}
	plain := func(x T) string { return strconv.FormatFloat(float64(x), 'f', -1, 64) }
	return fault.Input("%s is %v; give a value from %s to %s", name, value, plain(least), plain(greatest))
}

// OneOf refuses a setting that is none of two or more choices.
func OneOf(name, value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	last := len(choices) - 1
	return fault.Input("%s is %.60q; give %s or %s", name, value, strings.Join(choices[:last], ", "), choices[last])
}

// Conflict refuses, by name, every setting that a resumed run would change.
func Conflict[T any](saved, asked T) error {
	if changes := Diff(saved, asked); changes != nil {
		return fault.Input("the run has %s; resume it as it is, or start a new run --from its model", Describe(changes))
	}
	return nil
}

// Describe writes differences as in "batch = 8 (not 16), epochs = 1 (not 2)".
func Describe(differences []Difference) string {
	words := make([]string, len(differences))
	for i, d := range differences {
		words[i] = d.Name + " = " + d.A + " (not " + d.B + ")"
	}
	return strings.Join(words, ", ")
}
