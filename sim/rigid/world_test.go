package rigid

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
)

func slenderTower(tower sim.Tower) sim.Tower {
	return slices.DeleteFunc(tower, func(p sim.Piece) bool { return p.Spot.Layer() >= 20 && p.Spot.Slot() != 1 })
}

func TestTowersStandWithoutSleeping(t *testing.T) {
	for name, tower := range map[string]sim.Tower{
		"18 layers":           realTower(18, 1),
		"40 layers":           slenderTower(realTower(40, 1)),
		"40 identical layers": slenderTower(pattern(slices.Repeat([]string{"012"}, 40)...)),
	} {
		t.Run(name, func(t *testing.T) {
			w := build(t, tower, Sleeping(false))
			before := w.Bodies(nil)
			for range 60 {
				must(t, w.Step(1))
			}
			drift := 0.0
			for i, b := range w.Bodies(nil) {
				drift = max(drift, length(r3.Sub(b.Centre, before[i].Centre)))
			}
			t.Logf("drift in 60 s: %.2g mm", drift*1e3)
			if w.Collapsed() || !w.AtRest() || !(drift < 5e-5) {
				t.Errorf("collapsed %v, at rest %v, drift %.3g mm", w.Collapsed(), w.AtRest(), drift*1e3)
			}
		})
	}
}

func TestATenthOfAMillimetreMakesABlockLoose(t *testing.T) {
	tower := pattern(slices.Repeat([]string{"012"}, 18)...)
	thin, weight := sim.SpotAt(1, 1), tower[0].Weight()
	tower[thin].Thickness -= 1e-4
	w := build(t, tower)
	near(t, "load on the thin block", w.Load(thin), 0, 0)
	near(t, "load on its neighbour", w.Load(thin+1), 24*weight, 0.01)
	near(t, "tap on the thin block", w.Tap(thin), 0.4*weight, 0.001)
	near(t, "tap on its neighbour", w.Tap(thin+1), 0.4*49*weight, 0.01)
	outcome := pull(t, w, 1, 1)
	near(t, "early force", outcome.EarlyForce, 0.4*weight, 0.002)
	if _, present := w.Pose(thin); present || outcome.Collapsed || w.Load(thin) != 0 || w.Tap(thin) != 0 {
		t.Errorf("after the pull: present %v, %+v", present, outcome)
	}
}

func TestVerdicts(t *testing.T) {
	if !build(t, pattern("012", "", "012")).Collapsed() {
		t.Error("a layer stands on air")
	}
	if !build(t, pattern("0", "012", "012")).Collapsed() {
		t.Error("a tower stands on one side block")
	}
	w := build(t, pattern("012", "1", "012"))
	if !pull(t, w, 1, 1).Collapsed {
		t.Error("a tower outlives its only support")
	}
	if _, err := w.Pull(sim.Pull{Spot: 0, Direction: 1}); !errors.Is(err, sim.ErrCollapsed) {
		t.Errorf("a pull from a fallen tower gave %v", err)
	}
	w = build(t, pattern("012", "1"))
	outcome, err := w.Place(sim.Piece{Spot: sim.SpotAt(2, 1), Block: sim.NominalBlock(), Offset: sim.Offset{X: 0.02}})
	if err != nil || !outcome.Collapsed {
		t.Errorf("placing a block past the edge gave %+v, %v", outcome, err)
	}
}

func TestOffsetsSurviveLeanAndTwist(t *testing.T) {
	tower := realTower(18, 2)
	for i := range tower {
		p := &tower[i]
		if p.Spot.Slot() == 0 && p.Spot.Layer()%2 == 0 {
			p.Thickness = 0.0155 // makes the tower lean
		}
		if p.Spot.Layer() >= 9 {
			x, y := p.Centre()
			to := turned(r3.Vec{X: x, Y: y}, 0.3)
			p.Offset = sim.Offset{X: to.X - x + 0.002, Y: to.Y - y, Yaw: 0.3}
		}
	}
	last := tower[len(tower)-1]
	w := build(t, tower[:len(tower)-1])
	outcome, err := w.Place(last)
	pose, _ := w.Pose(last.Spot)
	_, y := last.Centre()
	if err != nil || outcome.Collapsed || pose.Centre.Y-y < 0.005 {
		t.Fatalf("placing gave %+v, %v, with a lean of %.1f mm", outcome, err, (pose.Centre.Y-y)*1e3)
	}
	for i, p := range w.Tower(nil) {
		want := tower[i].Offset
		if t.Failed() {
			break
		}
		near(t, p.Spot.String()+" shift", math.Hypot(p.Offset.X-want.X, p.Offset.Y-want.Y), 0, 1e-4)
		near(t, p.Spot.String()+" yaw", p.Offset.Yaw, want.Yaw, 0.002)
	}
}

