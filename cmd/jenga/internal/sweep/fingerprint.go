package sweep

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/sbinet/npyio/npz"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/numpy"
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
// its settings but the seed, its game as JSON, and the file of its first model.
// A later setting counts only away from its default, so adding one renames no folder.
func Fingerprint[T any](config T, game, from []byte) string {
	values := map[string]string{}
	for _, s := range settings.List(&config) {
		if s.AffectsWeights && s.Name != "seed" && (slices.Contains(firstSettings, s.Name) || !s.IsDefault()) {
			values[s.Name] = s.Literal()
		}
	}
	later := slices.DeleteFunc(slices.Sorted(maps.Keys(values)), func(name string) bool { return slices.Contains(firstSettings, name) })
	text := []byte("format-version = 1\n")
	for _, name := range slices.Concat(firstSettings, later) {
		text = fmt.Appendf(text, "\n%s = %s\n", name, cmp.Or(values[name], "0"))
	}
	hash := sha256.New()
	for _, part := range [][]byte{text, game, from} {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

// asFirstWritten returns a model's file as the first release wrote it anew for a
// fingerprint, through npyio. Only a Go that deflates as 1.26 does gives those bytes.
func asFirstWritten(file []byte) []byte {
	var plain, first bytes.Buffer
	m, err := model.Read(file)
	if err != nil || m.Write(&plain) != nil {
		return nil
	}
	// Nothing below can fail on what Write has just written.
	archive, _ := numpy.OpenNPZ(plain.Bytes())
	w := npz.NewWriter(&first)
	for _, name := range archive.Names() {
		if name == "meta" {
			text, _ := archive.TakeBytes(name)
			_ = w.Write(name+".npy", text)
			continue
		}
		array, _ := archive.TakeFloats(name)
		nested := reflect.TypeFor[float32]() // npyio takes the shape from the type
		for _, length := range slices.Backward(array.Shape) {
			nested = reflect.ArrayOf(length, nested)
		}
		_ = w.Write(name+".npy", reflect.NewAt(nested, reflect.ValueOf(array.Floats).UnsafePointer()).Interface())
	}
	_ = w.Close()
	return first.Bytes()
}
