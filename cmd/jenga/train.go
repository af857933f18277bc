package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/curves"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/progress"
	"github.com/jenga-alpha/jenga/internal/runfolder"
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
		Long: `Train an agent by deep Q-learning (DQN). The network values each legal move, and
the agent plays the best. The run's models, metrics and learning curve go into a
new folder under logs/. Ctrl-C saves the run, and --resume continues it.

The defaults suit every game. Each setting below can also be a key in the TOML
file of --config. A flag overrides the file, the file overrides the model of
--from, and that overrides the preset. docs/training.md explains the method.`,
		Example: `  jenga train --preset flick
  jenga train --rules classic --physics ideal --layers 6 --out classic.npz
  jenga train --config logs/first/config.toml --seed 2
  jenga train --resume logs/first --episodes 20000`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return t.run(cmd) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&t.file, "config", "", "read settings from this TOML `file`")
	flags.StringVar(&t.options.Dir, "run", "", "write the run to this `folder` (default: a new one under logs)")
	flags.StringVarP(&t.options.Out, "out", "o", "", "also copy the best model to this .npz `file`")
	flags.StringVar(&t.resume, "resume", "", "continue the run in this `folder`")
	flags.BoolVar(&t.options.Force, "force", false, "overwrite an existing run in --run, or an existing --out file")
	flags.BoolVar(&t.asJSON, "json", false, "print the result as one JSON object")
	defaults, _ := recipe.New() // it reads no file
	t.flags = bindSettings(flags, defaults)
	flags.Lookup("preset").Usage += ": " + strings.Join(recipe.Presets(), ", ")
	groupHelp(cmd, "preset", "rules", "layers", "pull-speed", "episodes", "hidden", "learning-rate", "seed", "config", "run", "resume", "out")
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
	printNotes(cmd, append(p.Notes, unusedNotes(t.typed(p), p)...)...)

	// The replay memory is most of the heap and is never garbage, so Go's
	// habit of letting the heap double would waste as much again.
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(30))
	}
	ctx, notes := cmd.Context(), progress.Plain(cmd.ErrOrStderr())
	options.Progress, options.Tests = notes, true
	var report trainReport
	if report.Result, err = train(p, ctx, options); err == nil {
		if report.Evaluation, err = evaluateBest(ctx, p, report.Result, notes); err != nil && ctx.Err() == nil {
			fmt.Fprintln(notes, "warning: the model is saved, but could not be evaluated:", towertext.Plain(err.Error()))
			err = nil
		}
	}
	if report.Run != "" && (err == nil || ctx.Err() != nil || errors.Is(err, agent.ErrDiverged)) { // and not on a full disk
		report.drawCurves(p, notes)
	}
	if err != nil {
		if ctx.Err() != nil && report.Run != "" {
			fmt.Fprintf(notes, "continue with: jenga train --resume %s\n", shellPath(report.Run))
		}
		return err
	}
	if v := report.Evaluation; v != nil && v.farBelowBaseline() {
		defer fmt.Fprintf(notes, "warning: the model is far below %s. The likely cause: %s.\n", v.Baseline, p.LikelyCause(report.Result))
	}
	if t.asJSON {
		report.printNext(notes, p)
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	}
	report.print(cmd.OutOrStdout(), p)
	return nil
}

// drawCurves only warns if it fails: the run is worth more than its picture.
func (t *trainReport) drawCurves(r recipe.Recipe, notes io.Writer) {
	o := curves.Options{Game: "Jenga", Subtitle: towertext.DescribeGame(r.Game), Players: env.Rules(r.Game.Rules).Players()}
	if r.Trainer.Agent == model.Evolve {
		o.Training = "its generation"
	}
	if t.Evaluation != nil {
		o.Caption = t.Evaluation.caption(r.Game)
	}
	var err error
	if t.Curves, err = curves.Draw(t.Run, o); err != nil && !errors.Is(err, curves.ErrUntested) {
		fmt.Fprintln(notes, "warning: the learning curve was not drawn:", towertext.Plain(err.Error()))
	}
}

// typed reports which of a recipe's settings the user chose. A run's config lists
// them all, so its keys do not count, nor do the defaults in a copy of it.
func (t *trainCommand) typed(r recipe.Recipe) func(setting string) bool {
	_, noMetrics := os.Stat(filepath.Join(filepath.Dir(t.file), runfolder.Metrics))
	ofRun := filepath.Base(t.file) == runfolder.Config && noMetrics == nil
	if info, err := os.Stat(t.file); err != nil || !info.Mode().IsRegular() || ofRun { // a pipe cannot be read again
		return t.flags.Given
	}
	file, _ := settings.Read[recipe.Recipe](t.file) // the recipe came from it
	isCopy := file.Version() > 0 && file.Given("checkpoint-every")
	bare, _ := settings.FileOf[recipe.Recipe](map[string]any{settings.VersionKey: file.Version()})
	usual, _ := recipe.FromFile(bare, nil, func(usual *recipe.Recipe) {
		usual.Preset, usual.Trainer.Agent = r.Preset, r.Trainer.Agent
		usual.Game.Rules, usual.Game.Physics, usual.Game.PullSpeed = r.Game.Rules, r.Game.Physics, r.Game.PullSpeed
	})
	changes := settings.Diff(usual, r)
	return func(name string) bool {
		changed := slices.ContainsFunc(changes, func(d settings.Difference) bool { return d.Name == name })
		return t.flags.Given(name) || file.Given(name) && (changed || !isCopy)
	}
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
	r, err := recipe.Saved(t.resume, recipe.Stated(file), flags)
	r.Notes = append(r.Notes, file.RetiredNotes()...)
	return r, err
}
