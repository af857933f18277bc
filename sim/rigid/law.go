package rigid

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim/rigid/internal/skyline"
)

// The force law at a point, for a relative motion d over the step:
//
//	normal = max(0, -k (gap + dz))
//	shear  = shear at the start - kt dxy, shortened to the limit μ × normal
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
// force and the slack are unknowns of their own. One of them must end at zero,
// but each only shrinks towards it, and the stiffness is shared in their ratio.
type estimate struct {
	springForce    float64 // -k (gap + dz) in the last iteration, in N
	force          float64 // the normal force
	slack          float64 // k times the clearance
	stiffnessRatio float64 // the fraction of k that the stiffness matrix gets

	trialX, trialY float64 // the shear that sticking needed in the last iteration
	kxx, kxy, kyy  float64 // rate at which the shear follows that
}

const (
	// minRatio is the least fraction of its force or slack that a point keeps in an iteration.
	minRatio = 0.15
	// minSpringRatio is the least fraction of springForce that counts as force.
	minSpringRatio = 1e-3
	// A force under minForce, or slack that changes the force by under minSmoothing, is dropped. In N.
	minForce, minSmoothing = 1e-4, 1e-2
)

// A lawMode says how the force law may be changed to aim the next Newton step
// better. A time step ends only on forces that obey the exact law.
type lawMode int

const (
	exactLaw lawMode = iota
	// lastActiveSet takes every point to press and stick if it did in the last step.
	lastActiveSet
	// smoothedLaw lets a point that has just closed take up its force over a few iterations.
	smoothedLaw
)

// begin starts a step from the forces that ended the last one.
func (p *patch) begin(staticRatio float64) {
	for i := range p.count {
		c := &p.points[i]
		if c.friction = p.friction; !c.sliding {
			c.friction *= staticRatio
		}
		c.startX, c.startY, c.startNormal, c.limit = c.shearX, c.shearY, c.normal, c.friction*max(0, c.normal)
		c.estimate = estimate{force: c.normal}
	}
}

// rewind takes the forces back to where the step began.
func (p *patch) rewind() {
	for i := range p.count {
		c := &p.points[i]
		c.shearX, c.shearY, c.normal, c.shearScale = c.startX, c.startY, c.startNormal, 1
	}
}

// end notes which points slid in a step of dt seconds.
func (p *patch) end(dt float64) {
	least := kineticSpeed * dt * shearRatio * p.stiffness
	for i := range p.count {
		c := &p.points[i]
		c.sliding = c.limit*(1-c.shearScale) > least*c.shearScale
	}
}

// addForces sets the forces for motions of the two bodies and adds them to their
// loads. It reports whether it smoothed any.
func (p *patch) addForces(moveA, moveB, loadA, loadB *screw, mode lawMode, relaxation float64) (smoothed bool) {
	turn := r3.Sub(angular(moveB), angular(moveA))
	shift := r3.Add(r3.Sub(linear(moveB), linear(moveA)), r3.Cross(turn, p.origin))
	rise, roll, pitch := r3.Dot(p.axes[2], shift), r3.Dot(p.axes[0], turn), r3.Dot(p.axes[1], turn)
	if !p.loaded && mode != lastActiveSet && p.allOpen(rise, roll, pitch) {
		return false
	}
	var force, couple r3.Vec
	p.loaded = false
	force.Z, couple.X, couple.Y, smoothed = p.normalForces(rise, roll, pitch, mode, relaxation)
	if p.loaded {
		slipX, slipY, twist := r3.Dot(p.axes[0], shift), r3.Dot(p.axes[1], shift), r3.Dot(p.axes[2], turn)
		force.X, force.Y, couple.Z = p.frictionForces(slipX, slipY, twist, mode)
		force = p.axes.World(force)
		couple = r3.Add(p.axes.World(couple), r3.Cross(p.origin, force))
		add(loadB, force, couple)
		add(loadA, r3.Scale(-1, force), r3.Scale(-1, couple))
	}
	return smoothed
}

// allOpen reports whether every point is open after a motion.
func (p *patch) allOpen(rise, roll, pitch float64) bool {
	for i := range p.points[:p.count] {
		if c := &p.points[i]; c.gap+rise+roll*c.y-pitch*c.x <= 0 {
			return false
		}
	}
	return true
}

