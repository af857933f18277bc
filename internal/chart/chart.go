// Package chart draws curves, averaged over repeats, against labelled levels.
// It knows nothing of Jenga.
package chart

import (
	"errors"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Chart is everything in one picture.
type Chart struct {
	Title, Subtitle string
	XLabel, YLabel  string
	Series          []Series
	Levels          []Level
	Notes           []string // lines at the foot
}

// A Series is one experiment, with a curve for each repeat of it. It is drawn
// as their mean, within a 95 % band if there are several.
type Series struct {
	Name    string
	Repeats []Curve
	// Faint curves are averaged too, and drawn thinly behind, with no band.
	Faint     []Curve
	FaintName string // unless empty, they get a label of their own
}

// Points returns how many points the series' mean has. It has none if a repeat is empty.
func (s Series) Points() int {
	mean, _, _ := average(s.Repeats)
	return len(mean)
}

// A Level is a height to compare the curves with.
type Level struct {
	Name string
	Y    float64
}

// ErrEmpty is returned for a chart with no point to draw.
var ErrEmpty = errors.New("the chart has no points")

// layout returns the plot, and a label for each of its lines.
func (c Chart) layout() (*plot.Plot, []label, error) {
	p := newPlot(c.XLabel, c.YLabel)
	var labels []label
	var behind, bands, lines []plot.Plotter
	bandTop, bars := math.Inf(-1), 0
	for i, s := range c.Series {
		style := seriesStyle(i)
		name := label{name: s.Name, line: style, text: seriesText}
		if faint, _, _ := average(s.Faint); len(faint) > 0 {
			thin := draw.LineStyle{Color: faded(style.Color, 0.35), Width: 0.8}
			behind = append(behind, trace(faint, thin, 1)...)
			if name.y = faint[len(faint)-1].Y; s.FaintName != "" {
				labels = append(labels, label{name: s.FaintName, y: name.y, line: thin, text: levelText})
			}
		}
		mean, low, high := average(s.Repeats)
		if len(low) > 0 {
			_, top := plotter.Range(plotter.YValues{XYer: plotter.XYs(high)})
			bandTop = max(bandTop, top)
		}
		const mostDots = 40
		switch {
		case len(low) == 1:
			bar := &plotter.Line{XYs: plotter.XYs{low[0], high[0]}, LineStyle: draw.LineStyle{Color: style.Color, Width: 1}}
			lines = append(lines, dodged{append(trace(mean, style, 1), bar), bars})
			p.X.Max, p.Y.Max = max(p.X.Max, mean[0].X), max(p.Y.Max, mean[0].Y)
			p.Y.Min, bars = min(p.Y.Min, mean[0].Y), bars+1
		case len(low) > 1:
			bands = append(bands, shade(low, high, style.Color, len(c.Series))...)
			fallthrough
		case len(mean) > 0:
			lines = append(lines, trace(mean, style, mostDots)...)
		}
		if len(mean) > 0 {
			name.y = mean[len(mean)-1].Y
		}
		labels = append(labels, name)
	}
	if len(behind)+len(lines) == 0 {
		return nil, nil, ErrEmpty
	}
	p.Add(bands...)
	p.Add(behind...)
	for _, level := range c.Levels {
		p.Add(&plotter.Function{F: func(float64) float64 { return level.Y }, Samples: 2, LineStyle: levelStyle})
		p.Y.Min, p.Y.Max = min(p.Y.Min, level.Y), max(p.Y.Max, level.Y)
		labels = append(labels, label{name: level.Name, y: level.Y, line: levelStyle, text: levelText})
	}
	p.Add(lines...)

	p.X.Min, p.Y.Min = min(p.X.Min, 0), min(p.Y.Min, 0)
	if p.Y.Max == p.Y.Min {
		p.Y.Max++
	}
	span := p.Y.Max - p.Y.Min
	p.Y.Max = min(max(bandTop, p.Y.Max+0.06*span), p.Y.Max+0.2*span)
	if math.IsInf(p.X.Max-p.X.Min+p.Y.Max-p.Y.Min, 0) {
		return nil, nil, errors.New("the chart's numbers are too large to draw")
	}
	for i, l := range labels {
		labels[i].name = shorten(l.name, l.text, longestName)
	}
	return p, labels, nil
}

// A band hides its range from the axes. That of two repeats can be so wide
// that it would flatten every curve.
type band struct{ plot.Plotter }

// shade fills the space between two curves. The more series may overlap, the
// paler it is, and its edges still show whose it is.
func shade(low, high Curve, c color.Color, series int) []plot.Plotter {
	outline := plotter.XYs(slices.Concat(low, high))
	slices.Reverse(outline[len(low):])
	edge := draw.LineStyle{Color: faded(c, 0.55), Width: 0.5}
	return []plot.Plotter{
		band{&plotter.Polygon{XYs: []plotter.XYs{outline}, Color: faded(c, min(0.18, max(0.26/float64(series), 0.02)))}},
		band{&plotter.Line{XYs: plotter.XYs(low), LineStyle: edge}},
		band{&plotter.Line{XYs: plotter.XYs(high), LineStyle: edge}},
	}
}

// A dodged is a lone point with its error bar, moved left by some places so that bars at one x stay apart.
type dodged struct {
	parts  []plot.Plotter
	places int
}

func (d dodged) Plot(c draw.Canvas, p *plot.Plot) {
	shift := -4 * vg.Length(d.places%12)
	for _, part := range d.parts {
		part.Plot(draw.Crop(c, shift, shift, 0, 0), p)
	}
}

// trace returns a curve's line, with dots if it has at most so many points.
func trace(c Curve, style draw.LineStyle, mostDots int) []plot.Plotter {
	parts := []plot.Plotter{&plotter.Line{XYs: plotter.XYs(c), LineStyle: style}}
	if len(c) <= mostDots {
		dot := draw.GlyphStyle{Color: style.Color, Radius: 2.5, Shape: draw.CircleGlyph{}}
		parts = append(parts, &plotter.Scatter{XYs: plotter.XYs(c), GlyphStyle: dot})
	}
	return parts
}

// pageSize returns a width and a height in points, which grow until every label fits.
func pageSize(labels []label) (width, height vg.Length) {
	const leastWidth, leastHeight, mostHeight = 540, 324, 3000
	const besideLabels, aboveAndBelowLabels = 380, 110
	return max(leastWidth, besideLabels+labelsWidth(labels)),
		min(max(leastHeight, aboveAndBelowLabels+labelGap*vg.Length(len(labels))), mostHeight)
}

func (c Chart) draw(page draw.Canvas, p *plot.Plot, labels []label) {
	page.SetColor(color.White)
	page.Fill(page.Path())
	const margin = 12
	page = draw.Crop(page, margin, -margin, margin/2, -margin)
	for _, heading := range []label{{name: c.Title, text: titleText}, {name: c.Subtitle, text: subtitleText}} {
		if heading.name != "" {
			page.Max.Y -= writeLine(page, heading.name, heading.text, page.Max.Y)
		}
	}
	for _, note := range slices.Backward(c.Notes) {
		if note != "" {
			page.Min.Y += writeLine(page, note, noteText, page.Min.Y+lineSpacing*noteText.Font.Size)
		}
	}
	if len(c.Notes) > 0 {
		page.Min.Y += margin / 2
	}
	area := draw.Crop(page, 0, -labelsWidth(labels), 0, -margin/2)
	p.Draw(area)
	drawLabels(p.DataCanvas(area), p, labels)
}

const lineSpacing = 1.35

// writeLine writes a text across the page, in smaller type if it is long, and returns its height.
func writeLine(page draw.Canvas, text string, style draw.TextStyle, top vg.Length) vg.Length {
	const smallest = 0.7
	style.Font.Size *= min(max(0.98*page.Size().X/style.Width(text), smallest), 1)
	page.FillText(style, vg.Point{X: page.Min.X, Y: top}, shorten(text, style, page.Size().X))
	return lineSpacing * style.Font.Size
}
