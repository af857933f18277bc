package game

import (
	"strings"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
)

// Name returns a player's name as short, plain text, or the fallback if it is blank.
func Name(given, fallback string) string {
	const longest = 24
	name := []rune(towertext.Plain(strings.Join(strings.Fields(given), " ")))
	if len(name) == 0 {
		return fallback
	}
	return string(name[:min(len(name), longest)])
}
