package statics

import "github.com/jenga-alpha/jenga/sim"

// shovingStep, in seconds, is the longest step while an off-line pull presses on a
// neighbour. The slip feels the tilt of the step before, so longer ones chatter.
const shovingStep = 0.01

func (h *hand) shoving() bool { return h.slant != 0 && h.sideForce != point{} }

// yielding returns how fast the tower's tilt carries the hand's level across the
// hand's block, in units of the pace. Slip is seen from the leaning tower, where
// the hand moves the other way. Without that, an off-line pull would go on
// shoving a tower that has already leant out of its way, until it fell.
func (s *solver) yielding() vec {
	s.shareLoads()
	var velocity point // mm/s
	for i := firstBlock; i < sim.Slots*level(s.hand.body); i++ {
		velocity = velocity.minus(point{s.rate[i].y, s.rate[i].z}.scaled(s.bodies[i].thickness * s.share[i]))
	}
	across := s.bodies[s.hand.body].axis.left()
	return vec{across.x, across.y, 0}.scaled(velocity.dot(across) / (s.pace * mm))
}
