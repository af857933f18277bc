package handmade

import (
	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// An afterstate is the balance of the tower as the player pictures it after a move.
type afterstate struct {
	board.Move
	top      board.Pattern // of the layer that the block goes in
	unlocked int
	// layers holds the unlocked ones.
	layers [sim.MaxLayers]struct {
		pattern board.Pattern
		weight  float64    // of all above
		at      float64    // m; the centre of that weight, along the layer's cross axis
		margin  float64    // m; how far that is inside the nearer edge
		give    [2]float64 // the part of each righting moment that a unit force uses up, for each metre of height
	}
}

func (a *afterstate) picture(s *survey, o *Input, m board.Move) {
	const leastMargin = 1e-4 // m
	topLayer, filled := o.PlaceLayer, o.top()
	a.Move, a.top, a.unlocked = m, filled.With(m.Place), s.unlocked
	if a.top == board.Full {
		a.unlocked++
	}
	support, taken := &s.layers[topLayer-1], m.Take.Layer()
	target := r2.Add(support.middle, slotStep(senses.AcrossAxis(topLayer, support.yaw), m.Place))
	for i := range a.unlocked {
		l, after := &s.layers[i], &a.layers[i]
		moment, edges := r2.Add(l.moment, target), l.edges
		after.pattern, after.weight = l.pattern, l.weight+1
		switch {
		case i < taken:
			moment, after.weight = r2.Sub(moment, s.layers[taken].centres[m.Take.Slot()]), l.weight
		case i == taken:
			after.pattern = l.pattern.Without(m.Take.Slot())
			edges = l.edgesOf(after.pattern)
		}
		after.at = r2.Dot(l.across, moment) / after.weight
		margins := [2]float64{after.at - edges[0], edges[1] - after.at}
		after.margin = min(margins[0], margins[1])
		for side, margin := range margins {
			after.give[side] = typical.Friction / (after.weight * max(margin, leastMargin))
		}
	}
}

// tipping returns, for each direction, the greatest share of a lower layer's
// righting moment that a pull with this force uses up.
func (a *afterstate) tipping(layer int, force float64) (tipping [2]float64) {
	for k := layer - 1; k >= 0; k -= 2 {
		moment := force * (float64(layer-k) + 0.5) * typical.Thickness
		for side, give := range a.layers[k].give {
			if t := moment * give; t > tipping[side] {
				tipping[side] = t
			}
		}
	}
	return tipping
}
