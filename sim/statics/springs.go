package statics

import (
	"math"

	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// The unknowns here are the blocks' planes. A force N at (x, y) does work on a
// plane as the vec N·a, where a = (1, x, y), and a spring of stiffness k there
// adds k·a·aᵀ to the stiffness matrix.

const (
	// forceTolerance, in N, is what may stay unbalanced on a block; times
	// momentArm, in mm, it bounds the moments.
	forceTolerance = 2e-5
	momentArm      = 10.0
	// regularisation, in N/mm, keeps the matrix regular while a block has fewer than
	// three corners to stand on. It shapes the steps, not the answer.
	regularisation = 1e-5
)

// A faceKernel finds a face's normal forces from the planes of its bodies, and
// adds its springs to their tiles of the stiffness matrix.
type faceKernel func(f *face, below, above *vec, lower, upper, between *tile)

// addPenetrating is the true contact law: a corner pushes where it penetrates.
func addPenetrating(f *face, below, above *vec, lower, upper, between *tile) {
	penetration := f.penetration(below, above)
	f.setNormalForces(f.stiffness.Where(penetration), penetration, lower, upper, between)
}

// addActiveSet keeps to the corners that pushed last, even if they must now pull.
func addActiveSet(f *face, below, above *vec, lower, upper, between *tile) {
	f.setNormalForces(f.stiffness.Where(f.normal), f.penetration(below, above), lower, upper, between)
}

// setNormalForces is what those two kernels share.
func (f *face) setNormalForces(stiffness, penetration quad.Quad, lower, upper, between *tile) {
	f.normal = stiffness.Times(penetration)
	f.addCornerSprings(stiffness, f.normal, lower, upper, between)
}

// penetration returns how far, in mm, two planes make the faces overlap at each corner.
func (f *face) penetration(below, above *vec) quad.Quad {
	return f.heightDifference(below, above).Plus(quad.All(f.separation))
}

// heightDifference returns how much higher the lower body's plane is than the upper one's at each corner.
func (f *face) heightDifference(below, above *vec) quad.Quad {
	height, slopeX, slopeY := difference(below, above)
	return height.Plus(slopeX.Times(f.corner.x)).Plus(slopeY.Times(f.corner.y))
}

// addCornerSprings adds a spring of stiffness k and force n at each corner.
func (f *face) addCornerSprings(k, n quad.Quad, lower, upper, between *tile) {
	x, y := f.corner.x, f.corner.y
	kx, ky := k.Times(x), k.Times(y)
	addSpring(&tile{
		quad.Sums(k, kx, ky, n),
		quad.Sums(kx, kx.Times(x), kx.Times(y), n.Times(x)),
		quad.Sums(ky, kx.Times(y), ky.Times(y), n.Times(y)),
	}, lower, upper, between)
}

// assemble sets up the stiffness matrix and the net forces. Their solution is
// Newton's step, which would balance the forces if no corner opened or closed.
func (s *solver) assemble(addFace faceKernel) {
	s.matrix.reset()
	for k := range s.freeFaces {
		if f := &s.freeFaces[k]; f.corners > 0 {
			lower, upper, between := s.matrix.tilesOf(&f.patch)
			addFace(f, &s.bodies[f.lower].plane, &s.bodies[f.upper].plane, lower, upper, between)
		}
	}
}

// inEquilibrium reports whether the assembled forces on every block are in balance.
func (s *solver) inEquilibrium() bool {
	for i := s.parts() - 1; i >= firstBlock; i-- {
		r, c := s.matrix.force(i), s.bodies[i].centre
		moments := math.Abs(r.y-r.x*c.x) + math.Abs(r.z-r.x*c.y)
		if s.matrix.rowOf[i] > 0 && !(math.Abs(r.x)+moments/momentArm < forceTolerance) {
			return false
		}
	}
	return true
}

// setConstantTerms sets the forces and stiffness that no iteration of minimiseEnergy changes.
func (s *solver) setConstantTerms() {
	for i := firstBlock; i < s.parts(); i++ {
		m := elasticFoundation(regularisation, s.bodies[i].centre)
		s.matrix.setDiagonal(i, &m, s.loads.applied[i].scaled(-1))
	}
}

// elasticFoundation returns the stiffness of a bed of springs, k N/mm in all, under a block at centre.
func elasticFoundation(k float64, centre point) sym {
	const radius = 15 // mm
	x, y := k*centre.x, k*centre.y
	return sym{k, x, y, x*centre.x + k*(radius*radius), x * centre.y, y*centre.y + k*(radius*radius)}
}

// movePlanes adds length times step to the planes.
func (s *solver) movePlanes(length float64) {
	for i := firstBlock; i < len(s.bodies); i++ {
		b := &s.bodies[i]
		b.plane = b.plane.plus(s.step[s.part(i)].scaled(length))
	}
}
