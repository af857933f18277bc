package chart

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image/color"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
)

func TestAverageHasStudentsIntervalWhereAllRepeatsReach(t *testing.T) {
	mean, low, high := average([]Curve{
		{{X: 0, Y: 0}, {X: 10, Y: 2}}, // 1 at x = 5
		{{X: 5, Y: 2}, {X: 20, Y: 2}},
		{{X: 5, Y: 3}, {X: 10, Y: 2}},
	})
	if !slices.Equal(mean, Curve{{X: 5, Y: 2}, {X: 10, Y: 2}}) {
		t.Fatalf("mean %v", mean)
	}
	want := 4.303 / math.Sqrt(3) // t for two degrees of freedom, and a deviation of 1
	if !(math.Abs(high[0].Y-2-want) < 1e-3 && math.Abs(2-low[0].Y-want) < 1e-3) || low[1] != high[1] {
		t.Errorf("band from %v to %v; want 2 ± %.3f and then no width", low, high, want)
	}
}

func TestRepeatsThatShareNoRangeMakeOnePoint(t *testing.T) {
	if mean, _, _ := average([]Curve{{{X: 4, Y: 1}}, {{X: 6, Y: 3}}}); !slices.Equal(mean, Curve{{X: 5, Y: 2}}) {
		t.Errorf("mean %v", mean)
	}
}

func TestSmoothingSpreadsASpikeAndLeavesTheStart(t *testing.T) {
	var c Curve
	for x := range 48 {
		c.Add(float64(x), map[int]float64{1: 7, 30: 10}[x])
	}
	if s := c.Smoothed(); len(s) != 48 || s[1].Y != 7 || s[28].Y != 2 || s[32].Y != 2 || s[33].Y != 0 {
		t.Errorf("got %v", s)
	}
}

func TestLabelsKeepApartAndBelowTheTop(t *testing.T) {
	got := spread([]vg.Length{0, 1, 50, 99, 100}, 10, 100)
	if !slices.Equal(got, []vg.Length{0, 10, 50, 90, 100}) {
		t.Errorf("got %v", got)
	}
}

func TestNamesStayTextInSVG(t *testing.T) {
	const name = `<b>&"é`
	data, err := Chart{Title: "a\x00b", Series: []Series{{Name: name, Repeats: []Curve{{{X: 1, Y: 1}}}}}}.svg()
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for decoder := xml.NewDecoder(bytes.NewReader(data)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok {
			texts = append(texts, string(text))
		}
	}
	if !slices.Contains(texts, name) || !slices.Contains(texts, "a?b") {
		t.Errorf("the texts are %q", texts)
	}
}

func TestRisingCurveRisesInPNG(t *testing.T) {
	data, err := Chart{Series: []Series{{Repeats: []Curve{{{X: 0, Y: 0}, {X: 1, Y: 1}}}}}}.png()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	size := picture.Bounds().Size()
	lineAt := func(x int) int {
		for y := range size.Y {
			if color.NRGBAModel.Convert(picture.At(x, y)) == seriesStyle(0).Color {
				return y
			}
		}
		return -1
	}
	if left, right := lineAt(size.X/4), lineAt(3*size.X/4); right < 0 || left-right < size.Y/3 {
		t.Errorf("the line is in row %d on the left and %d on the right", left, right)
	}
}

func TestChartWithoutPointsIsRefused(t *testing.T) {
	if _, err := (Chart{Series: []Series{{Repeats: []Curve{nil}}}}).svg(); !errors.Is(err, ErrEmpty) {
		t.Errorf("error %v", err)
	}
}

func TestAJaggedCurveIsDrawnAsAFewMeans(t *testing.T) {
	var c Curve
	for x := range 400 * mostPoints {
		c.Add(float64(x), float64(x%2*10))
	}
	mean, low, _ := average([]Curve{c, c[2:]})
	for _, drawn := range []Curve{mean, low, c.Smoothed()} {
		if len(drawn) > mostPoints || drawn[len(drawn)-1].X < 0.99*float64(len(c)) {
			t.Fatalf("%d points, up to %v", len(drawn), drawn[len(drawn)-1])
		}
		if i := slices.IndexFunc(drawn, func(p plotter.XY) bool { return !(math.Abs(p.Y-5) < 0.2) }); i >= 0 {
			t.Errorf("point %d is %v, and the mean is 5", i, drawn[i])
		}
	}
}

func TestAnInterruptedChartWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	path := filepath.Join(t.TempDir(), "chart.png")
	err := Chart{Series: []Series{{Repeats: []Curve{{{X: 1, Y: 1}}}}}}.Save(ctx, path)
	if _, absent := os.Stat(path); !errors.Is(err, context.Canceled) || absent == nil {
		t.Errorf("error %v, and for the file %v", err, absent)
	}
}

func TestThePageGrowsUntilEveryLabelFitsInFull(t *testing.T) {
	name := strings.Repeat("learning-rate=0.0003 ", 6) + "(3 seeds)"
	c := Chart{Series: slices.Repeat([]Series{{Name: name, Repeats: []Curve{{{X: 1, Y: 1}}}}}, 40)}
	_, labels, err := c.layout()
	if err != nil {
		t.Fatal(err)
	}
	if width, height := pageSize(labels); labels[0].name != name || width < 300+seriesText.Width(name) || height < 80+40*labelGap {
		t.Errorf("a page of %v by %v has the label %q", width, height, labels[0].name)
	}
}
