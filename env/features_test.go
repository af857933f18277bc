package env

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/env/internal/handmade"
	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// disguise has one tower's hidden state and shows the senses of another.
type disguise struct {
	sim.Engine
	shown sim.Engine
}

func (d disguise) Tap(s sim.Spot) float64 { return d.shown.Tap(s) }

func (d disguise) Pose(s sim.Spot) (sim.Pose, bool) { return d.shown.Pose(s) } // for the lean

func TestFeaturesCannotPeek(t *testing.T) {
	for _, c := range []Config{{Rules: "zero", Features: "pull"}, {Rules: "zero", Features: "plain"}, {Rules: "solo", Features: "plain"}} {
		t.Run(c.Rules+"/"+c.Features, func(t *testing.T) { cannotPeek(t, c.Rules, c.Features) })
	}
}

func cannotPeek(t *testing.T, rules, set string) {
	features := func(g *Game) []float32 {
		g.seen.Layers = nil // forget earlier taps
		g.startTurn()
		rows, _ := g.Candidates()
		return rows
	}
	c := DefaultConfig()
	c.Rules, c.Features = rules, set
	a, b := deal(c, 1), deal(c, 2)
	b.seed = a.seed // the same noise
	if slices.Equal(features(a), features(b)) {
		t.Fatal("towers that feel different have equal features, so this test shows nothing")
	}
	b.engine = disguise{b.engine, a.engine}
	if !slices.Equal(features(a), features(b)) {
		t.Error("towers that look and feel alike have different features")
	}
	c.Sense = senseSight
	if !Rules(rules).Places() && !slices.Equal(features(deal(c, 1)), features(deal(c, 2))) { // their leans differ
		t.Error("sight tells two fresh towers apart")
	}
}

// midGame returns a tower of 18 layers after some gentle moves.
func midGame(t testing.TB, rules Rules, moves int) *Game {
	g, rng := deal(configOf(rules, "statics", 18), 3), rand.New(rand.NewPCG(2, 2))
	for range moves {
		play(t, g, gentleMove(g, rng))
	}
	return g
}

// mirror reflects the senses in the plane y = 0, which flips even layers.
func mirror(o *Observation) *Observation {
	m := o.Clone()
	for i := range m.Layers {
		l := &m.Layers[i]
		l.Lean.Y = -l.Lean.Y
		for slot, offset := range l.Offsets {
			l.Offsets[slot] = sim.Offset{X: offset.X, Y: -offset.Y, Yaw: -offset.Yaw}
		}
		if p := m.Board[i]; i%2 == 0 {
			slices.Reverse(l.Offsets[:])
			slices.Reverse(l.Taps[:])
			m.Board[i] = p&0b010 | p>>2 | p&1<<2
		}
	}
	return m
}

func mirrorMoves(g *Game) []Move {
	top, _ := g.seen.PlaceLayer()
	flipped := slices.Clone(g.moves)
	for i, m := range flipped {
		if m.Take.Layer()%2 == 0 {
			flipped[i].Take = sim.SpotAt(m.Take.Layer(), 2-m.Take.Slot())
		}
		if m.Place != NoPlace && top%2 == 0 {
			flipped[i].Place = 2 - m.Place
		}
	}
	return flipped
}

func TestMirrorImagesHaveEqualFeatures(t *testing.T) {
	for _, rules := range []Rules{Zero, Solo} {
		for _, moves := range []int{4, 7, 11} {
			g, rng := deal(configOf(rules, "statics", 18), 3), rand.New(rand.NewPCG(2, 2))
			image := &Observation{}
			for turn := 0; ; turn++ { // the mirror image builds up a memory of its own
				before := image.Layers
				image = mirror(&g.seen)
				for i := range image.Layers {
					if image.Layers[i].memory = (handmade.Memory{}); i < len(before) {
						image.Layers[i].memory = before[i].memory
					}
				}
				if image.rememberTaps(g.env.config.TapNoise); turn == moves {
					break
				}
				move := gentleMove(g, rng)
				image.rememberMove(mirrorMoves(g)[move])
				play(t, g, move)
			}
			want, _ := g.Candidates()
			got, names := g.encoder.Encode(nil, image, mirrorMoves(g)), g.env.FeatureNames()
			for i := range want {
				if !(math.Abs(float64(got[i]-want[i])) < 1e-5) {
					t.Fatalf("%s, %v: %s is %v, and %v in the mirror", rules, g.moves[i/len(names)], names[i%len(names)], want[i], got[i])
				}
			}
		}
	}
}

