package main

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/models"
)

func newImportCommand() *cobra.Command {
	var out modelOutput
	var like string
	cmd := &cobra.Command{
		Use:   "import F.npz -o MODEL.npz",
		Short: "Make a model from weights trained or edited in Python",
		Long: `Make a model from weights that were trained or edited in Python.

F.npz comes from numpy's savez or savez_compressed. Its arrays are float32 or
float64, and are named as jenga export names them. The value network has
value.0.weight of shape [out, in], value.0.bias, value.2.weight and so on. The
networks collapse and collapse_reward follow the same pattern. A model with a
single network has no prefix: 0.weight, 0.bias, 2.weight and so on.

An exported file also has the array meta, which names the features, the activation
functions and the game. If your file lacks it, give --like.`,
		Example: "  jenga import edited.npz -o mine.npz\n  jenga import state_dict.npz --like zero -o mine.npz",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !strings.EqualFold(filepath.Ext(out.path), ".npz") {
				return fault.Input("a model is an .npz file, and %q is not; end the name with .npz", out.path)
			}
			m, err := importWeights(args[0], like)
			if err != nil {
				return err
			}
			if err := checkFeatures(args[0], m.Meta); err != nil {
				return err
			}
			return out.write(cmd.OutOrStdout(), m, (*model.Model).Save)
		},
	}
	out.addFlags(cmd, "the model `file` to write")
	cmd.Flags().StringVar(&like, "like", "", "if the file has no meta array, copy that of this `model`")
	return cmd
}

func importWeights(path, like string) (*model.Model, error) {
	if like == "" {
		return model.Load(path)
	}
	pattern, err := models.Load(like)
	if err != nil {
		return nil, err
	}
	return model.Import(path, pattern.Meta)
}

// checkFeatures refuses inputs that are not those of the feature set which the
// model names. A set that is not Jenga's may belong to another game.
func checkFeatures(path string, meta model.Meta) (refusal error) {
	var game env.Config
	_ = json.Unmarshal(meta.Game, &game) // only to name the likeliest form of a set that has two
	for _, rules := range []env.Rules{env.Rules(cmp.Or(game.Rules, string(env.Zero))), env.Zero, env.Solo} {
		encoder, err := env.NewEncoder(meta.FeatureSet, rules)
		if err != nil {
			continue
		}
		switch names := encoder.Names(); {
		case slices.Equal(names, meta.Features):
			return nil
		case len(names) != len(meta.Features):
			err = fault.Input("%s takes %d inputs, but the feature set %s has %d; give each first layer a column for each feature", path, len(meta.Features), meta.FeatureSet, len(names))
		default:
			err = fault.Input("%s names other features than those of %s; keep the meta that 'jenga export' wrote", path, meta.FeatureSet)
		}
		refusal = cmp.Or(refusal, err)
	}
	return refusal
}
