package settings

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// items returns the elements of a list, or else the one value.
func items(value reflect.Value) (all []reflect.Value) {
	if value.Kind() != reflect.Slice {
		return []reflect.Value{value}
	}
	for _, item := range value.Seq2() {
		all = append(all, item)
	}
	return all
}

// parse sets value from the text of a flag. It never writes into a
// slice that value holds, so copies of a config stay independent.
func parse(value reflect.Value, text string) error {
	switch {
	case value.Kind() == reflect.String:
		value.SetString(text)
	case value.Kind() == reflect.Slice:
		return parseList(value, strings.FieldsFunc(text, separates))
	case value.Kind() == reflect.Bool:
		b, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("give true or false")
		}
		value.SetBool(b)
	case value.CanInt():
		n, err := strconv.ParseInt(wholeDigits(text), 10, value.Type().Bits())
		if err != nil {
			return numberError(err, text, "a whole number")
		}
		value.SetInt(n)
	case value.CanUint():
		n, err := strconv.ParseUint(wholeDigits(text), 10, value.Type().Bits())
		if err != nil {
			return numberError(err, text, "a whole number, 0 or more")
		}
		value.SetUint(n)
	default:
		x, err := strconv.ParseFloat(text, value.Type().Bits())
		if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
			return numberError(err, text, "a number such as 0.5")
		}
		value.SetFloat(x)
	}
	return nil
}

func separates(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// Words returns the items of a list such as "B, a" in lower case and in order, each once.
func Words(text string) []string {
	return slices.Compact(slices.Sorted(strings.FieldsFuncSeq(strings.ToLower(text), separates)))
}

func parseList(value reflect.Value, items []string) error {
	value.Set(reflect.MakeSlice(value.Type(), len(items), len(items)))
	for i, item := range items {
		if i > 0 && thousandsGroup.MatchString(item) {
			return errors.New("it is ambiguous, as a list or thousands; write nothing between thousands, and no leading 0")
		}
		if err := parse(value.Index(i), item); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return nil
}

func numberError(err error, text, want string) error {
	switch {
	case errors.Is(err, strconv.ErrRange):
		return errors.New("give a smaller number")
	case thousands.MatchString(text):
		return errors.New("it is ambiguous, as its mark could be for decimals or thousands; give " + want + ", with nothing between thousands")
	}
	return errors.New("give " + want)
}

// format is the inverse of parse.
func format(value reflect.Value) string {
	switch {
	case value.Kind() == reflect.Slice:
		return join(value, format, ",")
	case value.Kind() == reflect.String:
		return value.String()
	case value.CanFloat():
		return strconv.FormatFloat(value.Float(), 'g', -1, value.Type().Bits())
	}
	return fmt.Sprint(value)
}

// literal writes value as TOML does.
func literal(value reflect.Value) string {
	switch {
	case value.Kind() == reflect.String,
		value.CanUint() && value.Uint() > math.MaxInt64: // TOML's integers are signed
		return quote(format(value))
	case value.Kind() == reflect.Slice:
		return "[" + join(value, literal, ", ") + "]"
	}
	return format(value)
}

func join(slice reflect.Value, write func(reflect.Value) string, separator string) string {
	items := make([]string, slice.Len())
	for i := range items {
		items[i] = write(slice.Index(i))
	}
	return strings.Join(items, separator)
}

// quote differs from strconv.Quote in using only the escapes that TOML knows.
func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case r < ' ' || r == 0x7f:
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
