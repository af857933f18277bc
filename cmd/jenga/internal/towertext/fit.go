package towertext

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/sim"
)

// Fit is like [Frame.Render], in at most so many characters and lines. A tower
// that is too large is folded into columns, and then loses its panels, first to
// last. Of one that is still too large, the layers around the move are shown.
func (f Frame) Fit(width, height int, colour bool) string {
	footer := strings.Split(f.Footer, "\n")
	rows := max(1, height-len(footer)-3) // besides the title, the heading and the base
	f.Aside = f.Aside[:min(len(f.Aside), rows+2)]
	room := width
	if len(f.Aside) > 0 {
		room -= AsideWidth + len(panelGutter)
	}
	p := painter{f, colour}
	tower := p.views()
	if len(tower) > rows+2 || widest(tower) > room {
		tower = p.folded(room, rows)
	}
	lines := p.page(tower)
	for i, line := range lines {
		if bare := []rune(unpainted(line)); len(bare) > width {
			lines[i] = string(bare[:max(0, width-1)]) + "…"
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// folded returns the fullest drawing in columns of so many rows that fits the width.
func (p painter) folded(width, rows int) []string {
	layers := p.layers()
	for dropped := range len(p.Panels) + 1 {
		for _, blockWidth := range []int{2, 1} {
			if lines := p.columns(0, layers, rows, blockWidth, p.Panels[dropped:]); widest(lines) <= width {
				return lines
			}
		}
	}
	one := widest(p.columns(0, 1, 1, 1, nil)) + len(panelGutter)
	shown, middle := min(layers, rows*max(1, (width+len(panelGutter))/one)), layers
	if p.Chosen != nil {
		middle = p.Chosen.Take.Layer()
	}
	from := max(0, min(middle-shown/2, layers-shown))
	lines := p.columns(from, from+shown, rows, 1, nil)
	lines[0] = p.paint(fmt.Sprintf("%d of %d layers", shown, layers), dim)
	return lines
}

// columns draws some layers by the ends of their blocks, the lowest at the bottom left.
func (p painter) columns(from, to, rows, blockWidth int, panels []Panel) (lines []string) {
	count := (to - from + rows - 1) / rows
	rows = (to - from + count - 1) / count
	digits := len(fmt.Sprint(p.layers() - 1))
	blocks := strings.Repeat(" ", digits+1+sim.Slots*blockWidth)
	for bottom := from; bottom < to; bottom += rows {
		heading, base := blocks, fmt.Sprintf("%*s%*d%*d", digits+1+blockWidth, "0", blockWidth, 1, blockWidth, 2)
		for _, panel := range panels {
			width := cmp.Or(panel.Width, labelWidth)
			heading += fmt.Sprintf("%*s", sim.Slots*width, panel.Title)
			base += fmt.Sprintf("%*d%*d%*d", width, 0, width, 1, width, 2)
		}
		column := []string{p.paint(base, dim)}
		for layer := bottom; layer < bottom+rows; layer++ {
			row := ""
			if layer < to {
				row = p.paint(fmt.Sprintf("%*d", digits, layer), dim) + cmp.Or(p.paint(p.arrow(layer), chosenStyle.colour), " ")
				row += strings.Join(p.ends(layer, blockWidth), "")
				for _, panel := range panels {
					row += p.labels(panel, layer, cmp.Or(panel.Width, labelWidth))
				}
			}
			column = append(column, row)
		}
		column = append(column, p.paint(strings.TrimRight(heading, " "), dim))
		slices.Reverse(column)
		lines = beside(lines, column)
	}
	return lines
}
