package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
)

type serveCommand struct {
	options web.Options
	listen  string
	seed    uint64
	json    bool
}

func newServeCommand() *cobra.Command {
	c := serveCommand{options: web.DefaultOptions()}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Play in 3-D in the browser, watch the agent, and follow training",
		Long: `Serve the browser game from this binary and print its address. The rules are
chosen in its menu, and the physics is always rigid.

Only this computer can connect, unless --listen says otherwise. Whoever can
connect can play, and can see the runs and models in the two folders.`,
		Example: `  jenga serve
  jenga serve --listen 0.0.0.0:5454   # for phones and friends on your network
  jenga serve --blocks mine.csv --seed 7`,
		Args: cobra.NoArgs,
		RunE: c.run,
	}
	flags, o := cmd.Flags(), &c.options
	flags.StringVar(&c.listen, "listen", "127.0.0.1:5454", "`HOST:PORT` to listen on; port 0 takes any that is free")
	flags.StringSliceVar(&o.Hosts, "allow-host", nil, "another host `name` to answer to, such as that of a proxy")
	flags.StringVar(&o.ModelsDir, "models", o.ModelsDir, "`folder` of models to offer, besides the shipped ones")
	flags.StringVar(&o.LogsDir, "logs", o.LogsDir, "`folder` of training runs to show")
	flags.Uint64Var(&c.seed, "seed", 0, "seed of every match's towers (default: a random one for each)")
	flags.BoolVar(&c.json, "json", false, "print the address as one JSON object")

	// The menu chooses the rules, and a game in real time has no use for the rest of these.
	game := pflag.NewFlagSet("game", pflag.ContinueOnError)
	o.Adjust = bindSettings(game, env.DefaultConfig()).Overlay
	game.VisitAll(func(f *pflag.Flag) {
		if !slices.Contains([]string{"rules", "physics", "features", "drop-features", "aim-error", "speed-spread"}, f.Name) {
			flags.AddFlag(f)
		}
	})
	return cmd
}

func (c *serveCommand) run(cmd *cobra.Command, _ []string) error {
	if cmd.Flags().Changed("seed") {
		c.options.Seed = func() uint64 { return c.seed }
	}
	server, err := web.New(c.listen, c.options)
	if err != nil {
		return err
	}
	fullest := c.options.Adjust(env.DefaultConfig()) // the menu's game on which most settings have an effect
	fullest.Rules, fullest.Physics = string(env.Solo), physics.Rigid
	printNotes(cmd, append(server.Notes(), unusedNotes(cmd.Flags().Changed, fullest)...)...)
	if err := c.announce(cmd.OutOrStdout(), server.URL(), server.NetworkURL()); err != nil {
		return err
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "Press Ctrl-C to stop.")
	return server.Serve(cmd.Context())
}

func (c *serveCommand) announce(w io.Writer, url, networkURL string) error {
	if c.json {
		return json.NewEncoder(w).Encode(map[string]string{"url": url, "network_url": networkURL})
	}
	fmt.Fprintln(w, "Play at", url)
	if networkURL != "" && networkURL != url {
		fmt.Fprintln(w, "or, from your network, at", networkURL)
	}
	return nil
}
