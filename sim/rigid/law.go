package rigid

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim/rigid/internal/skyline"
)

// The force law at a point, for a relative motion d over the step:
//
//	normal = max(0, -k (gap + dz))
//	shear  = held - kt dxy, shortened to the limit μ × normal
//
// The shear spring keeps its stretch from step to step, so nothing creeps.
// While the limits are held fixed these forces are the gradient of a convex
// energy, and sliding does not push the faces apart.

const (
	// shearRatio is kt/k, as Mindlin's theory has it for a Poisson ratio of 1/3.
	shearRatio = 0.8
	// kineticSpeed is the slip in m/s above which friction is kinetic.
	kineticSpeed = 1e-3
)

// An estimate is what Newton's method assumes about a point within one step.
//
// Contact is so stiff that an iteration which closes a gap overshoots to a
// thousand times the true force, and one which opens a gap drops the block
// through everything below. So, as in a primal-dual interior-point method, the
// push and the slack are unknowns of their own. One of them must end at zero,
// but each only fades towards it, and the stiffness is shared in their ratio.
type estimate struct {
	squeeze  float64 // -k (gap + dz) at the last press, in N
	push     float64 // the normal force
	slack    float64 // k times the clearance
	firmness float64 // share of the normal stiffness

	stuckX, stuckY float64 // the shear that sticking needed at the last press
	kxx, kxy, kyy  float64 // rate at which the shear follows that
}

const (
	// fading is the least part of its push or slack that a point keeps in an iteration.
	fading = 0.15
	// trusted is the least part of a squeeze that counts as push.
	trusted = 1e-3
	// A push under leastPush, or slack that changes the force by under leastEasing, is dropped. In N.
	leastPush, leastEasing = 1e-4, 1e-2
)

// A guess says where the law may be bent to aim the next Newton step better.
// Only forces that needed no guess are ever accepted.
type guess int

const (
	exactly guess = iota
	// asBefore takes every point to press and stick if it did in the last step.
	asBefore
	// gradually lets a point that has just closed take up its force over a few iterations.
	gradually
)

// begin starts a step from the forces that ended the last one.
func (p *patch) begin(staticRatio float64) {
	for i := range p.count {
		c := &p.points[i]
		if c.friction = p.friction; !c.sliding {
			c.friction *= staticRatio
		}
		c.heldX, c.heldY, c.heldNormal, c.limit = c.shearX, c.shearY, c.normal, c.friction*max(0, c.normal)
		c.estimate = estimate{push: c.normal}
	}
}

// rewind takes the forces back to where the step began.
func (p *patch) rewind() {
	for i := range p.count {
		c := &p.points[i]
		c.shearX, c.shearY, c.normal, c.grip = c.heldX, c.heldY, c.heldNormal, 1
	}
}

// end notes which points slid in a step of dt seconds.
func (p *patch) end(dt float64) {
	least := kineticSpeed * dt * shearRatio * p.stiffness
	for i := range p.count {
		c := &p.points[i]
		c.sliding = c.limit*(1-c.grip) > least*c.grip
	}
}

// press sets the forces for motions of the two bodies and adds them to their
// loads. It reports whether it bent the law.
func (p *patch) press(moveA, moveB, loadA, loadB *screw, g guess, follow float64) (guessed bool) {
	turn := r3.Sub(angular(moveB), angular(moveA))
	shift := r3.Add(r3.Sub(linear(moveB), linear(moveA)), r3.Cross(turn, p.origin))
	rise, roll, pitch := r3.Dot(p.axes[2], shift), r3.Dot(p.axes[0], turn), r3.Dot(p.axes[1], turn)
	if !p.loaded && g != asBefore && p.clear(rise, roll, pitch) {
		return false
	}
	var force, couple r3.Vec
	p.loaded = false
	force.Z, couple.X, couple.Y, guessed = p.push(rise, roll, pitch, g, follow)
	if p.loaded {
		force.X, force.Y, couple.Z = p.rub(r3.Dot(p.axes[0], shift), r3.Dot(p.axes[1], shift), r3.Dot(p.axes[2], turn), g)
		force = p.axes.World(force)
		couple = r3.Add(p.axes.World(couple), r3.Cross(p.origin, force))
		add(loadB, force, couple)
		add(loadA, r3.Scale(-1, force), r3.Scale(-1, couple))
	}
	return guessed
}

// clear reports whether every point is open after a motion.
func (p *patch) clear(rise, roll, pitch float64) bool {
	for i := range p.points[:p.count] {
		if c := &p.points[i]; c.gap+rise+roll*c.y-pitch*c.x <= 0 {
			return false
		}
	}
	return true
}

