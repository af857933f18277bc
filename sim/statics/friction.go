package statics

import "github.com/jenga-alpha/jenga/sim/statics/internal/quad"

// A dragLaw is the drag that each corner's slip gives, and its rate of change
// with the slip as the matrix [xx xy; xy yy].
type dragLaw struct {
	slip, drag points
	xx, xy, yy quad.Quad
}

// law leans the rate on the drag so far: while that disagrees with the slip, the
// corner stays stiff along the slip and the step cannot overshoot.
func (p *patch) law(slip *points) dragLaw {
	square, stuck, one := slip.dot(slip), quad.All(creep*creep), quad.All(1)
	inverse := one.Over(square.Max(stuck).Sqrt())
	x, y := slip.x.Times(inverse), slip.y.Times(inverse)
	soFarX, soFarY := p.drag.x.Where(square.Minus(stuck)), p.drag.y.Where(square.Minus(stuck))
	return dragLaw{
		slip: *slip,
		drag: points{x, y},
		xx:   inverse.Times(one.Minus(soFarX.Times(x))),
		xy:   inverse.Times(quad.All(-0.5)).Times(soFarX.Times(y).Plus(soFarY.Times(x))),
		yy:   inverse.Times(one.Minus(soFarY.Times(y))),
	}
}

// slip returns the upper body's velocity over the lower one at each corner.
func (p *patch) slip(below, above *vec) points {
	x, y, turn := difference(above, below)
	return points{x.Minus(turn.Times(p.corner.y)), y.Plus(turn.Times(p.corner.x))}
}

// tieFriction adds a patch's friction, at the given velocities, to the link of its bodies.
func tieFriction(p *patch, law *dragLaw, below, above *vec, lower, upper, between *tile) {
	slip := p.slip(below, above)
	*law = p.law(&slip)
	limit := quad.All(p.friction).Times(p.normal)
	x, y, against := p.corner.x, p.corner.y, quad.Quad{}.Minus(limit)
	xx, xy, yy := limit.Times(law.xx), limit.Times(law.xy), limit.Times(law.yy)
	xz, yz := xy.Times(x).Minus(xx.Times(y)), yy.Times(x).Minus(xy.Times(y))
	forceX, forceY := against.Times(law.drag.x), against.Times(law.drag.y)
	tie(&tile{
		quad.Sums(xx, xy, xz, forceX),
		quad.Sums(xy, yy, yz, forceY),
		quad.Sums(xz, yz, yz.Times(x).Minus(xz.Times(y)), x.Times(forceY).Minus(y.Times(forceX))),
	}, lower, upper, between)
}

// updateFriction moves each corner's drag along with the bodies' steps. It
// raises miss to the square of the force, in N, by which a corner then misses its law.
func updateFriction(p *patch, law *dragLaw, stepBelow, stepAbove *vec, miss *quad.Quad) {
	slip, change := &law.slip, p.slip(stepBelow, stepAbove)
	drag := points{
		law.drag.x.Plus(law.xx.Times(change.x)).Plus(law.xy.Times(change.y)),
		law.drag.y.Plus(law.xy.Times(change.x)).Plus(law.yy.Times(change.y)),
	}
	lawful := p.law(&points{slip.x.Plus(change.x), slip.y.Plus(change.y)}).drag
	wrong := points{drag.x.Minus(lawful.x).Times(p.normal), drag.y.Minus(lawful.y).Times(p.normal)}
	*miss = wrong.dot(&wrong).Max(*miss)
	within := quad.All(1).Over(drag.dot(&drag).Max(quad.All(1)).Sqrt())
	p.drag.x = p.drag.x.Plus(drag.x.Times(within).Minus(p.drag.x).Where(p.normal))
	p.drag.y = p.drag.y.Plus(drag.y.Times(within).Minus(p.drag.y).Where(p.normal))
}

// dissipation returns the power that friction takes, whose gradient is the drag.
func (p *patch) dissipation(relative vec) (sum float64) {
	normal := p.normal.Lanes()
	for c, at := range p.corner.each() {
		speed := relative.velocityAt(at).length()
		if speed < creep {
			speed = (creep + speed*speed/creep) / 2
		}
		sum += p.friction * normal[c] * speed
	}
	return sum
}
