package statics

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/contact"
)

func variedTower(rng *rand.Rand, layers int) sim.Tower {
	blocks := nominalBlocks(sim.Slots * layers)
	for i := range blocks {
		blocks[i].Thickness += 0.000175 * rng.NormFloat64()
		blocks[i].Mass += 0.0014 * rng.NormFloat64()
		blocks[i].Friction = 0.3 + 0.2*rng.Float64()
	}
	return sim.Stack(blocks)
}

// wander makes random pulls from a varied tower, and goes on from those that
// stand. It calls visit with the engine before each pull.
func wander(t *testing.T, seed uint64, visit func(before sim.Engine, p sim.Pull)) {
	rng := rand.New(rand.NewPCG(seed, 0))
	var e sim.Engine = build(t, variedTower(rng, 5+rng.IntN(10)))
	for range 12 {
		tower := e.Tower(nil)
		p := sim.Pull{Spot: tower[rng.IntN(len(tower))].Spot, Direction: 1 - 2*rng.IntN(2)}
		visit(e.Clone(), p)
		if next := e.Clone(); !pull(t, next, p.Spot, p.Direction).Collapsed {
			e = next
		}
	}
}

func TestEveryLayerCarriesTheWeightAboveIt(t *testing.T) {
	for seed := range uint64(20) {
		wander(t, seed, func(e sim.Engine, _ sim.Pull) {
			tower := e.Tower(nil)
			for layer := range tower.Layers() {
				var load, above, moment, resisting float64
				for _, piece := range tower {
					if piece.Spot.Layer() == layer {
						load += e.Load(piece.Spot)
					} else if piece.Spot.Layer() > layer {
						pose, _ := e.Pose(piece.Spot)
						above, moment = above+piece.Weight(), moment+piece.Weight()*pose.Centre.X
					}
				}
				near(t, "a layer's load", load, above, 1e-3)
				for _, f := range e.(*Engine).faces {
					if lower := &e.(*Engine).bodies[f.lower]; level(f.lower) == layer+1 {
						for c, corner := range f.corner.each() {
							resisting += f.normal.Lanes()[c] * (corner.x + lower.lean.x - lower.slope().x*lower.thickness/2) / mmPerM
						}
					}
				}
				near(t, "the moment of a layer's loads", resisting, moment, 3e-4*above)
			}
		})
	}
}

func TestMirrorImagesBehaveAlike(t *testing.T) {
	// Mirrored in y: even layers swap their sides, odd ones their ends.
	mirrorSpot := func(s sim.Spot) sim.Spot {
		if s.Layer()%2 == 1 {
			return s
		}
		return sim.SpotAt(s.Layer(), 2-s.Slot())
	}
	for seed := range uint64(20) {
		wander(t, seed, func(before sim.Engine, p sim.Pull) {
			tower := before.Tower(nil)
			image := slices.Clone(tower)
			for i, piece := range image {
				image[i].Spot, image[i].Offset = mirrorSpot(piece.Spot), sim.Offset{X: piece.Offset.X, Y: -piece.Offset.Y, Yaw: -piece.Offset.Yaw}
			}
			slices.SortFunc(image, func(a, b sim.Piece) int { return int(a.Spot - b.Spot) })
			e, mirrored := build(t, tower), build(t, image)
			if e.Collapsed() || mirrored.Collapsed() {
				t.Fatalf("seed %d: a standing tower fell when it was built again", seed)
			}
			near(t, "the mirrored load", mirrored.Load(mirrorSpot(p.Spot)), e.Load(p.Spot), 1e-3)
			got := pull(t, mirrored, mirrorSpot(p.Spot), p.Direction*(1-2*(p.Spot.Layer()%2)))
			want := pull(t, e, p.Spot, p.Direction)
			if got.Collapsed != want.Collapsed {
				t.Errorf("seed %d, %+v: %+v, but mirrored %+v", seed, p, want, got)
			}
			near(t, "the mirrored early force", got.EarlyForce, want.EarlyForce, 0.02*want.EarlyForce)
		})
	}
}

func TestACloneReplaysIdenticallyAndStaysFinite(t *testing.T) {
	for seed := range uint64(20) {
		wander(t, seed, func(e sim.Engine, p sim.Pull) {
			clone := e.Clone()
			want := pull(t, e, p.Spot, p.Direction)
			build(t, variedTower(rand.New(rand.NewPCG(seed, 1)), 7)) // leaves other numbers in the shared solver
			if got := pull(t, clone, p.Spot, p.Direction); got != want || !reflect.DeepEqual(clone, e) {
				t.Errorf("seed %d, %+v: the clone gave %+v and the original %+v", seed, p, got, want)
			}
			sum := want.PeakForce + want.EarlyForce
			for _, piece := range e.Tower(nil) {
				pose, _ := e.Pose(piece.Spot)
				sum += pose.Centre.X + pose.Centre.Y + pose.Centre.Z + pose.Heading() + e.Load(piece.Spot) + e.Tap(piece.Spot)
			}
			if math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Errorf("seed %d, %+v: not finite", seed, p)
			}
		})
	}
}

