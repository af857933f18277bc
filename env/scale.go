package env

import (
	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/sim"
)

// A Scale says how a set of blocks compares with a standard one: by the spacing of
// its tower, and by its mean weight. A player may know that much of its blocks.
// Both are 1 for a standard set, and the zero Scale means the same.
//
// An [Observation] has its lengths and forces divided by these, so that every
// feature set, model and hand-written rule serves every set.
type Scale struct{ Length, Weight float64 }

// Standard reports whether the set is a standard one.
func (s Scale) Standard() bool { return s == Scale{1, 1} || s == Scale{} }

// Scale returns that of the game's blocks.
func (e *Env) Scale() Scale {
	return Scale{e.typical.Scale(), e.typical.Mass / sim.NominalBlock().Mass}
}

// TypicalBlock returns the mean of the game's blocks, or the nominal block if they are a standard set.
func (e *Env) TypicalBlock() sim.Block { return e.typical }

func typicalOf(set []BlockSpec) sim.Block {
	if len(set) == 0 || set[0].Pitch == 0 {
		return sim.NominalBlock()
	}
	mean, n := BlockSpec{Pitch: set[0].Pitch}, float64(len(set))
	for _, b := range set {
		mean.Length += b.Length / n
		mean.Width += b.Width / n
		mean.Thickness += b.Thickness / n
		mean.Mass += b.Mass / n
		mean.Friction += b.Friction / n
	}
	return mean.Block()
}

// standardise turns true senses into those of the like tower of standard blocks.
func (o *Observation) standardise(s Scale) {
	if s.Standard() {
		return
	}
	for i := range o.Layers {
		l := &o.Layers[i]
		l.Lean = r2.Scale(1/s.Length, l.Lean)
		for slot := range sim.Slots {
			l.Taps[slot] /= s.Weight
			l.Offsets[slot].X /= s.Length
			l.Offsets[slot].Y /= s.Length
		}
	}
}
