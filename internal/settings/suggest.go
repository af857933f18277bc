package settings

import "fmt"

// suggest returns the remedy for an unknown key.
func suggest(key string, all []Setting) string {
	key = key[:min(len(key), 60)]
	nearest, limit := "", 2+len(key)/4
	for _, s := range all {
		if d := editDistance(key, s.Name); d < limit {
			nearest, limit = s.Name, d
		}
	}
	if nearest == "" {
		return "the keys are the flags that --help lists"
	}
	return fmt.Sprintf("did you mean %q?", nearest)
}

// editDistance is Levenshtein's, over bytes.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
