package statics

import (
	"slices"

	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// The blocks are so stiff that a line search stops at every corner that closes.
// The interior-point search settles them all at once, in a few steps: each
// corner keeps a force and a gap that are both positive, and each step drives
// their product towards zero.

const interiorIterations = 30

// A schedule says how a search starts, how boldly it steps, and when it is close enough.
type schedule struct {
	// Each corner starts with this product of force and gap. One that overlaps has
	// at least someForce, in N, and one that does not, at least someGap, in mm.
	product, someForce, someGap float64
	keptForce, keptGap          float64 // the least part of each that one step leaves
	centring                    float64 // the part of the mean product that each step aims for
	// firmness, in N/mm, weighs a gap against a force. Of the two, the less
	// must come within tolerance, in N, of zero at each corner.
	firmness, tolerance float64
}

const leastFirmness = 100

var (
	// exact is for a tower at rest.
	exact = schedule{product: 1e-5, someForce: 0.05, someGap: 0.005, keptForce: 0.1, keptGap: 0.1, centring: 0.05, firmness: 1e5, tolerance: 0.1}
	// slow ends as exact does, but starts nearer the last step's answer and lets a corner close at once.
	slow = schedule{product: 5e-6, someForce: 0.002, someGap: 0.003, keptForce: 0.4, keptGap: 1e-4, centring: 0.05, firmness: 1e5, tolerance: 0.1}
	// brisk leaves gaps wrong by a micrometre, which the next step of a flick makes up for.
	brisk = schedule{product: 4e-5, someForce: 0.025, someGap: 0.005, keptForce: 0.4, keptGap: 0.0125, centring: 0.1, firmness: leastFirmness, tolerance: 0.1}
	// wary takes over where those go round in circles.
	wary = schedule{product: 1e-2, someForce: 0.05, someGap: 0.01, keptForce: 0.3, keptGap: 0.3, centring: 0.2, firmness: leastFirmness, tolerance: 0.1}
)

// A slack is the state of a face's corners. For one step, each acts as a spring
// of some stiffness, which pushes with preload while the planes stay as they are.
type slack struct {
	force, gap         quad.Quad
	depth              quad.Quad // by the planes as they are
	stiffness, preload quad.Quad
	load               quad.Quad // the force after the last step, where that outweighs the gap
}

// A progress sums up the corners' slack, lane by lane.
type progress struct {
	product, corners quad.Quad // the sum of force × gap, and its number of terms
	worst            quad.Quad // the most, in N, by which a corner is wrong
}

// searchInterior moves the planes of a tower at rest close to the balance, and reports whether it got there.
func (s *solver) searchInterior() bool {
	s.restorePlanes()
	if s.guess == warm {
		s.restoreLoads()
	}
	s.startSlack(&exact)
	runaways := 0
	for range interiorIterations {
		found := s.interiorStep(&s.matrix, &exact)
		s.restorePlanes()
		if s.move(1); found {
			return true
		}
		if !s.fallen() {
			runaways = 0
		} else if runaways++; runaways == 4 {
			break
		}
	}
	return false
}

// restoreLoads undoes a guess that failed. Corners press as they overlap, up to the load on their whole level.
func (s *solver) restoreLoads() {
	for k := range s.window {
		f := &s.window[k]
		force := f.stiffness.Times(f.depth(&s.bodies[f.lower].plane, &s.bodies[f.upper].plane))
		f.normal = force.Minus(force.Minus(quad.All(s.levels[level(f.upper)].load)).Max(quad.Quad{}))
	}
}

// startSlack guesses each corner's force and gap.
func (s *solver) startSlack(plan *schedule) {
	s.slack, s.progress = slices.Grow(s.slack[:0], len(s.window))[:len(s.window)], progress{}
	for k := range s.window {
		f := &s.window[k]
		guessSlackFast(f, &s.slack[k], plan, &s.bodies[f.lower].plane, &s.bodies[f.upper].plane, &s.progress)
	}
	if s.guess == cold {
		const forcePerLayer, gap = 0.1, 0.1 // N and mm
		s.progress.product = quad.Quad{}
		for k := range s.window {
			f, c := &s.window[k], &s.slack[k]
			c.force, c.gap = quad.All(forcePerLayer*float64(len(s.levels)-level(f.upper))), quad.All(gap)
			s.progress.product.A += float64(f.corners) * c.force.A * c.gap.A
		}
	}
	s.guess = warm
}

// interiorStep adds the faces to a matrix, and puts into step a better guess of
// the whole move. It reports whether that is close enough.
func (s *solver) interiorStep(b *band, plan *schedule) bool {
	aim := plan.centring * s.progress.product.Sum() / (s.progress.corners.Sum() + 1)
	b.start()
	for k := range s.window {
		f := &s.window[k]
		lower, upper, between := b.link(&f.patch)
		tieSlackFast(f, &s.slack[k], &aim, lower, upper, between)
	}
	b.solve(s.step)
	s.progress = progress{corners: s.progress.corners}
	for k := range s.window {
		f := &s.window[k]
		updateSlackFast(f, &s.slack[k], plan, &s.step[f.lower], &s.step[f.upper], &s.progress)
	}
	return s.progress.worst.Greatest() < plan.tolerance
}

// guessSlack starts from the last force where a corner had one, and from the true gap where it is open.
func guessSlack(f *face, c *slack, plan *schedule, below, above *vec, sum *progress) {
	product := quad.All(plan.product)
	c.depth = f.depth(below, above)
	open := product.Over(quad.Quad{}.Minus(c.depth).Max(quad.All(plan.someGap)))
	c.force = open.Max(f.normal).Max(quad.All(plan.someForce).Where(c.depth))
	c.gap = product.Over(c.force)
	sum.product, sum.corners = sum.product.Plus(product.Where(f.stiffness)), sum.corners.Plus(quad.All(1).Where(f.stiffness))
}

// tieSlack linearises force × gap = aim at each corner, where
// gap = geometric gap + force / stiffness.
func tieSlack(f *face, c *slack, aim *float64, lower, upper, between *tile) {
	give := quad.All(1).Over(c.gap.Plus(c.force.Times(quad.All(f.compliance)))).Where(f.stiffness)
	c.stiffness = c.force.Times(give)
	c.preload = c.force.Times(c.gap.Plus(c.depth)).Plus(quad.All(*aim)).Times(give)
	f.tieSprings(c.stiffness, c.preload, lower, upper, between)
}

// updateSlack follows the moves of a face's bodies.
func updateSlack(f *face, c *slack, plan *schedule, below, above *vec, sum *progress) {
	closing := f.closing(below, above)
	force := c.preload.Plus(c.stiffness.Times(closing))
	gap := force.Times(quad.All(f.compliance)).Minus(c.depth.Plus(closing))
	c.force, c.gap = force.Max(quad.All(plan.keptForce).Times(c.force)), gap.Max(quad.All(plan.keptGap).Times(c.gap))
	sum.product = sum.product.Plus(c.force.Times(c.gap).Where(f.stiffness))
	c.load = force.Where(force.Minus(gap.Max(quad.Quad{}).Times(quad.All(leastFirmness))))
	wrong := quad.Quad{}.Minus(force).Max(quad.Quad{}.Minus(gap.Times(quad.All(plan.firmness)))).Where(f.stiffness)
	sum.worst = wrong.Max(quad.Quad{}.Minus(wrong)).Max(sum.worst)
}
