package statics

import (
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
)

// A layer that tilts carries all above it sideways, which is most of the inertia
// of rocking. That would couple every layer to every other. So the sideways move of
// each level's underside, its sway, is an unknown of its own, which a stiff spring
// holds to the sway and the tilts of the level below. The matrix stays a band.
//
// A sway uses the y and z of its row, as a block's slopes do. It has their sign
// too: a positive slope moves all above it in the negative direction.

// swayStiffness, in N/mm, is the stiffness of that spring.
const swayStiffness = 1e6

// setRockingInertia sets up the matrix of a step of dt seconds, without the faces.
func (s *solver) setRockingInertia(dt float64) {
	b, k := &s.rocking.matrix, (1+s.extrapolation())/(gravityMMPerS2*dt*dt) // N/mm for each newton of weight
	clear(b.constant)
	var diagonal sym
	var height float64 // of the level over the underside of its part
	for l := 1; l < s.levels(); l++ {
		under, thickness := b.swayRow[min(l, level(s.top))], 0.0
		for i := sim.Slots * l; i < sim.Slots*(l+1); i++ {
			body := &s.bodies[i]
			if !body.present {
				continue
			}
			mass, arm := k*body.weight, height+body.thickness/2
			b.addSlopeStiffness(under, under, mass)
			b.addSlopeStiffness(under, b.rowOf[i], mass*arm)
			if i == s.hand.body { // the hand damps the block that it carries
				mass *= 1 + s.hand.weightShare*dt/contact.DampingTime
			}
			body.addInertia(&diagonal, mass, arm)
			b.setDiagonal(i, &diagonal, s.loads.applied[s.part(i)].scaled(-1))
			if i < s.top {
				diagonal = sym{}
			} else {
				thickness += s.rocking.loadShare[i] * body.thickness
			}
		}
		height += thickness
	}
	for l := 1; l+1 < len(b.swayRow); l++ {
		s.addSwaySpring(l)
	}
}

// addSwaySpring adds the spring that holds the sway over level l to that under it,
// plus each block's tilt times its thickness and its share of the load.
func (s *solver) addSwaySpring(l int) {
	type term struct {
		row    int
		factor float64
	}
	b := &s.rocking.matrix
	stretch := append(make([]term, 0, sim.Slots+2), term{b.swayRow[l], 1})
	for i := sim.Slots * l; i < sim.Slots*(l+1); i++ {
		if s.bodies[i].present {
			stretch = append(stretch, term{b.rowOf[i], s.rocking.loadShare[i] * s.bodies[i].thickness})
		}
	}
	stretch = append(stretch, term{b.swayRow[l+1], -1})
	for k, first := range stretch {
		for _, second := range stretch[k:] {
			b.addSlopeStiffness(first.row, second.row, swayStiffness*first.factor*second.factor)
		}
	}
	b.constant[b.swayRow[l+1]].diagonal[0].A = 1 // the unknown that it does not use
}

// addInertia adds the second moments of a mass in the shape of the block, as they
// resist a change of a plane that lies arm mm under its centre.
func (b *body) addInertia(m *sym, mass, arm float64) {
	m.addOuter(mass, vec{1, b.centre.x, b.centre.y})
	upright := b.thickness*b.thickness/12 + arm*arm
	m.addOuter(mass*(b.halfLength*b.halfLength/3+upright), vec{0, b.axis.x, b.axis.y})
	m.addOuter(mass*(b.halfWidth*b.halfWidth/3+upright), vec{0, -b.axis.y, b.axis.x})
}

// shareLoads finds the fraction of its level's load that each block carries.
func (s *solver) shareLoads() {
	share := s.rocking.loadShare
	const leastLoad = 1e-4 // N; shares out a level that has lost all its load
	for i := range s.bodies {
		if share[i] = 0; s.bodies[i].present {
			share[i] = leastLoad
		}
	}
	for k := range s.faces {
		share[s.faces[k].lower] += s.faces[k].load()
	}
	for l := 1; l < s.levels(); l++ {
		layer := share[sim.Slots*l:][:sim.Slots]
		whole := 1 / larger(layer[0]+layer[1]+layer[2], leastLoad)
		for slot := range layer {
			layer[slot] *= whole
		}
	}
}
