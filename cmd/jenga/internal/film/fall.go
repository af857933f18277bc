package film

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

// A fall is a fatal move made again in the rigid engine.
type fall struct {
	// pull has the frames of the pull, and placing those from when the block is
	// set on top, if it comes to that. The tumble ends whichever is last.
	pull, placing []rigid.Frame
	// early is true if the tower fell before it was touched, and stood if it never did.
	early, stood bool
}

// replayFall builds the recorded tower in the rigid engine and makes the move.
// It gives the tower no push: one that stands there is reported as standing.
func replayFall(r *env.Record, before []env.RecordedPose, move env.RecordedMove) (f fall, err error) {
	world, err := rigid.New(upright(r, before), rigid.StaticFrictionRatio(r.Game.StaticFriction))
	if err != nil {
		return f, err
	}
	frames, take := &f.pull, move.Move().Take
	world.Record(fallInterval, func(frame rigid.Frame) { *frames = append(*frames, frame) })
	if f.early = world.Collapsed(); !f.early {
		if _, err := world.Pull(sim.Pull{Spot: take, Direction: move.Direction}); err != nil {
			return f, err
		}
	}
	number := before[indexOfSpot(before, take)].Block
	onTop := slices.IndexFunc(move.Poses, func(p env.RecordedPose) bool { return p.Block == number && p.Spot != take })
	if onTop >= 0 && !world.Collapsed() {
		then := upright(r, move.Poses)
		piece := then[onTop]
		// It lies on the layer below as it did in the game, wherever that is now.
		was, is := meanOffset(then, piece.Spot.Layer()-1), meanOffset(world.Tower(nil), piece.Spot.Layer()-1)
		piece.Offset.X += is.X - was.X
		piece.Offset.Y += is.Y - was.Y
		piece.Offset.Yaw += is.Yaw - was.Yaw
		frames = &f.placing
		if _, err := world.Place(piece); err != nil {
			return f, err
		}
	}
	if f.stood = !world.Collapsed(); !f.stood {
		err = world.RunOn(longestFall)
	}
	*frames = append(*frames, rigid.Frame{Collapsed: !f.stood, Bodies: world.Bodies(nil)})
	return f, err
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
