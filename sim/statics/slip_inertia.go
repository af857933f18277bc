package statics

// swayCoupling is the fraction of a level's sway acceleration that slip feels. A tower
// that tips back lets its foot be dragged forwards more easily, which tips it further.
// The sway comes one step late, and the whole of it would feed on itself.
const swayCoupling = 0.7

// findMasses finds each part's inertia seen from above, for a step of dt seconds.
func (s *solver) findMasses(dt float64) {
	clear(s.slip.mass)
	for i := firstBlock; i < len(s.bodies); i++ {
		b, m := &s.bodies[i], &s.slip.mass[s.part(i)]
		k, c := b.weight*s.slip.unitMPerS/(gravityMPerS2*dt), b.centre
		m.xx, m.yy, m.xz, m.yz, m.zz = m.xx+k, m.yy+k, m.xz-k*c.y, m.yz+k*c.x, m.zz+k*(c.dot(c)+b.gyrationSquared())
	}
}

// findTiltForces finds what the tilts do seen from above: a swaying block lags, and
// a load on a tilted face pushes downhill.
func (s *solver) findTiltForces() {
	tiltForce := s.slip.tiltForce
	clear(tiltForce)
	for i := firstBlock; i < len(s.bodies); i++ {
		b, force := &s.bodies[i], &tiltForce[s.part(i)]
		lag := s.rocking.swayAcceleration[level(i)].scaled(-swayCoupling * b.weight / gravityMMPerS2)
		*force = force.plus(vec{lag.x, lag.y, b.centre.cross(lag)})
	}
	for k := range s.freeFaces {
		f := &s.freeFaces[k]
		if load := f.load(); load > 0 {
			downhill := s.bodies[f.lower].slope().plus(s.bodies[f.upper].slope()).scaled(-0.5)
			moment := point{f.corner.x.Times(f.normal).Sum(), f.corner.y.Times(f.normal).Sum()}
			force, upper := vec{downhill.x * load, downhill.y * load, moment.cross(downhill)}, s.part(f.upper)
			tiltForce[upper], tiltForce[f.lower] = tiltForce[upper].plus(force), tiltForce[f.lower].minus(force)
		}
	}
}

// sumInertialForces finds, for each level, the force that accelerates all from there to the top.
func (s *solver) sumInertialForces(dt float64) {
	var force point
	for i := len(s.bodies) - 1; i >= firstBlock; i-- {
		if b, part := &s.bodies[i], s.part(i); b.present && i != s.hand.body {
			change := s.slip.velocity[part].minus(s.slip.previous[part]).velocityAt(b.centre)
			force = force.plus(change.scaled(b.weight * s.slip.unitMPerS / (gravityMPerS2 * dt)))
		}
		s.slip.inertialForce[level(i)] = force
	}
}

// gyrationSquared returns the square of a block's radius of gyration about the vertical, in mm².
func (o *outline) gyrationSquared() float64 {
	return (o.halfLength*o.halfLength + o.halfWidth*o.halfWidth) / 3
}
