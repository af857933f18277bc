package commentary

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// typedDirections are the words for a direction. On the screen, forwards is to the right.
var typedDirections = map[string]int{
	"f": 1, "forward": 1, "forwards": 1, "r": 1, "right": 1, "+": 1, "+1": 1, "1": 1,
	"b": -1, "back": -1, "backward": -1, "backwards": -1, "l": -1, "left": -1, "-": -1, "-1": -1,
}

// choosesDirection reports whether the moves come once for each direction.
func choosesDirection(o *env.Observation, moves []env.Move) bool {
	return o.Direction(moves, len(moves)-1) < 0
}

// MoveSyntax says how a move is typed.
func MoveSyntax(o *env.Observation, moves []env.Move) string {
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

// ParseMove returns the candidate that a line names, or says what is wrong with it.
func ParseMove(line string, o *env.Observation, moves []env.Move) (int, error) {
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
		return 0, fmt.Errorf("type %s", MoveSyntax(o, moves))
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
