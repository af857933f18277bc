package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/solver"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// maxSolveLayers keeps the search to about a second.
const maxSolveLayers = 500

func newSolveCommand() *cobra.Command {
	var layers int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Say who wins classic Jenga on ideal physics",
		Long: `Say whether the first or the second player wins classic Jenga under perfect play,
by searching the whole game tree. This assumes ideal physics, in which a layer
stands as long as it has its centre block or both of its side blocks.

The player called perfect chooses its moves by the same search.`,
		Example: "  jenga solve --layers 17\n  jenga play perfect --human --rules classic --physics ideal --layers 5",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := settings.Within("layers", layers, 1, maxSolveLayers); err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(solve(layers))
			}
			solve(layers).print(cmd.OutOrStdout())
			return nil
		},
	}
	cmd.Flags().IntVar(&layers, "layers", env.DefaultConfig().Layers, "number of layers in the tower at the start")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as one JSON object")
	return cmd
}

type solution struct {
	Layers          int  `json:"layers"`
	FirstPlayerWins bool `json:"first_player_wins"`
	// WinningBlocks says which block of any unlocked layer wins as the first move.
	WinningBlocks []string `json:"winning_blocks"`
	Positions     int      `json:"positions"`
}

func solve(layers int) solution {
	var exact solver.Solver
	start := &env.Position{Rules: env.Classic, Board: env.FullBoard(layers)}
	s := solution{Layers: layers, FirstPlayerWins: exact.Value(start) == solver.Win, WinningBlocks: []string{}}
	if s.FirstPlayerWins {
		moves := start.Moves(nil)
		for _, i := range exact.Best(start, moves) {
			if block := [...]string{"side", "centre", "side"}[moves[i].Take.Slot()]; !slices.Contains(s.WinningBlocks, block) {
				s.WinningBlocks = append(s.WinningBlocks, block)
			}
		}
	}
	s.Positions = exact.Positions()
	return s
}

func (s solution) print(w io.Writer) {
	verdict := "the second player wins"
	if s.FirstPlayerWins {
		verdict = fmt.Sprintf("the first player wins, by taking any %s block", strings.Join(s.WinningBlocks, " or "))
	}
	fmt.Fprintf(w, "From a height of %d, %s.\nPositions searched: %d\n", s.Layers, verdict, s.Positions)
}
