package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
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
	lines     <-chan string
	out       io.Writer
}

func (c *playCommand) humanKind(cmd *cobra.Command, coach players.Kind) players.Kind {
	return players.Kind{Name: humanName, Model: coach.Model, New: func(rules env.Rules) (players.Player, error) {
		player, err := coach.New(rules)
		if err != nil {
			return nil, err
		}
		return &human{c, cmd.Context(), player, coach, typedLines(cmd.Context(), cmd.InOrStdin()), c.display(cmd)}, nil
	}}
}

// See lets a fair coach join the game, whose settings it needs to search.
func (h *human) See(ctx context.Context, game *env.Game) {
	if coach, err := h.coachKind.Join(ctx, game); err == nil && !h.coachKind.Sees {
		h.coach = coach
	}
}

// typedLines reads in the background, so that Ctrl-C works at the prompt.
func typedLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

// Choose asks until it is given a move. The coach sees every turn, asked or not:
// search needs that, and the record has the coach's value of each move.
func (h *human) Choose(o *env.Observation, moves []env.Move, rng *rand.Rand) (players.Choice, error) {
	choice, err := h.coach.Choose(o, moves, rng)
	if err != nil {
		return choice, err
	}
	frame := turnFrame(humanName, &o.Position, nil, 0)
	frame.Panels, frame.Footer = feltPanels(o), "Type "+moveSyntax(o, moves)+"."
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
			if frame = choiceFrame("Hint from "+h.coachKind.Name, o, choice, h.explained(h.coachKind, o, choice)); line == "" {
				h.show(h.ctx, frame)
				return choice, nil
			}
			continue
		}
		candidate, err := parseTypedMove(line, o, moves)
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
	select {
	case <-h.ctx.Done():
		return "", h.ctx.Err()
	case line, open := <-h.lines:
		if !open {
			fmt.Fprintln(h.out)
			return "", errQuit
		}
		return strings.ToLower(strings.TrimSpace(line)), nil
	}
}

// typedDirections are the words for a direction. On the screen, forwards is to the right.
var typedDirections = map[string]int{
	"f": 1, "forward": 1, "forwards": 1, "r": 1, "right": 1, "+": 1, "+1": 1, "1": 1,
	"b": -1, "back": -1, "backward": -1, "backwards": -1, "l": -1, "left": -1, "-": -1, "-1": -1,
}

// choosesDirection reports whether the moves come once for each direction.
func choosesDirection(o *env.Observation, moves []env.Move) bool {
	return o.Direction(moves, len(moves)-1) < 0
}

func moveSyntax(o *env.Observation, moves []env.Move) string {
	switch places, steers := o.Rules.Places(), choosesDirection(o, moves); {
	case places && steers:
		return "LAYER SLOT, the slot on top, and f (→) or b (←), as in 1 0 2 f"
	case places:
		return "LAYER SLOT and the slot on top, as in 1 0 2"
	case steers:
		return "LAYER SLOT and f (→) or b (←), as in 0 2 f, or stop"
	}
	return "LAYER SLOT as in 0 2, or stop"
}

// parseTypedMove returns the candidate that a line names, or says what is wrong with it.
func parseTypedMove(line string, o *env.Observation, moves []env.Move) (int, error) {
	if line == "s" || line == "stop" {
		if !o.CanStop() {
			return 0, fmt.Errorf("the %s rules have no stopping", o.Rules)
		}
		return env.Stop, nil
	}
	words := strings.Fields(strings.ReplaceAll(line, ",", " "))
	direction := o.Direction(moves, 0)
	if last := len(words) - 1; last >= 0 && choosesDirection(o, moves) {
		direction, words = typedDirections[words[last]], words[:last]
	}
	numbers := []int{0, 0, env.NoPlace}
	if direction == 0 && choosesDirection(o, moves) || !o.Rules.Places() && len(words) != 2 || o.Rules.Places() && len(words) != 3 {
		return 0, fmt.Errorf("type %s", moveSyntax(o, moves))
	}
	for i, word := range words {
		n, err := strconv.ParseUint(word, 10, 16)
		if numbers[i] = int(n); err != nil {
			return 0, fmt.Errorf("%q is no layer or slot", word)
		}
	}
	move := env.Move{Take: sim.SpotAt(numbers[0], numbers[1]), Place: numbers[2]}
	switch {
	case numbers[1] >= sim.Slots || move.Place >= sim.Slots:
		return 0, errors.New("the slots are 0, 1 and 2")
	case !o.Board.Has(move.Take):
		return 0, fmt.Errorf("%v has no block", move.Take)
	case !o.CanTake(move.Take):
		return 0, fmt.Errorf("layer %d is locked", move.Take.Layer())
	case !o.CanPlace(move.Place):
		return 0, fmt.Errorf("slot %d on top is taken", move.Place)
	}
	if direction < 0 {
		return slices.Index(moves, move) + 1, nil
	}
	return slices.Index(moves, move), nil
}
