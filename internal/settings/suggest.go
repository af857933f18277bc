package settings

import (
	"fmt"

	"github.com/agnivade/levenshtein"
)

// suggest returns the remedy for an unknown key.
func suggest(key string, all []Setting) string {
	key = key[:min(len(key), 60)]
	nearest, limit := "", 2+len(key)/4
	for _, s := range all {
		if d := levenshtein.ComputeDistance(key, s.Name); d < limit {
			nearest, limit = s.Name, d
		}
	}
	if nearest == "" {
		return "the keys are the flags that --help lists"
	}
	return fmt.Sprintf("did you mean %q?", nearest)
}
