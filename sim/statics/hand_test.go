package statics

import (
	"math"
	"testing"

	"github.com/jenga-alpha/jenga/sim"
)

// The tests in this file compare the engine with calculations by hand.

var weight = sim.NominalBlock().Weight()

const mu = 0.4

// pattern returns nominal blocks in the given slots of each layer, bottom first.
func pattern(layers ...string) (tower sim.Tower) {
	for layer, slots := range layers {
		for _, slot := range slots {
			tower = append(tower, sim.Piece{Spot: sim.SpotAt(layer, int(slot-'0')), Block: sim.NominalBlock()})
		}
	}
	return tower
}

func pieceAt(tower sim.Tower, layer, slot int) *sim.Piece {
	i, _ := tower.Find(sim.SpotAt(layer, slot))
	return &tower[i]
}

func build(t testing.TB, tower sim.Tower) *Engine {
	t.Helper()
	e, err := New(tower)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func pull(t testing.TB, e sim.Engine, spot sim.Spot, direction int) sim.Outcome {
	t.Helper()
	outcome, err := e.Pull(sim.Pull{Spot: spot, Direction: direction})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.6g, want %.6g ± %.2g", what, got, want, tolerance)
	}
}

func TestAThinBlockCarriesNothingAndAThickOneEverything(t *testing.T) {
	for _, tc := range []struct{ thickness, centre, side float64 }{
		{0.0149, 0, 4.5 * weight},
		{0.0151, 9 * weight, 0},
	} {
		tower := pattern("012", "012", "012", "012", "012")
		pieceAt(tower, 1, 1).Thickness = tc.thickness
		e := build(t, tower)
		near(t, "the centre's load", e.Load(sim.SpotAt(1, 1)), tc.centre, 1e-3)
		near(t, "a side's load", e.Load(sim.SpotAt(1, 0)), tc.side, 1e-3)
		near(t, "the centre's tap", e.Tap(sim.SpotAt(1, 1)), mu*(2*tc.centre+weight), 1e-3)
	}
}

func TestTwoSupportsShareAWeightByTheLeverRule(t *testing.T) {
	tower := pattern("02", "1")
	const along = 0.010 // m towards slot 2
	beam := pieceAt(tower, 1, 1)
	beam.Length, beam.Offset.Y = 0.100, along // long enough to cover both supports
	// Four springs lie at 13 and 38 mm on either side, and each takes W/4 + W·e·y/Σy².
	want := weight/2 + weight*along*(0.013+0.038)/(2*(0.013*0.013+0.038*0.038))
	near(t, "the nearer support's load", build(t, tower).Load(sim.SpotAt(0, 2)), want, 1e-3*weight)
}

func TestABlockTipsWhenItsCentrePassesTheEdge(t *testing.T) {
	for _, tc := range []struct {
		offset float64
		falls  bool
	}{{0.0124, false}, {0.0126, true}, {-0.0124, false}, {-0.0126, true}} {
		tower := pattern("1", "1")
		pieceAt(tower, 1, 1).Offset.Y = tc.offset
		if got := build(t, tower).Collapsed(); got != tc.falls {
			t.Errorf("%.1f mm along a 25 mm support: collapsed is %v", tc.offset*mmPerM, got)
		}
	}
}

func TestPullForceIsFrictionOnBothFaces(t *testing.T) {
	tower := pattern("012", "012", "012", "012", "012", "012")
	pieceAt(tower, 0, 1).Friction = 0.1
	e := build(t, tower)
	spot := sim.SpotAt(0, 1)
	load := e.Load(spot)
	near(t, "the load", load, 15*weight/3, 0.1*weight)
	want := math.Sqrt(0.1*mu)*load + 0.1*(load+weight) // above, and on the table
	near(t, "the tap", e.Tap(spot), want, 1e-3)
	outcome := pull(t, e, spot, 1)
	near(t, "the peak force", outcome.PeakForce, want, 0.03*want)
	if outcome.Collapsed || !(outcome.EarlyForce > 0.8*want && outcome.EarlyForce <= outcome.PeakForce) {
		t.Errorf("got %+v; want it to stand, with an early force a little under %.3f N", outcome, want)
	}
}

func TestALooseBlockLeavesTheTowerAsItWas(t *testing.T) {
	tower := pattern("012", "012", "012", "012")
	pieceAt(tower, 1, 0).Thickness = 0.0148
	e := build(t, tower)
	near(t, "the early force", pull(t, e, sim.SpotAt(1, 0), -1).EarlyForce, mu*weight, 1e-4)
	for _, piece := range e.Tower(nil) {
		if piece.Offset != (sim.Offset{}) {
			t.Errorf("%v moved by %+v", piece.Spot, piece.Offset)
		}
	}
}

func TestATowerThatRidesOnTheBlockFalls(t *testing.T) {
	for _, layers := range [][]string{{"012", "1", "012", "012"}, {"1", "012"}} {
		e := build(t, pattern(layers...))
		if !pull(t, e, sim.SpotAt(len(layers)/4, 1), 1).Collapsed || !e.Collapsed() {
			t.Errorf("%v stands without its lone block", layers)
		}
	}
}

