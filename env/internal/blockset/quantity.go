package blockset

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// inchMark matches the mark at the end of a cell or a heading, but no closing quote.
	inchMark = regexp.MustCompile(`^([^"“„']*?)(?:["″”“]|''|′′|’’)([)\]]?\s*)$`)
	// quantity matches a decimal or a fraction such as 2 15/16, and a unit.
	quantity = regexp.MustCompile(`^(?:([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?)|(?:(\d+)[ -])?(\d+)/(2|4|8|16|32|64))[\s\p{Zs}]*(?:(\pL+)\.?)?$`)
)

// spellUnits writes the signs for inches and degrees as words.
func spellUnits(text string) string {
	return strings.ReplaceAll(inchMark.ReplaceAllString(text, "$1 in$2"), "°", " deg")
}

// splitQuantity reads a cell such as "14,8", "14.8 mm" or `19/32"`. No measure
// reaches a thousand, so a comma is always a decimal one.
func splitQuantity(cell string) (number float64, unit string, ok bool) {
	parts := quantity.FindStringSubmatch(spellUnits(strings.ToLower(cell)))
	if parts == nil {
		return 0, "", false
	}
	value := func(part int) float64 {
		// An empty part is 0, and an overflow fails the caller's range.
		x, _ := strconv.ParseFloat(strings.Replace(parts[part], ",", ".", 1), 64)
		return x
	}
	if parts[1] == "" {
		return value(2) + value(3)/value(4), parts[5], true
	}
	return value(1), parts[5], true
}
