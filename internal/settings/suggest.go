package settings

import (
	"fmt"

	"github.com/agnivade/levenshtein"
)

// suggest returns the remedy for an unknown key.
func suggest(key string, all []Setting) string {
	names := make([]string, len(all))
	for i, s := range all {
		names[i] = s.Name
	}
	if nearest := Nearest(key, names); nearest != "" {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "the keys are the flags that --help lists"
}

// Nearest returns the name that a misspelt word most likely means, or "" if none is near.
func Nearest(word string, names []string) (nearest string) {
	word = word[:min(len(word), 60)]
	limit := 2 + len(word)/4
	for _, name := range names {
		if d := levenshtein.ComputeDistance(word, name); d < limit {
			nearest, limit = name, d
		}
	}
	return nearest
}
