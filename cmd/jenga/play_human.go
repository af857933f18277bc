package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/commentary"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/interrupt"
)

const humanName = "human"

// errQuit means that the person left the game, or that their input ended.
var errQuit = errors.New("the player quit")

// A human types moves, and may ask a coach for a hint.
type human struct {
	*playCommand
	ctx       context.Context
	coach     players.Player
	coachKind players.Kind
	lines     *bufio.Scanner
	out       io.Writer
}

func (c *playCommand) humanKind(cmd *cobra.Command, coach players.Kind) players.Kind {
	return players.Kind{Name: humanName, Model: coach.Model, New: func(rules env.Rules) (players.Player, error) {
		player, err := coach.New(rules)
		if err != nil {
			return nil, err
		}
		return &human{c, cmd.Context(), player, coach, bufio.NewScanner(interrupt.Reader(cmd.Context(), cmd.InOrStdin())), c.display(cmd)}, nil
	}}
}

// SetGame lets a fair coach join the game, whose settings it needs to search.
func (h *human) SetGame(ctx context.Context, game *env.Game) {
	if coach, err := h.coachKind.Join(ctx, game); err == nil && !h.coachKind.IsOracle {
		h.coach = coach
	}
}

// Choose asks until it is given a move. The coach sees every turn, asked or not:
// search needs that, and the record has the coach's value of each move.
func (h *human) Choose(o *env.Observation, moves []env.Move, rng *rand.Rand) (players.Choice, error) {
	choice, err := h.coach.Choose(o, moves, rng)
	if err != nil {
		return choice, err
	}
	frame := commentary.TurnFrame(humanName, &o.Position, nil, 0)
	frame.Panels, frame.Footer = commentary.FeltPanels(o), "Type "+commentary.MoveSyntax(o, moves)+"."
	if o.Rules.Players() == 2 && o.Turn > 0 { // the opponent's frame is drawn over
		frame.Title += ". " + h.lastMove
	}
	for {
		line, err := h.ask(frame)
		if err != nil {
			return choice, err
		}
		switch line {
		case "q", "quit":
			return choice, errQuit
		case "h", "hint", "?", "":
			if frame = commentary.ChoiceFrame("Hint from "+h.coachKind.Name, o, choice, h.explained(h.coachKind, o, choice)); line == "" {
				h.show(h.ctx, frame)
				return choice, nil
			}
			continue
		}
		candidate, err := commentary.ParseMove(line, o, moves)
		if err == nil {
			choice.Candidate = candidate
			return choice, nil
		}
		frame.Footer = fmt.Sprintf("Try again: %v.", err)
	}
}

// ask shows a frame and returns what is typed under it, in lower case.
func (h *human) ask(frame towertext.Frame) (string, error) {
	h.screen.Show(frame)
	h.screen.Keep()
	fmt.Fprint(h.out, "Your move (or hint, Enter to play the hint, quit): ")
	switch typed := h.lines.Scan(); {
	case h.ctx.Err() != nil:
		return "", h.ctx.Err()
	case !typed:
		fmt.Fprintln(h.out)
		return "", errQuit
	}
	return strings.ToLower(strings.TrimSpace(h.lines.Text())), nil
}