// playOn pulls a lightly loaded block and puts it on top, until the tower falls.
func playOn(t *testing.T, w *World, seed uint64, turns int) (outcomes []sim.Outcome) {
	rng := rand.New(rand.NewPCG(seed, 1))
	for len(outcomes) < turns && !w.Collapsed() {
		tower := w.Tower(nil)
		must(t, tower.Validate())
		chosen, least := tower[0], math.Inf(1)
		for _, p := range tower {
			stays := func(slot int) bool {
				_, present := tower.Find(sim.SpotAt(p.Spot.Layer(), slot))
				return present && slot != p.Spot.Slot()
			}
			felt := w.Tap(p.Spot) * (0.5 + rng.Float64())
			if p.Spot.Layer() < tower.Layers()-2 && (stays(1) || stays(0) && stays(2)) && felt < least {
				chosen, least = p, felt
			}
		}
		outcome, err := w.Pull(sim.Pull{Spot: chosen.Spot, Direction: 1 - 2*rng.IntN(2)})
		must(t, err)
		if outcomes = append(outcomes, outcome); !outcome.Collapsed {
			_, err = w.Place(sim.Piece{Spot: tower[len(tower)-1].Spot + 1, Block: chosen.Block})
			must(t, err)
		}
	}
	return outcomes
}

func TestRunsAndClonesAreBitIdentical(t *testing.T) {
	w, again := build(t, realTower(12, 3)), build(t, realTower(12, 3))
	again.Record(0.013, func(Frame) {})
	playOn(t, w, 1, 3)
	playOn(t, again, 1, 3)
	clone := w.Clone().(*World)
	want := playOn(t, w, 2, 100)
	midFall := w.Clone().(*World)
	must(t, w.RunOn(5))
	for name, other := range map[string]*World{"second run": again, "clone": clone, "clone in mid-fall": midFall} {
		if other != midFall && !slices.Equal(playOn(t, other, 2, 100), want) {
			t.Errorf("the %s has other outcomes", name)
		}
		must(t, other.RunOn(5))
		if !slices.Equal(other.Bodies(nil), w.Bodies(nil)) {
			t.Errorf("the %s ends elsewhere", name)
		}
	}
}

func TestGamesEndWithBlocksAtRestOnTheTable(t *testing.T) {
	for seed := range uint64(3) {
		w := build(t, realTower(18, seed))
		if turns := len(playOn(t, w, seed, 200)); turns < 10 || !w.Collapsed() {
			t.Fatalf("seed %d: %d turns, collapsed %v", seed, turns, w.Collapsed())
		}
		must(t, w.RunOn(10))
		if !w.AtRest() {
			t.Errorf("seed %d: the heap still moves", seed)
		}
		for i := range w.bodies {
			for j := range i {
				if depth := overlapDepth(&w.bodies[j], &w.bodies[i]); !(depth < 1e-4) {
					t.Errorf("seed %d: bodies %d and %d overlap by %.2f mm", seed, j, i, depth*1e3)
				}
			}
		}
	}
}

func TestSteadyStepDoesNotAllocate(t *testing.T) {
	allocations := func() float64 {
		w := build(t, realTower(18, 1), Sleeping(false))
		must(t, w.StartPull(sim.Pull{Spot: sim.SpotAt(10, 1), Direction: 1}))
		must(t, w.Step(0.2))
		n := testing.AllocsPerRun(1, func() { _ = w.Step(0.2) })
		if !w.Pulling() {
			t.Error("the pull has ended")
		}
		return n
	}
	// The count is of the whole process. An allocation of the engine comes every time, and a stray one does not.
	if n := min(allocations(), allocations(), allocations()); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestRecordingCoversAPullAndItsCollapse(t *testing.T) {
	w := build(t, pattern("012", "01", "012", "012"))
	var frames []Frame
	w.Record(0.04, func(f Frame) { frames = append(frames, f) })
	start := w.time
	pull(t, w, 1, 1)
	must(t, w.RunOn(5))
	near(t, "frames", float64(len(frames)), (w.time-start)/0.04, 1)
	first, last := frames[0], frames[len(frames)-1]
	if first.Collapsed || !last.Collapsed || first.Time != 0 {
		t.Errorf("first frame at %v collapsed %v, last collapsed %v", first.Time, first.Collapsed, last.Collapsed)
	}
	near(t, "travel in 0.2 s", frames[5].Bodies[4].Centre.Y, sim.HandSpeed*(0.2-0.05/2), 0.001)
}

func TestBadInputIsRefused(t *testing.T) {
	w := build(t, pattern("012", "012", "012"))
	errorOf := func(_ any, err error) error { return err }
	for name, err := range map[string]error{
		"no blocks":          errorOf(New(nil)),
		"zero time step":     errorOf(New(pattern("1"), TimeStep(0))),
		"low ratio":          errorOf(New(pattern("1"), StaticFrictionRatio(0.5))),
		"empty spot":         errorOf(w.Pull(sim.Pull{Spot: 20, Direction: 1})),
		"table":              errorOf(w.Pull(sim.Pull{Spot: -3, Direction: 1})),
		"taken spot":         errorOf(w.Place(sim.Piece{Spot: 4, Block: sim.NominalBlock()})),
		"NaN step":           w.Step(math.NaN()),
		"remove nothing":     w.Remove(20),
		"drag nothing":       w.Drag(r3.Vec{}),
		"grab far away":      w.Grab(Hit{Spot: 1, Point: r3.Vec{X: 1}}, 1),
		"grab without force": w.Grab(Hit{Spot: 1}, 0),
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	if pull(t, w, 0, 1).Collapsed {
		t.Error("the refusals harmed the tower")
	}
}
