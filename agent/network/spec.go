package network

import (
	"maps"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// Limits on a network's size, far above what a game needs.
const (
	maxWidth      = 4096
	maxHidden     = 16
	maxParameters = 1 << 24
)

// A Spec is the shape of a network. The output is always one linear value.
type Spec struct {
	Inputs      int
	Hidden      []int    // the width of each hidden layer
	Activations []string // one for each hidden layer: relu, leaky_relu or tanh
	// Expression, unless empty, names a registered [Expression], which takes the place of the hidden layers.
	Expression string
}

// Validate reports whether a network of this shape can be built.
func (s Spec) Validate() error {
	if s.Inputs < 1 || s.Inputs > maxWidth {
		return fault.Input("a network takes 1 to %d inputs, not %d", maxWidth, s.Inputs)
	}
	if s.Expression != "" {
		if len(s.Hidden)+len(s.Activations) > 0 {
			return fault.Input("the network %q brings its own layers; leave out the hidden ones", s.Expression)
		}
		_, err := bodyOf(s.Expression, s.Inputs)
		return err
	}
	if len(s.Hidden) > maxHidden {
		return fault.Input("%d hidden layers are too many; use at most %d", len(s.Hidden), maxHidden)
	}
	if len(s.Activations) != len(s.Hidden) {
		return fault.Input("%d activations for %d hidden layers; give one for each", len(s.Activations), len(s.Hidden))
	}
	for i, width := range s.Hidden {
		if width < 1 || width > maxWidth {
			return fault.Input("hidden layer %d has width %d; use 1 to %d", i+1, width, maxWidth)
		}
		if _, err := lookUp("activation", s.Activations[i], activations); err != nil {
			return err
		}
	}
	if n := s.parameters(); n > maxParameters {
		return fault.Input("the network would have %d weights, over the limit of %d; use narrower or fewer layers", n, maxParameters)
	}
	return nil
}

// widths lists the inputs, the hidden widths and the one output.
func (s Spec) widths() []int {
	return slices.Concat([]int{s.Inputs}, s.Hidden, []int{1})
}

func (s Spec) parameters() int {
	n, widths := 0, s.widths()
	for i, out := range widths[1:] {
		n += (widths[i] + 1) * out
	}
	return n
}

func (s Spec) clone() Spec {
	return Spec{s.Inputs, slices.Clone(s.Hidden), slices.Clone(s.Activations), s.Expression}
}

func (s Spec) equal(t Spec) bool {
	return s.Inputs == t.Inputs && s.Expression == t.Expression && slices.Equal(s.Hidden, t.Hidden) && slices.Equal(s.Activations, t.Activations)
}

// lookUp returns the option that the user named.
func lookUp[T any](kind, name string, options map[string]T) (T, error) {
	option, ok := options[name]
	if !ok {
		return option, fault.Input("unknown %s %q; use one of %s", kind, name, strings.Join(slices.Sorted(maps.Keys(options)), ", "))
	}
	return option, nil
}
