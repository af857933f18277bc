package network

import (
	"slices"
	"testing"
)

func TestJoinedStreamsGiveTheirSumAndComeApartAgain(t *testing.T) {
	rng := seeded(1)
	whole, a, b := randomNetwork(rng, "tanh", 3, 5, 7), randomNetwork(rng, "tanh", 3, 2, 3), randomNetwork(rng, "tanh", 3, 3, 4)
	if _, _, ok := whole.Split(); ok {
		t.Error("a dense network was split")
	}
	whole.Join(a, b)
	first, second, ok := whole.Split()
	if !ok {
		t.Fatal("the joined network was not split")
	}
	for row := range slices.Chunk(random(rng, 30), 3) {
		want := naiveValue(a, row) + naiveValue(b, row)
		if joined, split := naiveValue(whole, row), naiveValue(first, row)+naiveValue(second, row); !near(joined, want, 1e-5) || !near(split, want, 1e-5) {
			t.Errorf("the streams add up to %v, but to %v when joined and to %v when split", want, joined, split)
		}
	}
}

func TestOnlyHiddenLayersOfTwoUnitsOrMoreHaveStreams(t *testing.T) {
	for _, hidden := range [][]int{nil, {4, 1}} {
		if _, _, ok := (Spec{Inputs: 2, Hidden: hidden}).Streams(); ok {
			t.Errorf("%v has streams", hidden)
		}
	}
}
