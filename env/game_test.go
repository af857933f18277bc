package env

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func configOf(rules Rules, physics string, layers int) Config {
	c := DefaultConfig()
	c.Rules, c.Physics, c.Layers = string(rules), physics, layers
	return c
}

func deal(c Config, index uint64) *Game { return must(must(New(c)).NewGame(Seed{Index: index})) }

func play(t testing.TB, g *Game, candidate int) float64 {
	t.Helper()
	reward, over, err := g.Play(candidate)
	if err != nil || over != g.Over() {
		t.Fatalf("play %d: over %v, %v", candidate, over, err)
	}
	return reward
}

// gentleMove returns a candidate that usually stands, so that games get long.
func gentleMove(g *Game, rng *rand.Rand) int {
	best, least := 0, math.Inf(1)
	for i, m := range g.moves {
		cost := g.seen.Shares(m.Take.Layer())[m.Take.Slot()] + 0.1*rng.Float64()
		if g.seen.Board.HoldsWithout(m.Take) && cost < least {
			best, least = i, cost
		}
	}
	return best
}

var allRules = []Rules{Zero, Solo, Classic}

func TestRewardsAndScores(t *testing.T) {
	for _, tc := range []struct {
		rules   Rules
		rewards []float64
		score   float64
	}{
		{Zero, []float64{10, 10, -20}, 0},
		{Solo, []float64{1, 1, 0}, 2},
		{Classic, []float64{0, 0, -1}, 2},
	} {
		g := deal(configOf(tc.rules, "ideal", 4), 0)
		var rewards []float64
		for _, take := range []sim.Spot{0, 2, 1} {
			rewards = append(rewards, play(t, g, slices.IndexFunc(g.Moves(), func(m Move) bool { return m.Take == take })))
		}
		if !slices.Equal(rewards, tc.rewards) || g.Score() != tc.score || !g.Collapsed() || !g.Over() || g.seen.Mover() != 0 {
			t.Errorf("%s: rewards %v, ending in %+v", tc.rules, rewards, g.seen.Position)
		}
		if _, _, err := g.Play(0); err == nil {
			t.Errorf("%s: played on after the end", tc.rules)
		}
	}
}

func TestOnlyZeroAllowsStopping(t *testing.T) {
	for _, rules := range allRules {
		g := deal(configOf(rules, "ideal", 4), 0)
		play(t, g, 0)
		score := g.Score()
		_, canStop := g.Candidates()
		reward, over, err := g.Play(Stop)
		if want := rules == Zero; canStop != want || over != want || (err == nil) != want || reward != 0 || g.Score() != score {
			t.Errorf("%s: can stop %v, reward %v, over %v, %v", rules, canStop, reward, over, err)
		}
	}
}

func TestLegalMoves(t *testing.T) {
	for _, tc := range []struct {
		position Position
		moves    int
	}{
		{Position{Rules: Zero, Board: FullBoard(18)}, 48},
		{Position{Rules: Zero, Board: Board{0, Full, Full}}, 0},
		{Position{Rules: Classic, Board: FullBoard(18)}, 51 * 3},
		{Position{Rules: Solo, Board: Board{0b101, Full, Full, 0b010}}, 5 * 2},
	} {
		if got := len(tc.position.Moves(nil)); got != tc.moves || tc.position.Over() != (got == 0) {
			t.Errorf("%+v has %d moves, want %d", tc.position, got, tc.moves)
		}
	}
}

func TestGamesKeepTheirContract(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rules := range allRules {
		for _, physics := range []string{"ideal", "statics"} {
			for index := range uint64(5) {
				c := configOf(rules, physics, 3+2*int(index))
				g, twin := deal(c, index), deal(c, index)
				blocks := blockSet(g)
				for !g.Over() {
					features, _ := g.Candidates()
					twinFeatures, _ := twin.Candidates()
					if len(features) != len(g.moves)*len(g.env.FeatureNames()) || !slices.Equal(features, twinFeatures) {
						t.Fatalf("%+v: %d features for %d moves, or the twin's differ", c, len(features), len(g.moves))
					}
					if slices.ContainsFunc(features, func(x float32) bool { return !(x >= -3 && x <= 3) }) {
						t.Fatalf("%+v: a feature is out of scale: %v", c, features)
					}
					if rules.Places() && !reflect.DeepEqual(blocks, blockSet(g)) {
						t.Fatalf("%+v: the block that was placed is not the one that was pulled", c)
					}
					// The twin goes on as a clone, after its original has played something else.
					move, original := gentleMove(g, rng), twin
					twin = original.Clone()
					play(t, original, 0)
					if play(t, g, move) != play(t, twin, move) {
						t.Fatalf("%+v: a clone played differently", c)
					}
				}
			}
		}
	}
}

