package handmade

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// A survey is the player's picture of the whole tower, worked out once a turn
// from an observation so that each candidate costs only a few steps. It takes
// every block to be typical. Weights are in block weights, and friction forces
// in the force that slides one block on the table.
type survey struct {
	layers   []surveyedLayer
	unlocked int
	stock    stock // of all unlocked layers
	// easiest holds the two layers whose easiest spare blocks carry least; -1 for none.
	easiest [2]int
	ahead   outlook // filled only by the feature sets that use it
}

type surveyedLayer struct {
	pattern board.Pattern
	centres [sim.Slots]r2.Vec
	middle  r2.Vec  // of the layer, were it complete
	yaw     float64 // mean of its blocks
	across  r2.Vec  // unit vector along which its slots rise

	weight float64 // of all above
	moment r2.Vec  // sum of the centres of all above
	edges  [2]float64

	shares [sim.Slots]float64
	forces [sim.Slots]float64 // to slide each block
	doubts [sim.Slots]float64 // the noise in each force, as a share of one tap's
	// reach is the mean distance in metres from the layer's midline to the
	// corners of its loaded patches.
	reach float64

	// weakest holds, for each way the tower can tip, the lower layer with the
	// least margin; -1 for none.
	weakest [4]int
	// tipping is the share of a lower layer's righting moment that a unit force
	// here uses up, at worst: in the worse direction, and in the better.
	tipping [2]float64
	// grip is the least torque that twists a joint below this layer.
	grip float64

	stock      stock
	stockBelow stock
	easiest    float64 // least share of a block that the layer can spare, or 1
	// loadedAbove counts the higher spare blocks that are not loose and would be
	// pulled across this layer.
	loadedAbove float64
}

func (s *survey) take(o *Input) {
	// Appending a made slice would allocate under the race detector.
	s.layers = slices.Grow(s.layers[:0], len(o.Board))[:len(o.Board)]
	clear(s.layers)
	s.unlocked = o.Unlocked
	var weight float64
	var moment r2.Vec
	for i := len(s.layers) - 1; i >= 0; i-- {
		l := &s.layers[i]
		l.pattern, l.weight, l.moment = o.Board[i], weight, moment
		l.see(i, &o.Layers[i])
		l.feel(o, i)
		for _, centre := range l.centres {
			moment = r2.Add(moment, centre)
		}
		weight += float64(l.pattern.Count())
	}
	s.weighSupports()
	s.takeStock()
}

func (l *surveyedLayer) see(layer int, sensed *Layer) {
	part := 1 / float64(max(1, l.pattern.Count()))
	for _, offset := range sensed.Offsets {
		l.yaw += part * offset.Yaw
	}
	l.across = senses.AcrossAxis(layer, l.yaw)
	for slot, offset := range sensed.Offsets {
		if l.pattern.Has(slot) {
			l.centres[slot] = r2.Add(sensed.Lean, senses.Centre(sim.Piece{Spot: sim.SpotAt(layer, slot), Offset: offset}))
			l.middle = r2.Add(l.middle, r2.Scale(part, r2.Sub(l.centres[slot], slotStep(l.across, slot))))
		}
	}
	l.edges = l.edgesOf(l.pattern)
}

// slotStep returns the way from the middle of a layer to a slot.
func slotStep(across r2.Vec, slot int) r2.Vec {
	return r2.Scale(float64(slot-centreSlot)*sim.Pitch, across)
}

// edgesOf returns where some of the layer's blocks begin and end along its cross axis.
func (l *surveyedLayer) edgesOf(p board.Pattern) [2]float64 {
	const far = 1 // m
	low, high := float64(far), float64(-far)
	for slot, centre := range l.centres {
		if p.Has(slot) {
			at := r2.Dot(l.across, centre)
			low, high = min(low, at), max(high, at)
		}
	}
	return [2]float64{low - typical.Width/2, high + typical.Width/2}
}

func (l *surveyedLayer) feel(o *Input, layer int) {
	sensed := &o.Layers[layer]
	taps := sensed.steadyTaps(int(l.weight))
	l.shares = senses.Shares(taps, uint8(l.pattern))
	l.reach = reach(1 - l.shares[centreSlot])
	for slot, tap := range taps {
		l.doubts[slot] = 1 / math.Sqrt(max(1, float64(sensed.meanTaps[slot].turns)))
		switch {
		case o.Touch:
			l.forces[slot] = tap / senses.UnloadedTap
		case l.pattern.Has(slot):
			l.forces[slot] = l.forceAt(l.shares[slot])
		}
	}
}

// reach returns a layer's reach when its sides carry this share of the load.
func reach(sides float64) float64 { return typical.Width/2 + sides*(sim.Pitch-typical.Width/2) }

// arm returns the mean lever of friction between two layers of these reaches.
func arm(a, b float64) float64 { return math.Sqrt(a*a + b*b) }

// margins returns how far inside the two edges lies the centre of a mass.
func (l *surveyedLayer) margins(edges [2]float64, moment r2.Vec, weight float64) [2]float64 {
	at := r2.Dot(l.across, moment) / max(weight, 1)
	return [2]float64{at - edges[0], edges[1] - at}
}

// margin returns the lesser margin of the layer if the mass above it changes.
func (l *surveyedLayer) margin(moment r2.Vec, weight float64) float64 {
	m := l.margins(l.edges, r2.Add(l.moment, moment), l.weight+weight)
	return min(m[0], m[1])
}

// weighSupports finds, for each unlocked layer, what is weakest beneath it.
func (s *survey) weighSupports() {
	const leastMargin = 1e-4 // m; a tower that stands has some, whatever it looks like
	var give [sim.MaxLayers][2]float64
	weakest := [4]int{-1, -1, -1, -1}
	var least [4]float64
	grip, reachBelow := math.Inf(1), reach(1)
	for i := range s.unlocked {
		l := &s.layers[i]
		l.weakest, l.grip = weakest, grip

		// The hand's force, times its height, tips the layers that lie across the pull.
		var tipping [2]float64
		for k := i - 1; k >= 0; k -= 2 {
			height := (float64(i-k) + 0.5) * typical.Thickness
			for side := range tipping {
				if t := height * give[k][side]; t > tipping[side] {
					tipping[side] = t
				}
			}
		}
		l.tipping = [2]float64{max(tipping[0], tipping[1]), min(tipping[0], tipping[1])}

		for side, margin := range l.margins(l.edges, l.moment, l.weight) {
			give[i][side] = typical.Friction / (l.weight * max(margin, leastMargin))
			if way := 2*(i%2) + side; weakest[way] < 0 || margin < least[way] {
				weakest[way], least[way] = i, margin
			}
		}
		grip = min(grip, (l.weight+float64(l.pattern.Count()))*arm(l.reach, reachBelow))
		reachBelow = l.reach
	}
}

// marginBelow returns the least margin of the layers under one if the mass above
// them changes. It looks only at those that were weakest before the change.
func (s *survey) marginBelow(layer int, moment r2.Vec, weight float64) float64 {
	least := widestMargin
	for _, k := range s.layers[layer].weakest {
		if k >= 0 {
			least = min(least, s.layers[k].margin(moment, weight))
		}
	}
	return least
}

// widestMargin is that of a complete, balanced layer.
var widestMargin = sim.Pitch + typical.Width/2
