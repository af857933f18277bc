// Package settings derives command-line flags and a TOML file from one struct.
//
// A field tagged `toml:"kebab-name" help:"..."` is a setting: a flag and a key
// of that name. Structs nested in the struct are flattened, in files too.
// A setting is a bool, number or string, a type that marshals itself as text,
// a slice of those, or a pointer to one, which is nil when it is not set.
// A tag such as `choices:"adam sgd"` lists words that the shell completes and
// that are taken in any letter case; [OneOf] is what refuses others.
package settings

import (
	"encoding"
	"fmt"
	"reflect"
	"strings"
)

type setting struct {
	name, help string
	choices    []string
	value      reflect.Value
}

// list returns the settings of the struct that config points to, in order.
func list(config any) []setting {
	return appendSettings(nil, reflect.ValueOf(config).Elem())
}

func appendSettings(all []setting, group reflect.Value) []setting {
	for field, value := range group.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		switch {
		case name == "-" || !field.IsExported():
		case value.Kind() == reflect.Struct && !isText(value):
			all = appendSettings(all, value)
		case name != "":
			for _, earlier := range all {
				if earlier.name == name {
					panic(fmt.Sprintf("settings: two fields are named %q", name))
				}
			}
			all = append(all, setting{name, field.Tag.Get("help"), strings.Fields(field.Tag.Get("choices")), value})
		}
	}
	return all
}

func isText(value reflect.Value) bool {
	return reflect.PointerTo(value.Type()).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// A Difference is a setting with two values, each written as in a TOML file.
type Difference struct {
	Name, A, B string
}

// Diff lists the settings in which a and b differ.
func Diff[T any](a, b T) []Difference {
	var differences []Difference
	others := list(&b)
	for i, s := range list(&a) {
		if x, y := literal(s.value), literal(others[i].value); x != y {
			differences = append(differences, Difference{s.name, x, y})
		}
	}
	return differences
}

// Literals returns the value of each setting by its name, as a TOML file has it.
func Literals[T any](config T) map[string]string {
	literals := map[string]string{}
	for _, s := range list(&config) {
		literals[s.name] = literal(s.value)
	}
	return literals
}
