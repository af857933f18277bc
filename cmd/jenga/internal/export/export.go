// Package export writes a model in the formats of other programs.
package export

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/fault"
)

var layerFileName = regexp.MustCompile(`^((value|collapse|collapse_reward)\.)?\d+\.(weight|bias)\.npy$`)

// Folder unpacks the model's archive into a folder.
func Folder(m *model.Model, folder string) error {
	var packed bytes.Buffer
	if err := m.Write(&packed); err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		return err
	}
	var names []string
	for _, file := range archive.File {
		data, err := fs.ReadFile(archive, file.Name)
		if err == nil {
			err = atomicfile.WriteBytes(filepath.Join(folder, file.Name), data)
		}
		if err != nil {
			return err
		}
		names = append(names, file.Name)
	}
	// The layers of a deeper model, or of one of the other format, would read as part of this one.
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if layerFileName.MatchString(entry.Name()) && !slices.Contains(names, entry.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}

// ONNX writes the model's networks, with its meta.
func ONNX(m *model.Model, path string) error {
	if m.Meta.Network != "" {
		return fault.Input("the network %.60q is Go code, which ONNX cannot hold; export its weights as .npz", m.Meta.Network)
	}
	if m.Network == nil || len(m.Extra) > 0 {
		return fault.Input("ONNX holds only a network, and a %q model needs other arrays; export it as .npz", m.Meta.Agent)
	}
	meta, err := json.Marshal(m.Meta)
	if err != nil {
		return err
	}
	return atomicfile.WriteBytes(path, encodeONNX(m.Q(), meta))
}
