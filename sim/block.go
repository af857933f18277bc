// Package sim describes wooden blocks, towers of them, and the [Engine]
// interface that the physics engines implement. It knows nothing of turns or
// rewards.
//
// Units are metres, kilograms, seconds and radians. Axes are right-handed with
// z up, and the origin is on the table under the middle of the tower.
package sim

import (
	"fmt"
	"math"
)

// Gravity is the acceleration of free fall in m/s².
const Gravity = 9.81

// rounding is how far a value may pass its limit by a change of units.
const rounding = 1e-9

// A Block is a uniform wooden box.
type Block struct {
	Length, Width, Thickness float64 // m
	Mass                     float64 // kg
	// Friction is the Coulomb coefficient against the table. Between two
	// blocks it is the geometric mean of theirs.
	Friction float64
	// Pitch is the distance in metres between the slots of its set's tower, as
	// [NominalFor] finds it. It is 0 for a standard set.
	Pitch float64
}

// NominalBlock returns the 75 × 25 × 15 mm block with typical mass and friction.
func NominalBlock() Block {
	return Block{Length: 0.075, Width: 0.025, Thickness: 0.015, Mass: 0.0193, Friction: 0.4}
}

// Weight returns the block's weight in newtons.
func (b Block) Weight() float64 { return b.Mass * Gravity }

// Validate reports a property that is outside what the engines are built
// for, in a set of the block's [Block.Scale].
func (b Block) Validate() error {
	s := b.Scale()
	for _, p := range [...]struct {
		name, unit             string
		value, least, greatest float64
	}{
		{"pitch", " mm", b.Spacing() * 1e3, MinWidth * 1e3, widestShare * MaxWidth * 1e3},
		{"length", " mm", b.Length * 1e3, 60 * s, 100 * s},
		{"width", " mm", b.Width * 1e3, 15 * s, b.Spacing() * 1e3},
		{"thickness", " mm", b.Thickness * 1e3, 5 * s, 25 * s},
		{"mass", " g", b.Mass * 1e3, s * s * s, 200 * s * s * s},
		{"friction", "", b.Friction, 0.01, 1.5},
	} {
		if math.IsNaN(p.value) || p.value < p.least-rounding || p.value > p.greatest+rounding {
			return fmt.Errorf("%s is %.6g%s; give a value from %.4g to %.4g%[3]s",
				p.name, p.value, p.unit, p.least, p.greatest)
		}
	}
	return nil
}
