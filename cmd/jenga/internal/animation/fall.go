package animation

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/rigid"
)

const (
	fallInterval = 1.0 / 30 // s between frames
	longestFall  = 2.5      // s
)

// An Outcome is how a fatal move went when it was made again.
type Outcome int

// The outcomes.
const (
	Fell      Outcome = iota
	FellEarly         // before the tower was touched
	Stood
)

// Fall builds the recorded tower in the rigid engine and makes the fatal move i
// there. It gives the tower no push: one that stands is reported as standing.
// After an error the clip shows only the choice. Others is as for [Poses].
func Fall(r *env.Record, i int, others []sim.Pose) (Clip, Outcome, error) {
	c, before, taken := pause(r, i, others), Before(r, i), Taken(r, i)
	pull, placing, outcome, err := simulate(r, i)
	if err != nil {
		return c, outcome, err
	}
	for k, frame := range append(pull, placing...) {
		poses, out := slices.Clone(c.End), true
		for _, body := range frame.Bodies {
			block := blockAt(before, body.Spot, taken)
			poses[block], out = body.Pose, out && block != taken
		}
		if k == len(pull) {
			c.Lift(taken, poses[taken])
			c.Lower(taken, poses[taken])
		}
		step := c.add(fallInterval)
		step.Simulated, step.Collapsed, step.Out = true, frame.Collapsed, out
		copy(step.To, poses)
	}
	return c, outcome, nil
}

// simulate returns the frames of the pull, and those from when the block is set
// on top, if it comes to that. The tumble ends whichever is last.
func simulate(r *env.Record, i int) (pull, placing []rigid.Frame, outcome Outcome, err error) {
	world, err := rigid.New(upright(r, Before(r, i)), rigid.StaticFrictionRatio(r.Game.StaticFriction))
	if err != nil {
		return nil, nil, 0, err
	}
	frames, move := &pull, r.Moves[i]
	pace := math.Sqrt(Scale(r)) // a large tower takes longer to fall, and is shown in as many frames
	world.Record(pace*fallInterval, func(frame rigid.Frame) { *frames = append(*frames, frame) })
	if world.Collapsed() {
		outcome = FellEarly
	} else if _, err := world.Pull(r.Pull(move)); err != nil {
		return nil, nil, 0, err
	}
	if onTop := placed(move, Taken(r, i)); onTop >= 0 && !world.Collapsed() {
		then := upright(r, move.Poses)
		piece := then[onTop]
		// It lies on the layer below as it did in the game, wherever that is now.
		was, is := meanOffset(then, piece.Spot.Layer()-1), meanOffset(world.Tower(nil), piece.Spot.Layer()-1)
		piece.Offset.X += is.X - was.X
		piece.Offset.Y += is.Y - was.Y
		piece.Offset.Yaw += is.Yaw - was.Yaw
		frames = &placing
		if _, err := world.Place(piece); err != nil {
			return nil, nil, 0, err
		}
	}
	if world.Collapsed() {
		err = world.RunOn(pace * longestFall)
	} else {
		outcome = Stood
	}
	*frames = append(*frames, rigid.Frame{Collapsed: outcome != Stood, Bodies: world.Bodies(nil)})
	return pull, placing, outcome, err
}

// upright returns the tower of the poses. Offsets leave out the lean, which an
// engine finds for itself: each layer's tilt carries all above it sideways.
func upright(r *env.Record, poses []env.RecordedPose) sim.Tower {
	tower := make(sim.Tower, len(poses))
	var lean, step r3.Vec // at the foot of the layer, and from there to its top
	for i, p := range poses {
		piece, pose := sim.Piece{Spot: p.Spot, Block: r.Blocks[p.Block].Block()}, p.Pose()
		if i == 0 || p.Spot.Layer() != poses[i-1].Spot.Layer() {
			lean, step = r3.Add(lean, step), pose.Rotation.Rotate(r3.Vec{Z: piece.Thickness})
		}
		x, y := piece.Centre()
		piece.Offset = sim.Offset{
			X: pose.Centre.X - x - lean.X - step.X/2, Y: pose.Centre.Y - y - lean.Y - step.Y/2,
			Yaw: math.Remainder(pose.Heading()-piece.Heading(), 2*math.Pi),
		}
		tower[i] = piece
	}
	return tower
}

func meanOffset(t sim.Tower, layer int) (mean sim.Offset) {
	from, _ := t.Find(sim.SpotAt(layer, 0))
	to, _ := t.Find(sim.SpotAt(layer+1, 0))
	for _, p := range t[from:to] {
		n := float64(to - from)
		mean = sim.Offset{X: mean.X + p.Offset.X/n, Y: mean.Y + p.Offset.Y/n, Yaw: mean.Yaw + p.Offset.Yaw/n}
	}
	return mean
}
