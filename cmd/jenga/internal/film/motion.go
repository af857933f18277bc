package film

import (
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/rigid"
)

// What other players of records share with the film.

// FallInterval is the time in seconds between the frames of [Fall].
const FallInterval = fallInterval

// Check reports poses that cannot be drawn or do not fit the moves.
func Check(r *env.Record) error { return checkPoses(r) }

// Glide returns the pose a share t of the way through a gentle motion from a to b.
func Glide(a, b sim.Pose, t float64) sim.Pose { return between(a, b, ease(t)) }

// Between is like [Glide], at an even speed.
func Between(a, b sim.Pose, t float64) sim.Pose { return between(a, b, t) }

// Fall makes a fatal move again in the rigid engine. It returns the frames of
// the pull, those from the placing on if it comes to that, and whether the
// tower stood this time.
func Fall(r *env.Record, before []env.RecordedPose, move env.RecordedMove) (pull, placing []rigid.Frame, stood bool, err error) {
	f, err := replayFall(r, before, move)
	return f.pull, f.placing, f.stood, err
}
