package env

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
)

// A goldenGame is a stored game with its features. testdata/README.md describes the file.
type goldenGame struct {
	Rules, Sense string
	Direction    string
	Layers       int
	TapNoise     float64
	GaugeNoise   float64
	Seed         Seed
	Names        map[string][]string // by feature set
	Turns        []goldenTurn
}

type goldenTurn struct {
	Tower    storedTower
	Move     Move
	Features map[string]goldenRows // by feature set
}

type goldenRows struct {
	Played []float32 // the row of the move
	Sums   []float32 // of each column over all rows, the i-th of n weighted 1 + i/n
}

// A storedTower has, for each block, all that can be sensed of it.
type storedTower []struct {
	Spot   sim.Spot
	Offset sim.Offset
	Centre r3.Vec
	Tap    float64
}

// A storedEngine answers from a stored tower, and has no physics.
type storedEngine struct {
	sim.Engine
	tower storedTower
}

func (e storedEngine) Tower(dst sim.Tower) sim.Tower {
	for _, b := range e.tower {
		dst = append(dst, sim.Piece{Spot: b.Spot, Offset: b.Offset})
	}
	return dst
}

func (e storedEngine) index(s sim.Spot) int {
	i, _ := e.Tower(nil).Find(s)
	return i
}

func (e storedEngine) Tap(s sim.Spot) float64 { return e.tower[e.index(s)].Tap }

func (e storedEngine) Pose(s sim.Spot) (sim.Pose, bool) {
	return sim.Pose{Centre: e.tower[e.index(s)].Centre}, true
}

// replay senses each stored tower in turn and reports the move, so that the
// player's memory builds up as in a game.
func (stored goldenGame) replay(t *testing.T, visit func(turn, played int, g *Game)) {
	c := DefaultConfig()
	c.Rules, c.Sense, c.Layers, c.TapNoise = stored.Rules, stored.Sense, stored.Layers, stored.TapNoise
	c.Direction, c.GaugeNoise = cmp.Or(stored.Direction, c.Direction), stored.GaugeNoise
	g := &Game{env: must(New(c)), seed: stored.Seed}
	g.seen.Position, g.seen.Touch = c.start(), c.Touch()
	for i, turn := range stored.Turns {
		g.engine = storedEngine{tower: turn.Tower}
		if i == 0 {
			Manual{g}.Look()
		} else if err := (Manual{g}).Report(stored.Turns[i-1].Move, 1, sim.Outcome{}); err != nil {
			t.Fatal(err)
		}
		visit(i, slices.Index(g.Moves(), turn.Move), g)
	}
}

func rowsOf(e *Encoder, g *Game, played int) goldenRows {
	rows, width := e.Encode(nil, g.Observation(), g.Moves()), len(e.Names())
	out := goldenRows{Played: rows[played*width:][:width]}
	for column := range width {
		sum := 0.0
		for i := range g.Moves() {
			sum += (1 + float64(i)/float64(len(g.Moves()))) * float64(rows[i*width+column])
		}
		out.Sums = append(out.Sums, float32(sum))
	}
	return out
}

func readGolden(path string) (games []goldenGame) {
	file := must(os.Open(path))
	defer func() { _ = file.Close() }()
	if err := json.NewDecoder(must(gzip.NewReader(file))).Decode(&games); err != nil {
		panic(err)
	}
	return games
}

func TestFeatureSetsNeverChange(t *testing.T) {
	var games []goldenGame
	for _, name := range []string{"v1", "plain-v1", "plain-v2", "robot-v1"} {
		games = append(games, readGolden("testdata/features-"+name+".json.gz")...)
	}
	// The tolerance is for processors that fuse a product and a sum.
	differ := func(got, want float32) bool {
		return !(math.Abs(float64(got-want)) <= 1e-5*max(1, math.Abs(float64(want))))
	}
	turns := map[string]int{}
	for number, stored := range games {
		for set, names := range stored.Names {
			turns[set] += len(stored.Turns)
			t.Run(fmt.Sprintf("%s/game%d", set, number), func(t *testing.T) {
				encoder := must(NewEncoder(set, Rules(stored.Rules)))
				if !slices.Equal(encoder.Names(), names) {
					t.Fatalf("the columns are %v, and were %v", encoder.Names(), names)
				}
				stored.replay(t, func(turn, played int, g *Game) {
					got, want := rowsOf(encoder, g, played), stored.Turns[turn].Features[set]
					for i, name := range names {
						if differ(got.Played[i], want.Played[i]) || differ(got.Sums[i], want.Sums[i]) {
							t.Fatalf("turn %d, %s: %v for the move and %v in sum, and were %v and %v; a change needs a new version",
								turn, name, got.Played[i], got.Sums[i], want.Played[i], want.Sums[i])
						}
					}
				})
			})
		}
	}
	for _, set := range featureSets {
		if turns[set.id()] == 0 {
			t.Errorf("no stored game has the %s features", set.id())
		}
	}
}
