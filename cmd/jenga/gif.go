package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/commentary"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/film"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// checkGIFPath refuses a name for --gif that could cost the user another file.
func checkGIFPath(path string) error {
	if path != "" && !strings.EqualFold(filepath.Ext(path), ".gif") {
		return fault.Input("--gif writes a GIF, and %q is not named as one; end it with .gif", path)
	}
	return checkPlayOutput(path)
}

// saveGIF films a game.
func saveGIF(cmd *cobra.Command, path string, r *env.Record) error {
	script, err := commentary.Script(r)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		note, err := film.Write(cmd.Context(), w, script)
		if note != "" {
			fmt.Fprintln(cmd.ErrOrStderr(), "note:", note)
		}
		return err
	})
}
