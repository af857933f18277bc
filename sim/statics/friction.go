package statics

import "github.com/jenga-alpha/jenga/sim/statics/internal/quad"

// A frictionLaw is Coulomb's law at each corner, linearised about some slip: the
// friction mobilised there, and its derivative by the slip as the matrix [xx xy; xy yy].
type frictionLaw struct {
	slip, mobilised points
	xx, xy, yy      quad.Quad
}

// linearise returns the law mobilised = slip / max(|slip|, stickSpeed).
//
// The exact derivative has no stiffness along the slip, so Newton's method would
// overshoot. This one uses the last iteration's mobilised friction for one factor,
// and stays stiff while that disagrees with the slip (Chan, Golub and Mulet, 1999).
func (p *patch) linearise(slip *points) frictionLaw {
	square, stuck, one := slip.dot(slip), quad.All(stickSpeed*stickSpeed), quad.All(1)
	inverse := one.Over(square.Max(stuck).Sqrt())
	x, y := slip.x.Times(inverse), slip.y.Times(inverse)
	lastX, lastY := p.mobilised.x.Where(square.Minus(stuck)), p.mobilised.y.Where(square.Minus(stuck))
	return frictionLaw{
		slip:      *slip,
		mobilised: points{x, y},
		xx:        inverse.Times(one.Minus(lastX.Times(x))),
		xy:        inverse.Times(quad.All(-0.5)).Times(lastX.Times(y).Plus(lastY.Times(x))),
		yy:        inverse.Times(one.Minus(lastY.Times(y))),
	}
}

// slip returns the upper body's velocity over the lower one at each corner.
func (p *patch) slip(below, above *vec) points {
	x, y, turn := difference(above, below)
	return points{x.Minus(turn.Times(p.corner.y)), y.Plus(turn.Times(p.corner.x))}
}

// addFriction adds a patch's friction, at the given velocities, to the tiles of its bodies.
func addFriction(p *patch, law *frictionLaw, below, above *vec, lower, upper, between *tile) {
	slip := p.slip(below, above)
	*law = p.linearise(&slip)
	limit := quad.All(p.friction).Times(p.normal)
	x, y, against := p.corner.x, p.corner.y, quad.Quad{}.Minus(limit)
	xx, xy, yy := limit.Times(law.xx), limit.Times(law.xy), limit.Times(law.yy)
	xz, yz := xy.Times(x).Minus(xx.Times(y)), yy.Times(x).Minus(xy.Times(y))
	forceX, forceY := against.Times(law.mobilised.x), against.Times(law.mobilised.y)
	addSpring(&tile{
		quad.Sums(xx, xy, xz, forceX),
		quad.Sums(xy, yy, yz, forceY),
		quad.Sums(xz, yz, yz.Times(x).Minus(xz.Times(y)), x.Times(forceY).Minus(y.Times(forceX))),
	}, lower, upper, between)
}

// updateFriction moves each corner's mobilised friction along with the bodies' steps. It
// raises residual to the square of the corner's error: its normal force times the
// difference between the linearised law and the true one.
func updateFriction(p *patch, law *frictionLaw, stepBelow, stepAbove *vec, residual *quad.Quad) {
	slip, change := &law.slip, p.slip(stepBelow, stepAbove)
	mobilised := points{
		law.mobilised.x.Plus(law.xx.Times(change.x)).Plus(law.xy.Times(change.y)),
		law.mobilised.y.Plus(law.xy.Times(change.x)).Plus(law.yy.Times(change.y)),
	}
	byLaw := p.linearise(&points{slip.x.Plus(change.x), slip.y.Plus(change.y)}).mobilised
	mismatch := points{mobilised.x.Minus(byLaw.x).Times(p.normal), mobilised.y.Minus(byLaw.y).Times(p.normal)}
	*residual = mismatch.dot(&mismatch).Max(*residual)
	shrink := quad.All(1).Over(mobilised.dot(&mobilised).Max(quad.All(1)).Sqrt())
	p.mobilised.x = p.mobilised.x.Plus(mobilised.x.Times(shrink).Minus(p.mobilised.x).Where(p.normal))
	p.mobilised.y = p.mobilised.y.Plus(mobilised.y.Times(shrink).Minus(p.mobilised.y).Where(p.normal))
}

// dissipation returns the power that friction takes, whose gradient is the friction force.
func (p *patch) dissipation(relative vec) (sum float64) {
	normal := p.normal.Lanes()
	for c, at := range p.corner.each() {
		speed := relative.velocityAt(at).length()
		if speed < stickSpeed {
			speed = (stickSpeed + speed*speed/stickSpeed) / 2
		}
		sum += p.friction * normal[c] * speed
	}
	return sum
}
