// Package contact holds the laws that the mechanical engines share: how faces
// press on each other, how the hand moves, and what counts as a collapse.
//
// Lengths are in metres, for a standard set: an engine divides by [sim.Block.Scale] first.
package contact

import "math"

// Stiffness is the normal stiffness of a pair of faces in N/m per m² of their
// overlap. It is shared equally by up to four corners of the overlap, and
// friction acts at those corners too.
const Stiffness = 2e9

// Friction returns the Coulomb coefficient between two blocks.
func Friction(a, b float64) float64 { return math.Sqrt(a * b) }

// MaxTilt is the tilt in radians beyond which a block has fallen.
const MaxTilt = 10 * math.Pi / 180

// Dropped reports whether a block that has sunk by drop has fallen. Both lengths are in one unit.
func Dropped(drop, thickness float64) bool { return drop > thickness/2 }

const (
	// rampTime is the time in seconds that the hand takes to reach its speed.
	rampTime = 0.05
	// DampingTime is the time constant, in seconds, with which it damps the free motions
	// of a block that it carries. It grows with the root of the scale, but rampTime is the arm's own.
	DampingTime = 0.02
	// carryStart and carryEnd, in metres, bound the travel over which it takes the block's weight.
	carryStart, carryEnd = 0.015, 0.030
)

// Ramp returns the fraction of its speed, 0 to 1, that the hand has after so many seconds.
func Ramp(seconds float64) float64 { return min(1, seconds/rampTime) }

// Travel returns how far the hand moves a block of this length, aim radians off
// its axis, before taking it away.
func Travel(length, aim float64) float64 { return (length + 0.003) / math.Cos(aim) }

// Carried returns the fraction of the block's own weight, 0 to 1, that the hand
// bears after some travel. Without it the block would droop and prise the tower.
func Carried(travel float64) float64 {
	return min(1, max(0, (travel-carryStart)/(carryEnd-carryStart)))
}
