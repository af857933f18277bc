package statics

import "math"

// A levelSum adds up the faces under one level.
type levelSum struct {
	load     float64
	idleLoad float64 // on the faces that are not the hand's
	shear    point   // friction, as the last slip left it
	// shortfall is the friction that the idle faces must add, for each newton
	// of their load, now that the loads have changed.
	shortfall        point
	couple, previous point // on the level's blocks, in this round and the last

	// What the last step of time left: the force that speeds up this level and
	// all above as they slip, and the level's acceleration by tilts, in mm/s².
	inertia, sway point
}

// apply gathers the forces that do not come from the corner springs: weights,
// and the couples on each block of friction and of leaning. The couples depend
// on the loads, which in turn depend on them. apply returns how far, in mm, the
// change since its last call moves the line of thrust at the worst level.
func (s *solver) apply() (moved float64) {
	s.sumLevels()
	for i := firstBlock; i < len(s.bodies); i++ {
		s.applied[i] = s.weightOf(i)
	}
	for k := range s.faces {
		f := &s.faces[k]
		load := f.load()
		if load == 0 {
			continue
		}
		var shear point
		if s.slipping {
			if shear = f.shear(); !s.hand.touches(&f.patch) {
				shear = shear.plus(s.levels[level(f.upper)].shortfall.scaled(load))
			}
		}
		s.addCouple(f.lower, shear, load)
		s.addCouple(f.upper, shear, load)
	}
	for i := s.top + 1; i < len(s.bodies); i++ {
		s.applied[s.top] = s.applied[s.top].plus(s.applied[i])
	}

	var change point
	for l := len(s.levels) - 1; l > 0; l-- {
		sum := &s.levels[l]
		change = change.plus(sum.couple).minus(sum.previous)
		if sum.load > 0 {
			moved = larger(moved, (math.Abs(change.x)+math.Abs(change.y))/sum.load)
		}
	}
	return moved
}

// weightOf returns the weight of body i that the tower bears, with its moments.
func (s *solver) weightOf(i int) vec {
	b := &s.bodies[i]
	weight := b.weight
	if i == s.hand.body {
		weight *= 1 - s.hand.carried
	}
	return vec{1, b.centre.x, b.centre.y}.scaled(weight)
}

// addCouple turns body i by the forces at one of its faces. The face is half a
// thickness from the block's centre: that is the arm of the friction, and times
// the tilt, the arm of the load. Block by block, the first carries the hand's
// tipping moment down the tower and the second adds up the lean.
func (s *solver) addCouple(i int, shear point, load float64) {
	b, sum := &s.bodies[i], &s.levels[level(i)]
	tilt := b.slope()
	if square := tilt.dot(tilt); square > 1 { // the hand's block can roll this far, but its arm grows no longer
		tilt = tilt.scaled(1 / math.Sqrt(square))
	}
	couple := shear.minus(tilt.scaled(load)).scaled(b.thickness / 2)
	s.applied[i] = s.applied[i].plus(vec{0, couple.x, couple.y})
	sum.couple = sum.couple.plus(couple)
}

// sumLevels also keeps the horizontal forces in balance: a level carries the
// hand's force if it is under the hand, less the force that speeds up all on it.
func (s *solver) sumLevels() {
	for l := range s.levels {
		sum := &s.levels[l]
		*sum = levelSum{previous: sum.couple, inertia: sum.inertia, sway: sum.sway}
	}
	for k := range s.faces {
		f := &s.faces[k]
		load := f.load()
		if load == 0 {
			continue
		}
		sum := &s.levels[level(f.upper)]
		sum.load += load
		if s.slipping {
			sum.shear = sum.shear.plus(f.shear())
			if !s.hand.touches(&f.patch) {
				sum.idleLoad += load
			}
		}
	}
	if !s.slipping {
		return
	}
	force, _ := s.handForce()
	for l := range s.levels {
		sum := &s.levels[l]
		missing := sum.shear.plus(sum.inertia).scaled(-1)
		if l <= level(s.hand.body) {
			missing = missing.plus(force)
		}
		// Faces with hardly any load cannot pass on more than that load.
		sum.shortfall = missing.scaled(1 / max(sum.idleLoad, missing.length(), 1e-9))
	}
}
