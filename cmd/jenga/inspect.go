package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/inspect"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/settings"
)

type inspectCommand struct {
	game           *gameFlags
	games, workers int
	against        string
	json           bool
}

func newInspectCommand() *cobra.Command {
	var c inspectCommand
	cmd := &cobra.Command{
		Use:   "inspect MODEL",
		Short: "Describe a model, and measure which features it relies on",
		Long: `Describe a model, and measure the importance of its features. Each group of
features is held at its mean in turn, and the model plays the same test towers
again, without retraining. The drop in its score, or in its win rate under the
classic rules, comes with a 95 % confidence interval.

MODEL is a model file, a run folder or the name of a shipped model. The game
settings default to those it was trained with, except that the faster statics
engine replaces rigid.`,
		Example: `  jenga inspect zero
  jenga inspect logs/first --games 1000
  jenga inspect classic --games 0 --json`,
		Args: cobra.ExactArgs(1),
		RunE: c.run,
	}
	c.game = addGameFlags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&c.games, "games", 0, "number of games for each group of features, or 0 to only describe the model (default 100, or fewer if the games are long)")
	flags.IntVar(&c.workers, "workers", runtime.GOMAXPROCS(0), "number of games played in parallel; the results do not depend on it")
	flags.StringVar(&c.against, "against", recipe.Opponent, "opponent under the classic rules; with fast pulls, bold replaces the default")
	flags.BoolVar(&c.json, "json", false, "print the result as one JSON object")
	return cmd
}

func (c *inspectCommand) run(cmd *cobra.Command, args []string) error {
	kind, err := players.Open(args[0])
	if err := cmp.Or(err, settings.Within("games", c.games, 0, maxEvalGames), settings.Within("workers", c.workers, 1, 1024)); err != nil {
		return err
	}
	report, err := inspect.Describe(kind)
	switch {
	case err != nil:
		return err
	case searches(kind):
		return fault.Input("inspect looks at the model alone; leave out +search")
	case c.game.config.Given("features"):
		return fault.Input("a model keeps the features that it was trained on; give --features to jenga train")
	}
	if !cmd.Flags().Changed("games") {
		c.games = inspect.UsualGames
	}
	if why := inspect.Unplayable(kind); why != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "note: importance is not measured:", towertext.Plain(why.Error()))
	} else if c.games != 0 {
		if report.Trial, report.Importance, err = c.measure(cmd, args[0]); err != nil {
			return err
		}
	} else {
		cmd.Flags().Visit(func(f *pflag.Flag) {
			if f.Name != "games" && f.Name != "json" {
				printNotes(cmd, f.Name+" has no effect with --games 0")
			}
		})
	}
	if c.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	}
	return report.Write(cmd.OutOrStdout())
}

func (c *inspectCommand) measure(cmd *cobra.Command, name string) (*inspect.Trial, []inspect.Importance, error) {
	e, kinds, err := c.game.open(cmd, name, c.against)
	if err != nil {
		return nil, nil, err
	}
	if e.Players() == 1 && cmd.Flags().Changed("against") {
		return nil, nil, fault.Input("--against needs two players, and the %s rules have one; leave it out", e.Config().Rules)
	}
	if config := e.Config(); config.Physics == physics.Rigid && !c.game.config.Given("physics") {
		config.Physics = physics.Statics // rigid would take many minutes
		if e, err = e.With(config); err != nil {
			return nil, nil, err
		}
		printNotes(cmd, unusedNotes(func(name string) bool { return name == "static-friction" && c.game.config.Given(name) }, config)...)
	}
	opponent, err := opponentIn(e, cmd, kinds[1])
	if err != nil {
		return nil, nil, err
	}
	stop := func() {}
	defer func() { stop() }()
	start := func(games int) (played func()) {
		played, stop = countGames(cmd, games)
		return played
	}
	return inspect.Ablation{Env: e, Model: kinds[0], Opponent: opponent, Seed: c.game.seed, Games: c.games, Workers: c.workers, Progress: start}.Run(cmd.Context())
}
