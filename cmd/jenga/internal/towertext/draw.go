// Package towertext draws a game of Jenga in a terminal.
package towertext

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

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
	// Aside has lines of at most AsideWidth characters, to go to the right of all that.
	Aside  []string
	Footer string
}

// AsideWidth is what 80 columns leave beside a tower without panels.
const AsideWidth = 39

// A Panel labels some of the blocks, in at most five characters each.
type Panel struct {
	Title  string
	Labels map[sim.Spot]string
	// Width, unless 0, is the fewer characters that hold a label and a space.
	Width int
}

const (
	endWidth    = 4 // characters for the end of a block
	towerWidth  = sim.Slots*(endWidth+1) - 1
	labelWidth  = 6
	panelGutter = "  "
	gutter      = "   "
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
	return strings.Join(p.page(p.views()), "\n") + "\n"
}

// page puts the frame's words around a drawing of the tower.
func (p painter) page(tower []string) []string {
	lines := slices.Concat([]string{p.paint(p.Title, bold)}, beside(tower, p.Aside), strings.Split(p.Footer, "\n"))
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

// views draws the tower from the front and the side, between a heading and a base.
func (p painter) views() []string {
	heading := fmt.Sprintf("layer  %-*s%s%-[1]*[4]s", towerWidth, "front", gutter, "side")
	base := "      " + strings.Repeat("▀", 2*towerWidth+len(gutter)+1)
	for _, panel := range p.Panels {
		heading += fmt.Sprintf("%s%*s", panelGutter, sim.Slots*labelWidth, panel.Title)
		base += fmt.Sprintf("%s%*s%*d%*d", panelGutter, labelWidth, "slot 0", labelWidth, 1, labelWidth, 2)
	}
	lines := []string{p.paint(strings.TrimRight(heading, " "), dim)}
	for layer := p.layers() - 1; layer >= 0; layer-- {
		lines = append(lines, p.row(layer))
	}
	return append(lines, p.paint(base, dim))
}

// beside sets one block of lines to the right of another, with their tops level.
func beside(left, right []string) []string {
	if len(left) == 0 {
		return right
	}
	width := widest(left)
	lines := append(slices.Clone(left), make([]string, max(0, len(right)-len(left)))...)
	for i, line := range right {
		lines[i] += strings.Repeat(" ", width-widest(lines[i:i+1])) + panelGutter + line
	}
	return lines
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, utf8.RuneCountInString(unpainted(line)))
	}
	return width
}

var escapes = regexp.MustCompile("\x1b\\[[0-9;]*m")

func unpainted(line string) string { return escapes.ReplaceAllString(line, "") }

func (p painter) paint(text, colour string) string {
	if !p.colour || colour == "" || text == "" {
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

// ends returns the end of each block of a layer.
func (p painter) ends(layer, width int) (ends []string) {
	for slot := range sim.Slots {
		s := p.styleOf(sim.SpotAt(layer, slot))
		ends = append(ends, p.paint(strings.Repeat(s.glyph, width), s.colour))
	}
	return ends
}

func (p painter) row(layer int) string {
	long := emptyStyle // the nearest block hides those behind it
	for slot := 0; slot < sim.Slots && long == emptyStyle; slot++ {
		long = p.styleOf(sim.SpotAt(layer, slot))
	}
	lengthwise := p.paint(strings.Repeat(long.glyph, towerWidth), long.colour)
	if arrow := p.arrow(layer); arrow != "" { // in both views, forwards is to the right
		half := p.paint(strings.Repeat(long.glyph, (towerWidth-4)/2), long.colour)
		lengthwise = half + p.paint(" "+arrow+arrow+" ", chosenStyle.colour) + half
	}
	views := []string{lengthwise, strings.Join(p.ends(layer, endWidth), " ")}
	if layer%2 == 1 {
		slices.Reverse(views)
	}
	row := p.paint(fmt.Sprintf("%5d  ", layer), dim) + strings.Join(views, gutter)
	for _, panel := range p.Panels {
		row += panelGutter + p.labels(panel, layer, labelWidth)
	}
	return row
}

func (p painter) labels(panel Panel, layer, width int) string {
	var row strings.Builder
	for slot := range sim.Slots {
		spot := sim.SpotAt(layer, slot)
		label, colour := panel.Labels[spot], ""
		if label != "" && p.isChosen(spot) {
			label, colour = "▸"+label, chosenStyle.colour
		}
		row.WriteString(p.paint(fmt.Sprintf("%*s", width, label), colour))
	}
	return row.String()
}
