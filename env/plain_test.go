package env

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// flicked returns a game with a fast hand, after some moves that have twisted the tower.
func flicked(t *testing.T, rules Rules, direction string, index uint64) *Game {
	c := configOf(rules, "statics", 10)
	c.PullSpeed, c.Direction = 1000, direction
	g, rng := deal(c, index), rand.New(rand.NewPCG(index, 2))
	for g.seen.Turn < 7 {
		next := g.Clone()
		if play(t, next, rng.IntN(len(g.moves))); !next.Over() {
			g = next
		}
	}
	return g
}

func TestPlainFeaturesAreEqualInTheMirror(t *testing.T) {
	for index := range uint64(4) {
		for _, rules := range []Rules{Zero, Solo} {
			for _, direction := range []string{"random", "chosen"} {
				g := flicked(t, rules, direction, index)
				want, _ := g.Candidates()
				names, moves := g.env.FeatureNames(), mirrorMoves(g)
				got := g.encoder.Encode(nil, mirror(&g.seen), moves)
				for i, m := range moves {
					image := i
					if direction == "chosen" && m.Take.Layer()%2 == 1 { // the mirror turns these pulls round
						image = i ^ 1
					}
					for k, name := range names {
						if a, b := want[i*len(names)+k], got[image*len(names)+k]; !(math.Abs(float64(a-b)) < 1e-5) {
							t.Fatalf("%s, %s, %v: %s is %v, and %v in the mirror", rules, direction, g.moves[i], name, a, b)
						}
					}
				}
			}
		}
	}
}

func TestPlainFeaturesMatchAHandCalculation(t *testing.T) {
	// Slot 0 of layer 1 carries half of nine blocks, over a pair that lacks slot 2.
	o := &Observation{Position: Position{Rules: Zero, Board: Board{0b011, Full, Full, Full, Full}, Score: 20, directionMode: chosen}, Touch: true, Layers: make([]SensedLayer, 5)}
	o.Layers[1].Taps = [3]float64{10 * senses.UnloadedTap, senses.UnloadedTap, 10 * senses.UnloadedTap}
	for slot := range sim.Slots {
		o.Layers[2].Offsets[slot].Yaw = tenDegrees / 2
	}
	encoder, moves := must(NewEncoder("plain/1", Zero)), o.Moves(nil)
	rows, names := encoder.Encode(nil, o, moves), encoder.Names()
	side := slices.Index(moves, Move{Take: 3, Place: NoPlace})
	for candidate, want := range map[int]map[string]float64{
		side: { // along +y, with -x on its right
			"game_stake": 0.1, "block_share": 0.5, "block_load": 9. / 32, "layer_right": 0, "layer_left_share": 0.5,
			"layer_full_on_sides": 1, "below_back": 1, "below_front": 0, "above_yaw": 0.5, "lower_pair_loaded": 1. / 4,
			"upper_full_other": 1. / 4, "balance_margin_front": 1, "balance_margin_back": 2,
			// 10 μ at 7.5 mm, against 12 blocks at 12.5 mm
			"balance_tipping": math.Sqrt(10 * 0.4 * 7.5 / (12 * 12.5)),
			// The nine blocks on layer 1 do not count; six lie 15 mm over layer 2, and 38 mm inside its edge.
			"balance_angle_front": 2,
		},
		side + 1: {"below_back": 0, "above_yaw": -0.5, "balance_margin_front": 2, "balance_tipping": math.Sqrt(10 * 0.4 * 7.5 / (12 * 38))},
		slices.Index(moves, Move{Take: 1, Place: NoPlace}): {"game_falls": 1, "game_stake": 0.1, "block_load": 0},
	} {
		for name, value := range want {
			if got := rows[candidate*len(names)+slices.Index(names, name)]; !(math.Abs(float64(got)-value) < 1e-5) {
				t.Errorf("candidate %d, %v: %s is %v, want %v", candidate, moves[candidate], name, got, value)
			}
		}
	}
}

func TestPlainFeaturesOfPlacingMatchAHandCalculation(t *testing.T) {
	// Layer 0 rests on its centre and slot 2, layer 1 on its centre, and layer 2 on its sides.
	o := &Observation{Position: Position{Rules: Solo, Board: FullBoard(4)}, Touch: true, Layers: make([]SensedLayer, 4)}
	for layer, loads := range [][3]float64{{0, 6, 3}, {0, 6, 0}, {1.5, 0, 1.5}} {
		for slot, load := range loads {
			o.Layers[layer].Taps[slot] = (1 + 2*load) * senses.UnloadedTap
		}
	}
	encoder := must(NewEncoder("plain/1", Solo))
	for move, want := range map[Move]map[string]float64{
		{Take: sim.SpotAt(2, 1), Place: 0}: { // the new block lies a pitch from layer 0's tight side, which loses a ninth
			"place_first": 1, "place_thick_centre": 0.25, "supply_free": 3. / 8, "supply_free_3": 1, "supply_odd": 1,
			"supply_dealt_sides": 2. / 6, "tight_count": 1. / 4, "tight_relief": 4. / 9, "tight_lightness": 5. / 9, "tight_slack": 1,
			"after_free_margin": 1 - 25.5/9/12.5, "after_margin": 1, "after_height": 3. / 32,
		},
		{Take: sim.SpotAt(1, 0), Place: 1}: {"place_thick_centre": 0.5, "supply_dealt_sides": 1. / 6, "supply_free_3": 1, "tight_relief": 0},
		{Take: sim.SpotAt(0, 2), Place: 1}: {"place_thick_centre": 2.5, "supply_free_4": 1, "supply_odd": 0, "tight_count": 0},
	} {
		row := encoder.Encode(nil, o, []Move{move})
		for name, value := range want {
			if got := row[slices.Index(encoder.Names(), name)]; !(math.Abs(float64(got)-value) < 1e-5) {
				t.Errorf("%v: %s is %v, want %v", move, name, got, value)
			}
		}
	}
}
