package belief

import "github.com/jenga-alpha/jenga/sim"

// edgeStiffness, in N/m, is that of one long edge of a block, squeezed between
// the layers above and below. It is fitted to the statics engine.
const edgeStiffness = 2.5e5

// An edge is one of the two long edges of a block, seen from its end.
type edge struct {
	at     float64 // m along the layer's cross axis
	height float64 // m
	slot   int
}

// solveLoads rests a rigid plate on the edges, which are springs in rising order of
// place, with a weight in newtons at the given place. It returns the load on
// each block and the plate's slope.
func solveLoads(edges []edge, weight, at float64) (loads [sim.Slots]float64, slope float64) {
	const inside = 1e-4 // m; the tower stands, wherever its weight seems to bear
	if edges[len(edges)-1].at-edges[0].at < 2*inside {
		return loads, 0 // blocks out of their order, which no tower has
	}
	at = max(edges[0].at+inside, min(at, edges[len(edges)-1].at-inside))
	pressed, squeeze := highestPair(edges, at), weight/edgeStiffness
	for range len(edges) {
		var height float64
		height, slope = solvePlate(edges, pressed, squeeze, at)
		var next uint
		var left, right bool
		loads = [sim.Slots]float64{}
		for i, e := range edges {
			if depth := e.height - height - slope*(e.at-at); depth > 0 {
				next |= 1 << i
				loads[e.slot] += depth
				left, right = left || e.at <= at, right || e.at > at
			}
		}
		if next == pressed || !left || !right {
			break
		}
		pressed = next
	}
	scale := weight / (loads[0] + loads[1] + loads[2] + 1e-18)
	return [sim.Slots]float64{loads[0] * scale, loads[1] * scale, loads[2] * scale}, slope
}

// highestPair returns, as bits, the two edges that would carry the plate if they were rigid.
func highestPair(edges []edge, at float64) (pair uint) {
	best := 0.0
	for i := 0; edges[i].at <= at; i++ {
		for j := len(edges) - 1; edges[j].at > at; j-- {
			a, b := &edges[i], &edges[j]
			if height := a.height + (b.height-a.height)*(at-a.at)/(b.at-a.at); height > best {
				best, pair = height, 1<<i|1<<j
			}
		}
	}
	return pair
}

// solvePlate returns the plate's height under the weight, and its slope, when the
// pressed edges are squeezed by so many metres in all and their moments cancel.
func solvePlate(edges []edge, pressed uint, squeeze, at float64) (height, slope float64) {
	var n, x, xx, h, xh float64
	for i, e := range edges {
		if pressed>>i&1 == 1 {
			arm := e.at - at
			n, x, xx, h, xh = n+1, x+arm, xx+arm*arm, h+e.height, xh+arm*e.height
		}
	}
	h -= squeeze
	inverse := 1 / (n*xx - x*x)
	return (h*xx - x*xh) * inverse, (n*xh - x*h) * inverse
}
