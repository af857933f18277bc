package statics

import "github.com/jenga-alpha/jenga/sim"

// shovingStep, in seconds, is the longest step while an off-line pull presses on a
// neighbour. The slip feels the tilt of the step before, so longer ones chatter.
const shovingStep = 0.01

// shoving reports whether an off-line pull presses on a neighbour.
func (h *hand) shoving() bool { return h.sinAim != 0 && h.sideForce != point{} }

// tiltVelocity returns how fast the tower's tilt carries the hand's level across the
// hand's block, in the slip stage's unit. Slip is seen from the leaning tower, where
// the hand moves the other way. Without that, an off-line pull would go on
// shoving a tower that has already leant out of its way, until it fell.
func (s *solver) tiltVelocity() vec {
	s.shareLoads()
	var velocityMMPerS point
	for i := firstBlock; i < sim.Slots*level(s.hand.body); i++ {
		velocityMMPerS = velocityMMPerS.minus(s.rocking.rate[i].slope().scaled(s.bodies[i].thickness * s.rocking.loadShare[i]))
	}
	across := s.bodies[s.hand.body].axis.left()
	return vec{across.x, across.y, 0}.scaled(velocityMMPerS.dot(across) / (s.slip.unitMPerS * mmPerM))
}