// push sets the normal forces, and moves the friction limits a part of the way
// to them. It returns the whole force and its moments about the two tangents.
func (p *patch) push(rise, roll, pitch float64, g guess, follow float64) (force, aboutX, aboutY float64, guessed bool) {
	for i := range p.points[:p.count] {
		c := &p.points[i]
		squeeze := -p.stiffness * (c.gap + rise + roll*c.y - pitch*c.x)
		foreseen := c.normal + c.firmness*(squeeze-c.squeeze) // by the Newton step, which balanced it
		pressed := squeeze >= 0
		if g == asBefore {
			pressed = c.heldNormal > 0 || pressed && c.gap <= 1e-9
		} else {
			c.push = max(foreseen, fading*c.push, trusted*squeeze)
		}
		c.squeeze, c.normal, c.firmness = squeeze, 0, 0
		if pressed {
			c.normal, c.firmness = squeeze, 1
			if g == gradually && c.slack > 0 && c.ease(foreseen) {
				guessed = true
			}
			force += c.normal
			aboutX += c.normal * c.y
			aboutY -= c.normal * c.x
		} else if c.slack = math.Abs(squeeze); c.push > leastPush {
			c.firmness = c.push / (c.push + c.slack)
		}

		// Limits that followed an overshoot would jam the tower.
		if follow > 0 && c.normal > 0 && foreseen > 0 {
			c.limit += follow * (c.friction*min(c.normal, foreseen) - c.limit)
		} else if follow > 0 {
			c.limit = 0
		}
		if c.limit == 0 {
			c.shearX, c.shearY, c.grip, c.kxx, c.kxy, c.kyy = 0, 0, 0, 0, 0, 0
		}
		if c.firmness > 0 || c.limit > 0 {
			p.loaded = true
		}
	}
	return force, aboutX, aboutY, guessed
}

// ease softens a pressed point by what is left of its slack, and reports whether any is.
func (c *point) ease(foreseen float64) bool {
	c.slack = max(foreseen-c.squeeze, fading*c.slack)
	share := c.push / (c.push + c.slack)
	if eased := share * (c.squeeze + c.slack); math.Abs(eased-c.squeeze) > leastEasing {
		c.normal, c.firmness = eased, share
		return true
	}
	c.slack = 0
	return false
}

// rub sets the shear forces. It returns their sum and their moment about the normal.
func (p *patch) rub(slipX, slipY, twist float64, g guess) (forceX, forceY, moment float64) {
	kt := shearRatio * p.stiffness
	for i := range p.points[:p.count] {
		c := &p.points[i]
		if c.limit == 0 {
			continue
		}
		x, y := c.heldX-kt*(slipX-twist*c.y), c.heldY-kt*(slipY+twist*c.x)
		dx, dy := x-c.stuckX, y-c.stuckY
		c.stuckX, c.stuckY = x, y
		if size2 := x*x + y*y; size2 <= c.limit*c.limit || g == asBefore && c.grip == 1 {
			c.grip, c.kxx, c.kxy, c.kyy = 1, 1, 0, 1
		} else {
			// A sliding point resists only a change of direction. As far as the
			// foreseen shear differs, keep some stiffness along the slip too, or
			// Newton's method overshoots (Chan, Golub and Mulet, 1999).
			foreseenX, foreseenY := c.shearX+c.kxx*dx+c.kxy*dy, c.shearY+c.kxy*dx+c.kyy*dy
			perSize := 1 / math.Sqrt(size2)
			grip := c.limit * perSize
			soften := perSize * perSize
			if f2 := foreseenX*foreseenX + foreseenY*foreseenY; f2 > c.limit*c.limit {
				soften *= c.limit / math.Sqrt(f2)
			}
			foreseenX, foreseenY = soften*foreseenX, soften*foreseenY
			c.grip, c.kxx, c.kxy, c.kyy = grip, grip-foreseenX*x, -(foreseenX*y+foreseenY*x)/2, grip-foreseenY*y
			x, y = x*grip, y*grip
		}
		c.shearX, c.shearY = x, y
		forceX += x
		forceY += y
		moment += c.x*y - c.y*x
	}
	return forceX, forceY, moment
}

// stiffen sets the rate at which the forces of the last press fall with b's
// motion, in the patch's frame. It leaves alone the entries that are always zero.
func (p *patch) stiffen(local *skyline.Block) {
	var n, nx, ny, nxx, nxy, nyy float64 // moments of the pressed points
	var xx, xy, yy, xt, yt, tt float64   // shear and twist
	for i := range p.count {
		c := &p.points[i]
		fx, fy := c.firmness*c.x, c.firmness*c.y
		n, nx, ny, nxx, nxy, nyy = n+c.firmness, nx+fx, ny+fy, nxx+fx*c.x, nxy+fx*c.y, nyy+fy*c.y
		tx, ty := c.kxy*c.x-c.kxx*c.y, c.kyy*c.x-c.kxy*c.y
		xx, xy, yy, xt, yt, tt = xx+c.kxx, xy+c.kxy, yy+c.kyy, xt+tx, yt+ty, tt+ty*c.x-tx*c.y
	}
	kn, kt := p.stiffness, shearRatio*p.stiffness
	local[0][0], local[0][1], local[0][5] = kt*xx, kt*xy, kt*xt
	local[1][0], local[1][1], local[1][5] = kt*xy, kt*yy, kt*yt
	local[5][0], local[5][1], local[5][5] = kt*xt, kt*yt, kt*tt
	local[2][2], local[2][3], local[2][4] = kn*n, kn*ny, -kn*nx
	local[3][2], local[3][3], local[3][4] = kn*ny, kn*nyy, -kn*nxy
	local[4][2], local[4][3], local[4][4] = -kn*nx, -kn*nxy, kn*nxx
}
