package model

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/numpy"
	"github.com/jenga-alpha/jenga/internal/textfile"
)

const maxMetaBytes = 1 << 20

var errNewer = errors.New("upgrade jenga to use it")

// Load reads a model file.
func Load(path string) (*Model, error) {
	return load(path, nil)
}

// Import reads weights that were saved in Python without the meta array. The
// features, activations and game are taken from like. A file that has its own
// meta is read as [Load] reads it.
func Import(path string, like Meta) (*Model, error) {
	return load(path, &like)
}

// Read reads a model from the bytes of its file.
func Read(data []byte) (*Model, error) {
	m, err := decode(data, nil)
	if err != nil {
		return nil, refusal("the model", err)
	}
	return m, nil
}

func load(path string, like *Meta) (*Model, error) {
	data, tooLarge, err := textfile.ReadBytes(path, numpy.MaxBytes)
	if tooLarge {
		err = fmt.Errorf("it is larger than the limit of %d MiB", numpy.MaxBytes>>20)
	}
	if err != nil {
		return nil, refusal("model "+path, err)
	}
	m, err := decode(data, like)
	if err != nil {
		return nil, refusal("model "+path, err)
	}
	return m, nil
}

// refusal blames the input, and adds a remedy to causes that name none.
func refusal(what string, err error) error {
	if errors.Is(err, errNewer) || fault.IsInput(err) {
		return fault.Input("cannot load %s: %w", what, err)
	}
	return fault.Input("cannot load %s: %w; give an .npz file like those that 'jenga export' writes", what, err)
}

func decode(data []byte, like *Meta) (*Model, error) {
	// The version comes first: a newer format may hold arrays that we cannot read.
	archive, err := numpy.OpenNPZ(data)
	if err != nil {
		return nil, err
	}
	m, found := new(Model), archive.Names()
	switch {
	case archive.Has(metaName):
		m.Meta, err = takeMeta(archive)
	case like != nil:
		m.Meta = *like
		m.Meta.Training, m.Meta.Network = nil, "" // those are about other weights
	default:
		err = fault.Input(`it has no array "meta", only %s; add one with 'jenga import FILE --like PLAYER -o NEW.npz'`, listNames(found))
	}
	if err != nil {
		return nil, err
	}
	switch {
	case m.Meta.Network == "" && (m.Meta.Agent == DQN || m.Meta.Agent == Evolve):
		err = m.takeNetworks(archive)
	case m.Meta.Network != "" && m.CheckNetwork() == nil:
		err = m.takeExpressions(archive)
	}
	if err != nil {
		return nil, err
	}
	for _, name := range archive.Names() {
		a, err := archive.TakeFloats(name)
		if err != nil {
			return nil, err
		}
		if m.Extra == nil {
			m.Extra = map[string]Array{}
		}
		m.Extra[name] = Array{a.Shape, a.Floats}
	}
	return m, m.check()
}

func takeMeta(archive numpy.Archive) (Meta, error) {
	text, err := archive.TakeBytes(metaName)
	if err != nil {
		return Meta{}, err
	}
	if len(text) > maxMetaBytes || !json.Valid(text) {
		return Meta{}, fmt.Errorf("its meta is not JSON of at most %d MiB", maxMetaBytes>>20)
	}
	var meta Meta
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&meta) // fills in what it can, even when a field has changed type
	switch mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); {
	case meta.Version > Version:
		return Meta{}, fmt.Errorf("its format is version %d, and this jenga reads up to %d; %w", meta.Version, Version, errNewer)
	case ok && mismatch.Field != "":
		return Meta{}, fmt.Errorf("%q in its meta has the wrong type", mismatch.Field)
	case err != nil || meta.Version < 1:
		return Meta{}, errors.New("its meta has no format_version")
	}
	return meta, nil
}
