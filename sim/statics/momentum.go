package statics

import "github.com/jenga-alpha/jenga/sim"

// swayCoupling is the part of a level's sway that slip feels. A tower that tips
// back lets its foot be dragged forwards more easily, which tips it further. The
// sway comes one step late, and the whole of it would feed on itself.
const swayCoupling = 0.7

// findMasses finds each part's inertia seen from above, for a step of dt seconds.
func (s *solver) findMasses(dt float64) {
	clear(s.mass)
	for i := firstBlock; i < len(s.bodies); i++ {
		b, m := &s.bodies[i], &s.mass[s.part(i)]
		k, c := b.weight*s.pace/(sim.Gravity*dt), b.centre
		gyration := (b.halfLength*b.halfLength + b.halfWidth*b.halfWidth) / 3 // squared, about the vertical
		m.xx, m.yy, m.xz, m.yz, m.zz = m.xx+k, m.yy+k, m.xz-k*c.y, m.yz+k*c.x, m.zz+k*(c.dot(c)+gyration)
	}
}

// findPushes finds what the tilts do seen from above: a swaying block lags, and
// a load on a tilted face pushes downhill.
func (s *solver) findPushes() {
	clear(s.push)
	for i := firstBlock; i < len(s.bodies); i++ {
		b, push := &s.bodies[i], &s.push[s.part(i)]
		lag := s.levels[level(i)].sway.scaled(-swayCoupling * b.weight / gravity)
		*push = push.plus(vec{lag.x, lag.y, b.centre.cross(lag)})
	}
	for k := range s.window {
		f := &s.window[k]
		if load := f.load(); load > 0 {
			downhill := s.bodies[f.lower].slope().plus(s.bodies[f.upper].slope()).scaled(-0.5)
			moment := point{f.corner.x.Times(f.normal).Sum(), f.corner.y.Times(f.normal).Sum()}
			push, upper := vec{downhill.x * load, downhill.y * load, moment.cross(downhill)}, s.part(f.upper)
			s.push[upper], s.push[f.lower] = s.push[upper].plus(push), s.push[f.lower].minus(push)
		}
	}
}

// sumInertia finds, for each level, the force that speeds up all from there to the top.
func (s *solver) sumInertia(dt float64) {
	var force point
	for i := len(s.bodies) - 1; i >= firstBlock; i-- {
		if b, part := &s.bodies[i], s.part(i); b.present && i != s.hand.body {
			change := s.velocity[part].minus(s.coasting[part]).velocityAt(b.centre)
			force = force.plus(change.scaled(b.weight * s.pace / (sim.Gravity * dt)))
		}
		s.levels[level(i)].inertia = force
	}
}
