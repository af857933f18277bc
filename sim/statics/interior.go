package statics

import (
	"slices"

	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// The blocks are so stiff that a line search stops at every corner that closes.
// The interior-point search settles them all at once, in about ten steps: each
// corner keeps a force and a gap that are both positive, and each step drives
// their product towards zero.

const (
	interiorIterations = 30
	// shrinkLimit is the least part of a force or a gap that one step leaves.
	shrinkLimit = 0.1
	// centring is the part of the mean product that each step aims for.
	centring = 0.05
	// interiorTolerance, in N, is close enough for Newton steps to finish.
	interiorTolerance = 0.1
)

// A slack is the state of a face's corners. For one step, each acts as a spring
// of some stiffness and rest gap.
type slack struct{ force, gap, stiffness, rest quad.Quad }

// A progress sums up the corners' slack, lane by lane.
type progress struct {
	product quad.Quad // of force and gap
	worst   quad.Quad // the most by which a force differs from that of the true spring
}

// searchInterior moves the planes close to the balance, and reports whether it got there.
// With whip, it corrects the tethers as it goes.
func (s *solver) searchInterior(whip bool) (steps int, found bool) {
	s.restorePlanes()
	sum, corners := s.startInterior()
	runaways := 0
	for steps = 1; steps <= interiorIterations; steps++ {
		aim := centring * sum.product.Sum() / float64(corners+1)
		s.startSprings()
		for k := range s.window {
			f := &s.window[k]
			lower, upper, between := s.link(&f.patch)
			tieSlackFast(f, &s.slack[k], &aim, &s.bodies[f.lower].plane, &s.bodies[f.upper].plane, lower, upper, between)
		}
		s.solve()
		s.move(1)
		sum = progress{}
		for k := range s.window {
			f := &s.window[k]
			updateSlackFast(f, &s.slack[k], &s.bodies[f.lower].plane, &s.bodies[f.upper].plane, &sum)
		}
		corrected := !whip || s.correctWhip() || steps >= whipSteps
		if corrected && sum.worst.Greatest() < interiorTolerance {
			return steps, true
		}
		if !s.fallen() {
			runaways = 0
		} else if runaways++; runaways == 4 {
			break
		}
	}
	return steps, false
}

// The least force and gap that a search starts with, in N and mm.
const someForce, someGap = 0.05, 0.01

// startInterior guesses each corner's force and gap, and counts the corners.
func (s *solver) startInterior() (sum progress, corners int) {
	s.slack = slices.Grow(s.slack[:0], len(s.window))[:len(s.window)]
	for k := range s.window {
		f, c := &s.window[k], &s.slack[k]
		corners += f.corners
		if s.guess == cold {
			c.force, c.gap = quad.All(someForce*float64(len(s.levels)-level(f.upper))), quad.All(10*someGap)
			sum.product.A += float64(f.corners) * c.force.A * c.gap.A
		} else {
			warmSlackFast(f, c, &s.levels[level(f.upper)].load, &s.bodies[f.lower].plane, &s.bodies[f.upper].plane, &sum)
		}
	}
	s.guess = warm
	return sum, corners
}

// warmSlack starts from the true force where a corner overlaps, up to the load
// on the whole level, and from the true gap where it does not.
func warmSlack(f *face, c *slack, load *float64, below, above *vec, sum *progress) {
	product, depth := quad.All(1e-3), f.depth(below, above)
	excess := f.stiffness.Times(depth).Minus(quad.All(*load)).Max(quad.Quad{})
	pressed := f.stiffness.Times(depth).Minus(excess).Max(quad.All(someForce))
	open := product.Over(quad.Quad{}.Minus(depth).Max(quad.All(someGap)))
	c.force = open.Plus(pressed.Minus(open).Where(depth))
	c.gap = product.Over(c.force)
	sum.product = sum.product.Plus(product.Where(f.stiffness))
}

// tieSlack linearises force × gap = aim at each corner, where
// gap = geometric gap + force / stiffness.
func tieSlack(f *face, c *slack, aim *float64, below, above *vec, lower, upper, between *tile) {
	c.stiffness = c.force.Over(c.gap.Plus(c.force.Times(quad.All(f.compliance)))).Where(f.stiffness)
	c.rest = c.gap.Plus(quad.All(*aim).Over(c.force))
	f.tieSprings(c.stiffness, c.stiffness.Times(c.rest.Plus(f.depth(below, above))), lower, upper, between)
}

// updateSlack follows a step of the planes.
func updateSlack(f *face, c *slack, below, above *vec, sum *progress) {
	depth, limit := f.depth(below, above), quad.All(shrinkLimit)
	force, truth := c.stiffness.Times(c.rest.Plus(depth)), f.stiffness.Times(depth).Max(quad.Quad{})
	c.force = force.Max(limit.Times(c.force))
	c.gap = force.Times(quad.All(f.compliance)).Minus(depth).Max(limit.Times(c.gap))
	sum.product = sum.product.Plus(c.force.Times(c.gap).Where(f.stiffness))
	sum.worst = force.Minus(truth).Max(truth.Minus(force)).Max(sum.worst)
}

// larger is max without its care for NaN and signed zeros, which is slow.
func larger(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}
