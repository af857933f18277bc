package game

import (
	"encoding/binary"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
)

// A Frame is where everything is at one moment.
type Frame struct {
	Force float64    // of the hand, in N
	Poses []sim.Pose // of each block
	Loads []Load     // only under the X-ray
}

// A Load is a contact between two blocks. Lower is -1 for the table.
type Load struct {
	Lower, Upper int
	Point        r3.Vec
	Force        float64 // N
}

// Append encodes the frame as little-endian float32s: the force, the number of
// poses, seven numbers for each pose, and six for each load.
func (f *Frame) Append(dst []byte) []byte {
	put := func(values ...float32) {
		for _, v := range values {
			dst = binary.LittleEndian.AppendUint32(dst, math.Float32bits(v))
		}
	}
	put(float32(f.Force), float32(len(f.Poses)))
	for _, pose := range f.Poses {
		flat := flatten(pose)
		put(flat[:]...)
	}
	for _, l := range f.Loads {
		put(float32(l.Lower), float32(l.Upper), float32(l.Point.X), float32(l.Point.Y), float32(l.Point.Z), float32(l.Force))
	}
	return dst
}

// flatten returns the centre, then the rotation as x, y, z, w.
func flatten(p sim.Pose) [7]float32 {
	c, q := p.Centre, p.Rotation
	return [...]float32{float32(c.X), float32(c.Y), float32(c.Z), float32(q.Imag), float32(q.Jmag), float32(q.Kmag), float32(q.Real)}
}
