package sweep

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/jenga-alpha/jenga/internal/settings"
)

// fingerprint returns a short name for everything that decides a cell's weights: the value of each
// setting but the seed, whether given or a default, and files such as its game and its first model.
func fingerprint[T any](config T, files ...[]byte) string {
	var lines []string
	for _, s := range settings.List(&config) {
		if s.AffectsWeights && s.Name != "seed" {
			lines = append(lines, s.Name+" = "+s.Literal())
		}
	}
	slices.Sort(lines)
	hash := sha256.New()
	fmt.Fprintf(hash, "%q", lines)
	for _, file := range files {
		fmt.Fprintf(hash, "%d:%s", len(file), file)
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}
