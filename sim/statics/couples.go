package statics

import "math"

// A levelSum adds up the faces under one level.
type levelSum struct {
	load      float64
	otherLoad float64 // on the faces that the hand's block does not touch
	shear     point   // friction, as the last slip left it
	// shearCorrection is the friction that those other faces must add, for each
	// newton of their load, since the loads have changed after that slip.
	shearCorrection        point
	couple, previousCouple point // on the level's blocks, in this round and the last
}

// updateApplied gathers the forces that do not come from the corner springs: weights,
// and the couples on each block of friction and of leaning. The couples depend
// on the loads, which in turn depend on them. It returns how far, in mm, the
// change since its last call moves the line of thrust at the worst level.
func (s *solver) updateApplied() (moved float64) {
	s.sumLevels()
	for i := firstBlock; i < len(s.bodies); i++ {
		s.loads.applied[i] = s.weightOf(i)
	}
	for k := range s.faces {
		f := &s.faces[k]
		load := f.load()
		if load == 0 {
			continue
		}
		var shear point
		if s.slip.active {
			if shear = f.shear(); !s.hand.touches(&f.patch) {
				shear = shear.plus(s.loads.sums[level(f.upper)].shearCorrection.scaled(load))
			}
		}
		s.addCouple(f.lower, shear, load)
		s.addCouple(f.upper, shear, load)
	}
	for i := s.top + 1; i < len(s.bodies); i++ {
		s.loads.applied[s.top] = s.loads.applied[s.top].plus(s.loads.applied[i])
	}

	var change point
	for l := s.levels() - 1; l > 0; l-- {
		sum := &s.loads.sums[l]
		change = change.plus(sum.couple).minus(sum.previousCouple)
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
		weight *= 1 - s.hand.weightShare
	}
	return vec{1, b.centre.x, b.centre.y}.scaled(weight)
}

// addCouple turns body i by the forces at one of its faces. The face is half a
// thickness from the block's centre: that is the arm of the friction, and times
// the tilt, the arm of the load. Block by block, the first carries the hand's
// tipping moment down the tower and the second adds up the lean.
func (s *solver) addCouple(i int, shear point, load float64) {
	b, sum := &s.bodies[i], &s.loads.sums[level(i)]
	tilt := b.slope()
	if square := tilt.dot(tilt); square > 1 { // the hand's block can roll this far, but its arm grows no longer
		tilt = tilt.scaled(1 / math.Sqrt(square))
	}
	couple := shear.minus(tilt.scaled(load)).scaled(b.thickness / 2)
	s.loads.applied[i] = s.loads.applied[i].plus(vec{0, couple.x, couple.y})
	sum.couple = sum.couple.plus(couple)
}

// sumLevels fills in each levelSum. Its correction keeps the horizontal forces in
// balance: the faces under a level carry the hand's force if the hand is at or
// above that level, less the force that accelerates all that they bear.
func (s *solver) sumLevels() {
	for l := range s.loads.sums {
		sum := &s.loads.sums[l]
		*sum = levelSum{previousCouple: sum.couple}
	}
	for k := range s.faces {
		f := &s.faces[k]
		load := f.load()
		if load == 0 {
			continue
		}
		sum := &s.loads.sums[level(f.upper)]
		sum.load += load
		if s.slip.active {
			sum.shear = sum.shear.plus(f.shear())
			if !s.hand.touches(&f.patch) {
				sum.otherLoad += load
			}
		}
	}
	if !s.slip.active {
		return
	}
	force, _ := s.handForce()
	for l := range s.loads.sums {
		sum := &s.loads.sums[l]
		missing := sum.shear.plus(s.slip.inertialForce[l]).scaled(-1)
		if l <= level(s.hand.body) {
			missing = missing.plus(force)
		}
		// Faces with hardly any load cannot pass on more than that load.
		sum.shearCorrection = missing.scaled(1 / max(sum.otherLoad, missing.length(), 1e-9))
	}
}
