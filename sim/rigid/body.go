package rigid

import (
	"math"

	"gonum.org/v1/gonum/num/quat"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/rigid/internal/box"
)

// table is the index of the body that never moves.
const table = 0

var up = r3.Vec{Z: 1}

// A body is a block in motion, or the table.
type body struct {
	box.Box
	block          sim.Block
	spot           sim.Spot
	rotation       quat.Number
	velocity, spin r3.Vec  // of the centre in m/s, and in rad/s about world axes
	inertia        r3.Vec  // kg·m² about its own axes
	scale          float64 // of its set
	radius         float64 // from the centre to a corner
	restHeight     float64 // of the centre; a drop is measured from here
	bounds         r3.Box  // holds the body until the pairs must be listed again
}

func newTable() body {
	const halfWidth = 1000
	b := body{spot: -sim.Slots, Box: box.Box{Centre: r3.Vec{Z: -1}, Half: [3]float64{halfWidth, halfWidth, 1}}}
	b.turnTo(quat.Number{Real: 1})
	return b
}

func newBody(p sim.Piece, centre r3.Vec, rotation quat.Number) body {
	x, y, z := p.Length/2, p.Width/2, p.Thickness/2
	b := body{
		Box:   box.Box{Centre: centre, Half: [3]float64{x, y, z}},
		block: p.Block, spot: p.Spot, restHeight: centre.Z,
		inertia: r3.Scale(p.Mass/3, r3.Vec{X: y*y + z*z, Y: x*x + z*z, Z: x*x + y*y}),
		scale:   p.Scale(),
		radius:  math.Sqrt(x*x + y*y + z*z),
	}
	b.turnTo(rotation)
	return b
}

func yawed(angle float64) quat.Number { return quat.Number(r3.NewRotation(angle, up)) }

// turnTo sets the rotation from a quaternion of any length.
func (b *body) turnTo(q quat.Number) {
	scale := 1 / math.Sqrt(q.Real*q.Real+q.Imag*q.Imag+q.Jmag*q.Jmag+q.Kmag*q.Kmag)
	w, x, y, z := scale*q.Real, scale*q.Imag, scale*q.Jmag, scale*q.Kmag
	b.rotation = quat.Number{Real: w, Imag: x, Jmag: y, Kmag: z}
	b.Axes[0] = r3.Vec{X: 1 - 2*(y*y+z*z), Y: 2 * (x*y + w*z), Z: 2 * (x*z - w*y)}
	b.Axes[1] = r3.Vec{X: 2 * (x*y - w*z), Y: 1 - 2*(x*x+z*z), Z: 2 * (y*z + w*x)}
	b.Axes[2] = r3.Vec{X: 2 * (x*z + w*y), Y: 2 * (y*z - w*x), Z: 1 - 2*(x*x+y*y)}
}

// move carries the body along at its velocity for dt seconds.
func (b *body) move(dt float64) {
	momentum := b.Axes.World(times(b.inertia, b.Axes.Local(b.spin)))
	b.Centre = r3.Add(b.Centre, r3.Scale(dt, b.velocity))
	half := r3.Scale(dt/2, b.spin)
	b.turnTo(quat.Mul(quat.Number{Real: 1, Imag: half.X, Jmag: half.Y, Kmag: half.Z}, b.rotation))

	// A tumbling box keeps its angular momentum, not its spin. That update is
	// explicit, so take back any energy that it adds.
	const tumbling = 0.1 // rad/s
	if r3.Norm2(b.spin) > tumbling*tumbling {
		local := b.Axes.Local(momentum)
		spin := b.Axes.World(r3.Vec{X: local.X / b.inertia.X, Y: local.Y / b.inertia.Y, Z: local.Z / b.inertia.Z})
		b.spin = r3.Scale(min(1, math.Sqrt(r3.Dot(b.spin, momentum)/r3.Dot(spin, momentum))), spin)
	}
}

// speed bounds the speed of every point of the body.
func (b *body) speed() float64 { return length(b.velocity) + b.radius*length(b.spin) }

func (b *body) kineticEnergy() float64 {
	spin := b.Axes.Local(b.spin)
	return (b.block.Mass*r3.Norm2(b.velocity) + r3.Dot(spin, times(b.inertia, spin))) / 2
}

func (b *body) pose() sim.Pose { return sim.Pose{Centre: b.Centre, Rotation: r3.Rotation(b.rotation)} }

// length is r3.Norm without its costly care for overflow.
func length(v r3.Vec) float64 { return math.Sqrt(r3.Norm2(v)) }

func times(a, b r3.Vec) r3.Vec { return r3.Vec{X: a.X * b.X, Y: a.Y * b.Y, Z: a.Z * b.Z} }

// near reports whether two bodies may be within the contact margin of each other.
func (b *body) near(other *body) bool {
	_, distance := box.Distance(&b.Box, &other.Box)
	return distance <= contactMargin
}
