package env

import (
	"math"
	"slices"
	"testing"
)

func TestPlain2IsPlain1AndItsMeansOverTheMovesThatStand(t *testing.T) {
	for _, rules := range []Rules{Zero, Solo} {
		g := midGame(t, rules, 5)
		rowsOf := func(set string) [][]float32 {
			e := must(NewEncoder(set, rules))
			return slices.Collect(slices.Chunk(e.Encode(nil, g.Observation(), g.Moves()), len(e.Names())))
		}
		old := rowsOf("plain/1")
		standing := slices.DeleteFunc(slices.Clone(old), func(row []float32) bool { return row[0] == 1 })
		if len(standing) == 0 || len(standing) == len(old) {
			t.Fatalf("%d of %d moves stand", len(standing), len(old))
		}
		means := make([]float32, len(old[0])-gameColumns)
		for _, row := range standing {
			for i := range means {
				means[i] += row[gameColumns+i] / float32(len(standing))
			}
		}
		for move, got := range rowsOf("plain/2") {
			want := slices.Concat(old[move], means)
			if want[0] == 1 {
				clear(want[gameColumns:])
			}
			if !slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }) {
				t.Fatalf("%s, move %d: got %v, want %v", rules, move, got, want)
			}
		}
	}
}

func TestOnlyPlain1CapsTheStake(t *testing.T) {
	g := midGame(t, Zero, 5)
	g.seen.Score = 1000
	for set, want := range map[string]float32{"plain/1": 3, "plain/2": 5} {
		if got := must(NewEncoder(set, Zero)).Encode(nil, &g.seen, g.Moves())[1]; got != want {
			t.Errorf("%s has a stake of %v, want %v", set, got, want)
		}
	}
}
