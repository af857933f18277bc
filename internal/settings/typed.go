package settings

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

// What people type or paste where strict TOML would refuse it.
var (
	fence       = regexp.MustCompile("(?m)^[ \t]*```.*$")
	looseNumber = regexp.MustCompile(`(?m)^([ \t]*[\w-]+[ \t]*=[ \t]*)([-+]?\d+(?:(?:[,' ]\d+)+(?:[eE][-+]?\d+)?|(?:[.,]\d+)? ?%))([ \t]*(?:#.*)?)$`)
	typography  = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'")
)

// What TOML would read, but perhaps not as it was meant.
var (
	// token matches a comment, a string or a bare word.
	token       = regexp.MustCompile(`#.*|'''(?s:.*?)'{3,5}|'[^'\n]*'|"""(?s:[^\\]|\\.)*?"{3,5}|"(?:[^"\\\n]|\\.)*"?|[\w.+-]+`)
	meantEscape = regexp.MustCompile(`\\(?:[\\"]|[ \t]*\r?\n|u[[:xdigit:]]{4}|U[[:xdigit:]]{8})`)
	thousands   = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:[.,' ]\d{3})+$`)
	// thousandsGroup matches the second item of a list such as 1,024.
	thousandsGroup = regexp.MustCompile(`^0\d\d$`)
)

// tidied returns text without Markdown's fences and a word processor's spaces and
// quotes, and with numbers such as 0,5 and 50% in quotes. Each line keeps its number.
func tidied(text []byte) []byte {
	plain := fence.ReplaceAll([]byte(typography.Replace(string(text))), nil)
	return looseNumber.ReplaceAll(plain, []byte(`$1"$2"$3`))
}

// unambiguous refuses the backslashes of a Windows path, which TOML takes for
// escapes. It quotes 16.000, which may be thousands, and 1.0, which may be a
// share, so that their settings judge them as they were typed.
func unambiguous(text []byte) (quoted []byte, err error) {
	end := 0
	for _, at := range token.FindAllIndex(text, -1) {
		word := string(text[at[0]:at[1]])
		if word[0] == '"' && strings.Contains(meantEscape.ReplaceAllString(word, ""), `\`) {
			return nil, fmt.Errorf(`line %d: a backslash between double quotes starts an escape; put a path in single quotes, as in 'models\best.npz', or write / for \`,
				1+bytes.Count(text[:at[0]], []byte("\n")))
		}
		if x, _ := strconv.ParseFloat(word, 64); thousands.MatchString(word) || x == 1 && strings.ContainsAny(word, ".eE") {
			word = `"` + word + `"`
		}
		quoted, end = append(append(quoted, text[end:at[0]]...), word...), at[1]
	}
	return append(quoted, text[end:]...), nil
}

// wholeDigits writes a whole number such as 16.0 or 2e4 in plain digits.
// Other text, 16.000 too, stays as it is.
func wholeDigits(text string) string {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || !strings.ContainsAny(text, ".eE") || thousands.MatchString(text) {
		return text
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// Name returns the name of the setting that a key such as Learning_Rate means.
func Name(key string) string { return strings.ToLower(strings.ReplaceAll(key, "_", "-")) }

// parseTyped is [parse] for a file, where a number may have a decimal comma.
func parseTyped(value reflect.Value, text string) error {
	if !value.CanFloat() {
		return parse(value, text)
	}
	if thousands.MatchString(text) && strings.Contains(text, ",") {
		return errors.New("its comma could mark decimals or thousands; write a point for decimals, and nothing for thousands")
	}
	return parse(value, strings.Replace(text, ",", ".", 1))
}
