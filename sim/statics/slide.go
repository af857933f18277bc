package statics

import (
	"math"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// findMoving marks the blocks that the next step moves, and reports whether
// the hand's is not the only one.
func (s *solver) findMoving() (sliding bool) {
	// Stuck blocks creep a little on the layer below, which adds up with height.
	// So a block slides only if it is clearly faster than all of that layer.
	var below, fastest float64
	for i := firstBlock; i < len(s.bodies); i++ {
		if i%sim.Slots == 0 {
			below, fastest = fastest, 0
		}
		speed := speed(s.velocity[s.part(i)])
		s.moving[i] = s.bodies[i].present && speed > stuckSpeed
		if s.bodies[i].present && i != s.hand.body {
			fastest = larger(fastest, speed)
			sliding = sliding || speed > below+stuckSpeed
		}
	}
	if !sliding {
		clear(s.moving)
		s.moving[s.hand.body] = s.hand.pulling()
	}
	return sliding
}

// maxDrift, in mm, is how far two blocks slide on each other before their face is clipped again.
const maxDrift = 0.2

// advance moves the hand's block, and all that slides, for dt seconds. Their
// applied weights go along, but the couples stay those of the slip.
func (s *solver) advance(dt float64) {
	distance := s.pace * mm * dt
	copy(s.coasting, s.velocity)
	for i, moving := range s.moving {
		if moving {
			if i > s.top && s.moving[i-1] { // the same part
				s.motions[i] = s.motions[i-1]
			} else {
				s.motions[i] = arc(s.velocity[s.part(i)], distance)
			}
			b, applied := &s.bodies[i], &s.applied[s.part(i)]
			*applied = applied.minus(s.weightOf(i))
			b.slide(&s.motions[i])
			*applied = applied.plus(s.weightOf(i))
		}
	}
	for k := range s.faces {
		f := &s.faces[k]
		if !s.moving[f.lower] && !s.moving[f.upper] {
			continue
		}
		f.carried = true
		if f.drift += distance * speed(s.velocity[s.part(f.upper)].minus(s.velocity[s.part(f.lower)])); f.drift > maxDrift {
			s.clip(f)
		} else if s.moving[f.upper] {
			f.carry(&s.motions[f.upper])
		}
	}
}

// speed measures a velocity by how fast it moves the blocks of the tower.
func speed(v vec) float64 { return v.velocityAt(point{}).length() + math.Abs(v.z)*sim.Pitch*mm }

// A motion, seen from above, is a turn about the origin and then a shift.
type motion struct {
	angle       float64
	turn, shift point // turn is the angle's cosine and sine
}

// arc returns the motion of a body that keeps its velocity while the pace covers distance mm.
func arc(velocity vec, distance float64) motion {
	angle := velocity.z * distance
	sin, cos := math.Sincos(angle)
	shift := velocity.velocityAt(point{}).scaled(distance)
	if math.Abs(angle) > 1e-9 {
		shift = shift.scaled(sin / angle).plus(shift.left().scaled(sin * sin / (1 + cos) / angle))
	}
	return motion{angle, point{cos, sin}, shift}
}

func (m *motion) turned(p point) point { return p.scaled(m.turn.x).plus(p.left().scaled(m.turn.y)) }

func (b *body) slide(m *motion) {
	centre, k := m.turned(b.centre).plus(m.shift), perMetre(&b.piece.Block)
	b.piece.Offset.X += (centre.x - b.centre.x) / k
	b.piece.Offset.Y += (centre.y - b.centre.y) / k
	b.piece.Offset.Yaw += m.angle
	b.centre, b.axis = centre, m.turned(b.axis)
}

// carry moves the corners of a face along with its upper body, which is
// much quicker than to clip it again.
func (f *face) carry(m *motion) {
	x, y, cos, sin := f.corner.x, f.corner.y, quad.All(m.turn.x), quad.All(m.turn.y)
	f.corner.x = x.Times(cos).Minus(y.Times(sin)).Plus(quad.All(m.shift.x))
	f.corner.y = x.Times(sin).Plus(y.Times(cos)).Plus(quad.All(m.shift.y))
}

// clipCarried makes up for the drift that carry ignored.
func (s *solver) clipCarried() {
	for k := range s.faces {
		if f := &s.faces[k]; f.carried {
			s.clip(f)
		}
	}
}
