package chart

import (
	"image/color"
	"math"
	"strconv"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

var (
	ink, faintInk = color.Gray{Y: 34}, color.Gray{Y: 100}

	titleText    = newText(15, xfont.WeightBold, ink, draw.YTop)
	subtitleText = newText(10.5, xfont.WeightNormal, faintInk, draw.YTop)
	noteText     = newText(10, xfont.WeightNormal, faintInk, draw.YTop)
	seriesText   = newText(12, xfont.WeightBold, ink, draw.YCenter)
	levelText    = newText(12, xfont.WeightNormal, faintInk, draw.YCenter)

	levelStyle = draw.LineStyle{Color: color.Gray{Y: 120}, Width: 0.9, Dashes: []vg.Length{4, 3}}
)

func newText(size vg.Length, weight xfont.Weight, c color.Color, align draw.YAlignment) draw.TextStyle {
	face := font.Font{Typeface: "Liberation", Variant: "Sans", Size: size, Weight: weight}
	return draw.TextStyle{Color: c, Font: face, YAlign: align, Handler: plot.DefaultTextHandler}
}

// seriesStyle goes through Okabe and Ito's colours for colour-blind readers,
// less their yellow, and then through them again with dashes.
func seriesStyle(i int) draw.LineStyle {
	colours := []color.NRGBA{
		{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255},
		{230, 159, 0, 255}, {86, 180, 233, 255}, {0, 0, 0, 255},
	}
	dashes := [][]vg.Length{nil, {6, 2}, {2, 2}}
	return draw.LineStyle{Color: colours[i%len(colours)], Width: 2, Dashes: dashes[i/len(colours)%len(dashes)]}
}

func faded(c color.Color, opacity float64) color.Color {
	solid := color.NRGBAModel.Convert(c).(color.NRGBA)
	solid.A = uint8(255 * opacity)
	return solid
}

func newPlot(xLabel, yLabel string) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	p.X.Label.Text, p.Y.Label.Text = xLabel, yLabel
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Label.TextStyle.Color, axis.Label.Padding = levelText.Font, ink, 4
		axis.Tick.Label.Font, axis.Tick.Label.Color = levelText.Font, faintInk
		axis.Color, axis.Tick.Color, axis.Tick.Length, axis.Padding = faintInk, faintInk, 4, 0
		axis.Tick.Marker = plot.TickerFunc(roundTicks)
	}
	p.Y.Tick.Label.YAlign = -0.6 // digits have no descenders
	p.Add(&plotter.Grid{Horizontal: draw.LineStyle{Color: color.Gray{Y: 234}, Width: 0.6}})
	return p
}

// roundTicks marks multiples of 1, 2 or 5 times a power of ten, written as 0.5, 20k or 3M.
func roundTicks(least, greatest float64) (ticks []plot.Tick) {
	const most = 7
	power := math.Pow(10, math.Floor(math.Log10((greatest-least)/most)))
	step := 10 * power
	for _, factor := range []float64{5, 2, 1} {
		if (greatest-least)/(factor*power) <= most {
			step = factor * power
		}
	}
	unit, suffix := 1.0, ""
	switch {
	case greatest >= 1e6:
		unit, suffix = 1e6, "M"
	case greatest >= 1e4:
		unit, suffix = 1e3, "k"
	}
	for i := math.Ceil(least / step); i*step <= greatest; i++ {
		tick := plot.Tick{Value: i * step, Label: "0"}
		if i != 0 {
			tick.Label = strconv.FormatFloat(tick.Value/unit, 'g', 6, 64) + suffix
		}
		ticks = append(ticks, tick)
	}
	return ticks
}
