// Package animation moves the blocks of a recorded game, for the film and the browser.
//
// A record has the tower after each move, so the pulls and placings between are
// drawn, not simulated: see [Move]. A collapse is simulated: see [Fall].
package animation

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/num/quat"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
)

// Hover is how far in metres above its place a standard block waits to be set down.
const Hover = 0.035

// A Clip is the motion of some blocks, which it knows by their numbers.
type Clip struct {
	Steps []Step     // those still to come
	End   []sim.Pose // after the last

	elapsed float64 // s into the first step
	hover   float64 // m
}

// A Step takes every block from one pose to the next.
type Step struct {
	From, To []sim.Pose
	Seconds  float64
	// Of a step that comes from physics: whether the tower has collapsed by its
	// end, and whether the taken block has left the simulation.
	Simulated, Collapsed, Out bool

	path     func(a, b sim.Pose, t float64) sim.Pose
	coasting bool // it starts at full speed
}

// At returns the poses a share t of the way through the step.
func (s Step) At(t float64) []sim.Pose {
	if s.coasting {
		t = math.Sin(math.Pi * t / 2)
	} else if !s.Simulated {
		t = Ease(t)
	}
	poses := slices.Clone(s.To)
	for i, from := range s.From {
		if from != s.To[i] {
			poses[i] = s.path(from, s.To[i], t)
		}
	}
	return poses
}

// Still returns a clip in which the blocks have yet to move.
func Still(poses ...sim.Pose) Clip { return Clip{End: poses, hover: Hover} }

// Over reports whether all steps have been played.
func (c *Clip) Over() bool { return len(c.Steps) == 0 }

// Play returns the poses dt seconds on. They are only to be read.
func (c *Clip) Play(dt float64) []sim.Pose {
	for c.elapsed += dt; !c.Over(); c.Steps = c.Steps[1:] {
		step := c.Steps[0]
		if c.elapsed < step.Seconds {
			return step.At(c.elapsed / step.Seconds)
		}
		c.elapsed -= step.Seconds
	}
	c.elapsed = 0
	return c.End
}

// add appends a step in which nothing moves, and returns it to be changed.
func (c *Clip) add(seconds float64) *Step {
	c.Steps = append(c.Steps, Step{From: c.End, To: slices.Clone(c.End), Seconds: seconds, path: straight})
	step := &c.Steps[len(c.Steps)-1]
	c.End = step.To
	return step
}

// Glide takes one block to a pose.
func (c *Clip) Glide(block int, to sim.Pose, seconds float64) { c.add(seconds).To[block] = to }

// Coast lets a block that has a velocity, in m/s, fly on and come to a stop.
func (c *Clip) Coast(block int, velocity r3.Vec, seconds float64) {
	step := c.add(seconds)
	step.coasting = true
	step.To[block].Centre = r3.Add(step.From[block].Centre, r3.Scale(2*seconds/math.Pi, velocity))
}

// Lift takes a block up beside the tower, then over a place on top of it.
func (c *Clip) Lift(block int, place sim.Pose) {
	beside := c.End[block]
	place.Centre.Z += c.hover
	beside.Centre.Z = place.Centre.Z
	c.Glide(block, beside, 0.4)
	c.Glide(block, place, 0.3)
}

// Lower sets a lifted block down on a place.
func (c *Clip) Lower(block int, place sim.Pose) {
	above := place
	above.Centre.Z += c.hover / 2
	c.Glide(block, above, 0.15)
	c.Glide(block, place, 0.25)
}

// Ease starts and ends gently as t goes from 0 to 1.
func Ease(t float64) float64 { return (1 - math.Cos(math.Pi*t)) / 2 }

// straight returns the pose a share t of the way from a to b, turning the short way.
func straight(a, b sim.Pose, t float64) sim.Pose {
	p, q := quat.Number(a.Rotation), quat.Number(b.Rotation)
	side := math.Copysign(1, quat.Mul(p, quat.Conj(q)).Real)
	turned := quat.Add(quat.Scale(1-t, p), quat.Scale(side*t, q))
	return sim.Pose{
		Centre:   r3.Add(a.Centre, r3.Scale(t, r3.Sub(b.Centre, a.Centre))),
		Rotation: r3.Rotation(quat.Scale(1/quat.Abs(turned), turned)),
	}
}

// arc is like straight, but goes round the axis of the turn, so that the
// blocks of a twisting tower keep together instead of cutting the corner.
func arc(a, b sim.Pose, t float64) sim.Pose {
	pose, half := straight(a, b, t), math.Remainder(b.Heading()-a.Heading(), 2*math.Pi)/2
	if math.Abs(half) > 1e-3 {
		chord := r3.Scale(math.Sin(t*half)/math.Sin(half), r3.Sub(b.Centre, a.Centre))
		at := r3.Add(a.Centre, r3.Rotate(chord, (t-1)*half, r3.Vec{Z: 1}))
		pose.Centre.X, pose.Centre.Y = at.X, at.Y
	}
	return pose
}
