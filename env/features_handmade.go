package env

import (
	"slices"

	"github.com/jenga-alpha/jenga/env/internal/handmade"
)

// frozenSet makes a feature set of one of the frozen sets.
func frozenSet(name string, places bool, set *handmade.Set) *featureSet {
	encode := func(dst []float32, e *Encoder, o *Observation, moves []Move) []float32 {
		in := &e.handmade
		in.Board, in.Layers, in.Moves = o.Board, in.Layers[:0], moves
		for _, l := range o.Layers {
			for slot, tap := range l.Taps {
				l.Taps[slot] = max(0, tap) // a noisy gauge may read below 0
			}
			in.Layers = append(in.Layers, handmade.Layer{Offsets: l.Offsets, Taps: l.Taps, Lean: l.Lean, Memory: l.memory})
		}
		in.Unlocked, in.Score, in.Touch, in.History = o.Unlocked(), o.Score, o.Touch, o.history
		in.PlaceLayer, _ = o.PlaceLayer()
		return set.Encode(dst, in)
	}
	return &featureSet{name: name, version: 1, places: places, names: set.Names, groups: set.Groups, maxLayers: set.MaxLayers, encode: encode}
}

// rememberTaps adds this turn's taps to the memory of the hand-made sets.
func (o *Observation) rememberTaps(noise float64) {
	above := 0
	for i, pattern := range slices.Backward(o.Board) {
		o.Layers[i].memory.AddTaps(o.Layers[i].Taps, above, noise)
		above += pattern.Count()
	}
}

// rememberMove brings that memory up to a move that is about to be applied.
func (o *Observation) rememberMove(m Move) {
	if m.Place != NoPlace {
		from := m.Take.Layer()
		to, _ := o.PlaceLayer()
		if to == len(o.Layers) {
			o.Layers = append(o.Layers, SensedLayer{})
		}
		o.Layers[to].memory.Receive(m.Place, o.Layers[from].memory, m.Take.Slot(), o.Shares(from))
	}
	if !o.Loose(m.Take) { // any load may now find a new path
		for i := range o.Layers {
			o.Layers[i].memory.ForgetTaps()
		}
	}
}
