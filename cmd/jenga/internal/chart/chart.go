// Package chart draws curves, averaged over repeats, against labelled levels.
// It knows nothing of Jenga or of runs.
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

// Blank reports whether the series has no mean to draw, as its repeats share no x.
func (s Series) Blank() bool {
	mean, _, _ := average(s.Repeats)
	return len(mean) == 0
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
	bandTop := math.Inf(-1)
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
			slices.Reverse(high)
			bands = append(bands, band{&plotter.Polygon{XYs: []plotter.XYs{plotter.XYs(append(low, high...))}, Color: faded(style.Color, 0.18)}})
		}
		if len(mean) > 0 {
			const mostDots = 40
			lines = append(lines, trace(mean, style, mostDots)...)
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
	return p, labels, nil
}

// A band hides its range from the axes. That of two repeats can be so wide
// that it would flatten every curve.
type band struct{ plot.Plotter }

// trace returns a curve's line, with dots if it has at most so many points.
func trace(c Curve, style draw.LineStyle, mostDots int) []plot.Plotter {
	parts := []plot.Plotter{&plotter.Line{XYs: plotter.XYs(c), LineStyle: style}}
	if len(c) <= mostDots {
		dot := draw.GlyphStyle{Color: style.Color, Radius: 2.5, Shape: draw.CircleGlyph{}}
		parts = append(parts, &plotter.Scatter{XYs: plotter.XYs(c), GlyphStyle: dot})
	}
	return parts
}

func (c Chart) draw(page draw.Canvas) error {
	p, labels, err := c.layout()
	if err != nil {
		return err
	}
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
	area := draw.Crop(page, 0, -fitLabels(labels, 0.38*page.Size().X), 0, -margin/2)
	p.Draw(area)
	drawLabels(p.DataCanvas(area), p, labels)
	return nil
}

const lineSpacing = 1.35

// writeLine writes a text across the page, in smaller type if it is long, and returns its height.
func writeLine(page draw.Canvas, text string, style draw.TextStyle, top vg.Length) vg.Length {
	const smallest = 0.7
	style.Font.Size *= min(max(0.98*page.Size().X/style.Width(text), smallest), 1)
	page.FillText(style, vg.Point{X: page.Min.X, Y: top}, shorten(text, style, page.Size().X))
	return lineSpacing * style.Font.Size
}
