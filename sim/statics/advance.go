package statics

import (
	"math"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// findMoving marks the blocks that the next step moves, and reports whether
// any but the hand's slides.
func (s *solver) findMoving() (sliding bool) {
	// Stuck blocks creep a little on the layer below, which adds up with height.
	// So a block slides only if it is clearly faster than all of that layer.
	var below, fastest float64
	for i := firstBlock; i < len(s.bodies); i++ {
		if i%sim.Slots == 0 {
			below, fastest = fastest, 0
		}
		speed := speedOf(s.slip.velocity[s.part(i)])
		s.slip.moving[i] = s.bodies[i].present && speed > slideSpeed
		if s.bodies[i].present && i != s.hand.body {
			fastest = larger(fastest, speed)
			sliding = sliding || speed > below+slideSpeed
		}
	}
	if !sliding {
		clear(s.slip.moving)
		s.slip.moving[s.hand.body] = s.hand.pulling()
	}
	return sliding
}

// maxDriftMM is how far two blocks slide on each other before their face is clipped again.
const maxDriftMM = 0.2

// advance moves the hand's block, and all that slides, for dt seconds. Their
// applied weights go along, but the couples stay those of the slip.
func (s *solver) advance(dt float64) {
	unitTravelMM := s.slip.unitMPerS * mmPerM * dt
	copy(s.slip.previous, s.slip.velocity)
	for i, moving := range s.slip.moving[:len(s.bodies)] {
		if moving {
			if i > s.top && s.slip.moving[i-1] { // the same part
				s.slip.motions[i] = s.slip.motions[i-1]
			} else {
				s.slip.motions[i] = arc(s.slip.velocity[s.part(i)], unitTravelMM)
			}
			b, applied := &s.bodies[i], &s.loads.applied[s.part(i)]
			*applied = applied.minus(s.weightOf(i))
			b.slide(&s.slip.motions[i])
			*applied = applied.plus(s.weightOf(i))
		}
	}
	for k := range s.faces {
		f := &s.faces[k]
		if !s.slip.moving[f.lower] && !s.slip.moving[f.upper] {
			continue
		}
		f.moved = true
		relative := s.slip.velocity[s.part(f.upper)].minus(s.slip.velocity[s.part(f.lower)])
		if f.driftMM += unitTravelMM * speedOf(relative); f.driftMM > maxDriftMM {
			s.clip(f)
		} else if s.slip.moving[f.upper] {
			f.moveCorners(&s.slip.motions[f.upper])
		}
	}
}

// speedOf measures a velocity by one number: the speed at the origin, plus that
// of the turn at one slot from there.
func speedOf(v vec) float64 { return v.velocityAt(point{}).length() + math.Abs(v.z)*sim.Pitch*mmPerM }

// A motion, seen from above, is a turn about the origin and then a shift.
type motion struct {
	angle       float64
	turn, shift point // turn is the angle's cosine and sine
}

// arc returns the motion of a body that keeps its velocity while a velocity of 1 covers unitTravelMM.
func arc(velocity vec, unitTravelMM float64) motion {
	angle := velocity.z * unitTravelMM
	sin, cos := math.Sincos(angle)
	shift := velocity.velocityAt(point{}).scaled(unitTravelMM)
	if math.Abs(angle) > 1e-9 {
		shift = shift.scaled(sin / angle).plus(shift.left().scaled(sin * sin / (1 + cos) / angle))
	}
	return motion{angle, point{cos, sin}, shift}
}

func (m *motion) turned(p point) point { return p.scaled(m.turn.x).plus(p.left().scaled(m.turn.y)) }

// slide moves a body, and the offset of its piece, which is in metres.
func (b *body) slide(m *motion) {
	centreMM, toMM := m.turned(b.centre).plus(m.shift), mmPerWorldM(&b.piece.Block)
	b.piece.Offset.X += (centreMM.x - b.centre.x) / toMM
	b.piece.Offset.Y += (centreMM.y - b.centre.y) / toMM
	b.piece.Offset.Yaw += m.angle
	b.centre, b.axis = centreMM, m.turned(b.axis)
}

// moveCorners moves the corners of a face along with its upper body, which is
// much quicker than to clip it again.
func (f *face) moveCorners(m *motion) {
	x, y, cos, sin := f.corner.x, f.corner.y, quad.All(m.turn.x), quad.All(m.turn.y)
	f.corner.x = x.Times(cos).Minus(y.Times(sin)).Plus(quad.All(m.shift.x))
	f.corner.y = x.Times(sin).Plus(y.Times(cos)).Plus(quad.All(m.shift.y))
}

// clipMoved clips every face that has moved, to undo the error of moveCorners.
func (s *solver) clipMoved() {
	for k := range s.faces {
		if f := &s.faces[k]; f.moved {
			s.clip(f)
		}
	}
}
