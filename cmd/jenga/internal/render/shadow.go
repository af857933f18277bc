package render

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"
)

// sun points towards the light.
var sun = r3.Unit(r3.Vec{X: 0.42, Y: -0.2, Z: 1})

// A shadow is what a block casts on the table: a hexagon, which is where three
// strips cross, one along each of the block's axes. The higher the block, the
// wider its blur and the fainter it is.
type shadow struct {
	centre         r2.Vec
	across         [3]r2.Vec
	halfWidth      [3]float64
	blur, strength float64
}

// onTable follows the sunlight from a point down to the table.
func onTable(p r3.Vec) r2.Vec { return r2.Vec{X: p.X - sun.X*p.Z/sun.Z, Y: p.Y - sun.Y*p.Z/sun.Z} }

func newShadow(s *solid) shadow {
	height := max(0, s.Centre.Z)
	sh := shadow{centre: onTable(s.Centre), blur: 0.004 + 0.06*height, strength: 1 / (1 + 9*height)}
	for i, axis := range s.axes {
		along := onTable(axis)
		sin, cos := math.Sincos(math.Atan2(along.Y, along.X))
		sh.across[i] = r2.Vec{X: -sin, Y: cos}
		for j, other := range s.axes {
			sh.halfWidth[i] += s.half[j] * math.Abs(r2.Dot(onTable(other), sh.across[i]))
		}
	}
	return sh
}

// inside returns how far a point is within the hexagon; negative is outside.
func (sh *shadow) inside(p r2.Vec, strip int) float64 {
	return sh.halfWidth[strip] - math.Abs(r2.Dot(r2.Sub(p, sh.centre), sh.across[strip]))
}

// cover returns how much of the light the shadow takes from a point, 0 to 1.
func (sh *shadow) cover(p r2.Vec) float64 {
	cover := sh.strength
	for strip := range sh.across {
		inside := sh.inside(p, strip)
		if inside <= -sh.blur {
			return 0
		}
		cover *= smoothstep(-sh.blur, sh.blur, inside)
	}
	return cover
}

// outline returns points on the table that enclose the block's blurred shadow.
func (sh *shadow) outline(b Block) []r3.Vec {
	points := b.grownCorners(sh.blur)
	for i, p := range points {
		at := onTable(p)
		points[i] = r3.Vec{X: at.X, Y: at.Y}
	}
	return points
}