// normalForces sets the normal forces, and moves the friction limits towards them by the
// fraction relaxation. It returns the whole force and its moments about the two tangents.
func (p *patch) normalForces(rise, roll, pitch float64, mode lawMode, relaxation float64) (force, aboutX, aboutY float64, smoothed bool) {
	for i := range p.points[:p.count] {
		c := &p.points[i]
		springForce := -p.stiffness * (c.gap + rise + roll*c.y - pitch*c.x)
		predicted := c.normal + c.stiffnessRatio*(springForce-c.springForce) // by the Newton step, which balanced it
		pressed := springForce >= 0
		if mode == lastActiveSet {
			pressed = c.startNormal > 0 || pressed && c.gap <= 1e-9
		} else {
			c.force = max(predicted, minRatio*c.force, minSpringRatio*springForce)
		}
		c.springForce, c.normal, c.stiffnessRatio = springForce, 0, 0
		if pressed {
			c.normal, c.stiffnessRatio = springForce, 1
			if mode == smoothedLaw && c.slack > 0 && c.smooth(predicted) {
				smoothed = true
			}
			force += c.normal
			aboutX += c.normal * c.y
			aboutY -= c.normal * c.x
		} else if c.slack = math.Abs(springForce); c.force > minForce {
			c.stiffnessRatio = c.force / (c.force + c.slack)
		}

		// Limits that followed an overshoot would jam the tower.
		if relaxation > 0 && c.normal > 0 && predicted > 0 {
			c.limit += relaxation * (c.friction*min(c.normal, predicted) - c.limit)
		} else if relaxation > 0 {
			c.limit = 0
		}
		if c.limit == 0 {
			c.shearX, c.shearY, c.shearScale, c.kxx, c.kxy, c.kyy = 0, 0, 0, 0, 0, 0
		}
		if c.stiffnessRatio > 0 || c.limit > 0 {
			p.loaded = true
		}
	}
	return force, aboutX, aboutY, smoothed
}

// smooth softens a pressed point by what is left of its slack, and reports whether any is.
func (c *point) smooth(predicted float64) bool {
	c.slack = max(predicted-c.springForce, minRatio*c.slack)
	ratio := c.force / (c.force + c.slack)
	if force := ratio * (c.springForce + c.slack); math.Abs(force-c.springForce) > minSmoothing {
		c.normal, c.stiffnessRatio = force, ratio
		return true
	}
	c.slack = 0
	return false
}

// frictionForces sets the shear forces. It returns their sum and their moment about the normal.
func (p *patch) frictionForces(slipX, slipY, twist float64, mode lawMode) (forceX, forceY, moment float64) {
	kt := shearRatio * p.stiffness
	for i := range p.points[:p.count] {
		c := &p.points[i]
		if c.limit == 0 {
			continue
		}
		x, y := c.startX-kt*(slipX-twist*c.y), c.startY-kt*(slipY+twist*c.x)
		dx, dy := x-c.trialX, y-c.trialY
		c.trialX, c.trialY = x, y
		if size2 := x*x + y*y; size2 <= c.limit*c.limit || mode == lastActiveSet && c.shearScale == 1 {
			c.shearScale, c.kxx, c.kxy, c.kyy = 1, 1, 0, 1
		} else {
			// A sliding point resists only a change of direction. As far as the
			// predicted shear differs, keep some stiffness along the slip too, or
			// Newton's method overshoots (Chan, Golub and Mulet, 1999).
			predictedX, predictedY := c.shearX+c.kxx*dx+c.kxy*dy, c.shearY+c.kxy*dx+c.kyy*dy
			perSize := 1 / math.Sqrt(size2)
			scale := c.limit * perSize
			soften := perSize * perSize
			if f2 := predictedX*predictedX + predictedY*predictedY; f2 > c.limit*c.limit {
				soften *= c.limit / math.Sqrt(f2)
			}
			predictedX, predictedY = soften*predictedX, soften*predictedY
			c.shearScale, c.kxx, c.kxy, c.kyy = scale, scale-predictedX*x, -(predictedX*y+predictedY*x)/2, scale-predictedY*y
			x, y = x*scale, y*scale
		}
		c.shearX, c.shearY = x, y
		forceX += x
		forceY += y
		moment += c.x*y - c.y*x
	}
	return forceX, forceY, moment
}

// stiffnessMatrix sets the rate at which the forces of the last addForces fall with b's
// motion, in the patch's frame. It leaves alone the entries that are always zero.
func (p *patch) stiffnessMatrix(local *skyline.Block) {
	var n, nx, ny, nxx, nxy, nyy float64 // moments of the pressed points
	var xx, xy, yy, xt, yt, tt float64   // shear and twist
	for i := range p.count {
		c := &p.points[i]
		fx, fy := c.stiffnessRatio*c.x, c.stiffnessRatio*c.y
		n, nx, ny, nxx, nxy, nyy = n+c.stiffnessRatio, nx+fx, ny+fy, nxx+fx*c.x, nxy+fx*c.y, nyy+fy*c.y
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
