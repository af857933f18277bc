//go:build trace

package statics

import (
	"testing"

	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// TestGenerate is run by go generate. It is a test so that it can reach the
// kernels. To add one, list it as its own twin, generate, and then list the real twin.
func TestGenerate(t *testing.T) {
	var kernels []any
	for _, pair := range twins {
		kernels = append(kernels, pair[0])
	}
	if err := quad.Generate(kernels...); err != nil {
		t.Fatal(err)
	}
}
