// Package commentary puts a game into words: the frames of jenga play, the
// captions of a film, and the moves that a person types.
package commentary

import (
	"fmt"
	"strings"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/explain"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// TurnFrame shows a position and the move that a player makes in it; nil is stopping.
func TurnFrame(player string, p *env.Position, move *env.Move, direction int) towertext.Frame {
	f := towertext.Frame{Title: fmt.Sprintf("Move %d, score %d", p.Turn+1, p.Score), Position: p, Chosen: move, Direction: direction}
	if p.Rules.Players() == 2 {
		f.Title = fmt.Sprintf("Move %d, player %d", p.Turn+1, p.Mover()+1)
	}
	f.Footer = towertext.Plain(player) + ": stop"
	if move != nil {
		f.Footer = fmt.Sprintf("%s: %s", towertext.Plain(player), towertext.DescribeMove(*move, direction))
	}
	return f
}

// FeltPanels has the load that the player feels on each block that may be taken, if there is touch.
func FeltPanels(o *env.Observation) []towertext.Panel {
	if !o.Touch {
		return nil
	}
	felt := map[sim.Spot]string{}
	for _, m := range o.Moves(nil) {
		felt[m.Take] = fmt.Sprintf("%.0f", 100*o.Shares(m.Take.Layer())[m.Take.Slot()])
	}
	return []towertext.Panel{{Title: "felt load %", Labels: felt, Width: 4}}
}

// ChoiceFrame adds what the player felt, the best value of taking each block, and
// the chance of a collapse. Runners-up, unless nil, take the place of all three.
func ChoiceFrame(player string, o *env.Observation, choice players.Choice, runnersUp []explain.RunnerUp) towertext.Frame {
	moves := o.Moves(nil)
	f := TurnFrame(player, &o.Position, nil, 0)
	if i := choice.Candidate; i != env.Stop {
		f = TurnFrame(player, &o.Position, &moves[i], o.Direction(moves, i))
	}
	if runnersUp != nil {
		f.Aside = describeRunnersUp(o.Rules, choice, runnersUp)
		return f
	}
	f.Footer += chanceSentence(choice.CollapseChance(choice.Candidate))
	if f.Panels = FeltPanels(o); choice.Values != nil {
		name, decimals := valueStyle(o.Rules, choice.Ranks)
		best, labels := map[sim.Spot]float32{}, map[sim.Spot]string{}
		for i, m := range moves {
			if value, seen := best[m.Take]; !seen || choice.Values[i] > value {
				best[m.Take], labels[m.Take] = choice.Values[i], valueLabel(decimals, choice.Values[i])
			}
		}
		f.Panels = append(f.Panels, towertext.Panel{Title: name, Labels: labels})
	}
	return f
}

// RecordedFrame shows a move of a record.
func RecordedFrame(player string, p *env.Position, m env.RecordedMove) towertext.Frame {
	move := m.Move()
	direction := 0
	if p.Direction(nil, 0) != 0 { // the player knew it
		direction = m.Direction
	}
	f := TurnFrame(player, p, &move, direction)
	f.Footer += chanceSentence(m.CollapseChance)
	if m.Value != nil {
		name, decimals := valueStyle(p.Rules, m.Ranks)
		f.Panels = []towertext.Panel{{Title: name, Labels: map[sim.Spot]string{move.Take: valueLabel(decimals, *m.Value)}}}
	}
	return f
}

// chanceSentence returns a line to add to a footer, or nothing if no chance is known.
func chanceSentence(chance *float32) string {
	if chance == nil {
		return ""
	}
	return fmt.Sprintf("\nIt puts the chance of a collapse at %s.", percent(*chance))
}

// percent writes a chance with at most two digits, and never as impossible or certain.
func percent(chance float32) string {
	switch {
	case chance < 0.0001:
		return "under 0.01 %"
	case chance > 0.99:
		return "over 99 %"
	}
	return fmt.Sprintf("%.2g %%", 100*chance)
}

// valueStyle returns what to call a network's numbers, and how many decimals suit them.
func valueStyle(rules env.Rules, ranks bool) (name string, decimals int) {
	if ranks {
		return "preference", 2
	}
	_, decimals = towertext.DescribeValues(rules)
	return "value", decimals
}

// valueLabel writes a value with so many decimals, as far as a panel has room.
func valueLabel(decimals int, value float32) string {
	const longest = 5
	for ; decimals >= 0; decimals-- {
		if label := fmt.Sprintf("%.*f", decimals, value); len(label) <= longest {
			return label
		}
	}
	return strings.NewReplacer("+0", "", "+", "").Replace(fmt.Sprintf("%.0e", value))
}

// describeRunnersUp lists them under the choice's value, each with the features that set the choice apart.
func describeRunnersUp(rules env.Rules, choice players.Choice, runnersUp []explain.RunnerUp) []string {
	_, decimals := valueStyle(rules, choice.Ranks)
	decimals++ // close moves differ by little
	justified := func(left, right string) string {
		return fmt.Sprintf("%-*s %s", towertext.AsideWidth-len(right)-1, left, right)
	}
	valued := func(name string, value float32, chance *float32) []string {
		lines := []string{justified(name, fmt.Sprintf("%.*f", decimals, value))}
		if chance != nil {
			lines = append(lines, justified(" chance of a collapse", percent(*chance)))
		}
		return lines
	}
	verb := " is worth"
	if choice.Ranks {
		verb = " has a preference of"
	}
	lines := valued("Stopping"+verb, 0, nil)
	if choice.Candidate != env.Stop {
		lines = valued("The choice"+verb, choice.Values[choice.Candidate], choice.CollapseChance(choice.Candidate))
	}
	if len(runnersUp) > 0 && choice.Candidate != env.Stop {
		lines = append(lines, "Runners-up          choice  this effect")
	}
	for _, r := range runnersUp {
		name := fmt.Sprint(r.Move.Take) + map[int]string{1: " f", -1: " b"}[r.Direction]
		if r.Place != nil {
			name += fmt.Sprintf(", to slot %d", *r.Place)
		}
		lines = append(lines, valued(name, r.Value, r.CollapseChance)...)
		for _, f := range r.Features {
			numbers := fmt.Sprintf("%.2f %5.2f %+6.*f", f.Chosen, f.RunnerUp, decimals, f.Effect)
			if len(f.Name)+len(numbers)+2 > towertext.AsideWidth { // the name matters more than the alignment
				numbers = strings.Join(strings.Fields(numbers), " ")
			}
			room := max(0, towertext.AsideWidth-2-len(numbers))
			lines = append(lines, fmt.Sprintf(" %-*.*s %s", room, room, towertext.Plain(f.Name), numbers))
		}
	}
	return lines
}

// EndFrame shows the last position of a record, and how it ended.
func EndFrame(r *env.Record, p *env.Position) towertext.Frame {
	f := towertext.Frame{Title: "Game over", Position: p, Footer: fmt.Sprintf("Score %d.", p.Score)}
	switch winner := WinningSeat(p); {
	case !p.Over():
		f.Title, f.Footer = "Unfinished", fmt.Sprintf("The game was left at move %d.", p.Turn+1)
	case p.Stopped:
		f.Footer = fmt.Sprintf("Stopped after %s. %s", towertext.Count(p.Turn, "block"), f.Footer)
	case winner != nil:
		f.Footer = fmt.Sprintf("Player %d (%s) wins.", *winner+1, SeatName(r, *winner))
	}
	if p.Collapsed {
		fatal := r.Moves[len(r.Moves)-1].Move()
		f.Chosen, f.Footer = &fatal, fmt.Sprintf("The tower fell on move %d. %s", len(r.Moves), f.Footer)
	}
	return f
}

// SeatName returns who sat in a seat.
func SeatName(r *env.Record, seat int) string {
	if seat < len(r.Players) {
		return towertext.Plain(r.Players[seat])
	}
	return fmt.Sprintf("player %d", seat+1)
}

// WinningSeat is nil unless a game of two players is over.
func WinningSeat(p *env.Position) *int {
	if p.Rules.Players() != 2 || !p.Over() {
		return nil
	}
	return new(1 - p.Mover())
}
