package env

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// clearOf reports whether all of b's corners lie beyond one long side of a.
func clearOf(a, b sim.Piece) bool {
	var low, high int
	for _, corner := range []r2.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		world := r2.Add(senses.Centre(b), r2.Rotate(r2.Vec{X: corner.X * b.Length / 2, Y: corner.Y * b.Width / 2}, b.Heading(), r2.Vec{}))
		switch y := r2.Rotate(r2.Sub(world, senses.Centre(a)), -a.Heading(), r2.Vec{}).Y; {
		case y >= a.Width/2:
			high++
		case y <= -a.Width/2:
			low++
		}
	}
	return low == 4 || high == 4
}

func TestPlacedBlocksFollowTheirSupportAndNeverOverlap(t *testing.T) {
	rng, nudges := rand.New(rand.NewPCG(4, 4)), 0
	block := sim.NominalBlock()
	block.Width = sim.Pitch // the widest there is
	for range 500 {
		yaw, shift, layer := 0.3*uniform(rng), r2.Vec{X: 0.01 * uniform(rng), Y: 0.01 * uniform(rng)}, 1+rng.IntN(2)
		ideally := func(s sim.Spot) r2.Vec {
			return r2.Add(shift, r2.Rotate(senses.Centre(sim.Piece{Spot: s}), yaw, r2.Vec{}))
		}
		var support, top sim.Tower
		for slot := range sim.Slots {
			p := sim.Piece{Spot: sim.SpotAt(layer-1, slot), Block: block, Offset: sim.Offset{Yaw: yaw}}
			moveBy(&p, r2.Sub(ideally(p.Spot), senses.Centre(p)))
			support = append(support, p)
		}
		for _, slot := range rng.Perm(sim.Slots) {
			p := aim(support, sim.Piece{Spot: sim.SpotAt(layer, slot), Block: block}, 1, rng)
			if makeRoom(&p, top) {
				nudges++
			}
			if miss := r2.Norm(r2.Sub(senses.Centre(p), ideally(p.Spot))); !(miss < 0.002 && math.Abs(p.Offset.Yaw-yaw) <= yawError) {
				t.Fatalf("%+v misses its slot by %.4f m on a support turned by %.3f", p, miss, yaw)
			}
			for _, other := range top {
				if !clearOf(p, other) {
					t.Fatalf("%+v overlaps %+v", p, other)
				}
			}
			at, _ := top.Find(p.Spot)
			top = slices.Insert(top, at, p)
		}
	}
	if nudges == 0 {
		t.Error("no block had to nudge its neighbours, so that went untested")
	}
}
