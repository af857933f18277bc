// Package settings derives defaults, checks, flags and a TOML file from the tags of one struct.
//
// A field with a toml tag is a setting: a flag and a key of that name. Nested
// structs are flattened, in files too. A setting is a bool, a number, a string
// or a slice of those. Its other tags are optional:
//
//	help:"..."          its meaning, for --help, config files and the manual
//	default:"64,64"     as a flag would give it; otherwise the zero value
//	range:"1 1e9"       the least and the greatest value
//	choices:"adam sgd"  its words, in any letter case; a last "..." allows others
//	words:"yes"         a string that holds a set of [Words], and so stays comparable
//	weights:"no"        it cannot change what is learned, so [Diff] passes over it
//	group:"Replay"      the manual's heading for it and the settings after it
package settings

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// A Setting is one field of a struct, with what its tags declare.
type Setting struct {
	Name, Help, Group string
	Choices           []string
	Range             []string // none, or the least and the greatest
	AffectsWeights    bool

	field       reflect.Value
	defaultText string
	openChoices bool
	holdsWords  bool
}

// List returns the settings of the struct that config points to, in order.
func List(config any) []Setting {
	return appendSettings(nil, reflect.ValueOf(config).Elem())
}

func appendSettings(all []Setting, config reflect.Value) []Setting {
	var group string
	for field, value := range config.Fields() {
		tag := field.Tag.Get
		name, _, _ := strings.Cut(tag("toml"), ",")
		switch {
		case name == "-" || !field.IsExported():
		case value.Kind() == reflect.Struct:
			all = appendSettings(all, value)
		case slices.ContainsFunc(all, func(s Setting) bool { return s.Name == name }):
			panic(fmt.Sprintf("settings: two fields are named %q", name))
		case name != "":
			group = cmp.Or(tag("group"), group)
			choices, open := strings.CutSuffix(tag("choices"), "...")
			all = append(all, Setting{
				Name: name, Help: tag("help"), Group: group, AffectsWeights: tag("weights") != "no",
				Choices: strings.Fields(choices), openChoices: open, Range: strings.Fields(tag("range")),
				field: value, defaultText: tag("default"),
				holdsWords: tag("words") == "yes",
			})
		}
	}
	return all
}

// Default returns a T with each setting at its default.
func Default[T any]() (config T) {
	for _, s := range List(&config) {
		if s.defaultText != "" && parse(s.field, s.defaultText) != nil {
			panic(fmt.Sprintf("settings: %s cannot default to %q", s.Name, s.defaultText))
		}
	}
	return config
}

// Literal returns the value as a TOML file has it.
func (s Setting) Literal() string { return literal(s.field) }

// String returns the value as a flag gives it.
func (s Setting) String() string { return format(s.field) }

// Usage returns the help, with the choices if there are no others.
func (s Setting) Usage() string {
	if len(s.Choices) == 0 || s.openChoices {
		return s.Help
	}
	return s.Help + ": " + either(s.Choices)
}

// normalise gives choices and words their standard spelling, after a change of the field.
func (s Setting) normalise() {
	if s.holdsWords {
		s.field.SetString(strings.Join(Words(s.field.String()), ","))
	}
	for _, item := range items(s.field) {
		for _, choice := range s.Choices {
			if strings.EqualFold(choice, strings.TrimSpace(item.String())) {
				item.SetString(choice)
			}
		}
	}
}

// A Difference is a setting with two values, each written as in a TOML file.
type Difference struct {
	Name, A, B string
}

// Diff lists the settings that affect the weights, and in which a and b differ.
func Diff[T any](a, b T) (differences []Difference) {
	others := List(&b)
	for i, s := range List(&a) {
		if x, y := s.Literal(), others[i].Literal(); x != y && s.AffectsWeights {
			differences = append(differences, Difference{s.Name, x, y})
		}
	}
	return differences
}
