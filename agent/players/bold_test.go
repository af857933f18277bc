package players

import (
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/env"
)

func TestBoldFlicksWithinItsDaringBeforeItTakesLooseBlocks(t *testing.T) {
	const full, loose = env.Full, 0.07
	// Slot 0 of the bottom layer carries 0.4 of the load, and slot 2 nothing.
	taps := [3]float64{1.27, 1.87, loose}
	for name, want := range map[string]env.Move{"bold": take(0), "bold:-1": take(2)} {
		if got := choose(must(Open(name)), observe(env.Zero, taps, full, full, full)); got != want {
			t.Errorf("%s plays %v, want %v", name, got, want)
		}
	}
	taps[2] = 0
	if got := choose(must(Open("bold:-1")), observe(env.Zero, taps, 0b011, full, full)); got != stop {
		t.Errorf("with nothing within its daring it plays %v, and does not stop", got)
	}
	if got := choose(must(Open("bold:-1")), observe(env.Solo, taps, 0b011, full)); got.Take != 0 {
		t.Errorf("where it may not stop it plays %v, and does not flick the side", got)
	}
}

func TestBoldReadsOnlyColumnsThatExist(t *testing.T) {
	names := must(env.NewEncoder("plain/1", env.Solo)).Names()
	o := observe(env.Solo, [3]float64{1.27, 1.87, 0.07}, env.Full, env.Full, env.Full)
	for _, m := range o.Moves(nil) {
		boldPlacing.cost(o, m, func(column string) float64 {
			if !slices.Contains(names, column) {
				t.Errorf("the plain features have no column %s", column)
			}
			return 0
		})
	}
}
