package settings

import (
	"reflect"
	"slices"
)

// Flags holds what a command line said about the settings of a T.
type Flags[T any] struct {
	values T
	given  []string
}

// NewFlags returns flags of which none is given yet. The defaults only appear
// in the help: [Flags.Overlay] takes the values that apply.
func NewFlags[T any](defaults T) *Flags[T] { return &Flags[T]{values: defaults} }

// List returns a flag for each setting.
func (f *Flags[T]) List() (flags []Flag) {
	for _, s := range List(&f.values) {
		flags = append(flags, Flag{s, &f.given})
	}
	return flags
}

// Overlay returns base with the flags that the user gave, and no others.
func (f *Flags[T]) Overlay(base T) T {
	values := List(&f.values)
	for i, s := range List(&base) {
		if f.Given(s.Name) {
			s.field.Set(values[i].field)
		}
	}
	return base
}

// Given reports whether the user gave the named flag.
func (f *Flags[T]) Given(name string) bool { return slices.Contains(f.given, name) }

// A Flag is a setting with the methods that flag parsers ask of a value.
type Flag struct {
	Setting
	given *[]string
}

// Set takes the text that was given for the flag. A list that is given again grows.
func (f Flag) Set(text string) error {
	if isList := f.holdsWords || f.field.Kind() == reflect.Slice; isList && slices.Contains(*f.given, f.Name) {
		text = f.String() + "," + text
	}
	*f.given = append(*f.given, f.Name)
	err := parse(f.field, text)
	f.normalise()
	return err
}

// Type names the kind of value in the help.
func (f Flag) Type() string { return typeName(f.field.Type()) }

func typeName(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.String:
		return "string"
	case t.Kind() == reflect.Slice:
		return typeName(t.Elem()) + "s"
	case t.Kind() == reflect.Bool:
		return "bool"
	case reflect.Zero(t).CanFloat():
		return "float"
	}
	return "int"
}
