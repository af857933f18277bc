package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/internal/stats"
	"gonum.org/v1/plot/plotter"
)

// A Curve is points in rising order of X, joined by straight lines.
type Curve plotter.XYs

// Add appends a point. It replaces any that are not to its left.
func (c *Curve) Add(x, y float64) {
	kept, _ := c.find(x)
	*c = append((*c)[:kept], plotter.XY{X: x, Y: y})
}

// Smoothed returns a running mean over a twelfth of the points, and over fewer
// at the start, where a learning curve is steep.
func (c Curve) Smoothed() (smooth Curve) {
	c = c.thinned()
	for i, p := range c {
		reach := min(i/4, len(c)/24)
		near, sum := c[i-reach:min(i+reach+1, len(c))], 0.0
		for _, q := range near {
			sum += q.Y
		}
		smooth.Add(p.X, sum/float64(len(near)))
	}
	return smooth
}

// mostPoints is about one for each column of a plot's pixels. A jagged line of
// many more shows nothing new, and takes minutes to draw.
const mostPoints = 600

// thinned replaces a long curve with the means of equal runs of its points.
func (c Curve) thinned() Curve {
	if len(c) <= mostPoints {
		return c
	}
	thin := make(Curve, mostPoints)
	for i := range thin {
		run := c[i*len(c)/mostPoints : (i+1)*len(c)/mostPoints]
		for _, p := range run {
			thin[i].X += p.X / float64(len(run))
			thin[i].Y += p.Y / float64(len(run))
		}
	}
	return thin
}

func (c Curve) find(x float64) (int, bool) {
	return slices.BinarySearchFunc(c, x, func(p plotter.XY, x float64) int { return cmp.Compare(p.X, x) })
}

// at returns the height at an x within the curve's range.
func (c Curve) at(x float64) float64 {
	i, exact := c.find(x)
	if exact {
		return c[i].Y
	}
	a, b := c[i-1], c[i]
	return a.Y + (b.Y-a.Y)*(x-a.X)/(b.X-a.X)
}

// lastPoints returns the last point of each repeat, moved to their mean x.
func lastPoints(repeats []Curve) (points []Curve) {
	x := 0.0
	for _, c := range repeats {
		x += c[len(c)-1].X / float64(len(repeats))
	}
	for _, c := range repeats {
		points = append(points, Curve{{X: x, Y: c[len(c)-1].Y}})
	}
	return points
}

// average returns the mean of repeats of an experiment, over the range that
// they all cover, or else of their last points. With two or more it also returns
// the edges of the mean's 95 % interval at each x, by Student's t, since repeats are few.
func average(repeats []Curve) (mean, low, high Curve) {
	from, to := math.Inf(-1), math.Inf(1)
	var xs []float64
	repeats = slices.Clone(repeats)
	for i, c := range repeats {
		if len(c) == 0 {
			return nil, nil, nil
		}
		c = c.thinned()
		repeats[i] = c
		from, to = max(from, c[0].X), min(to, c[len(c)-1].X)
		for _, p := range c {
			xs = append(xs, p.X)
		}
	}
	if from > to {
		return average(lastPoints(repeats))
	}
	slices.Sort(xs)
	xs = slices.DeleteFunc(slices.Compact(xs), func(x float64) bool { return x < from || x > to })
	ys := make([]float64, len(repeats))
	for _, x := range xs {
		for i, c := range repeats {
			ys[i] = c.at(x)
		}
		y, half := stats.TInterval(ys)
		if mean.Add(x, y); len(ys) > 1 {
			low.Add(x, y-half)
			high.Add(x, y+half)
		}
	}
	return mean.thinned(), low.thinned(), high.thinned()
}
