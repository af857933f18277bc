package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/interrupt"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/sim"
)

type trainCommand struct {
	sources trainSources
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
	flags.StringVar(&t.sources.file, "config", "", "read settings from this TOML `file`")
	flags.StringVar(&t.options.Dir, "run", "", "the run's `folder` (default: a new one under logs)")
	flags.StringVarP(&t.options.Out, "out", "o", "", "also copy the best model to this .npz `file`")
	flags.StringVar(&t.resume, "resume", "", "continue the run in this `folder`")
	flags.BoolVar(&t.options.Force, "force", false, "replace what --run and --out already hold")
	flags.BoolVar(&t.asJSON, "json", false, "print the result as one JSON object")
	t.sources.flags = settings.Bind(flags, defaultTrainSettings(env.DefaultConfig()))
	return cmd
}

func (t *trainCommand) run(cmd *cobra.Command) error {
	options := t.options
	if options.Out != "" && !strings.EqualFold(filepath.Ext(options.Out), ".npz") {
		return fault.Input("a model is an .npz file, and %q is not; end --out with .npz", options.Out)
	}
	plan, train := t.sources.newRun, trainer.Train
	if cmd.Flags().Changed("resume") {
		if t.resume == "" || options.Dir != "" && filepath.Clean(options.Dir) != filepath.Clean(t.resume) {
			return fault.Input("--resume takes the run's folder; give it there, and leave out --run")
		}
		options.Dir, train = t.resume, trainer.Resume
		plan = func() (trainPlan, error) { return t.sources.resumedRun(t.resume) }
	}
	p, err := plan()
	if err != nil {
		return err
	}
	task, err := p.task()
	if err != nil {
		return err
	}
	for _, note := range p.game.Notes() {
		fmt.Fprintln(cmd.ErrOrStderr(), "note:", note)
	}

	// The replay memory is most of the heap and is never garbage, so Go's
	// habit of letting the heap double would waste as much again.
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(30))
	}
	options.From, options.Label, options.Progress = p.from, p.Task.Game.Rules, cmd.ErrOrStderr()
	if err := p.checkTowersStand(cmd.Context()); err != nil && cmd.Context().Err() == nil {
		return err
	}
	result, err := train(cmd.Context(), interruptible(cmd.Context(), task), p.Run, options)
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

// selectionOpponent is whom a two-player model must beat to be the best.
const selectionOpponent = "loosest"

// task describes Jenga to the trainer.
func (p trainPlan) task() (trainer.Task, error) {
	gameSettings, err := json.Marshal(p.game)
	if err != nil {
		return trainer.Task{}, err
	}
	opponent, err := players.Open(selectionOpponent)
	if err != nil {
		return trainer.Task{}, err
	}
	dealTraining, err := p.Task.Practice.dealer(p.game)
	if err != nil {
		return trainer.Task{}, err
	}
	purposes := map[trainer.Purpose]env.Purpose{trainer.Training: env.Training, trainer.Selection: env.Selection}
	seed := func(purpose trainer.Purpose, index int) env.Seed {
		return env.Seed{Purpose: purposes[purpose], Base: p.Run.Seed, Index: uint64(index)}
	}
	return trainer.Task{
		NewGame: func(purpose trainer.Purpose, index int) (agent.Game, error) {
			if purpose == trainer.Training {
				return dealTraining(seed(purpose, index))
			}
			return p.game.NewGame(seed(purpose, index))
		},
		Opponent: func(game agent.Game, index int) (func() (int, error), error) {
			g, rng := game.(*env.Game), seed(trainer.Selection, index).PlayerRand(0)
			player, err := opponent.New(g.Observation().Rules)
			return func() (int, error) {
				choice, err := player.Choose(g.Observation(), g.Moves(), rng)
				return choice.Candidate, err
			}, err
		},
		Features:   p.game.FeatureNames(),
		FeatureSet: p.game.FeatureSet(),
		Players:    p.game.Players(),
		Mishap:     sim.ErrUnconverged,
		Misdeal:    env.ErrFallen,
		Game:       gameSettings,
		Settings:   p.Task,
	}, nil
}

// interruptible returns a task that does not wait for a tower once ctx has ended.
func interruptible(ctx context.Context, task trainer.Task) trainer.Task {
	deal := task.NewGame
	task.NewGame = func(purpose trainer.Purpose, index int) (agent.Game, error) {
		return interrupt.Await(ctx, func() (agent.Game, error) { return deal(purpose, index) })
	}
	return task
}

// checkTowersStand refuses a run that would have no tower to train on, or none to select by.
func (p trainPlan) checkTowersStand(ctx context.Context) error {
	const tries = 8
	anyStands := func(game *env.Env, purpose env.Purpose, games int) (err error) {
		for _, seed := range evaluate.Seeds(purpose, p.Run.Seed, games) {
			if _, err = interrupt.Await(ctx, func() (*env.Game, error) { return game.NewGame(seed) }); !errors.Is(err, env.ErrFallen) {
				return ctx.Err()
			}
		}
		return fault.Input("at %d layers, %w", game.Config().Layers, env.ErrFallen)
	}
	heights, err := p.Task.Practice.heights(p.game)
	if err != nil {
		return err
	}
	if err := anyStands(p.game, env.Selection, max(1, min(tries, p.Run.SelectGames))); err != nil {
		return err
	}
	return anyStands(heights[0], env.Training, tries)
}

func printTrained(w io.Writer, r trainer.Result, p trainPlan) {
	fmt.Fprintf(w, "Trained on %d episodes (%d moves) in %.0f s.\n", r.Episodes, r.Moves, r.Seconds)
	standing := fmt.Sprintf("scored %.1f", r.BestScore)
	if p.game.Players() == 2 {
		standing = fmt.Sprintf("won %.0f %% against %s", 100*r.BestScore, selectionOpponent)
	}
	fmt.Fprintf(w, "The best model, from episode %d, %s on the %d towers that chose it.\n", r.BestEpisode, standing, p.Run.SelectGames)
	if r.FailedGames > 0 {
		fmt.Fprintf(w, "The physics could not finish %d of the games.\n", r.FailedGames)
	}
	printNextCommands(w, r, p)
}

func printNextCommands(w io.Writer, r trainer.Result, p trainPlan) {
	fmt.Fprintf(w, "\n  jenga play %s\n", shellPath(r.Model))
	if p.Run.Agent != model.Tabular { // which has no weights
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
