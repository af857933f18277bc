package animation

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/sim"
)

const (
	// PullLength is how far in metres a standard block is drawn out.
	PullLength = 0.095

	choiceTime, pullTime = 0.7, 0.9 // s; the pull is that of the usual hand
)

// Check reports poses that cannot be drawn or do not fit the moves. The rest of
// the package takes records that pass it and obey the rules.
func Check(r *env.Record) error {
	impossible := func(p env.RecordedPose) bool {
		const farthest = 10 // m, for standard blocks
		q := p.Rotation
		return !(r3.Norm(p.Pose().Centre) < farthest*Scale(r) && math.Abs(math.Hypot(math.Hypot(q[0], q[1]), math.Hypot(q[2], q[3]))-1) < 0.01)
	}
	for i := range len(r.Moves) + 1 {
		if slices.ContainsFunc(Before(r, i), impossible) {
			return fault.Input("the record is damaged (a pose after %d moves is impossible); record the game again", i)
		}
		if i < len(r.Moves) && Taken(r, i) < 0 {
			return fault.Input("the record is damaged (the block of move %d has no pose); record the game again", i+1)
		}
	}
	return nil
}

// Before returns the tower before move i.
func Before(r *env.Record, i int) []env.RecordedPose {
	if i == 0 {
		return r.Start
	}
	return r.Moves[i-1].Poses
}

// Taken returns the number of the block that move i takes.
func Taken(r *env.Record, i int) int { return blockAt(Before(r, i), r.Moves[i].Move().Take, -1) }

func blockAt(tower []env.RecordedPose, spot sim.Spot, otherwise int) int {
	if i := slices.IndexFunc(tower, func(p env.RecordedPose) bool { return p.Spot == spot }); i >= 0 {
		return tower[i].Block
	}
	return otherwise
}

// Poses returns the pose of each block before move i. Those that are out of the
// tower lie as they do in others, which may be nil.
func Poses(r *env.Record, i int, others []sim.Pose) []sim.Pose {
	poses := make([]sim.Pose, len(r.Blocks))
	copy(poses, others)
	for _, p := range Before(r, i) {
		poses[p.Block] = p.Pose()
	}
	return poses
}

// SpeedRatio returns how many times faster than the usual hand the record's hand pulls.
func SpeedRatio(r *env.Record) float64 { return r.Game.Pull(0, 1).Speed / sim.HandSpeed }

// Scale returns the size of the record's blocks over that of standard ones.
func Scale(r *env.Record) float64 { return r.Blocks[0].Block().Scale() }

// pause starts the clip of move i with time to see the choice.
func pause(r *env.Record, i int, others []sim.Pose) Clip {
	c := Still(Poses(r, i, others)...)
	c.hover *= Scale(r)
	c.add(choiceTime)
	return c
}

// Move draws move i, up to the tower that was recorded after it. A block that
// is not placed ends beside the tower. Others is as for [Poses].
func Move(r *env.Record, i int, others []sim.Pose) Clip {
	c, move, taken := pause(r, i, others), r.Moves[i], Taken(r, i)
	pull := c.add(pullTime / SpeedRatio(r))
	pull.path = arc
	copy(pull.To, Poses(r, i+1, pull.From))
	if blockAt(move.Poses, move.Move().Take, -1) == taken { // the tower fell before it was out
		return c
	}
	place, out := pull.To[taken], pull.From[taken]
	out.Centre = r3.Add(out.Centre, out.Rotation.Rotate(r3.Vec{X: float64(move.Direction) * PullLength * Scale(r)}))
	pull.To[taken] = out
	if placed(move, taken) >= 0 {
		c.Lift(taken, place)
		c.Lower(taken, place)
	}
	return c
}

// placed returns the index among a move's poses of its block on top, or -1.
func placed(move env.RecordedMove, taken int) int {
	return slices.IndexFunc(move.Poses, func(p env.RecordedPose) bool { return p.Block == taken && p.Spot != move.Move().Take })
}
