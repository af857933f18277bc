package settings

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// Check refuses the first setting of config that is outside its range or choices.
func Check[T any](config T) error {
	for _, s := range List(&config) {
		for _, item := range items(s.field) {
			switch {
			case len(s.Range) > 0 && !s.inRange(item):
				return fault.Input("%s is %s; give %s", s.Name, s, between(s.bounds()))
			case len(s.Choices) > 0 && !s.openChoices && !slices.Contains(s.Choices, item.String()):
				return OneOf(s.Name, item.String(), s.Choices...)
			}
		}
	}
	return nil
}

func (s Setting) bounds() (least, greatest float64) {
	if _, err := fmt.Sscan(strings.Join(s.Range, " "), &least, &greatest); err != nil {
		panic(fmt.Sprintf("settings: %s cannot have the range %v", s.Name, s.Range))
	}
	return least, greatest
}

func (s Setting) inRange(item reflect.Value) bool {
	least, greatest := s.bounds()
	x := item.Convert(reflect.TypeFor[float64]()).Float()
	return x >= least && x <= greatest
}

func between(least, greatest float64) string {
	return "a value from " + strconv.FormatFloat(least, 'f', -1, 64) + " to " + strconv.FormatFloat(greatest, 'f', -1, 64)
}

func either(choices []string) string {
	if last := len(choices) - 1; last > 0 {
		return strings.Join(choices[:last], ", ") + " or " + choices[last]
	}
	return strings.Join(choices, "")
}

// Within refuses a value that lies outside least to greatest, or is NaN.
func Within[T int | float64](name string, value, least, greatest T) error {
	if value >= least && value <= greatest {
		return nil
	}
	return fault.Input("%s is %v; give %s", name, value, between(float64(least), float64(greatest)))
}

// OneOf refuses a value that is none of the choices.
func OneOf(name, value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return fault.Input("%s is %.60q; give %s", name, value, either(choices))
}

// Conflict refuses, by name, every change to a resumed run that would affect its weights.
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
