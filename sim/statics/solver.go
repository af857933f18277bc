package statics

import (
	"slices"
	"sync"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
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
	// Bodies from top on move as one, in row top of the matrix. During a pull
	// this spares the layers that only ride on it.
	top    int
	window []face // the faces between bodies that can move apart
	hand   hand
	guess  guess

	matrix   band
	ownTerms []tile // by row: the stiffness and force that come from no patch
	free     []bool // by row: whether it stands for a block, or for the joined top
	step     []vec  // by row: the move that the matrix gave

	applied     []vec // by row: weights and couples, as the gradient of their energy
	levels      []levelSum
	saved       []vec     // the planes before the present round
	startHeight []float64 // of each block's centre before the move
	slack       []slack   // by face
	kinks       []kink

	tethers      []tether // by row, and only during a step of time
	springiness  float64  // their stiffness, in N/mm, for each newton of weight
	rate         []vec    // of each plane, per second
	acceleration []vec
	share        []float64 // of its level's load that each block carries
	swing        float64   // the kinetic energy of the planes, N·mm
	rattling     bool      // whether the last step changed many of the corners that press

	slipping bool    // whether the faces have friction from the last slip
	pace     float64 // m/s; the unit of the velocities
	stride   float64 // mm that it covers in this step
	stake    float64 // N; the size of the forces of the pull
	mass     []sym   // by row: the force that changes its velocity by one unit in this step
	push     []vec   // by row: the forces that do not hang on the velocities
	velocity []vec   // by row, seen from above
	coasting []vec   // the velocities of the last step
	moving   []bool
	motions  []motion // of those bodies, in the last step
	sides    []side
}

var solvers = sync.Pool{New: func() any { return new(solver) }}

func (e *Engine) newSolver() *solver {
	s := solvers.Get().(*solver)
	n := len(e.bodies)
	s.Engine, s.hand, s.guess, s.sides = e, hand{}, warm, s.sides[:0]
	s.matrix, s.free = slices.Grow(s.matrix[:0], n+reach)[:n+reach], zeroed(s.free, n)
	s.ownTerms = slices.Grow(s.ownTerms[:0], n)[:n]
	for i := range s.matrix {
		s.matrix[i].move = quad.Quad{}
	}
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
	s.swing, s.rattling = 0, false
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
	for i := firstBlock; i < s.rows(); i++ {
		s.free[i] = s.bodies[i].present || i == s.top
	}
}

// freeAll lets every block move by itself, from the velocity that it has.
func (s *solver) freeAll() {
	for i := len(s.bodies) - 1; i > s.top; i-- {
		s.velocity[i], s.coasting[i] = s.velocity[s.top], s.coasting[s.top]
	}
	s.levels, s.moving = s.levels[:level(len(s.bodies))], s.moving[:len(s.bodies)]
	s.freeUpTo(len(s.levels))
}

// row returns the row of the matrix that moves body i.
func (s *solver) row(i int) int { return min(i, s.top) }

// rows returns the number of rows in use.
func (s *solver) rows() int { return min(s.top+1, len(s.bodies)) }

// startMatrix gives each row its own terms, and no ties.
func (s *solver) startMatrix() {
	for i := range s.rows() {
		if s.free[i] {
			startRowFast(&s.matrix[i], &s.ownTerms[i])
		}
	}
}

// link returns the tiles of the matrix that a patch changes.
func (s *solver) link(p *patch) (lower, upper, between *tile) {
	return s.matrix.link(p.lower, s.row(p.upper))
}

// solve puts into step the moves that the matrix gives.
func (s *solver) solve() { s.matrix.solve(s.free[:s.rows()], s.step) }
