package statics

import (
	"slices"
	"sync"

	"github.com/jenga-alpha/jenga/sim"
)

type verdict int

const (
	stands verdict = iota
	falls
	undecided // the solve did not converge
)

// A guess says how much a search for the loads has to start from.
type guess int

const (
	warm       guess = iota // the planes and the forces of a balance nearby
	planesOnly              // but not its forces
	cold                    // nothing
)

// A solver holds what one move needs besides the tower. Nothing in it outlasts
// the move, so engines share a pool of them and clones stay small.
type solver struct {
	*Engine
	// Bodies from top on move as one part. During a pull
	// this spares the layers that only ride on it.
	top    int
	window []face // the faces between bodies that can move apart
	hand   hand
	guess  guess

	matrix band
	step   []vec // by body: the move that a matrix gave

	applied     []vec // by part: weights and couples, as the gradient of their energy
	levels      []levelSum
	saved       []vec     // the planes before the present round
	startHeight []float64 // of each block's centre before the move
	slack       []slack   // by face
	progress    progress
	kinks       []kink

	swaying      band     // the matrix of a step of time
	plan         schedule // of its search
	rocking      Engine   // see sway
	rate         []vec    // of each plane, per second
	acceleration []vec
	share        []float64 // of its level's load that each block carries

	slipping   bool    // whether the faces have friction from the last slip
	pace       float64 // m/s; the unit of the velocities
	stride     float64 // mm that it covers in this step
	stake      float64 // N; the size of the forces of the pull
	mass       []sym   // by part: the force that changes its velocity by one unit in this step
	push       []vec   // by part: the forces that do not hang on the velocities
	velocity   []vec   // by part, seen from above
	coasting   []vec   // the velocities of the last step
	moving     []bool
	motions    []motion // of those bodies, in the last step
	sides      []side
	spareSides []side // those of the step before
	rubs       []rub
}

var solvers = sync.Pool{New: func() any { return new(solver) }}

func (e *Engine) newSolver() *solver {
	s := solvers.Get().(*solver)
	n := len(e.bodies)
	s.Engine, s.hand, s.guess, s.sides = e, hand{}, warm, s.sides[:0]
	s.top, s.step, s.applied, s.saved = n, zeroed(s.step, n), zeroed(s.applied, n), zeroed(s.saved, n)
	s.levels, s.startHeight, s.moving = zeroed(s.levels, level(n)), zeroed(s.startHeight, n), zeroed(s.moving, n)
	for i := range e.bodies {
		s.startHeight[i] = e.bodies[i].heightAt(e.bodies[i].centre)
	}
	return s
}

// startMotion starts the tower from rest. Only a move that disturbs it needs that.
func (s *solver) startMotion() {
	n := len(s.bodies)
	s.plan = brisk
	s.rate, s.acceleration, s.share = zeroed(s.rate, n), zeroed(s.acceleration, n), zeroed(s.share, n)
	s.velocity, s.coasting, s.motions = zeroed(s.velocity, n), zeroed(s.coasting, n), zeroed(s.motions, n)
	s.mass, s.push = zeroed(s.mass, n), zeroed(s.push, n)
}

func (s *solver) release() {
	s.Engine, s.window = nil, nil
	solvers.Put(s)
}

func zeroed[S ~[]T, T any](s S, n int) S {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// freeUpTo lets each block up to a level move by itself, and joins all above into one body.
func (s *solver) freeUpTo(high int) {
	s.top = min(sim.Slots*(high+1), len(s.bodies))
	s.window = s.faces[:s.firstFaceUnder(s.top+sim.Slots)]
	s.step = s.step[:len(s.bodies)]
	s.matrix.layOut(s.bodies, s.top, false)
}

// freeAll lets every block move by itself, from the velocity that it has.
func (s *solver) freeAll() {
	for i := len(s.bodies) - 1; i > s.top; i-- {
		s.velocity[i], s.coasting[i] = s.velocity[s.top], s.coasting[s.top]
	}
	s.levels, s.moving = s.levels[:level(len(s.bodies))], s.moving[:len(s.bodies)]
	s.freeUpTo(len(s.levels))
}

// part returns the body that stands for body i: itself, or the joined top.
func (s *solver) part(i int) int { return min(i, s.top) }

// parts returns the number of those.
func (s *solver) parts() int { return min(s.top+1, len(s.bodies)) }
