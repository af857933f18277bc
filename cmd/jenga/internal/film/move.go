package film

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/num/quat"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/render"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

const (
	pullLength = 0.095 // m
	hover      = 0.022 // m above its place, from where a block is set down

	pullFrames, liftFrames, landFrames = 7, 4, 5
)

// choose lights up the block that a move takes. It returns it and the others.
func (s *studio) choose(before []env.RecordedPose, move env.RecordedMove) (held render.Block, rest []render.Block) {
	blocks, i := s.standing(before), indexOfSpot(before, move.Move().Take)
	blocks[i].Chosen = true
	s.shoot(blocks, choiceFor)
	held = blocks[i]
	return held, slices.Delete(blocks, i, i+1)
}

// move films a move that the tower survives.
func (s *studio) move(before []env.RecordedPose, move env.RecordedMove) {
	held, rest := s.choose(before, move)
	after := s.standing(move.Poses)
	for seated, frame := held, 1; frame <= pullFrames; frame++ {
		t := ease(float64(frame) / pullFrames)
		held.Centre = pulledOut(seated, move, t)
		s.shoot(append(drift(rest, after, t), held), tick)
	}
	rest = drift(rest, after, 1)
	if placed := indexOfGrain(after, held.Grain); placed >= 0 {
		s.carry(held, after[placed].Pose, rest)
	} else {
		held.Size = r3.Scale(0.6, held.Size)
		s.shoot(append(rest, held), tick)
	}
	s.shoot(after, tick)
}

// pulledOut returns the centre of a block a share t of the way through its pull.
func pulledOut(seated render.Block, move env.RecordedMove, t float64) r3.Vec {
	return r3.Add(seated.Centre, seated.Rotation.Rotate(r3.Vec{X: t * float64(move.Direction) * pullLength}))
}

// carry lifts a block beside the tower, then turns it and sets it down on top.
func (s *studio) carry(held render.Block, place sim.Pose, rest []render.Block) {
	raised := held.Pose
	raised.Centre.Z = place.Centre.Z + hover
	for from, frame := held.Pose, 1; frame <= liftFrames; frame++ {
		held.Pose = between(from, raised, ease(float64(frame)/liftFrames))
		s.shoot(append(rest, held), tick)
	}
	for frame := 1; frame <= landFrames; frame++ {
		t := float64(frame) / landFrames
		held.Pose = between(raised, place, ease(min(1, 1.25*t)))
		held.Centre.Z = place.Centre.Z + hover*(1-t*t*t*t)
		s.shoot(append(rest, held), tick)
	}
}

func indexOfGrain(blocks []render.Block, grain int) int {
	return slices.IndexFunc(blocks, func(b render.Block) bool { return b.Grain == grain })
}

// drift returns the blocks a share t of the way to where they are afterwards.
func drift(blocks, after []render.Block, t float64) []render.Block {
	blocks = slices.Clone(blocks)
	for i, b := range blocks {
		if j := indexOfGrain(after, b.Grain); j >= 0 {
			blocks[i].Pose = swung(b.Pose, after[j].Pose, t)
		}
	}
	return blocks
}

// swung is like between, but goes round the axis of the turn, so that the
// blocks of a twisting tower keep together instead of cutting the corner.
func swung(a, b sim.Pose, t float64) sim.Pose {
	pose, half := between(a, b, t), math.Remainder(b.Heading()-a.Heading(), 2*math.Pi)/2
	if math.Abs(half) > 1e-3 {
		chord := r3.Scale(math.Sin(t*half)/math.Sin(half), r3.Sub(b.Centre, a.Centre))
		at := r3.Add(a.Centre, r3.Rotate(chord, (t-1)*half, r3.Vec{Z: 1}))
		pose.Centre.X, pose.Centre.Y = at.X, at.Y
	}
	return pose
}

// between returns the pose a share t of the way from a to b, turning the short way.
func between(a, b sim.Pose, t float64) sim.Pose {
	p, q := quat.Number(a.Rotation), quat.Number(b.Rotation)
	side := math.Copysign(1, quat.Mul(p, quat.Conj(q)).Real)
	turned := quat.Add(quat.Scale(1-t, p), quat.Scale(side*t, q))
	return sim.Pose{
		Centre:   r3.Add(a.Centre, r3.Scale(t, r3.Sub(b.Centre, a.Centre))),
		Rotation: r3.Rotation(quat.Scale(1/quat.Abs(turned), turned)),
	}
}

// ease starts and ends gently as t goes from 0 to 1.
func ease(t float64) float64 { return (1 - math.Cos(math.Pi*t)) / 2 }
