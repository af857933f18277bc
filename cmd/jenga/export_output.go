package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// modelOutput is where export and import put a model.
type modelOutput struct {
	path          string
	force, asJSON bool
}

func (o *modelOutput) addFlags(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVarP(&o.path, "out", "o", "", usage)
	cmd.Flags().BoolVar(&o.force, "force", false, "overwrite the output if it exists")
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
	_, err := fmt.Fprintln(stdout, "wrote", towertext.Plain(o.path))
	return err
}
