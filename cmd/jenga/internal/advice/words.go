package advice

import (
	"fmt"
	"math"
	"strings"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

var (
	slotNames  = [sim.Slots]string{"left", "middle", "right"}
	placeNames = [sim.Slots]string{"on the left", "in the middle", "on the right"}
	// Forwards is towards slot 2 of the crossing layers. From the corner where
	// slots rise to the right in all layers, that is to the right.
	directionNames = map[int]string{1: ", sliding it out to your right", -1: ", sliding it out to your left"}
)

func ordinal(n int) string {
	if n%100/10 == 1 || n%10 == 0 || n%10 > 3 {
		return fmt.Sprint(n, "th")
	}
	return fmt.Sprint(n, [...]string{"st", "nd", "rd"}[n%10-1])
}

func describeLayer(layer, layers int) string {
	if layer == 0 {
		return "bottom layer"
	}
	return fmt.Sprintf("%s layer from the bottom (%s from the top)", ordinal(layer+1), ordinal(layers-layer))
}

func describeMove(m env.Move, direction, layers int) string {
	text := fmt.Sprintf("Take the %s block of the %s", slotNames[m.Take.Slot()], describeLayer(m.Take.Layer(), layers)) + directionNames[direction]
	if m.Place != env.NoPlace {
		text += ", and put it on top " + placeNames[m.Place]
	}
	return text + "."
}

// String gives the advice in plain words.
func (a Advice) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d layers, %d blocks, %s rules.\n\n", a.Layers, a.Blocks, a.Rules)
	switch {
	case len(a.Moves) == 0:
		return text.String() + "The rules leave no block to take.\n"
	case a.Stop:
		fmt.Fprintf(&text, "Stop, and keep your %d points: no move is worth its risk. If you must go on:\n\n", a.Score)
	}
	unsure := false
	for i, m := range a.Moves {
		fmt.Fprintf(&text, "%d. %s\n   Chance of collapse: %s. Value: %s by the network, %s when tried.\n",
			i+1, m.Text, m.describeRisk(), a.describeValue(m.Value), a.describeValue(m.SearchValue))
		if m.LooseChance > 0.1 && m.LooseChance < 0.9 {
			fmt.Fprintf(&text, "   It is loose in %.0f %% of the towers that fit.\n", 100*m.LooseChance)
			unsure = true
		}
	}
	if unsure {
		text.WriteString("\nTap these blocks first. Mark them L if loose or T if tight, and ask again.\n")
	}
	if a.Moves[0].Direction != 0 {
		text.WriteString("\nStand at the corner from which you described the tower: from there each block slides left or right.\n")
	}
	if a.PullSpeed != 0 {
		fmt.Fprintf(&text, "\nThe chances are for a pull at %g mm/s, a block's length in %.2g s.\n", a.PullSpeed, 1000*a.blockLength/a.PullSpeed)
	}
	meaning, _ := towertext.DescribeValues(a.Rules)
	fmt.Fprintf(&text, "\nEach move was tried on %d simulated towers that fit yours, by a hand that does not steady them.\n"+
		"The moves are ranked by those trials, which can overrule the network.\nValues are from the model %s: %s.\n",
		a.Samples, towertext.Plain(a.Player), meaning)
	return text.String()
}

func (m Move) describeRisk() string {
	if m.CollapseChance == 0 {
		return fmt.Sprintf("under %.0f %%", math.Ceil(100*m.CollapseCI95[1]))
	}
	return fmt.Sprintf("%.0f %% (%.0f to %.0f %%)", max(1, 100*m.CollapseChance), 100*m.CollapseCI95[0], math.Ceil(100*m.CollapseCI95[1]-1e-9))
}

func (a Advice) describeValue(value float64) string {
	if a.Rules.Players() == 2 {
		return fmt.Sprintf("%+.2f", value)
	}
	return fmt.Sprintf("%+.1f", value)
}