func TestTheHandTipsATowerOverANarrowLayer(t *testing.T) {
	// A centre pull at layer 11 needs F = μ(2·load + w), at 10.5 blocks' height
	// over the lone block of layer 0. The weight on that block resists with an
	// arm of 12.5 mm. Friction is set a fifth to either side of the tie.
	layers := []string{"1"}
	for range 17 {
		layers = append(layers, "012")
	}
	const height = 10.5 * 0.015
	tie := 51 * weight * 0.0125 / height / ((2*6 + 1) * weight)
	for _, share := range []float64{0.8, 1.2} {
		tower := pattern(layers...)
		pieceAt(tower, 11, 1).Friction = (share * tie) * (share * tie) / mu
		if got := pull(t, build(t, tower), sim.SpotAt(11, 1), 1).Collapsed; got != (share > 1) {
			t.Errorf("at %.1f of the tipping force, collapsed is %v", share, got)
		}
	}
}

func TestASidePullTwistsTheTowerForGood(t *testing.T) {
	// The rough block at -y drags its side of the tower along +x: anticlockwise.
	tower := pattern("012", "012", "012", "012")
	pieceAt(tower, 0, 0).Friction = 0.9
	e := build(t, tower)
	if pull(t, e, sim.SpotAt(0, 0), 1).Collapsed {
		t.Fatal("it fell")
	}
	twisted := e.Tower(nil)
	if yaw := pieceAt(twisted, 3, 1).Offset.Yaw; !(yaw > 0.05) {
		t.Errorf("the top turned by %.3f rad, want over 0.05", yaw)
	}
	rebuilt := build(t, twisted)
	for _, piece := range twisted {
		near(t, "a load in the rebuilt tower", rebuilt.Load(piece.Spot), e.Load(piece.Spot), 0.01*weight)
	}
}

func TestASlipperyTableLetsTheWholeTowerSlide(t *testing.T) {
	// The pull needs about 0.4 × 7w; the table gives 0.02 × 18w.
	tower := pattern("012", "012", "012", "012", "012", "012")
	for slot := range sim.Slots {
		pieceAt(tower, 0, slot).Friction = 0.02
	}
	e := build(t, tower)
	pull(t, e, sim.SpotAt(2, 1), 1)
	if x := pieceAt(e.Tower(nil), 0, 1).Offset.X; !(x > 0.02) {
		t.Errorf("the bottom layer slid %.1f mm, want over 20", x*mmPerM)
	}
}

func TestNeighboursPushEachOther(t *testing.T) {
	// The top layer's first block rests on the pulled one, and rides into the other two.
	tower := pattern("012", "012")
	pieceAt(tower, 0, 1).Thickness = 0.0152
	pieceAt(tower, 1, 1).Friction, pieceAt(tower, 1, 2).Friction = 0.01, 0.01
	pieceAt(tower, 0, 1).Friction = 0.01
	e := build(t, tower)
	pull(t, e, sim.SpotAt(0, 1), 1)
	after := e.Tower(nil)
	for slot := range 2 {
		behind, ahead := pieceAt(after, 1, slot).Offset.X, pieceAt(after, 1, slot+1).Offset.X
		if !(behind > 0.002 && behind-ahead < 0.0006) {
			t.Errorf("slot %d moved %.2f mm and its neighbour %.2f; the gap is 0.5", slot, behind*mmPerM, ahead*mmPerM)
		}
	}
}

func TestLeanAddsUpWithHeight(t *testing.T) {
	layers := []string{"02"}
	for range 20 {
		layers = append(layers, "012")
	}
	tower := pattern(layers...)
	pieceAt(tower, 0, 0).Thickness += 0.0003
	top, _ := build(t, tower).Pose(sim.SpotAt(20, 1))
	// Layer 1 rests on the thick block's inner edge and, with its end, on the thin one.
	tilt := 0.0003 / (0.013 + 0.0375)
	near(t, "the top's lean", top.Centre.Y, tilt*19.5*0.015, 0.05*tilt*19.5*0.015)
}

func TestLeanAloneTopplesATallTower(t *testing.T) {
	// Tilted by 2/50.5 over a lone block, n layers put their weight 7.5·n·tilt mm
	// off centre, which passes the edge at n = 42.
	for _, n := range []int{36, 48} {
		layers := []string{"02", "012", "1"}
		for range n {
			layers = append(layers, "012")
		}
		tower := pattern(layers...)
		pieceAt(tower, 0, 0).Thickness += 0.002
		if got := build(t, tower).Collapsed(); got != (n > 42) {
			t.Errorf("with %d layers on the lone block, collapsed is %v", n, got)
		}
	}
}

func TestPlacingLoadsTheTopAndCanTopple(t *testing.T) {
	block := sim.NominalBlock()
	e := build(t, pattern("012", "1"))
	centred := e.Clone()
	if outcome, err := centred.Place(sim.Piece{Spot: sim.SpotAt(2, 1), Block: block}); err != nil || outcome.Collapsed {
		t.Fatal(outcome, err)
	}
	near(t, "the load under the new block", centred.Load(sim.SpotAt(1, 1)), weight, 1e-4)
	outcome, err := e.Place(sim.Piece{Spot: sim.SpotAt(2, 1), Block: block, Offset: sim.Offset{X: 0.014}})
	if err != nil || !outcome.Collapsed {
		t.Errorf("placed 14 mm off a 25 mm support: %+v, %v", outcome, err)
	}
}

func nominalBlocks(n int) []sim.Block {
	blocks := make([]sim.Block, n)
	for i := range blocks {
		blocks[i] = sim.NominalBlock()
	}
	return blocks
}
