package oracle

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func deal(t *testing.T, physics string, layers int, index uint64) *env.Game {
	t.Helper()
	c := env.DefaultConfig()
	c.Physics, c.Layers = physics, layers
	e, err := env.New(c)
	if err != nil {
		t.Fatal(err)
	}
	game, err := e.NewGame(env.Seed{Index: index})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestALayersYield(t *testing.T) {
	const loose, tight = 0.6, 0.15
	for name, c := range map[string]struct {
		pattern env.Pattern
		shares  [sim.Slots]float64
		want    float64
	}{
		"two loose sides":           {env.Full, [3]float64{0, 1, 0}, loose * (1 + loose)},
		"two tight sides":           {env.Full.Without(1), [3]float64{0.5, 0, 0.5}, 0},
		"one side frees the other":  {env.Full, [3]float64{0.3, 0.4, 0.3}, tight * (1 + loose)},
		"all weight on the left":    {env.Full.Without(1), [3]float64{1, 0, 0}, loose},
		"all weight on the right":   {env.Full.Without(1), [3]float64{0, 0, 1}, loose},
		"a side with a little load": {env.Full.Without(2), [3]float64{0.15, 0.7, 0}, (loose + tight) / 2},
	} {
		if got := (heuristic{loose, tight}).yield(c.pattern, c.shares); !near(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

// A column has only centre blocks. All lie along x, at these y from the bottom up.
type column struct {
	sim.Engine
	y []float64
}

func (c column) Pose(s sim.Spot) (sim.Pose, bool) {
	return sim.Pose{Centre: r3.Vec{Y: c.y[s.Layer()]}, Rotation: r3.Rotation{Real: 1}}, s.Slot() == 1
}

func TestOverhangIsTheWorstOfEitherSide(t *testing.T) {
	for _, side := range []float64{1, -1} {
		if got := overhang(3, column{y: []float64{0, 0.004 * side, 0.006 * side}}); !near(got, 0.005) {
			t.Errorf("side %v: got %v m, want the mean of the upper two", side, got)
		}
	}
}

func TestABeamHoldsEachBoardOnce(t *testing.T) {
	s := search{heuristic: heuristics[0], width: 100, history: history{}}
	game := deal(t, "ideal", 4, 0)
	beam := []*node{{game: game, evaluation: s.evaluate(game)}}
	// Each of two layers may lose any one block, or both its sides.
	for moves, want := range []int{3 + 3, 3*3 + 2, 3 + 3, 1, 0} {
		var err error
		if beam, err = s.extend(t.Context(), beam); err != nil || len(beam) != want {
			t.Fatalf("%d boards after %d moves, want %d: %v", len(beam), moves+1, want, err)
		}
	}
	for p, r := range s.history {
		if holds := p.from.Without(p.spot.Slot()).Holds(); r.tried > 0 && (r.chance() == 1) != holds {
			t.Errorf("%v from %v has a chance of %v", p.spot, p.from, r.chance())
		}
	}
}

func TestTheMostPromisingStepComesFirst(t *testing.T) {
	from := new(node)
	steps := []step{{from, 0, &record{}, 0.5}, {from, 1, &record{}, 0.8}, {from, 2, &record{tried: 3}, 1}}
	for _, want := range []int{1, 0, 2} { // the last has fallen three times, and promises a quarter of its gain
		var best step
		if best, steps = takeBest(steps); best.candidate != want {
			t.Errorf("took %d, want %d", best.candidate, want)
		}
	}
}

func TestAPlanIsTheLongestOfAnyHeuristicAndItsOverhangCounts(t *testing.T) {
	var firstWins, leans bool
	for index := uint64(0); !firstWins || !leans; index++ {
		if index == 40 {
			t.Fatalf("no tower shows it: first heuristic wins %v, overhang %v", firstWins, leans)
		}
		game, lengths := deal(t, "statics", 7, index), []int{}
		for _, heuristic := range heuristics {
			plan, _ := (&search{heuristic, 1, history{}}).run(t.Context(), game)
			lengths = append(lengths, len(plan))
		}
		plan, err := Plan(t.Context(), game, 1)
		if err != nil || len(plan) != max(lengths[0], lengths[1]) {
			t.Fatalf("tower %d: %d moves, and the heuristics find %v: %v", index, len(plan), lengths, err)
		}
		for _, candidate := range plan {
			if _, _, err := game.Play(candidate); err != nil || game.Collapsed() {
				t.Fatalf("tower %d fell: %v", index, err)
			}
		}
		// A heuristic of zeros counts no block before it is pulled.
		got, metres := heuristic{}.evaluate(game), overhang(7, game.Reveal())
		if bottom := got.shares[0]; !near(got.score, float64(len(plan))-25*metres) || !near(bottom[0]+bottom[1]+bottom[2], 1) {
			t.Errorf("tower %d: %+v after %d moves, with an overhang of %v m", index, got, len(plan), metres)
		}
		firstWins, leans = firstWins || lengths[0] > lengths[1], leans || metres > 1e-5
	}
}

func TestANodeWithChildrenGivesWayToOneWithout(t *testing.T) {
	steps := []step{{&node{children: 1}, 0, &record{}, 1}, {&node{}, 1, &record{}, 1}}
	if best, _ := takeBest(steps); best.candidate != 1 {
		t.Error("the node that already has a child was extended first")
	}
}

func TestOldFailuresCountForLess(t *testing.T) {
	h := history{}
	r := h.of(pull{})
	r.add(true)
	r.add(false)
	if h.decay(); !near(r.chance(), (0.7+1)/(1.4+1)) {
		t.Errorf("the chance is %v", r.chance())
	}
}

func TestOnlyUnlockedLayersCountAndEachOfTheirMovesIsListed(t *testing.T) {
	s := search{heuristic: heuristic{1, 1}, history: history{}} // which counts a spare block in full
	game := deal(t, "ideal", 3, 0)
	if got := s.evaluate(game).score; !near(got, 2) {
		t.Errorf("one full layer is worth %v blocks, want 2", got)
	}
	if _, _, err := game.Play(0); err != nil {
		t.Fatal(err)
	}
	// The centre and a side are left. Taking the side turns a counted block into a taken one.
	likely, risky := s.listSteps([]*node{{game: game, evaluation: s.evaluate(game)}})
	if len(likely) != 1 || len(risky) != 1 || likely[0].candidate != 1 || !near(likely[0].gain, 0) {
		t.Errorf("likely %+v, risky %+v", likely, risky)
	}
}

func TestANarrowBeamKeepsItsBestNode(t *testing.T) {
	// A layer gives two blocks unless its centre goes first.
	s := search{heuristic: heuristic{0.5, 0.5}, width: 1, history: history{}}
	for _, side := range []int{0, 2} { // the centre, which then promises more, is sure to be among the nodes
		s.history.of(pull{sim.SpotAt(0, side), 0, env.Full}).tried = 100
	}
	game := deal(t, "ideal", 3, 0)
	if plan, err := s.run(t.Context(), game); err != nil || len(plan) != 2 {
		t.Errorf("the plan is %v, want both sides: %v", plan, err)
	}
}
