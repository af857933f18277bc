package statics

import (
	"math"

	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// A breakpoint is where a corner closes or opens along the step.
type breakpoint struct {
	at   float64 // length along the step
	jump float64 // what the energy's second derivative gains there
}

// A lineEnergy is the derivatives of the springs' energy along the step, lane by lane.
type lineEnergy struct {
	slope, curvature quad.Quad // at the start, summed over the faces
	at, jump         quad.Quad // the last face's breakpoints; jump is 0 for none
	longest          float64   // the greatest length that is searched
}

// addToLine adds a face's springs to a lineEnergy.
func addToLine(f *face, below, above, stepBelow, stepAbove *vec, line *lineEnergy) {
	penetration, rate := f.penetration(below, above), f.heightDifference(stepBelow, stepAbove)
	force := f.stiffness.Times(rate)
	curvature := force.Times(rate)
	line.slope = line.slope.Plus(force.Times(penetration).Where(penetration))
	line.curvature = line.curvature.Plus(curvature.Where(penetration))
	line.at = quad.Quad{}.Minus(penetration).Over(rate)
	line.jump = curvature.Where(penetration.Plus(rate.Times(quad.All(line.longest)))).Minus(curvature.Where(penetration))
}

// lineSearch returns the length along step at which the energy is least. The
// energy's slope is piecewise linear, so walking its breakpoints in order is exact.
func (s *solver) lineSearch() float64 {
	var slope, curvature, fastest float64
	for i := firstBlock; i < s.parts(); i++ {
		d := s.step[i]
		slope += s.loads.applied[i].dot(d)
		const lever = 100 // mm of drop that count as one radian
		fastest = larger(larger(fastest, math.Abs(d.x)/lever), larger(math.Abs(d.y), math.Abs(d.z)))
	}
	// With nothing to stop it, go just far enough for a fall to show.
	longest := contact.MaxTilt / 2 / fastest
	s.loads.breakpoints = append(s.loads.breakpoints[:0], breakpoint{at: longest})
	line := lineEnergy{longest: longest}
	for k := range s.freeFaces {
		f := &s.freeFaces[k]
		addToLineFast(f, &s.bodies[f.lower].plane, &s.bodies[f.upper].plane, &s.step[f.lower], &s.step[s.part(f.upper)], &line)
		if line.jump != (quad.Quad{}) {
			at := line.at.Lanes()
			for c, jump := range line.jump.Lanes() {
				if jump != 0 {
					s.loads.breakpoints = append(s.loads.breakpoints, breakpoint{at[c], jump})
				}
			}
		}
	}
	slope, curvature = slope+line.slope.Sum(), curvature+line.curvature.Sum()
	// Most searches end after a few breakpoints, so the rest are never sorted.
	length := 0.0
	for breakpoints := s.loads.breakpoints; len(breakpoints) > 0; breakpoints = breakpoints[1:] {
		moveFirstToFront(breakpoints)
		k := breakpoints[0]
		next := slope + curvature*(k.at-length)
		if next >= 0 && curvature > 0 {
			return length - slope/curvature
		}
		length, slope, curvature = k.at, next, curvature+k.jump
	}
	return longest
}

func moveFirstToFront(breakpoints []breakpoint) {
	first, least := 0, breakpoints[0].at
	for i := range breakpoints {
		if breakpoints[i].at < least {
			first, least = i, breakpoints[i].at
		}
	}
	breakpoints[0], breakpoints[first] = breakpoints[first], breakpoints[0]
}
