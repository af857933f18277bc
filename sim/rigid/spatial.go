package rigid

import (
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim/rigid/internal/skyline"
)

// A screw is a small motion (shift, turn) or a load (force, torque), always
// taken about the world's origin. With one origin for all, the motion across a
// contact is a plain difference, and one 6 × 6 stiffness serves both bodies.
type screw = skyline.Vector

func linear(s *screw) r3.Vec  { return r3.Vec{X: s[0], Y: s[1], Z: s[2]} }
func angular(s *screw) r3.Vec { return r3.Vec{X: s[3], Y: s[4], Z: s[5]} }

func set(s *screw, linear, angular r3.Vec) {
	s[0], s[1], s[2], s[3], s[4], s[5] = linear.X, linear.Y, linear.Z, angular.X, angular.Y, angular.Z
}

func add(s *screw, linear, angular r3.Vec) {
	s[0] += linear.X
	s[1] += linear.Y
	s[2] += linear.Z
	s[3] += angular.X
	s[4] += angular.Y
	s[5] += angular.Z
}

// shiftAt returns how far a motion carries a point.
func shiftAt(motion *screw, point r3.Vec) r3.Vec {
	return r3.Add(linear(motion), r3.Cross(angular(motion), point))
}

// addLoad adds a force through a point, and a couple.
func addLoad(load *screw, point, force, couple r3.Vec) {
	add(load, force, r3.Add(couple, r3.Cross(point, force)))
}

// setSprings sets k to the stiffness of springs that resist the shift of a
// point along three axes, in N/m, and turning about them, in N·m/rad.
func setSprings(k *skyline.Block, point r3.Vec, axes *[3]r3.Vec, shift, turn r3.Vec) {
	var local skyline.Block
	local[0][0], local[1][1], local[2][2] = shift.X, shift.Y, shift.Z
	local[3][3], local[4][4], local[5][5] = turn.X, turn.Y, turn.Z
	setStiffness(k, &local, point, axes)
}

// setStiffness sets k from a stiffness that is given about a point and along axes.
func setStiffness(k, local *skyline.Block, point r3.Vec, axes *[3]r3.Vec) {
	var toLocal skyline.Block
	setToLocal(&toLocal, point, axes)
	k.SetCongruent(local, &toLocal)
}

// setToLocal sets the matrix that takes a motion to the shift of a point along
// axes and the turn about them.
func setToLocal(toLocal *skyline.Block, point r3.Vec, axes *[3]r3.Vec) {
	for i := range axes {
		set(&toLocal[i], axes[i], r3.Cross(point, axes[i]))
		set(&toLocal[3+i], r3.Vec{}, axes[i])
	}
}
