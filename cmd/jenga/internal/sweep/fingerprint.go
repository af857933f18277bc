package sweep

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/internal/settings"
)

// firstSettings are those of the first release, in its order. The names of
// users' folders depend on this list, so it never changes.
var firstSettings = strings.Fields(`
	rules physics sense layers blocks thickness-spread mass-spread friction-spread static-friction tap-noise
	features tower-seed preset from train-layers opening merge-equal max-twist agent seed episodes max-steps
	hidden activations loss optimizer learning-rate learning-rate-decay learning-rate-stop clip-norm weight-decay
	average discount reward-scale caution n-step target-every double-q memory memory-start keep-next replay
	priority-alpha priority-beta batch epochs train-every train-unit epsilon-start epsilon-end epsilon-stop
	epsilon-decay explore-bias explore-gap overtime population member-games elite mutation max-moves round-games
	overlap select-every select-games workers log-every checkpoint-every`)

// Fingerprint returns a short name for everything that decides a cell's weights:
// its settings, its game as JSON, and the file of the model that it starts from.
// A later setting counts only away from its default, so adding one renames no folder.
func Fingerprint[T any](config, defaults T, game, from []byte) string {
	values, usual := settings.Literals(config), settings.Literals(defaults)
	text := []byte("format-version = 1\n")
	names := slices.Clone(firstSettings)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(firstSettings, name) && values[name] != usual[name] {
			names = append(names, name)
		}
	}
	for _, name := range names {
		text = fmt.Appendf(text, "\n%s = %s\n", name, values[name])
	}
	hash := sha256.New()
	for _, part := range [][]byte{text, game, from} {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}
