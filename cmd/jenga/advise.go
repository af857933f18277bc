package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/advice"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/interrupt"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/textfile"
	"github.com/jenga-alpha/jenga/sim"
)

type adviseCommand struct {
	game           *gameFlags
	player         string
	moves, samples int
	json           bool

	lastHeightNote string
}

const maxTowerBytes = 1 << 20

// flagsSetByTower are the game's flags that have no effect on a tower from a file.
var flagsSetByTower = []string{"layers", "tower-seed", "features", "static-friction"}

func newAdviseCommand() *cobra.Command {
	var c adviseCommand
	cmd := &cobra.Command{
		Use:   "advise TOWER",
		Short: "Say which block to take from a real tower",
		Long: `Say which blocks to take from a real tower, and how likely each is to bring it
down. The chances come from trying each move on simulated towers that fit your
description.

TOWER is a file, or - for standard input. Type one line for each layer, top first.
Write X for a block and a dot for a gap. If you have tested a block, write L for a
loose one, which slides at a light push, or T for a tight one:

  XXX
  XXX
  TLT
  .XT

You can also give CSV or JSON with one row for each block. It needs the columns
layer (0 is the bottom) and slot (0 to 2, from the left), and may have feel,
force_n, x_mm, y_mm, yaw_deg, thickness_mm, mass_g and friction. docs/advise.md
explains them. On standard input, each JSON tower is answered as it arrives.`,
		Example: `  jenga advise examples/tower.txt
  jenga advise examples/tower.csv --json
  jenga advise - --rules classic`,
		Args: cobra.ExactArgs(1),
		RunE: c.run,
	}
	c.game = addGameFlags(cmd)
	c.game.heightGiven = true
	flags := cmd.Flags()
	flags.StringVar(&c.player, "player", "", "model that advises: a file, a run folder or a shipped model (default: the shipped model that best fits the game settings)")
	flags.IntVar(&c.moves, "moves", 3, "number of moves to list")
	flags.IntVar(&c.samples, "samples", 100, "number of simulated towers on which each listed move is tried")
	flags.BoolVar(&c.json, "json", false, "print one JSON object for each tower")
	for _, name := range flagsSetByTower {
		flags.Lookup(name).Hidden = true
	}
	return cmd
}

func (c *adviseCommand) run(cmd *cobra.Command, args []string) error {
	asked := c.game.config.Overlay(env.DefaultConfig())
	if err := asked.Validate(); err != nil {
		return err
	}
	for _, name := range flagsSetByTower {
		if cmd.Flags().Changed(name) {
			return fault.Input("--%s has no effect on advice for a given tower; leave it out", name)
		}
	}
	// Blocks are drawn one by one, so a measured set need only fill the least tower.
	if err := cmd.Flags().Set("layers", "3"); err != nil {
		return err
	}
	e, kinds, err := c.game.open(cmd, cmp.Or(c.player, shippedFor(asked)))
	if err != nil {
		return err
	}
	// Advice is a search. A player that cannot make one is refused before any tower is read.
	if _, err := kinds[0].WithSearch(players.Search{}).New(env.Rules(e.Config().Rules)); err != nil {
		return err
	}
	if name := e.Config().Physics; name != physics.Statics {
		fmt.Fprintln(cmd.ErrOrStderr(), map[string]string{
			physics.Ideal: "note: ideal physics has no friction, so these chances are not a real tower's",
			physics.Rigid: "note: moves are tried with statics physics, since rigid is too slow for so many",
		}[name])
	}
	q := advice.Question{Env: e, Model: kinds[0], Moves: c.moves, Samples: c.samples, Seed: c.game.seed}
	if args[0] == "-" {
		return c.answerAll(cmd, q)
	}
	text, err := textfile.Read(args[0], maxTowerBytes)
	if err != nil {
		return err
	}
	return c.answer(cmd, q, args[0], text)
}

// answerAll answers the towers of standard input. A bad one among JSON towers
// gets a line in place of its answer, and fails the command only at the end.
func (c *adviseCommand) answerAll(cmd *cobra.Command, q advice.Question) error {
	towers := newTowerStream(interrupt.Reader(cmd.Context(), cmd.InOrStdin()))
	var firstRefusal error
	for number := 1; ; number++ {
		text, err := towers.next()
		if errors.Is(err, io.EOF) {
			return firstRefusal
		} else if err != nil {
			return err
		}
		if number > 1 && !c.json {
			fmt.Fprintln(cmd.OutOrStdout())
		}
		if err = c.answer(cmd, q, "standard input", text); !towers.json || err != nil && !fault.IsInput(err) {
			return err
		} else if err == nil {
			continue
		}
		firstRefusal = cmp.Or(firstRefusal, fmt.Errorf("tower %d: %w", number, err))
		if err := c.print(cmd, refusal{err.Error()}); err != nil {
			return err
		}
	}
}

// A refusal is the answer to a bad tower.
type refusal struct {
	Error string `json:"error"`
}

func (r refusal) String() string { return "error: " + towertext.Plain(r.Error) + "\n" }

// answer prints the advice for the text of one tower, and the notes on it.
func (c *adviseCommand) answer(cmd *cobra.Command, q advice.Question, source string, text []byte) (err error) {
	if q.Tower, err = q.Env.ParseDescription(text); err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	for _, note := range q.Tower.Notes {
		fmt.Fprintln(cmd.ErrOrStderr(), towertext.Plain("note: "+source+": "+note))
	}
	o := q.Tower.Observation(env.Rules(q.Env.Config().Rules))
	if !o.Rules.Places() && o.Board[len(o.Board)-1] != env.Full {
		fmt.Fprintln(cmd.ErrOrStderr(), "note: the top layer is unfinished; if you put blocks back on top, pass --rules classic or solo")
	}
	answer, err := advice.Ask(cmd.Context(), q)
	if err != nil {
		return err
	}
	startLayers := len(o.Board)
	if o.Rules.Places() { // the tower has grown, but has kept its blocks
		startLayers = (len(q.Tower.Pieces) + sim.Slots - 1) / sim.Slots
	}
	for _, note := range heightNotes(q.Model, startLayers) {
		if note != c.lastHeightNote { // a robot asks after every move
			printNotes(cmd, note)
		}
		c.lastHeightNote = note
	}
	return c.print(cmd, answer)
}

func (c *adviseCommand) print(cmd *cobra.Command, answer fmt.Stringer) error {
	if c.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(answer)
	}
	_, err := fmt.Fprint(cmd.OutOrStdout(), answer)
	return err
}
