package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/cases"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/interrupt"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

func newSimCommand() *cobra.Command {
	var engine string
	var options physics.Options
	cmd := &cobra.Command{
		Use:   "sim CASES.jsonl",
		Short: "Simulate single pulls from a file of cases",
		Long: `Run the physics alone, without rules or players. A case is a tower and one block to
pull out of it. For each case, one line of JSON says what the pull did.

CASES.jsonl holds JSON cases one after another, or in a list. Give - to read them
from standard input. A case lists every block, and looks like this:

  {"id": 1, "layers": 2,
   "pull": {"layer": 0, "slot": 0, "direction": 1, "speed_mm_s": 75},
   "blocks": [
     {"layer": 0, "slot": 0, "thickness_mm": 15, "mass_g": 18, "friction": 0.4},
     ...]}

Layer 0 is the bottom, and its slots are 0 to 2. The direction is 1 or -1, along
the block's length. docs/formats.md lists the fields of the results.`,
		Example: "  jenga sim examples/pulls.jsonl\n  jenga sim examples/pulls.jsonl --physics rigid",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := physics.Check(engine); err != nil {
				return err
			}
			printNotes(cmd, unusedNotes(cmd.Flags().Changed, env.Config{Physics: engine})...)
			name, input := "standard input", cmd.InOrStdin()
			if args[0] != "-" {
				file, err := os.Open(args[0])
				if err != nil {
					return fault.Input("%w; give the path of a file of cases", err)
				}
				defer func() { _ = file.Close() }() // only read
				name, input = args[0], file
			}
			return simulate(cmd, name, input, func(t sim.Tower) (sim.Engine, error) { return options.New(engine, t) })
		},
	}
	cmd.Flags().StringVar(&engine, "physics", physics.Statics, "physics engine (statics is fast, rigid is a full rigid-body simulation, and ideal only checks that each layer keeps its centre or both sides): statics, rigid or ideal")
	cmd.Flags().Float64Var(&options.StaticFriction, "static-friction", 1, "ratio of static to kinetic friction, under rigid physics")
	cmd.Flags().Bool("json", true, "has no effect, since the results are always JSON")
	return cmd
}

// simulate prints each result as it comes. A case that an engine cannot decide
// gets a line with its error, so that results stay in step with the cases.
func simulate(cmd *cobra.Command, name string, input io.Reader, build cases.Builder) error {
	out := json.NewEncoder(cmd.OutOrStdout())
	var count, failed int
	buffered := bufio.NewReaderSize(interrupt.Reader(cmd.Context(), input), 1<<16) // each read takes a goroutine
	for c, err := range cases.Read(buffered) {
		if err := cmp.Or(cmd.Context().Err(), err); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		count++
		var line any
		if line, err = c.Run(build); fault.IsInput(err) {
			return err
		} else if err != nil {
			failed++
			line = map[string]any{"id": c.ID, "error": err.Error()}
		}
		if err := out.Encode(line); err != nil {
			return err
		}
	}
	switch {
	case count == 0:
		return fault.Input("%s has no cases; see 'jenga sim --help' for their form", name)
	case failed > 0:
		return fmt.Errorf(`%d of %d cases have no result; their lines have an "error"`, failed, count)
	}
	return nil
}
