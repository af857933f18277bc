package statics

import (
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
)

// A layer that tilts carries all above it sideways, which is most of the inertia
// of rocking. That would tie every layer to every other. So the sideways move of
// each level's underside, its sway, is an unknown of its own, which a stiff spring
// holds to the sway and the tilts of the level below. The matrix stays a band.
// A sway's row uses the two unknowns that are slopes in a block's, and is against
// the direction of the move, as a slope is.

const (
	// gravity is in mm/s², so that a weight over it is a mass in N·s²/mm.
	gravity = sim.Gravity * mm
	// shearStiffness, in N/mm, is that spring's.
	shearStiffness = 1e6
)

// findInertia sets up the matrix of a step of dt seconds, without the faces.
// Inertia is k N/mm for each newton of weight.
func (s *solver) findInertia(k, dt float64) {
	b := &s.swaying
	clear(b.bare)
	// join adds the energy stiffness × |x[i] + x[j]|² to the slopes of rows i ≤ j.
	join := func(i, j int, stiffness float64) {
		if own := &b.bare[i].own; i == j {
			own[1].B, own[2].C = own[1].B+stiffness, own[2].C+stiffness
		} else {
			b.bare[i].slopes[j-i-1] += stiffness
		}
	}
	var own sym
	var height float64 // of the level over the underside of its row
	for l := 1; l < len(s.levels); l++ {
		under, thickness := b.swayUnder[min(l, len(b.swayUnder)-1)], 0.0
		var rows [sim.Slots + 2]int // that the spring ties, and how much each adds to its stretch
		var parts [sim.Slots + 2]float64
		rows[0], parts[0] = under, 1
		n := 1
		for i := sim.Slots * l; i < sim.Slots*(l+1); i++ {
			body, row := &s.bodies[i], b.rowOf[i]
			if !body.present {
				continue
			}
			mass, arm := k*body.weight, height+body.thickness/2
			if i == s.hand.body { // the hand damps the block that it carries
				mass *= 1 + s.hand.carried*dt/contact.SteadyTime
			}
			body.addInertia(&own, mass, arm)
			join(under, under, k*body.weight)
			join(under, row, k*body.weight*arm)
			if i < s.top {
				b.setOwn(i, &own, s.applied[i].scaled(-1))
				own = sym{}
			}
			thickness += s.share[i] * body.thickness
			rows[n], parts[n], n = row, s.share[i]*body.thickness, n+1
		}
		if l >= level(s.top) {
			height += thickness
		} else if l+1 < len(b.swayUnder) {
			rows[n], parts[n], n = b.swayUnder[l+1], -1, n+1
			b.bare[rows[n-1]].own[0].A = 1
			for p := range n {
				for q := p; q < n; q++ {
					join(rows[p], rows[q], shearStiffness*parts[p]*parts[q])
				}
			}
		}
	}
	if s.top < len(s.bodies) {
		b.setOwn(s.top, &own, s.applied[s.top].scaled(-1))
	}
}

// addInertia adds the second moments of a mass in the shape of the block, as they
// resist a change of a plane that lies arm mm under its centre.
func (b *body) addInertia(m *sym, mass, arm float64) {
	m.addOuter(mass, vec{1, b.centre.x, b.centre.y})
	upright := b.thickness*b.thickness/12 + arm*arm
	m.addOuter(mass*(b.halfLength*b.halfLength/3+upright), vec{0, b.axis.x, b.axis.y})
	m.addOuter(mass*(b.halfWidth*b.halfWidth/3+upright), vec{0, -b.axis.y, b.axis.x})
}

// shareLoads finds the part of its level's load that each block carries.
func (s *solver) shareLoads() {
	const leastLoad = 1e-4 // N; shares out a level that has lost all its load
	for i := range s.bodies {
		if s.share[i] = 0; s.bodies[i].present {
			s.share[i] = leastLoad
		}
	}
	for k := range s.faces {
		s.share[s.faces[k].lower] += s.faces[k].load()
	}
	for l := 1; l < len(s.levels); l++ {
		layer := s.share[sim.Slots*l:][:sim.Slots]
		whole := 1 / larger(layer[0]+layer[1]+layer[2], leastLoad)
		for slot := range layer {
			layer[slot] *= whole
		}
	}
}
