package main

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestExplainGivesEachFeatureOfALinearModelItsOwnEffect(t *testing.T) {
	t.Chdir(t.TempDir())
	weights := map[string]float32{"fatal": -8, "centre": -0.5, "bottom": 0.25}
	saveLinearModel(t, "m.npz", `{"physics":"ideal","layers":5,"features":"pull"}`, weights)
	r := decodeReport[playReport](t, succeed(t, "play", "m.npz", "--explain", "--json"))
	for turn, move := range r.Moves {
		last := *move.Value
		for _, other := range move.RunnersUp {
			sum := 0.0
			for _, f := range other.Features {
				if sum += f.Effect; math.Abs(f.Effect-float64(weights[f.Name]*(f.Chosen-f.RunnerUp))) > 1e-6 || f.Effect == 0 {
					t.Errorf("move %d: %+v", turn, f)
				}
			}
			if other.Value > last || math.Abs(sum-float64(*move.Value-other.Value)) > 1e-6 {
				t.Errorf("move %d of value %v: %+v", turn, *move.Value, other)
			}
			last = other.Value
		}
	}
	// The other side of the bottom layer is the choice's mirror image, and so is passed over.
	if first := r.Moves[0].RunnersUp; len(first) != 3 || first[0].Layer == 0 || first[0].Features[0].Name != "bottom" {
		t.Errorf("the first runners-up are %+v", first)
	}
	if !r.Stopped || len(r.RunnersUp) == 0 || r.RunnersUp[0].Value > 0 {
		t.Errorf("stopping beat %+v", r.RunnersUp)
	}
	if text := succeed(t, "play", "m.npz", "--explain"); !strings.Contains(text, " centre               0.00  1.00   +0.5") || !strings.Contains(text, "Stopping is worth") {
		t.Errorf("got %s", text)
	}
	if plain := succeed(t, "play", "m.npz", "--json"); strings.Contains(plain, "runners_up") {
		t.Errorf("got %s", plain)
	}
	refuse(t, "trained models", "play", "loosest", "--explain")
}

func TestPlayPrintsNoLineOverEightyColumns(t *testing.T) {
	for _, line := range []string{"zero --physics=ideal", "zero --explain", "solo --explain", "classic", "classic --explain --against=sides", "solo --human --explain"} {
		args := strings.Fields("play --layers=4 --pull-speed=1000 --direction=chosen --placement-error=0.5 " + line)
		r := jenga(t, "hint\nwhat\n\n", args...)
		// On a terminal, the person's Enter ends the prompt's line.
		if slices.ContainsFunc(strings.Split(r.stdout, "\n"), func(s string) bool { return len([]rune(s)) >= 80 }) || r.code != 0 {
			t.Errorf("%s: %s%s", line, r.stdout, r.stderr)
		}
	}
}

func TestAHintComesOnlyWhenAskedForAndMakesNoMove(t *testing.T) {
	for typed, hints := range map[string]int{"quit\n": 0, "hint\nquit\n": 1, "?\nH\n": 2} {
		r := jenga(t, typed, "play", "--human", "--layers=4")
		if strings.Count(r.stdout, "Hint from zero") != hints || strings.Count(r.stdout, "value") != hints || strings.Contains(r.stdout, "▒") != (hints > 0) ||
			!strings.Contains(r.stdout, "felt load") || !strings.Contains(r.stdout, "left at move 1") {
			t.Errorf("typing %q gave %s", typed, r.stdout)
		}
	}
}
