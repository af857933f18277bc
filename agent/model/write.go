package model

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/numpy"
)

// Save replaces the file at path with the model, or leaves it untouched.
func (m *Model) Save(path string) error {
	return atomicfile.Write(path, m.Write)
}

// Write writes the model as an .npz archive. Equal models give equal bytes.
// It refuses a model that [Read] would refuse, such as one with NaN weights.
func (m *Model) Write(w io.Writer) error {
	arrays, err := m.arrays()
	if err != nil {
		return fmt.Errorf("the model is unsound: %w", err)
	}
	return numpy.WriteNPZ(w, arrays)
}

func (m *Model) arrays() (map[string]numpy.Array, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	arrays := map[string]numpy.Array{}
	for name, a := range m.Extra {
		arrays[name] = numpy.Array{Shape: a.Shape, Floats: a.Data}
	}
	meta := m.Meta
	if m.Network != nil {
		meta.Network = m.Network.Spec().Expression
	}
	if meta.Version, meta.Activations = 1, []string{}; m.Collapse != nil || meta.Network != "" {
		meta.Version = Version
	}
	if m.Network != nil {
		meta.Activations = append(meta.Activations, m.Network.Spec().Activations...)
		for _, p := range m.parts(m.Collapse != nil, meta.Activations) {
			p.put(arrays)
		}
	}
	text, err := json.Marshal(meta)
	if len(text) > maxMetaBytes {
		return nil, fmt.Errorf("its meta is over the limit of %d MiB", maxMetaBytes>>20)
	}
	arrays[metaName] = numpy.Array{Bytes: text}
	return arrays, err
}
