package statics

import (
	"slices"

	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// The blocks are so stiff that a line search stops at every corner that closes.
// The primal-dual interior-point method decides them all at once, in a few
// iterations: each corner keeps a force and a gap that are both positive, and
// each iteration drives their product towards zero. Loads and rocking both use it.

const interiorIterations = 30

// interiorOptions say how the method starts, how far it steps, and when it stops.
type interiorOptions struct {
	// Each corner starts with force × gap = startProduct. Its force is at least
	// minStartForce, in N, if it penetrates, and at least that which goes with its
	// true gap or with minStartGap, in mm, whichever is wider.
	startProduct, minStartForce, minStartGap float64
	minForceRatio, minGapRatio               float64 // the least fraction of each that one iteration leaves
	centring                                 float64 // the fraction of the mean product that each iteration aims for
	// The method stops when min(force, gapWeight × gap) is within tolerance, in N,
	// of zero at every corner. gapWeight is in N/mm.
	gapWeight, tolerance float64
}

const minGapWeight = 100

var (
	// staticOptions are for a tower at rest.
	staticOptions = interiorOptions{
		startProduct: 1e-5, minStartForce: 0.05, minStartGap: 0.005,
		minForceRatio: 0.1, minGapRatio: 0.1, centring: 0.05,
		gapWeight: 1e5, tolerance: 0.1,
	}
	// slowPullOptions are as accurate, but start nearer the last time step's answer and let a corner close at once.
	slowPullOptions = interiorOptions{
		startProduct: 5e-6, minStartForce: 0.002, minStartGap: 0.003,
		minForceRatio: 0.4, minGapRatio: 1e-4, centring: 0.05,
		gapWeight: 1e5, tolerance: 0.1,
	}
	// flickOptions leave gaps wrong by a micrometre, which the next time step makes up for.
	flickOptions = interiorOptions{
		startProduct: 4e-5, minStartForce: 0.025, minStartGap: 0.005,
		minForceRatio: 0.4, minGapRatio: 0.0125, centring: 0.1,
		gapWeight: minGapWeight, tolerance: 0.1,
	}
	// fallbackOptions take short steps, for a time step in which those two cycle.
	fallbackOptions = interiorOptions{
		startProduct: 1e-2, minStartForce: 0.05, minStartGap: 0.01,
		minForceRatio: 0.3, minGapRatio: 0.3, centring: 0.2,
		gapWeight: minGapWeight, tolerance: 0.1,
	}
)

// interiorState is the state of the method. startInterior sets all of it.
type interiorState struct {
	iterates []iterate // by free face
	residual interiorResidual
}

// An iterate is the method's estimate for a face's corners. For one iteration, each acts
// as a spring of some stiffness, which pushes with preload while the planes stay as they are.
type iterate struct {
	force, gap         quad.Quad
	penetration        quad.Quad // by the planes as they are
	stiffness, preload quad.Quad
	normal             quad.Quad // the result: the force where it outweighs the gap, and else 0
}

// An interiorResidual says how far the iterates are from a solution, lane by lane.
type interiorResidual struct {
	product, corners quad.Quad // the sum of force × gap, and its number of terms
	worst            quad.Quad // the greatest |min(force, gapWeight × gap)|, in N
}

// solveInterior moves the planes of a tower at rest close to the least energy, and
// reports whether it got there. It gives up if four iterations in a row show a fall.
func (s *solver) solveInterior() bool {
	s.restorePlanes()
	if s.loads.guess == warmStart {
		s.restoreLoads()
	}
	s.startInterior(&staticOptions)
	fallenSteps := 0
	for range interiorIterations {
		found := s.interiorStep(&s.matrix, &staticOptions)
		s.restorePlanes()
		if s.movePlanes(1); found {
			return true
		}
		if !s.fallen() {
			fallenSteps = 0
		} else if fallenSteps++; fallenSteps == 4 {
			break
		}
	}
	return false
}

// restoreLoads undoes a failed tryActiveSet. Corners push as they penetrate, up to the load on their whole level.
func (s *solver) restoreLoads() {
	for k := range s.freeFaces {
		f := &s.freeFaces[k]
		force := f.stiffness.Times(f.penetration(&s.bodies[f.lower].plane, &s.bodies[f.upper].plane))
		f.normal = force.Minus(force.Minus(quad.All(s.loads.sums[level(f.upper)].load)).Max(quad.Quad{}))
	}
}

// startInterior guesses each corner's force and gap.
func (s *solver) startInterior(options *interiorOptions) {
	s.interior.iterates = slices.Grow(s.interior.iterates[:0], len(s.freeFaces))[:len(s.freeFaces)]
	s.interior.residual = interiorResidual{}
	for k := range s.freeFaces {
		f := &s.freeFaces[k]
		startIterateFast(f, &s.interior.iterates[k], options, &s.bodies[f.lower].plane, &s.bodies[f.upper].plane, &s.interior.residual)
	}
	if s.loads.guess == coldStart {
		const forcePerLayer, gap = 0.1, 0.1 // N and mm
		s.interior.residual.product = quad.Quad{}
		for k := range s.freeFaces {
			f, c := &s.freeFaces[k], &s.interior.iterates[k]
			c.force, c.gap = quad.All(forcePerLayer*float64(s.levels()-level(f.upper))), quad.All(gap)
			s.interior.residual.product.A += float64(f.corners) * c.force.A * c.gap.A
		}
	}
	s.loads.guess = warmStart
}

// interiorStep adds the faces to a matrix, and puts into step a better guess of
// the whole move. It reports whether that is close enough.
func (s *solver) interiorStep(b *band, options *interiorOptions) bool {
	target := options.centring * s.interior.residual.product.Sum() / (s.interior.residual.corners.Sum() + 1)
	b.reset()
	for k := range s.freeFaces {
		f := &s.freeFaces[k]
		lower, upper, between := b.tilesOf(&f.patch)
		addIterateFast(f, &s.interior.iterates[k], &target, lower, upper, between)
	}
	b.solve(s.step)
	s.interior.residual = interiorResidual{corners: s.interior.residual.corners}
	for k := range s.freeFaces {
		f := &s.freeFaces[k]
		updateIterateFast(f, &s.interior.iterates[k], options, &s.step[f.lower], &s.step[f.upper], &s.interior.residual)
	}
	return s.interior.residual.worst.Greatest() < options.tolerance
}

// startIterate starts from the last force where a corner had one, and from the true gap where it is open.
func startIterate(f *face, c *iterate, options *interiorOptions, below, above *vec, sum *interiorResidual) {
	product := quad.All(options.startProduct)
	c.penetration = f.penetration(below, above)
	open := product.Over(quad.Quad{}.Minus(c.penetration).Max(quad.All(options.minStartGap)))
	c.force = open.Max(f.normal).Max(quad.All(options.minStartForce).Where(c.penetration))
	c.gap = product.Over(c.force)
	sum.product, sum.corners = sum.product.Plus(product.Where(f.stiffness)), sum.corners.Plus(quad.All(1).Where(f.stiffness))
}

// addIterate linearises force × gap = target at each corner, where
// gap = force × compliance - penetration, and adds the springs that result.
func addIterate(f *face, c *iterate, target *float64, lower, upper, between *tile) {
	scale := quad.All(1).Over(c.gap.Plus(c.force.Times(quad.All(f.compliance)))).Where(f.stiffness)
	c.stiffness = c.force.Times(scale)
	c.preload = c.force.Times(c.gap.Plus(c.penetration)).Plus(quad.All(*target)).Times(scale)
	f.addCornerSprings(c.stiffness, c.preload, lower, upper, between)
}

// updateIterate finds the forces and gaps after the bodies' steps, and keeps them positive.
func updateIterate(f *face, c *iterate, options *interiorOptions, stepBelow, stepAbove *vec, sum *interiorResidual) {
	change := f.heightDifference(stepBelow, stepAbove)
	force := c.preload.Plus(c.stiffness.Times(change))
	gap := force.Times(quad.All(f.compliance)).Minus(c.penetration.Plus(change))
	c.force, c.gap = force.Max(quad.All(options.minForceRatio).Times(c.force)), gap.Max(quad.All(options.minGapRatio).Times(c.gap))
	sum.product = sum.product.Plus(c.force.Times(c.gap).Where(f.stiffness))
	c.normal = force.Where(force.Minus(gap.Max(quad.Quad{}).Times(quad.All(minGapWeight))))
	violation := quad.Quad{}.Minus(force).Max(quad.Quad{}.Minus(gap.Times(quad.All(options.gapWeight)))).Where(f.stiffness)
	sum.worst = violation.Max(quad.Quad{}.Minus(violation)).Max(sum.worst)
}
