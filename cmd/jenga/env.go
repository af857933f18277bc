package main

import (
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/envproto"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
)

type envCommand struct {
	game          *gameFlags
	like, against string
	compared      []string
	workers       int
}

// againstSelf gives the client both seats.
const againstSelf = "self"

func newEnvCommand() *cobra.Command {
	var c envCommand
	cmd := &cobra.Command{
		Use:   "env",
		Short: "Run the game as an environment for another program",
		Long: `Run a vectorised environment, which another program steps over standard input and
output. The Python package in python/ wraps it as a Gymnasium environment.

Each request is a line of JSON. Each reply is a line of JSON followed by binary
arrays. docs/env-protocol.md describes both.

` + playersHelp,
		Example: `  jenga env < /dev/null
  echo '[{"towers": "evaluation", "tower": 7}]' | jenga env --layers 6 > replies.bin
  jenga env --rules classic --against careful`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			server, err := c.server(cmd)
			if err != nil {
				return err
			}
			return server.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	flags := cmd.Flags()
	c.game = &gameFlags{config: bindSettings(flags, env.DefaultConfig())} // each deal has its own seed
	flags.StringVar(&c.like, "like", "", "use the game settings and the features of this `model`, except where a flag is given")
	flags.StringVar(&c.against, "against", recipe.Opponent, "opponent under the classic rules: a `PLAYER`, or self if your program makes both sides' moves; with fast pulls, bold replaces the default")
	flags.StringArrayVar(&c.compared, "compare", nil, "a `PLAYER` that your program can ask to be compared with; the flag may be repeated")
	flags.IntVar(&c.workers, "workers", runtime.GOMAXPROCS(0), "number of games stepped in parallel; the replies do not depend on it")
	return cmd
}

func (c *envCommand) server(cmd *cobra.Command) (s envproto.Server, err error) {
	if err := settings.Within("workers", c.workers, 1, 1024); err != nil {
		return s, err
	}
	var names []string
	if c.like != "" {
		names = append(names, c.like)
	}
	firstCompared := len(names)
	if names = append(names, c.compared...); c.against != againstSelf {
		names = append(names, c.against)
	}
	e, kinds, err := c.game.open(cmd, names...)
	if err == nil && c.like != "" {
		e, err = c.withFeaturesOf(kinds[0], e)
	}
	switch {
	case err != nil:
		return s, err
	case e.Players() == 1 && cmd.Flags().Changed("against"):
		return s, fault.Input("--against needs two players, and the %s rules have one; leave it out, or add --rules classic", e.Config().Rules)
	case e.Players() == 2 && c.against != againstSelf:
		opponent, err := opponentIn(e, cmd, kinds[len(kinds)-1])
		if err != nil {
			return s, err
		}
		s.Opponent = &opponent
	}
	if len(c.compared) > 0 {
		s.Compare = comparer{e, kinds[firstCompared:][:len(c.compared)], c.workers}.compare
	}
	s.Env, s.Workers, s.CheckRecordPath = e, c.workers, checkRecordPath
	return s, nil
}

func (c *envCommand) withFeaturesOf(like players.Kind, e *env.Env) (*env.Env, error) {
	if like.Model == nil {
		return nil, fault.Input("%s is a baseline and has no game of its own; give --like a model", like.Name)
	}
	config := e.Config()
	config.Features, config.DropFeatures, _ = strings.Cut(like.Model.Meta.FeatureSet, " without ")
	return e.With(c.game.config.Overlay(config))
}
