package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/advice"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/interrupt"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/textfile"
)

type adviseCommand struct {
	game           *gameFlags
	player         string
	moves, samples int
	json           bool
}

const maxTowerBytes = 1 << 20

// toldByTheTower are the game's flags that a tower file makes idle.
var toldByTheTower = []string{"layers", "tower-seed", "features", "static-friction"}

func newAdviseCommand() *cobra.Command {
	var c adviseCommand
	cmd := &cobra.Command{
		Use:   "advise TOWER",
		Short: "Say which block to take from a real tower",
		Long: `Say which blocks to take from a real tower, and how likely each is to bring it down.

TOWER is a file, or - for standard input. Type a line a layer, top first, with
X for a block, L for one that felt loose, T for a tight one, and a dot for a gap:

  XXX
  XXX
  TLT
  .XT

Or give CSV or JSON with a row a block: layer (0 is the bottom) and slot (0 to 2),
and any of feel, force_n, x_mm, y_mm, yaw_deg, thickness_mm, mass_g and friction.`,
		Example: `  jenga advise examples/tower.txt
  jenga advise examples/tower.csv --json
  jenga advise - --rules classic`,
		Args: cobra.ExactArgs(1),
		RunE: c.run,
	}
	c.game = addGameFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&c.player, "player", "", "the model file or shipped model that advises (default: the shipped model of the rules)")
	flags.IntVar(&c.moves, "moves", 3, "how many moves to list")
	flags.IntVar(&c.samples, "samples", 100, "towers on which each listed move is tried")
	flags.BoolVar(&c.json, "json", false, "print the advice as one JSON object")
	for _, name := range toldByTheTower {
		flags.Lookup(name).Hidden = true
	}
	return cmd
}

func (c *adviseCommand) run(cmd *cobra.Command, args []string) error {
	asked := c.game.config.Overlay(env.DefaultConfig())
	if err := asked.Validate(); err != nil {
		return err
	}
	for _, name := range toldByTheTower {
		if cmd.Flags().Changed(name) {
			return fault.Input("--%s has no effect on advice for a given tower; leave it out", name)
		}
	}
	tower, err := readTower(cmd, args[0])
	if err != nil {
		return err
	}
	// Blocks are drawn one by one, so a measured set need only fill the least tower.
	if err := cmd.Flags().Set("layers", "3"); err != nil {
		return err
	}
	e, kinds, err := c.game.open(cmd, cmp.Or(c.player, asked.Rules))
	if err != nil {
		return err
	}
	if o := tower.Observation(env.Rules(e.Config().Rules)); !o.Rules.Places() && o.Board[len(o.Board)-1] != env.Full {
		fmt.Fprintln(cmd.ErrOrStderr(), "note: the top layer is unfinished; if you put blocks back on top, pass --rules classic or solo")
	}
	if name := e.Config().Physics; name != physics.Statics {
		fmt.Fprintln(cmd.ErrOrStderr(), map[string]string{
			physics.Ideal: "note: ideal physics has no friction, so these chances are not a real tower's",
			physics.Rigid: "note: moves are tried with statics physics, since rigid is too slow for so many",
		}[name])
	}
	answer, err := advice.Ask(cmd.Context(), advice.Question{Tower: tower, Env: e, Model: kinds[0], Moves: c.moves, Samples: c.samples, Seed: c.game.seed})
	if err != nil {
		return err
	}
	if c.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(answer)
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), answer)
	return err
}

// readTower reads a tower file, or standard input, and prints its notes.
func readTower(cmd *cobra.Command, path string) (tower env.Description, err error) {
	var text []byte
	if path == "-" {
		path = "standard input"
		text, err = readTyped(cmd)
	} else {
		text, err = textfile.Read(path, maxTowerBytes)
	}
	if err != nil {
		return tower, err
	}
	if tower, err = env.ParseDescription(text); err != nil {
		return tower, fmt.Errorf("%s: %w", path, err)
	}
	for _, note := range tower.Notes {
		fmt.Fprintln(cmd.ErrOrStderr(), towertext.Plain("note: "+path+": "+note))
	}
	return tower, nil
}

func readTyped(cmd *cobra.Command) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(interrupt.Reader(cmd.Context(), cmd.InOrStdin()), maxTowerBytes+1))
	if len(text) > maxTowerBytes {
		return nil, fault.Input("standard input is larger than %d KB; check that it is a tower", maxTowerBytes>>10)
	}
	return text, err
}
