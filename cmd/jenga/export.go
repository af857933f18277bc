package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/export"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/models"
)

func newExportCommand() *cobra.Command {
	var out modelOutput
	cmd := &cobra.Command{
		Use:   "export MODEL -o F.npz|DIR/|F.onnx",
		Short: "Write a model's weights for numpy, PyTorch or ONNX",
		Long: `Write a model's weights for numpy, PyTorch or ONNX.

MODEL is a model file, a run folder or the name of a shipped model. The arrays are
named as in a PyTorch state_dict. Input normalisation is folded into the weights,
so the networks take raw features. docs/formats.md has numpy code that computes
each move's Q-value and its chance of a collapse.`,
		Example: "  jenga export zero -o weights.npz\n  jenga export zero -o weights/\n  jenga export zero -o zero.onnx",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var save func(*model.Model, string) error
			switch extension := strings.ToLower(filepath.Ext(out.path)); {
			case extension == ".npz":
				save = (*model.Model).Save
			case extension == ".onnx":
				save = export.ONNX
			case out.path != "" && os.IsPathSeparator(out.path[len(out.path)-1]):
				save = export.Folder
			default:
				return fault.Input("cannot tell the format of %q; end it with .npz, .onnx, or / for a folder of .npy files", out.path)
			}
			m, err := models.Load(args[0])
			if err != nil && slices.Contains(players.Names(), args[0]) {
				return fault.Input("%s is a baseline, which has no weights to export; give a model file or one of %s", args[0], strings.Join(models.Names(), ", "))
			} else if err != nil {
				return err
			}
			if m.Meta.Agent == model.Tabular {
				return fault.Input("%s is a table, which has no weights to export; give a model of --agent dqn or evolve", args[0])
			}
			return out.write(cmd.OutOrStdout(), m, save)
		},
	}
	out.addFlags(cmd, "where to write: an .npz file, an .onnx file, or a folder (end it with /)")
	return cmd
}
