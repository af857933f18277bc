package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
)

type trainCommand struct {
	file    string
	flags   *settings.Flags[recipe.Recipe]
	options trainer.Options
	resume  string
	asJSON  bool
}

func newTrainCommand() *cobra.Command {
	var t trainCommand
	cmd := &cobra.Command{
		Use:   "train",
		Short: "Train an agent by deep Q-learning",
		Long: `Train an agent by deep Q-learning, in a new folder under logs/.

Every flag from --rules on is also a key of the --config file. Flags win over the
file, and the file over the preset. The defaults shown are those of the zero
rules; docs/training.md has the others. Ctrl-C saves the run for --resume.`,
		Example: `  jenga train
  jenga train --rules classic --physics ideal --layers 6 --out classic.npz
  jenga train --config logs/first/config.toml --seed 2
  jenga train --resume logs/first --episodes 20000`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return t.run(cmd) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&t.file, "config", "", "read settings from this TOML `file`")
	flags.StringVar(&t.options.Dir, "run", "", "the run's `folder` (default: a new one under logs)")
	flags.StringVarP(&t.options.Out, "out", "o", "", "also copy the best model to this .npz `file`")
	flags.StringVar(&t.resume, "resume", "", "continue the run in this `folder`")
	flags.BoolVar(&t.options.Force, "force", false, "replace what --run and --out already hold")
	flags.BoolVar(&t.asJSON, "json", false, "print the result as one JSON object")
	defaults, _ := recipe.New() // it reads no file
	t.flags = bindSettings(flags, defaults)
	flags.Lookup("preset").Usage += ": " + strings.Join(recipe.Presets(), ", ")
	return cmd
}

func (t *trainCommand) run(cmd *cobra.Command) error {
	options := t.options
	if options.Out != "" && !strings.EqualFold(filepath.Ext(options.Out), ".npz") {
		return fault.Input("a model is an .npz file, and %q is not; end --out with .npz", options.Out)
	}
	train := recipe.Recipe.Train
	if cmd.Flags().Changed("resume") {
		if t.resume == "" || options.Dir != "" && filepath.Clean(options.Dir) != filepath.Clean(t.resume) {
			return fault.Input("--resume takes the run's folder; give it there, and leave out --run")
		}
		options.Dir, train = t.resume, recipe.Recipe.Resume
	}
	p, err := t.recipe()
	if err != nil {
		return err
	}
	for _, note := range p.Notes {
		fmt.Fprintln(cmd.ErrOrStderr(), "note:", towertext.Plain(note))
	}

	// The replay memory is most of the heap and is never garbage, so Go's
	// habit of letting the heap double would waste as much again.
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(30))
	}
	options.Progress = cmd.ErrOrStderr()
	result, err := train(p, cmd.Context(), options)
	if err != nil {
		if cmd.Context().Err() != nil && result.Run != "" {
			fmt.Fprintf(cmd.ErrOrStderr(), "continue with: jenga train --resume %s\n", shellPath(result.Run))
		}
		return err
	}
	if t.asJSON {
		printNextCommands(cmd.ErrOrStderr(), result, p)
		return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	}
	printTrained(cmd.OutOrStdout(), result, p)
	return nil
}

func (t *trainCommand) recipe() (recipe.Recipe, error) {
	flags := func(r *recipe.Recipe) { *r = t.flags.Overlay(*r) }
	switch {
	case t.resume == "" && t.file == "":
		return recipe.New(flags)
	case t.resume == "":
		return recipe.Load(t.file, flags)
	case t.file == "":
		return recipe.Saved(t.resume, flags)
	}
	file, err := settings.Read[recipe.Recipe](t.file)
	if err != nil {
		return recipe.Recipe{}, err
	}
	return recipe.Saved(t.resume, func(r *recipe.Recipe) { *r = file.Overlay(*r) }, flags)
}

func printTrained(w io.Writer, r trainer.Result, p recipe.Recipe) {
	fmt.Fprintf(w, "Trained on %d episodes (%d moves) in %.0f s.\n", r.Episodes, r.Moves, r.Seconds)
	standing := fmt.Sprintf("scored %.1f", r.BestScore)
	if env.Rules(p.Game.Rules).Players() == 2 {
		standing = fmt.Sprintf("won %.0f %% against %s", 100*r.BestScore, recipe.Opponent)
	}
	fmt.Fprintf(w, "The best model, from episode %d, %s on the %d towers that chose it.\n", r.BestEpisode, standing, p.Trainer.SelectGames)
	if r.FailedGames > 0 {
		fmt.Fprintf(w, "The physics could not finish %d of the games.\n", r.FailedGames)
	}
	printNextCommands(w, r, p)
}

func printNextCommands(w io.Writer, r trainer.Result, p recipe.Recipe) {
	fmt.Fprintf(w, "\n  jenga play %s\n", shellPath(r.Model))
	if p.Trainer.Agent != model.Tabular { // which has no weights
		fmt.Fprintf(w, "  jenga export %s -o %s\n", shellPath(r.Model), shellPath(filepath.Join(r.Run, "weights.npz")))
	}
}

var plainPath = regexp.MustCompile(`^[\w./:+-]+$`)

// shellPath writes a path so that it can be pasted into a command line.
func shellPath(path string) string {
	if path = filepath.ToSlash(path); strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	switch {
	case plainPath.MatchString(path):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
