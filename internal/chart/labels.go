package chart

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A label names a line beside its right end, so that nobody has to match
// colours with a legend.
type label struct {
	name string
	y    float64
	line draw.LineStyle
	text draw.TextStyle
}

// Where a label's sample of its line, and its text, begin to the right of the plot.
const sampleFrom, sampleTo, textFrom vg.Length = 10, 22, 26

const (
	labelGap    vg.Length = 14.4
	longestName vg.Length = 1500 // about 250 letters
)

// labelsWidth returns the width that the labels need.
func labelsWidth(labels []label) (needed vg.Length) {
	const slack = 1.12 // the viewer of an SVG may set it in a wider font
	for _, l := range labels {
		needed = max(needed, textFrom+slack*l.text.Width(l.name))
	}
	return needed
}

// shorten makes a name printable, and cuts out its middle until it fits.
func shorten(name string, style draw.TextStyle, room vg.Length) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return '?'
	}, name)
	const mostKept = 150
	runes := []rune(name)
	for keep := min(mostKept, len(runes)/2); style.Width(name) > room && keep > 0; keep-- {
		name = string(runes[:keep-1]) + "…" + string(runes[len(runes)-keep:])
	}
	return name
}

func drawLabels(data draw.Canvas, p *plot.Plot, labels []label) {
	slices.SortStableFunc(labels, func(a, b label) int { return cmp.Compare(a.y, b.y) })
	wanted := make([]vg.Length, len(labels))
	for i, l := range labels {
		wanted[i] = data.Y(p.Y.Norm(l.y))
	}
	x := data.Max.X
	for i, y := range spread(wanted, labelGap, data.Max.Y) {
		l := labels[i]
		data.StrokeLine2(draw.LineStyle{Color: faded(l.line.Color, 0.5), Width: 0.5}, x+2, wanted[i], x+sampleFrom, y)
		data.StrokeLine2(l.line, x+sampleFrom, y, x+sampleTo, y)
		data.FillText(l.text, vg.Point{X: x + textFrom, Y: y + 1}, l.name)
	}
}

// spread moves rising heights at least a gap apart, with none above the top.
func spread(heights []vg.Length, gap, top vg.Length) []vg.Length {
	heights = slices.Clone(heights)
	for i := 1; i < len(heights); i++ {
		heights[i] = max(heights[i], heights[i-1]+gap)
	}
	for i := range slices.Backward(heights) {
		heights[i] = min(heights[i], top)
		top = heights[i] - gap
	}
	return heights
}
