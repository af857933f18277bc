package statics

import (
	"slices"
	"sync"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
)

// A verdict is how a solve ended.
type verdict int

const (
	stands verdict = iota
	falls
	unconverged
)

// A solver holds what one move needs besides the tower. Nothing in it outlasts
// the move, so engines share a pool of them and clones stay small.
//
// A part is a body that moves by itself, or all the bodies from top on, which
// move as one. During a pull this spares the layers that only ride on it.
type solver struct {
	*Engine
	hand hand

	top       int
	freeFaces []face // those between two parts

	startHeight []float64 // by body: of its centre before the move
	savedPlanes []vec     // by body: before the present solve

	// The linear system of a Newton iteration, and its solution by body.
	matrix band
	step   []vec

	// Each stage declares its own state.
	loads    loadState
	interior interiorState
	slip     slipState
	rocking  rockingState
}

var solvers = sync.Pool{New: func() any { return new(solver) }}

// newSolver takes a solver from the pool, for a tower at rest. Release it after the move.
func (e *Engine) newSolver() *solver {
	s := solvers.Get().(*solver)
	n := len(e.bodies)
	s.Engine, s.hand, s.top = e, hand{}, n
	s.step, s.savedPlanes, s.startHeight = zeroed(s.step, n), zeroed(s.savedPlanes, n), zeroed(s.startHeight, n)
	for i := range e.bodies {
		s.startHeight[i] = e.bodies[i].heightAt(e.bodies[i].centre)
	}
	s.loads.reset(n)
	s.slip.active = false
	return s
}

// startMotion readies the stages that have velocities. Only a move that disturbs the tower needs them.
func (s *solver) startMotion() {
	s.slip.reset(len(s.bodies))
	s.rocking.reset(len(s.bodies))
}

func (s *solver) release() {
	s.Engine, s.freeFaces = nil, nil
	solvers.Put(s)
}

func zeroed[S ~[]T, T any](s S, n int) S {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// freeUpTo lets each block up to a level move by itself, and joins all above into one part.
func (s *solver) freeUpTo(high int) {
	s.top = min(sim.Slots*(high+1), len(s.bodies))
	s.freeFaces = s.faces[:s.firstFaceUnder(s.top+sim.Slots)]
	s.step = s.step[:len(s.bodies)]
	s.matrix.layOut(s.bodies, s.top, false)
}

// freeAll lets every block move by itself, from the velocity that it has.
func (s *solver) freeAll() {
	for i := len(s.bodies) - 1; i > s.top; i-- {
		s.slip.velocity[i], s.slip.previous[i] = s.slip.velocity[s.top], s.slip.previous[s.top]
	}
	s.loads.sums = s.loads.sums[:s.levels()]
	s.freeUpTo(s.levels())
}

// part returns the body that stands for body i: itself, or the joined top.
func (s *solver) part(i int) int { return min(i, s.top) }

// parts returns the number of indices that part can return.
func (s *solver) parts() int { return min(s.top+1, len(s.bodies)) }

func (s *solver) savePlanes() {
	for i := range s.bodies {
		s.savedPlanes[i] = s.bodies[i].plane
	}
}

func (s *solver) restorePlanes() {
	for i := range s.bodies {
		s.bodies[i].plane = s.savedPlanes[i]
	}
}

// fallen reports whether a block other than the hand's has dropped or tilted too far.
func (s *solver) fallen() bool {
	for i := firstBlock; i < len(s.bodies); i++ {
		b := &s.bodies[i]
		if !b.present || i == s.hand.body {
			continue
		}
		tilted := b.slope().dot(b.slope()) > contact.MaxTilt*contact.MaxTilt
		if tilted || contact.Dropped(s.startHeight[i]-b.heightAt(b.centre), b.thickness) {
			return true
		}
	}
	return false
}