func TestFeaturesMatchAHandCalculation(t *testing.T) {
	// The centre of layer 1 carries all nine blocks above it, over a lone centre block.
	o := &Observation{Position: Position{Rules: Zero, Board: Board{0b010, Full, Full, Full, Full}, Score: 20}, Touch: true, Layers: make([]SensedLayer, 5)}
	unit := senses.UnloadedTap
	o.Layers[1].Taps = [3]float64{unit, 19 * unit, unit}
	encoder := must(NewEncoder("pull/1", Zero))
	for take, want := range map[sim.Spot]map[string]float64{
		4: {
			"share": 1, "force_over_weight": 1, "fatal": 0, "below_centre": 1, "spare": 2. / 16, "points": 0.1,
			// 19 μ at 22.5 mm, against 12 blocks at 12.5 mm
			"tip_worse": 19 * 0.4 * 22.5 / (12 * 12.5), "margin_here": 3,
		},
		3: {
			"loose": 1, "leaves_pair": 1, "centre_share": 1, "pair_side_loose": 1. / 8, "spare": 3. / 16,
			"margin_below": 1, "margin_here": 1,
		},
		// Eleven blocks remain above layer 0, one of them unbalanced at 25.5 mm across it.
		6: {"margin_below": (12.5 - 25.5/11) / 12.5},
		1: {"fatal": 1, "bottom": 1},
	} {
		row := encoder.Encode(nil, o, []Move{{Take: take, Place: NoPlace}})
		for name, value := range want {
			if got := row[slices.Index(encoder.Names(), name)]; !(math.Abs(float64(got)-value) < 1e-5) {
				t.Errorf("%v: %s is %v, want %v", take, name, got, value)
			}
		}
	}
}

func TestCountsOfAMoveAreThoseOfTheNextPosition(t *testing.T) {
	g, rng := deal(configOf(Classic, "ideal", 18), 0), rand.New(rand.NewPCG(3, 3))
	for !g.Over() {
		move := gentleMove(g, rng)
		rows, _ := g.Candidates()
		names := g.env.FeatureNames()
		row := slices.Clone(rows[move*len(names):][:len(names)])
		if play(t, g, move); g.Collapsed() {
			break
		}
		_, top := g.seen.PlaceLayer()
		var layers [Full + 1]int
		for _, pattern := range g.seen.Board[:g.seen.Unlocked()] {
			layers[pattern]++
		}
		for name, count := range map[string]int{"top": top.Count(), "full": layers[Full], "pairs": layers[0b011] + layers[0b110]} {
			if row[slices.Index(names, fmt.Sprint(name, "_", count))] != 1 {
				t.Fatalf("%v: the move to it did not have %s_%d", g.seen.Board, name, count)
			}
		}
	}
}

func TestEncodingDoesNotAllocate(t *testing.T) {
	g := midGame(t, Zero, 5)
	rows, _ := g.Candidates()
	if n := testing.AllocsPerRun(5, func() { g.encoder.Encode(rows[:0], &g.seen, g.moves) }); n > 0 {
		t.Errorf("%v allocations a turn", n)
	}
}

func TestEveryFeatureIsInAGlossary(t *testing.T) {
	number := regexp.MustCompile(`\d+$`)
	for _, set := range featureSets {
		file, described := "internal/handmade/README.md", set.name == "plain" || set.name == "robot"
		if described {
			file = "plain.md"
		}
		glossary := string(must(os.ReadFile(file)))
		for _, name := range set.names {
			if source, isMean := strings.CutPrefix(name, meanPrefix); isMean && described && strings.Contains(glossary, "`mean_`") {
				name = source
			}
			text, column := glossary, name
			if group, rest, _ := strings.Cut(name, "_"); described { // it has rows for each group
				column, text = rest, strings.Join(regexp.MustCompile("(?m)^\\|[^|]*`"+group+"_`.*").FindAllString(text, -1), "")
			}
			if !strings.Contains(text, "`"+number.ReplaceAllString(column, "N")+"`") {
				t.Errorf("%s does not explain %s", file, name)
			}
		}
	}
}

func BenchmarkFeatures(b *testing.B) {
	for _, rules := range []Rules{Zero, Solo} {
		b.Run(string(rules), func(b *testing.B) {
			g := midGame(b, rules, 10)
			var rows []float32
			for b.Loop() {
				rows = g.encoder.Encode(rows[:0], &g.seen, g.moves)
			}
		})
	}
}
