package statics

import (
	"math"

	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// The unknowns here are the blocks' planes. A force N at (x, y) does work on a
// plane as the vec N·(1, x, y), and a spring k there stiffens it by k·(1, x, y)².

const (
	// forceTolerance, in N, is what may stay unbalanced on a block; times
	// momentArm, in mm, it bounds the moments.
	forceTolerance = 2e-5
	momentArm      = 10.0
	// floating, in N/mm, keeps the matrix regular while a block has fewer than
	// three corners to stand on. It shapes the steps, not the answer.
	floating = 1e-5
)

// A pressing is a kernel that finds a face's corner forces from the planes of
// its bodies, and adds its springs to their link.
type pressing func(f *face, below, above *vec, lower, upper, between *tile)

// pressOverlapping is the true law: corners press where they overlap.
func pressOverlapping(f *face, below, above *vec, lower, upper, between *tile) {
	depth := f.depth(below, above)
	f.press(f.stiffness.Where(depth), depth, lower, upper, between)
}

// pressAsBefore keeps to the corners that pressed last, even where that takes a pull.
func pressAsBefore(f *face, below, above *vec, lower, upper, between *tile) {
	f.press(f.stiffness.Where(f.normal), f.depth(below, above), lower, upper, between)
}

func (f *face) press(stiffness, depth quad.Quad, lower, upper, between *tile) {
	f.normal = stiffness.Times(depth)
	f.tieSprings(stiffness, f.normal, lower, upper, between)
}

// depth returns how far, in mm, two planes make the corners overlap.
func (f *face) depth(below, above *vec) quad.Quad {
	return f.closing(below, above).Plus(quad.All(f.separation))
}

// closing returns how much higher one plane is than another at each corner.
func (f *face) closing(below, above *vec) quad.Quad {
	height, slopeX, slopeY := difference(below, above)
	return height.Plus(slopeX.Times(f.corner.x)).Plus(slopeY.Times(f.corner.y))
}

// tieSprings adds a spring of stiffness k and force n at each corner.
func (f *face) tieSprings(k, n quad.Quad, lower, upper, between *tile) {
	x, y := f.corner.x, f.corner.y
	kx, ky := k.Times(x), k.Times(y)
	tie(&tile{
		quad.Sums(k, kx, ky, n),
		quad.Sums(kx, kx.Times(x), kx.Times(y), n.Times(x)),
		quad.Sums(ky, kx.Times(y), ky.Times(y), n.Times(y)),
	}, lower, upper, between)
}

// assemble sets up Newton's step: the move that would balance the forces if no
// corner opened or closed.
func (s *solver) assemble(press pressing) {
	s.matrix.start()
	for k := range s.window {
		if f := &s.window[k]; f.corners > 0 {
			lower, upper, between := s.matrix.link(&f.patch)
			press(f, &s.bodies[f.lower].plane, &s.bodies[f.upper].plane, lower, upper, between)
		}
	}
}

// balanced reports whether the assembled forces on every block are in balance.
func (s *solver) balanced() bool {
	for i := s.parts() - 1; i >= firstBlock; i-- {
		r, c := s.matrix.force(i), s.bodies[i].centre
		moments := math.Abs(r.y-r.x*c.x) + math.Abs(r.z-r.x*c.y)
		if s.matrix.rowOf[i] > 0 && !(math.Abs(r.x)+moments/momentArm < forceTolerance) {
			return false
		}
	}
	return true
}

// startBalance notes the forces and stiffness that no step of a balance changes.
func (s *solver) startBalance() {
	for i := firstBlock; i < s.parts(); i++ {
		m := cushion(floating, s.bodies[i].centre)
		s.matrix.setOwn(i, &m, s.applied[i].scaled(-1))
	}
}

// cushion returns the stiffness of a bed of springs, k N/mm in all, under a block at centre.
func cushion(k float64, centre point) sym {
	const radius = 15 // mm
	x, y := k*centre.x, k*centre.y
	return sym{k, x, y, x*centre.x + k*(radius*radius), x * centre.y, y*centre.y + k*(radius*radius)}
}

// move takes the planes some length along step.
func (s *solver) move(length float64) {
	for i := firstBlock; i < len(s.bodies); i++ {
		b := &s.bodies[i]
		b.plane = b.plane.plus(s.step[s.part(i)].scaled(length))
	}
}
