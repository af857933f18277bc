// Package towertext draws a game of Jenga in a terminal.
package towertext

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A Frame is one picture of a game: the tower from the front and the side, and
// tables of labels beside it.
type Frame struct {
	Title    string
	Position *env.Position
	// Chosen is the move to pick out, or nil.
	Chosen *env.Move
	// Direction is the way that its block goes, or 0 if the player does not know.
	Direction int
	Panels    []Panel
	Footer    string
}

// A Panel labels some of the blocks, in at most six characters each.
type Panel struct {
	Title  string
	Labels map[sim.Spot]string
}

const (
	endWidth   = 4 // characters for the end of a block
	towerWidth = sim.Slots*(endWidth+1) - 1
	labelWidth = 7
	gutter     = "   "
)

// A style is how a block is drawn. The glyphs differ too, for want of colour.
type style struct{ glyph, colour string }

var (
	sideStyle   = style{"▇", "38;5;179"}
	centreStyle = style{"▇", "38;5;137"}
	lockedStyle = style{"▆", "38;5;244"}
	chosenStyle = style{"▒", "1;38;5;203"}
	targetStyle = style{"░", "38;5;114"}
	emptyStyle  = style{" ", ""}
)

const dim, bold = "2", "1"

type painter struct {
	Frame
	colour bool
}

// Render returns the frame as lines of text, with ANSI colours or without.
func (f Frame) Render(colour bool) string {
	p := painter{f, colour}
	heading := fmt.Sprintf("layer  %-*s%s%-[1]*[4]s", towerWidth, "front", gutter, "side")
	base := "      " + strings.Repeat("▀", 2*towerWidth+len(gutter)+2)
	slots := "  "
	for _, panel := range f.Panels {
		heading += fmt.Sprintf("%s%*s", gutter, sim.Slots*labelWidth, panel.Title)
		base += fmt.Sprintf("%s%*s%*d%*d", slots, labelWidth, "slot 0", labelWidth, 1, labelWidth, 2)
		slots = gutter
	}
	lines := []string{p.paint(f.Title, bold), p.paint(strings.TrimRight(heading, " "), dim)}
	for layer := p.layers() - 1; layer >= 0; layer-- {
		lines = append(lines, strings.TrimRight(p.row(layer), " "))
	}
	return strings.Join(append(lines, p.paint(base, dim), f.Footer), "\n") + "\n"
}

func (p painter) paint(text, colour string) string {
	if !p.colour || colour == "" {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}

// target returns the spot where the chosen block will go, or -1.
func (p painter) target() sim.Spot {
	if p.Chosen == nil || p.Chosen.Place == env.NoPlace {
		return -1
	}
	layer, _ := p.Position.PlaceLayer()
	return sim.SpotAt(layer, p.Chosen.Place)
}

func (p painter) layers() int { return max(len(p.Position.Board), p.target().Layer()+1) }

func (p painter) isChosen(s sim.Spot) bool { return p.Chosen != nil && p.Chosen.Take == s }

func (p painter) styleOf(s sim.Spot) style {
	switch {
	case s == p.target():
		return targetStyle
	case p.isChosen(s):
		return chosenStyle
	case !p.Position.Board.Has(s):
		return emptyStyle
	case s.Layer() >= p.Position.Unlocked():
		return lockedStyle
	case s.Slot() == 1:
		return centreStyle
	}
	return sideStyle
}

// arrow returns which way the chosen block goes, if that is known and it is in the layer.
func (p painter) arrow(layer int) string {
	if p.Chosen == nil || p.Chosen.Take.Layer() != layer {
		return ""
	}
	return map[int]string{1: "→", -1: "←"}[p.Direction]
}

func (p painter) row(layer int) string {
	var ends []string
	long := emptyStyle // the nearest block hides those behind it
	for slot := range sim.Slots {
		s := p.styleOf(sim.SpotAt(layer, slot))
		ends = append(ends, p.paint(strings.Repeat(s.glyph, endWidth), s.colour))
		if long == emptyStyle {
			long = s
		}
	}
	lengthwise := p.paint(strings.Repeat(long.glyph, towerWidth), long.colour)
	if arrow := p.arrow(layer); arrow != "" { // in both views, forwards is to the right
		half := p.paint(strings.Repeat(long.glyph, (towerWidth-4)/2), long.colour)
		lengthwise = half + p.paint(" "+arrow+arrow+" ", chosenStyle.colour) + half
	}
	views := []string{lengthwise, strings.Join(ends, " ")}
	if layer%2 == 1 {
		slices.Reverse(views)
	}
	for _, panel := range p.Panels {
		views = append(views, p.labels(panel, layer))
	}
	return p.paint(fmt.Sprintf("%5d  ", layer), dim) + strings.Join(views, gutter)
}

func (p painter) labels(panel Panel, layer int) string {
	var row strings.Builder
	for slot := range sim.Slots {
		spot := sim.SpotAt(layer, slot)
		label, colour := panel.Labels[spot], ""
		if label != "" && p.isChosen(spot) {
			label, colour = "▸"+label, chosenStyle.colour
		}
		row.WriteString(p.paint(fmt.Sprintf("%*s", labelWidth, label), colour))
	}
	return row.String()
}
