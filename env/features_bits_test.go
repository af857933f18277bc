package env

import (
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/sim"
)

func TestOnlyTheOrderFeaturesRememberTheOrder(t *testing.T) {
	row := func(set string, takes ...sim.Spot) []float32 {
		o := &Observation{Position: Position{Rules: Zero, Board: FullBoard(4)}}
		for _, take := range takes {
			must(o.Apply(Move{Take: take, Place: NoPlace}, false))
		}
		return must(NewEncoder(set, Zero)).Encode(nil, o.Clone(), []Move{{Take: 2, Place: NoPlace}})
	}
	if !slices.Equal(row("bits/1", 0, 4), row("bits/1", 4, 0)) || slices.Equal(row("order/1", 0, 4), row("order/1", 4, 0)) {
		t.Error("bits must forget the order, and order must not")
	}
	got := row("order/1", 4, 0)
	for name, want := range map[string]float32{
		"has_0": 0, "has_2": 1, "has_11": 1, "has_12": 0, "take_2": 1, "take_0": 0, "taken_4": 1. / 32, "taken_0": 2. / 32, "taken_2": 0,
	} {
		if value := got[slices.Index(must(NewEncoder("order/1", Zero)).Names(), name)]; value != want {
			t.Errorf("%s is %v, want %v", name, value, want)
		}
	}
}
