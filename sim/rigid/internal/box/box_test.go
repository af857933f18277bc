package box

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
)

func turnedBox(centre r3.Vec, half [3]float64, angle float64, axis r3.Vec) *Box {
	r := r3.NewRotation(angle, axis)
	return &Box{centre, Frame{r.Rotate(r3.Vec{X: 1}), r.Rotate(r3.Vec{Y: 1}), r.Rotate(r3.Vec{Z: 1})}, half}
}

func TestContacts(t *testing.T) {
	x, y, z := r3.Vec{X: 1}, r3.Vec{Y: 1}, r3.Vec{Z: 1}
	plank, cube := [3]float64{3, 1, 0.5}, [3]float64{1, 1, 1}
	for name, tc := range map[string]struct {
		a, b           *Box
		normal         r3.Vec
		distance, area float64 // area is not checked if zero
	}{
		"crossed":      {turnedBox(r3.Vec{}, plank, 0, z), turnedBox(r3.Vec{X: 2.5, Z: 1.1}, plank, math.Pi/2, z), z, 0.1, 3},
		"side by side": {turnedBox(r3.Vec{}, plank, 0, z), turnedBox(r3.Vec{X: 1, Y: 1.9}, plank, 0, z), y, -0.1, 5},
		"octagon":      {turnedBox(r3.Vec{}, cube, 0, z), turnedBox(r3.Vec{Z: 2}, cube, math.Pi/4, z), z, 0, 8 * (math.Sqrt2 - 1)},
		"edge on face": {turnedBox(r3.Vec{}, plank, 0, z), turnedBox(r3.Vec{Z: 2}, cube, math.Pi/4, y), z, 1.5 - math.Sqrt2, 0},
		"edge on edge": {turnedBox(r3.Vec{}, cube, math.Pi/4, x), turnedBox(r3.Vec{Z: 3}, cube, math.Pi/4, y), z, 3 - 2*math.Sqrt2, 0},
	} {
		normal, distance := Separate(tc.a, tc.b, 1)
		if !(r3.Norm(r3.Sub(normal, tc.normal))+math.Abs(distance-tc.distance) < 1e-9) {
			t.Errorf("%s: %v apart along %v, want %v along %v", name, distance, normal, tc.distance, tc.normal)
		}
		var o Overlap
		o.Find(tc.a, tc.b, normal)
		least := math.Inf(1)
		for _, gap := range o.Gaps[:o.Count] {
			least = min(least, gap)
		}
		if !(math.Abs(least-tc.distance) < 1e-9) || tc.area != 0 && !(math.Abs(o.Area-tc.area) < 1e-9) {
			t.Errorf("%s: least gap %v and area %v, want %v and %v", name, least, o.Area, tc.distance, tc.area)
		}
	}
}

func TestFlatBoxRidesOverATinyStep(t *testing.T) {
	z, half := r3.Vec{Z: 1}, [3]float64{0.03, 0.01, 0.005}
	for step, want := range map[float64]r3.Vec{bevel / 2: z, 2 * bevel: {X: 1}} {
		a, b := turnedBox(r3.Vec{}, half, 0, z), turnedBox(r3.Vec{X: 0.06, Z: 0.01 - step}, half, 0, z)
		if normal, _ := Separate(a, b, 1); normal != want {
			t.Errorf("a step of %v m pushes along %v, want %v", step, normal, want)
		}
	}
}
