package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/onnx"
	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// modelOutput is where export and import put a model.
type modelOutput struct {
	path          string
	force, asJSON bool
}

func (o *modelOutput) addFlags(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVarP(&o.path, "out", "o", "", usage)
	cmd.Flags().BoolVar(&o.force, "force", false, "replace what is already there")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print the result as one JSON object")
	cobra.CheckErr(cmd.MarkFlagRequired("out"))
}

// write saves m unless that would replace something unasked, and reports it.
func (o *modelOutput) write(stdout io.Writer, m *model.Model, save func(*model.Model, string) error) error {
	if _, err := os.Lstat(o.path); err == nil && !o.force {
		if entries, err := os.ReadDir(o.path); err != nil || len(entries) > 0 { // an empty folder is free
			return fault.Input("%s already exists; choose another name or pass --force", o.path)
		}
	}
	if err := os.MkdirAll(filepath.Dir(o.path), 0o777); err != nil {
		return err
	}
	if err := save(m, o.path); err != nil {
		return err
	}
	if o.asJSON {
		return json.NewEncoder(stdout).Encode(map[string]any{"model": o.path})
	}
	_, err := fmt.Fprintln(stdout, "wrote", o.path)
	return err
}

var layerFileName = regexp.MustCompile(`^\d+\.(weight|bias)\.npy$`)

// saveNPYFolder unpacks the model's archive into a folder.
func saveNPYFolder(m *model.Model, folder string) error {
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
	// The last layers of a deeper model would read as part of this one.
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if layerFileName.MatchString(entry.Name()) && !slices.Contains(names, entry.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}

func saveONNX(m *model.Model, path string) error {
	if m.Network == nil || len(m.Extra) > 0 {
		return fault.Input("ONNX holds only a network, and a %q model needs other arrays; export it as .npz", m.Meta.Agent)
	}
	meta, err := json.Marshal(m.Meta)
	if err != nil {
		return err
	}
	return atomicfile.WriteBytes(path, onnx.Encode(m.Network, meta))
}