func blockSet(g *Game) map[sim.Block]bool {
	set := map[sim.Block]bool{}
	for _, piece := range g.tower {
		set[piece.Block] = true
	}
	return set
}

func TestSeedsGiveDistinctTowersUnlessOneIsFixed(t *testing.T) {
	c := configOf(Zero, "ideal", 3)
	for towerSeed, want := range map[uint64]int{0: 5, 9: 1} {
		c.TowerSeed = towerSeed
		bottoms := map[sim.Block]bool{}
		for _, seed := range []Seed{{}, {Purpose: Selection}, {Purpose: Evaluation}, {Base: 1}, {Index: 1}} {
			bottoms[must(must(New(c)).NewGame(seed)).tower[0].Block] = true
		}
		if len(bottoms) != want {
			t.Errorf("tower-seed %d: %d towers, want %d", towerSeed, len(bottoms), want)
		}
	}
}

func TestBlocksAndTapsHaveTheirStatedSpreads(t *testing.T) {
	var thickness, mass, friction, noise []float64
	for index := range uint64(60) {
		g := deal(DefaultConfig(), index)
		for _, p := range g.tower {
			thickness, mass, friction = append(thickness, p.Thickness*1e3), append(mass, p.Mass*1e3), append(friction, p.Friction)
			noise = append(noise, math.Log(g.seen.Layers[p.Spot.Layer()].Taps[p.Spot.Slot()]/g.engine.Tap(p.Spot)))
		}
	}
	for _, tc := range []struct {
		values       []float64
		mean, spread float64
	}{{thickness, 14.84, 0.175}, {mass, 19.3, 1.4}, {friction, 0.4, 0.1 / math.Sqrt(3)}, {noise, 0, 0.1}} {
		mean, spread := stat.MeanStdDev(tc.values, nil)
		if !(math.Abs(mean-tc.mean) < 0.07*tc.spread && math.Abs(spread/tc.spread-1) < 0.06) {
			t.Errorf("got %.4g ± %.4g, want %.4g ± %.4g", mean, spread, tc.mean, tc.spread)
		}
	}
}

type failingEngine struct{ sim.Engine }

func (failingEngine) Pull(sim.Pull) (sim.Outcome, error) { return sim.Outcome{}, sim.ErrUnconverged }

func TestAnEngineErrorIsNeverScored(t *testing.T) {
	g := deal(configOf(Zero, "ideal", 4), 0)
	g.engine = failingEngine{g.engine}
	for _, candidate := range []int{0, Stop} {
		if _, over, err := g.Play(candidate); !errors.Is(err, sim.ErrUnconverged) || over || g.Score() != 0 {
			t.Errorf("candidate %d: over %v, score %v, %v", candidate, over, g.Score(), err)
		}
	}
}

func TestStoredSettingsOutliveTheBlockFile(t *testing.T) {
	c := configOf(Zero, "statics", 3)
	c.Blocks = filepath.Join(t.TempDir(), "blocks.csv")
	text := "height\n" + strings.Repeat("14.71\n14.93\n15.07\n", 3)
	if err := os.WriteFile(c.Blocks, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	e := must(New(c))
	if err := os.Remove(c.Blocks); err != nil {
		t.Fatal(err)
	}
	restored := must(must(FromJSON(must(json.Marshal(e)))).With(c))
	if !slices.Equal(must(e.NewGame(Seed{})).tower, must(restored.NewGame(Seed{})).tower) || len(e.Notes()) != 1 {
		t.Errorf("the towers differ, or the notes are %q", e.Notes())
	}
	c.Layers = 4
	if _, err := restored.With(c); !fault.IsInput(err) || !strings.Contains(err.Error(), "--layers=3") {
		t.Errorf("too few blocks: %v", err)
	}
	if _, err := FromJSON([]byte(`{"version": 3}`)); !fault.IsInput(err) {
		t.Errorf("newer version: %v", err)
	}
}
