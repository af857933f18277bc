package main

import "testing"

// These fail if a change to the features or the physics leaves the shipped
// models behind. docs/results.md has the full measurements.

func TestShippedSoloBeatsLoosest(t *testing.T) {
	r := decodeReport[scoreReport](t, succeed(t, "eval", "solo", "loosest", "--layers=12", "--games=80", "--towers=selection", "--json"))
	if lead := r.Others[0].PairedDiff; lead.CI95[0] <= 0 {
		t.Errorf("solo leads loosest by %+v turns; train it again from models/solo.toml", lead)
	}
}

func TestShippedClassicBeatsLoosest(t *testing.T) {
	r := decodeReport[matchReport](t, succeed(t, "eval", "classic", "--against=loosest", "--games=80", "--towers=selection", "--json"))
	if r.CI95[0] <= 0.5 {
		t.Errorf("classic wins %d of %d games; train it again from models/classic.toml", r.Wins, r.Games)
	}
}
