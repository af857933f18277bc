package statics

import (
	"math"

	"github.com/jenga-alpha/jenga/sim/internal/contact"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// A kink is where a corner closes or opens along the step.
type kink struct {
	at        float64 // length along the step
	curvature float64 // what the energy's second derivative gains there
}

// A course is what the faces' energy does along the step, lane by lane.
type course struct {
	slope, curvature quad.Quad // at the start, summed over the faces
	at, bend         quad.Quad // the last face's kinks; bend is 0 for none
	longest          float64
}

// followStep adds a face to the course.
func followStep(f *face, below, above, stepBelow, stepAbove *vec, c *course) {
	depth, rate := f.depth(below, above), f.closing(stepBelow, stepAbove)
	force := f.stiffness.Times(rate)
	bend := force.Times(rate)
	c.slope = c.slope.Plus(force.Times(depth).Where(depth))
	c.curvature = c.curvature.Plus(bend.Where(depth))
	c.at = quad.Quad{}.Minus(depth).Over(rate)
	c.bend = bend.Where(depth.Plus(rate.Times(quad.All(c.longest)))).Minus(bend.Where(depth))
}

// lineSearch returns the length along step at which the energy is least. The
// energy's slope is piecewise linear, so walking its kinks in order is exact.
func (s *solver) lineSearch() float64 {
	var slope, curvature, fastest float64
	for i := firstBlock; i < s.parts(); i++ {
		d := s.step[i]
		slope += s.applied[i].dot(d)
		const lever = 100 // mm of drop that count as one radian
		fastest = larger(larger(fastest, math.Abs(d.x)/lever), larger(math.Abs(d.y), math.Abs(d.z)))
	}
	// With nothing to stop it, go just far enough for a fall to show.
	longest := contact.MaxTilt / 2 / fastest
	s.kinks = append(s.kinks[:0], kink{at: longest})
	along := course{longest: longest}
	for k := range s.window {
		f := &s.window[k]
		followStepFast(f, &s.bodies[f.lower].plane, &s.bodies[f.upper].plane, &s.step[f.lower], &s.step[s.part(f.upper)], &along)
		if along.bend != (quad.Quad{}) {
			at := along.at.Lanes()
			for c, bend := range along.bend.Lanes() {
				if bend != 0 {
					s.kinks = append(s.kinks, kink{at[c], bend})
				}
			}
		}
	}
	slope, curvature = slope+along.slope.Sum(), curvature+along.curvature.Sum()
	// Most searches end after a few kinks, so the rest are never sorted.
	length := 0.0
	for kinks := s.kinks; len(kinks) > 0; kinks = kinks[1:] {
		moveFirstToFront(kinks)
		k := kinks[0]
		next := slope + curvature*(k.at-length)
		if next >= 0 && curvature > 0 {
			return length - slope/curvature
		}
		length, slope, curvature = k.at, next, curvature+k.curvature
	}
	return longest
}

func moveFirstToFront(kinks []kink) {
	first, least := 0, kinks[0].at
	for i := range kinks {
		if kinks[i].at < least {
			first, least = i, kinks[i].at
		}
	}
	kinks[0], kinks[first] = kinks[first], kinks[0]
}
