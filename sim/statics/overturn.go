package statics

import "math"

// overturns reports whether, at some level, the line of thrust passes outside
// all the corners that could bear it. All above can then tip about their edge
// without end. Most falls are of this kind, and no search is needed to see them.
func (s *solver) overturns() bool {
	for _, b := range s.supports {
		if b.tips() {
			return true
		}
	}
	return false
}

// A support is the faces under one level, and the weight on them with its moments.
type support struct {
	weight vec
	faces  []face
}

// supports yields each level that can move, from the top down, with its support.
func (s *solver) supports(yield func(int, support) bool) {
	var above vec
	faces, part := s.freeFaces, s.parts()-1
	for l := level(part); l > 0; l-- {
		for ; level(part) == l; part-- {
			above = above.plus(s.loads.applied[part])
		}
		first := len(faces)
		for first > 0 && level(faces[first-1].upper) == l {
			first--
		}
		if !yield(l, support{above, faces[first:]}) {
			return
		}
		faces = faces[:first]
	}
}

// thrust returns where the line of thrust meets the faces.
func (b support) thrust() point { return point{b.weight.y, b.weight.z}.scaled(1 / b.weight.x) }

// tips reports whether the weight tips off the faces.
func (b support) tips() bool {
	outward, outside := outsideHull(b.faces, b.thrust())
	return outside && -b.weight.x*b.margin(outward) > forceTolerance*momentArm
}

// margin returns how far, in mm, the corners reach beyond the line of thrust in a direction.
func (b support) margin(direction point) float64 {
	edge := math.Inf(-1)
	for k := range b.faces {
		corner := b.faces[k].corner.each()
		for _, p := range corner[:b.faces[k].corners] {
			edge = larger(edge, p.dot(direction))
		}
	}
	return edge - b.thrust().dot(direction)
}

// outsideHull reports whether p is outside the convex hull of the faces' corners,
// and if so a unit vector that points from them towards p.
func outsideHull(faces []face, p point) (outward point, outside bool) {
	// The corners as seen from p, as long as they fill less than a half turn.
	var left, right point
	for k := range faces {
		corner := faces[k].corner.each()
		for _, c := range corner[:faces[k].corners] {
			v := c.minus(p)
			switch pastLeft, pastRight := left.cross(v) > 0, right.cross(v) < 0; {
			case !outside:
				left, right, outside = v, v, true
			case pastLeft && pastRight:
				return point{}, false
			case pastLeft:
				left = v
			case pastRight:
				right = v
			}
		}
	}
	chord := left.minus(right)
	return chord.left().scaled(1 / chord.length()), outside
}
