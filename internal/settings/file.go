package settings

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/textfile"
)

const (
	// VersionKey holds a file's format version.
	VersionKey   = "format-version"
	version      = 2
	maxFileBytes = 64 << 10
)

// Marshal writes every setting of the given structs as TOML, each under its help.
func Marshal(configs ...any) []byte {
	var all []Setting
	for _, config := range configs {
		addressable := reflect.New(reflect.TypeOf(config)).Elem()
		addressable.Set(reflect.ValueOf(config))
		all = appendSettings(all, addressable)
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "%s = %d\n", VersionKey, version)
	for _, s := range all {
		fmt.Fprintf(&text, "\n# %s\n%s = %s\n", strings.ReplaceAll(s.Usage(), "`", ""), s.Name, s.Literal())
	}
	return text.Bytes()
}

// A File holds the settings of a T that one TOML file gives.
type File[T any] struct {
	table map[string]any
}

// Read reads and checks the TOML file at path.
func Read[T any](path string) (File[T], error) {
	text, err := textfile.Read(path, maxFileBytes)
	if err != nil {
		return File[T]{}, err
	}
	return Parse[T](path, text)
}

// Parse checks the text of a TOML file. The path is for its errors.
func Parse[T any](path string, text []byte) (File[T], error) {
	table, err := Decode(text)
	if err == nil {
		_, err = apply(table, string(text), *new(T))
	}
	if err != nil {
		return File[T]{}, fault.Input("config %s: %w", path, err)
	}
	return File[T]{table}, nil
}

// FileOf checks a table from [Decode].
func FileOf[T any](table map[string]any) (File[T], error) {
	_, err := Apply(table, *new(T))
	return File[T]{table}, err
}

// Overlay returns base with the settings that the file gives, and no others.
func (f File[T]) Overlay(base T) T {
	base, _ = Apply(f.table, base) // it has been checked
	return base
}

// Given reports whether the file has a key for the named setting.
func (f File[T]) Given(name string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(f.table)), func(key string) bool { return Name(key) == name })
}

// Retired returns base with the retired settings that the file gives.
func (f File[T]) Retired(base Retired) Retired {
	type both struct {
		Present T
		Retired Retired
	}
	all, _ := Apply(f.table, both{Retired: base}) // it has been checked
	return all.Retired
}

// Version returns the file's format version, or 0 if it states none.
func (f File[T]) Version() int {
	found, _ := Version(f.table) // it has been checked
	return found
}

// Version returns the format version in a table from [Decode], or 0 if it
// states none. It refuses one that this jenga cannot read.
func Version(table map[string]any) (int, error) {
	for key, value := range table {
		if Name(key) != VersionKey {
			continue
		}
		found, _ := strconv.Atoi(wholeDigits(flagText(value)))
		if found < 1 || found > version {
			return 0, fmt.Errorf("%s says version %.60s, and this jenga reads 1 to %d; update jenga", VersionKey, strings.Trim(strconv.Quote(flagText(value)), `"`), version)
		}
		return found, nil
	}
	return 0, nil
}

// Unmarshal returns base with the settings that the TOML in data gives.
func Unmarshal[T any](data []byte, base T) (T, error) {
	table, err := Decode(data)
	if err != nil {
		return base, err
	}
	return apply(table, string(data), base)
}

// Apply returns base with the settings in a table from [Decode].
func Apply[T any](table map[string]any, base T) (T, error) { return apply(table, "", base) }

// apply looks up the lines that its errors name in text.
func apply[T any](table map[string]any, text string, base T) (T, error) {
	keys := map[string]string{} // as typed, by the setting's name
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if first, twice := keys[Name(key)]; twice {
			return base, fmt.Errorf("%s%.60q and %.60q are the same setting; remove one", lineOf(key, text), key, first)
		}
		keys[Name(key)] = key
	}
	if _, err := Version(table); err != nil {
		return base, err
	}
	delete(keys, VersionKey)

	all := List(&base)
	for _, name := range slices.Sorted(maps.Keys(keys)) {
		if err := assign(all, name, table[keys[name]]); err != nil {
			return base, fmt.Errorf("%s%w", lineOf(keys[name], text), err)
		}
	}
	return base, nil
}

// Decode returns the keys of a TOML text that people may have typed or pasted.
// It leaves valid TOML as it is, since a path may have any character in it.
func Decode(data []byte) (map[string]any, error) {
	table, err := decode(data)
	if err != nil {
		return decode(tidied(data))
	}
	return table, nil
}

func decode(text []byte) (table map[string]any, err error) {
	if text, err = unambiguous(text); err != nil {
		return nil, err
	}
	if err := toml.Unmarshal(text, &table); err != nil {
		return nil, syntaxError(err)
	}
	return table, nil
}

func syntaxError(err error) error {
	const remedy = `write lines such as layers = 18 and rules = "zero", and start other text with #`
	cause := strconv.QuoteToGraphic(fmt.Sprintf("%.100s", strings.TrimPrefix(err.Error(), "toml: ")))
	cause = cause[1 : len(cause)-1]
	if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := decodeErr.Position()
		return fmt.Errorf("line %d: %s; %s", line, cause, remedy)
	}
	return fmt.Errorf("%s; %s", cause, remedy)
}

// lineOf returns "line N: " for the line that sets key, or "" if none clearly does.
func lineOf(key, text string) string {
	pattern, err := regexp.Compile(`(?m)^[ \t\["']*` + regexp.QuoteMeta(key) + `[ \t"']*[=\].]`)
	if err != nil {
		return ""
	}
	at := pattern.FindStringIndex(text)
	if at == nil {
		return ""
	}
	return fmt.Sprintf("line %d: ", 1+strings.Count(text[:at[0]], "\n"))
}

func assign(all []Setting, key string, decoded any) error {
	if _, ok := decoded.(map[string]any); ok {
		return fmt.Errorf("%.60q is a table; put every setting at the top level", key)
	}
	i := slices.IndexFunc(all, func(s Setting) bool { return s.Name == key })
	switch {
	case i < 0 && UpgradeStep(key) != "":
		return assign(List(new(Retired)), key, decoded)
	case i < 0:
		return fmt.Errorf("unknown setting %.60q; %s", key, suggest(key, all))
	}
	value := all[i].field
	list, isList := decoded.([]any)
	texts := make([]string, len(list))
	for j, item := range list {
		texts[j] = flagText(item)
	}
	var err error
	switch {
	case isList && value.Kind() == reflect.Slice:
		err = parseList(value, texts)
	case isList && all[i].holdsWords:
		value.SetString(strings.Join(texts, ","))
	case isList:
		err = errors.New("give one value, not a list")
	default:
		err = parseTyped(value, flagText(decoded))
	}
	if err != nil {
		return fmt.Errorf("%s is %.60q; %w", key, flagText(decoded), err)
	}
	all[i].normalise()
	return nil
}

// flagText writes a TOML value as a flag would give it, so that 1e5 is a whole number.
func flagText(decoded any) string {
	if x, ok := decoded.(float64); ok {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return fmt.Sprint(decoded)
}
