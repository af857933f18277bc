package sim

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// An Engine holds one tower and moves its blocks. Between calls the tower is
// at rest or has collapsed. Given one binary, equal calls give bit-identical
// results. An Engine is not safe for concurrent use: give each goroutine a clone.
//
// Each engine's package has a New(Tower) that builds the tower and lets it
// settle. A tower that falls by itself is no error: it is Collapsed.
type Engine interface {
	// Clone returns an independent copy that behaves identically.
	Clone() Engine
	// Collapsed reports whether the tower has fallen.
	Collapsed() bool
	// Tower appends the pieces, with their present offsets, to dst. Any engine
	// can be built from the result.
	Tower(dst Tower) Tower
	// Pose returns where the block at a spot is, lean included, and false if
	// the spot is empty.
	Pose(Spot) (Pose, bool)
	// Load returns the normal force in newtons on a block's top face, or 0 for
	// an empty spot.
	Load(Spot) float64
	// Tap returns the force in newtons that would start a block sliding:
	// friction times normal force, summed over its top and bottom faces.
	// It is 0 for an empty spot.
	Tap(Spot) float64
	// Pull slides a block out of the tower and takes it away.
	Pull(Pull) (Outcome, error)
	// Place sets a block down gently at an empty spot in the top layer or the
	// one above it. Its offset is measured as those from Tower are.
	Place(Piece) (Outcome, error)
}

var (
	// ErrCollapsed is returned for a move on a tower that has fallen.
	ErrCollapsed = errors.New("the tower has collapsed")
	// ErrUnconverged is returned when an engine cannot tell whether the tower
	// stands. The engine is of no further use.
	ErrUnconverged = errors.New("the contact solver did not converge")
)

// A Pose is a block's place in the world. In the block's own frame its length
// lies along x, its width along y and its thickness along z.
type Pose struct {
	Centre   r3.Vec
	Rotation r3.Rotation
}

// Heading returns the angle from the x axis to the block's long axis, seen from above.
func (p Pose) Heading() float64 {
	long := p.Rotation.Rotate(r3.Vec{X: 1})
	return math.Atan2(long.Y, long.X)
}

const (
	// HandSpeed is the usual speed of a pull in m/s.
	HandSpeed = 0.075
	// MinSpeed and MaxSpeed bound the speed of a pull, in m/s.
	MinSpeed, MaxSpeed = 0.001, 3.0
	// MaxAim bounds how far a pull is off line, in radians: 30° either way.
	MaxAim = math.Pi / 6
)

// A Pull tells the hand to slide one block along a straight line. The hand holds
// that line, its speed and the block's yaw, and leaves height, roll and pitch
// free. It does not steady the tower.
type Pull struct {
	Spot Spot
	// Direction is +1 along the piece's heading, or -1 against it.
	Direction int
	// Speed is in m/s; zero means [HandSpeed].
	Speed float64
	// Aim is the angle from the block's long axis to the hand's line, anticlockwise
	// from above. A block that is pulled off line moves sideways as it comes out,
	// and may shove its neighbour.
	Aim float64
}

// Validate reports a direction, speed or aim that the hand cannot follow.
func (p Pull) Validate() error {
	if p.Direction != 1 && p.Direction != -1 {
		return fmt.Errorf("pull direction is %d; give 1 or -1", p.Direction)
	}
	if p.Speed != 0 && !(p.Speed >= MinSpeed && p.Speed <= MaxSpeed) {
		return fmt.Errorf("pull speed is %.6g mm/s; give a value from %g to %g", p.Speed*1e3, MinSpeed*1e3, MaxSpeed*1e3)
	}
	if !(math.Abs(p.Aim) <= MaxAim+rounding) {
		return fmt.Errorf("pull aim is %.6g°; give a value from -%.6g to %.6[2]g", p.Aim*180/math.Pi, MaxAim*180/math.Pi)
	}
	return nil
}

// An Outcome is the verdict on a pull or a placing.
type Outcome struct {
	// Collapsed is true if a block other than the hand's dropped by more than
	// half its thickness or tilted by more than 10°.
	Collapsed bool
	// PeakForce is the greatest force of the hand along the pull, in newtons.
	PeakForce float64
	// EarlyForce is its mean from 4 to 15 mm of travel, times the blocks' scale,
	// or 0 if the tower fell before that.
	EarlyForce float64
}
