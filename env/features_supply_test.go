package env

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// feltAs returns a solo position whose layers have these shares of their loads.
func feltAs(board Board, shares ...[sim.Slots]float64) *Observation {
	o := &Observation{Position: Position{Rules: Solo, Board: board}, Touch: true, Layers: make([]SensedLayer, len(board))}
	above := 0.0
	for i, pattern := range slices.Backward(board) {
		for slot := range sim.Slots {
			if pattern.Has(slot) {
				o.Layers[i].Taps[slot] = (2*shares[i][slot]*above + 1) * senses.UnloadedTap
			}
		}
		above += float64(pattern.Count())
	}
	return o
}

const usualThickness, thinThickness = -0.6, -0.8 // σ

func TestSupplyMatchesAHandCount(t *testing.T) {
	highCentre, lowCentre, highSide := [3]float64{0, 1, 0}, [3]float64{0.25, 0, 0.75}, [3]float64{0, 0.5, 0.5}
	// The unlocked layers have 2 + 1 + 1 easy blocks, and the next one 2.
	shares := [][3]float64{highCentre, lowCentre, highSide, highCentre, {}}
	encoder := must(NewEncoder("stack/1", Solo))
	for _, tc := range []struct {
		name string
		top  Pattern
		move Move
		want map[string]float64
	}{
		{"a loose side goes in the centre", 0b001, Move{Take: 0, Place: 1}, map[string]float64{
			"easy": 3. / 8, "next_easy": 1, "top_2": 1, "run_5": 1, "run_odd": 1, "run_ends": 0,
			"gambles": 1. / 8, "top_promise": -0.42 - usualThickness, "strain": 0, "share": 0,
		}},
		{"the last block unlocks a layer", 0b011, Move{Take: 4, Place: 2}, map[string]float64{
			"easy": 5. / 8, "next_easy": 0, "top_0": 1, "run_5": 1, "top_promise": 0, "next_promise": (0.65 + usualThickness) / 2,
		}},
		{"the loaded side leaves the loose one", 0b001, Move{Take: 8, Place: 2}, map[string]float64{
			"easy": 4. / 8, "gambles": 0, "strain": 1, "share": 0.5, "shove": 2 * 2. / 4,
		}},
		{"a centre that carries all", 0b001, Move{Take: 1, Place: 2}, map[string]float64{"fatal": 0, "hopeless": 1, "easy": 0}},
	} {
		row := encoder.Encode(nil, feltAs(Board{Full, Full, Full, Full, tc.top}, shares...), []Move{tc.move})
		for name, want := range tc.want {
			if got := row[slices.Index(encoder.Names(), name)]; !(math.Abs(float64(got)-want) < 1e-4) {
				t.Errorf("%s: %s is %v, want %v", tc.name, name, got, want)
			}
		}
	}
}

func TestPlacingOppositeAStuckSideRipensIt(t *testing.T) {
	o := feltAs(Board{Full, Full, Full}, [3]float64{0.25, 0, 0.75}, [3]float64{0, 0.5, 0.5}, [3]float64{})
	encoder := must(NewEncoder("stack/1", Solo))
	gain := func(place int) float32 {
		return encoder.Encode(nil, o, []Move{{Take: sim.SpotAt(1, 0), Place: place}})[slices.Index(encoder.Names(), "worth_now")]
	}
	if opposite, middle, over := gain(0), gain(1), gain(2); opposite < 0.4 || middle != 0 || over > 0 {
		t.Errorf("the gamble gains %v opposite, %v in the middle and %v over it", opposite, middle, over)
	}
}

func TestGuessesFollowTheirBlocksAndTellThickFromThin(t *testing.T) {
	var thick, thin []float64 // true thicknesses, by the guess
	for index := range uint64(30) {
		g, rng := deal(configOf(Solo, "statics", 12), index), rand.New(rand.NewPCG(index, 1))
		for i := 0; i < 9 && !g.Over(); i++ {
			play(t, g, gentleMove(g, rng))
		}
		for _, piece := range g.tower {
			guesses := reflect.ValueOf(g.seen.Layers[piece.Spot.Layer()].memory).FieldByName("thickness")
			switch guess := guesses.Index(piece.Spot.Slot()).Float(); {
			case g.Collapsed():
			case (guess != 0) != (piece.Spot.Layer() >= 12):
				t.Fatalf("game %d: the guess for %v is %v", index, piece.Spot, guess)
			case guess < thinThickness:
				thin = append(thin, piece.Thickness)
			case guess != 0:
				thick = append(thick, piece.Thickness)
			}
		}
	}
	if a, b := stat.Mean(thick, nil), stat.Mean(thin, nil); !(a > b+3e-5) {
		t.Errorf("%d blocks that seem thick are %.5f m on average, and %d that seem thin %.5f m", len(thick), a, len(thin), b)
	}
}
