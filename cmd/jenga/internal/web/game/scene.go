package game

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/film"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/rigid"
)

const (
	choiceTime, pullTime = 0.6, 0.9 // s
	pullLength           = 0.085    // m
)

// A scene is one move of a replay: every block goes from one shot to the next.
type scene struct {
	from    []sim.Pose
	shots   []shot
	elapsed float64 // towards the first shot
}

type shot struct {
	poses   []sim.Pose
	seconds float64
	blend   func(a, b sim.Pose, t float64) sim.Pose
}

// play sets the poses to those dt seconds on, and reports whether the scene is over.
func (s *scene) play(dt float64, poses []sim.Pose) (over bool) {
	for s.elapsed += dt; len(s.shots) > 0; s.shots = s.shots[1:] {
		next := s.shots[0]
		if s.elapsed < next.seconds {
			for i, from := range s.from {
				if poses[i] = from; from != next.poses[i] {
					poses[i] = next.blend(from, next.poses[i], s.elapsed/next.seconds)
				}
			}
			return false
		}
		s.from, s.elapsed = next.poses, s.elapsed-next.seconds
	}
	copy(poses, s.from)
	return true
}

func (s *scene) skip(poses []sim.Pose) { copy(poses, s.last()) }

func (s *scene) last() []sim.Pose {
	if len(s.shots) == 0 {
		return s.from
	}
	return s.shots[len(s.shots)-1].poses
}

// add appends a shot like the last, and returns its poses to be changed.
func (s *scene) add(seconds float64, blend func(a, b sim.Pose, t float64) sim.Pose) []sim.Pose {
	s.shots = append(s.shots, shot{slices.Clone(s.last()), seconds, blend})
	return s.last()
}

func (s *scene) fly(block int, legs []leg) {
	for _, l := range legs {
		s.add(l.seconds, film.Glide)[block] = l.to
	}
}

func (s *scene) carry(block int, place sim.Pose) {
	s.fly(block, append(lift(s.last()[block], place), lower(place)...))
}

// stage returns the scene of the present move.
func (r *Replay) stage() scene {
	s := scene{from: slices.Clone(r.poses)}
	if r.over() {
		return s
	}
	move := r.record.Moves[r.move]
	taken := slices.Index(r.spots, move.Move().Take)
	s.add(choiceTime, film.Glide)
	if move.Collapsed {
		if r.fall == nil {
			r.fall = &s
			r.stageFall(r.fall, move, taken)
		}
		return *r.fall
	}
	seated, pulled := r.poses[taken], s.add(pullTime, film.Glide)
	for _, p := range move.Poses {
		pulled[p.Block] = p.Pose()
	}
	place := pulled[taken]
	pulled[taken] = sim.Pose{
		Centre:   r3.Add(seated.Centre, seated.Rotation.Rotate(r3.Vec{X: float64(move.Direction) * pullLength})),
		Rotation: seated.Rotation,
	}
	if move.Place == nil {
		s.fly(taken, r.ring.lay(pulled[taken], r.record.Blocks[taken].Block().Thickness))
	} else {
		s.carry(taken, place)
	}
	return s
}

// stageFall simulates the fatal move. If the tower stands this time, as it may
// after a drag by hand, it shows the recorded moment of the collapse instead.
func (r *Replay) stageFall(s *scene, move env.RecordedMove, taken int) {
	pull, placing, stood, err := film.Fall(r.record, posesBefore(r.record, r.move), move)
	if err != nil || stood {
		r.note = fmt.Sprintf("That fall (%s physics) did not happen again when it was simulated, so the replay ends at its first moment.", r.record.Game.Physics)
		poses := s.add(pullTime, film.Glide)
		for _, p := range move.Poses {
			poses[p.Block] = p.Pose()
		}
		return
	}
	tumble := func(frames []rigid.Frame) {
		for _, frame := range frames {
			poses := s.add(film.FallInterval, film.Between)
			for _, body := range frame.Bodies {
				if number := slices.Index(r.spots, body.Spot); number != none {
					poses[number] = body.Pose
				} else {
					poses[taken] = body.Pose
				}
			}
		}
	}
	tumble(pull)
	if len(placing) > 0 {
		bodies := placing[0].Bodies
		if i := slices.IndexFunc(bodies, func(b rigid.Body) bool { return !slices.Contains(r.spots, b.Spot) }); i >= 0 {
			s.carry(taken, bodies[i].Pose)
		}
		tumble(placing)
	}
}