// Engines share a pool of solvers, so whatever one keeps would make a game depend on the other workers' games.
func TestAFlickIsTheSameOnANewSolverAsOnAUsedOne(t *testing.T) {
	flick := func(e sim.Engine, p sim.Pull) sim.Outcome {
		p.Speed = 1
		outcome, err := e.Pull(p)
		if err != nil {
			t.Fatal(err)
		}
		return outcome
	}
	var used *solver
	for seed := range uint64(12) {
		wander(t, seed, func(e sim.Engine, p sim.Pull) {
			clone, fresh := e.Clone(), new(solver)
			solvers = sync.Pool{New: func() any { return cmp.Or(used, new(solver)) }}
			got := flick(clone, p)
			solvers = sync.Pool{New: func() any { return fresh }}
			if want := flick(e, p); got != want || !reflect.DeepEqual(clone, e) {
				t.Errorf("seed %d, %+v: a used solver gave %+v, and a new one %+v", seed, p, got, want)
			}
			used, solvers = fresh, sync.Pool{New: func() any { return new(solver) }}
		})
	}
}

func TestAFailedSolveIsAnErrorAndNeverStands(t *testing.T) {
	e := build(t, pattern("012", "012", "012", "012"))
	e.bodies[index(sim.SpotAt(2, 0))].weight = math.NaN()
	for range 2 {
		if _, err := e.Pull(sim.Pull{Spot: sim.SpotAt(1, 1), Direction: 1}); !errors.Is(err, sim.ErrUnconverged) || !e.Collapsed() {
			t.Errorf("got error %v with collapsed %v", err, e.Collapsed())
		}
	}
}

// In this tower the load comes to rest on an edge of the hand's block, which
// rolls. If its lean fed on itself without limit, no solve could keep up.
func TestTheHandsBlockRollsWithinBounds(t *testing.T) {
	text, err := os.ReadFile("testdata/rolling.json")
	var c struct {
		Tower sim.Tower
		Pull  sim.Pull
	}
	if err := errors.Join(err, json.Unmarshal(text, &c)); err != nil {
		t.Fatal(err)
	}
	s := build(t, c.Tower).newSolver()
	defer s.release()
	v, _ := s.slideOut(c.Pull, new(contact.Gauge))
	if slope := s.bodies[s.hand.body].slope().length(); v == unconverged || slope < 1 || slope > 30 {
		t.Errorf("got verdict %d with the block at a slope of %g", v, slope)
	}
}

func TestWhatOverturnsAlsoFallsInASearch(t *testing.T) {
	overturned := 0
	for seed := range uint64(40) {
		wander(t, seed, func(before sim.Engine, p sim.Pull) {
			e := before.(*Engine)
			e.remove(index(p.Spot))
			s := e.newSolver()
			defer s.release()
			s.freeUpTo(level(len(s.bodies)))
			s.updateApplied()
			if s.setConstantTerms(); s.overturns() {
				overturned++
				if !s.dampedNewton() || !s.fallen() {
					t.Errorf("seed %d: without %v the tower overturns, but the search finds no fall", seed, p.Spot)
				}
			}
		})
	}
	if overturned < 20 {
		t.Errorf("only %d towers overturned", overturned)
	}
}

func TestImpossibleMovesAreRefusedAndChangeNothing(t *testing.T) {
	e := build(t, pattern("012", "02", "012"))
	before := e.Clone()
	for _, p := range []sim.Pull{{Spot: 4, Direction: 1}, {Spot: -1, Direction: 1}, {Spot: 99, Direction: 1}, {Spot: 0}} {
		if _, err := e.Pull(p); err == nil {
			t.Errorf("pulled %+v", p)
		}
	}
	for _, spot := range []sim.Spot{4, 7, 12} {
		if _, err := e.Place(sim.Piece{Spot: spot, Block: sim.NominalBlock()}); err == nil {
			t.Errorf("placed at %v", spot)
		}
	}
	if !reflect.DeepEqual(before, e) {
		t.Error("the tower changed")
	}
	if !build(t, pattern("012", "", "012")).Collapsed() {
		t.Error("a tower with an empty layer stands")
	}
}
