package game

import (
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

const frame = 1.0 / 60

var must = webtest.Must

// A driver plays a game as a page would.
type driver struct {
	*testing.T
	Game
}

func newMatch(t *testing.T, rules env.Rules, changes ...func(*Setup, *env.Config)) (driver, *Match) {
	t.Helper()
	c := env.DefaultConfig()
	c.Rules, c.Physics, c.Layers = string(rules), physics.Rigid, 8
	s := Setup{Seed: 1, Seats: []Seat{{Name: "Ann"}, {Name: "Bo"}}[:rules.Players()], Timing: DefaultTiming()}
	for _, change := range changes {
		change(&s, &c)
	}
	var err error
	s.Env, err = env.New(c)
	must(t, err)
	m, err := NewMatch(s)
	must(t, err)
	return driver{t, m}, m
}

func network(t *testing.T, rules env.Rules) *players.Kind {
	return new(players.FromModel("net", webtest.Model(t, rules)))
}

func (d driver) do(in Input) {
	d.Helper()
	must(d, d.Handle(in))
}

func (d driver) refuses(in Input, cause string) {
	d.Helper()
	if err := d.Handle(in); err == nil || !strings.Contains(err.Error(), cause) {
		d.Fatalf("%+v in phase %s: %v; want a refusal with %q", in, d.View().Phase, err, cause)
	}
}

// until ticks until a condition holds, and returns the seconds that took.
func (d driver) until(holds func(View) bool) (seconds float64) {
	d.Helper()
	for ; !holds(d.View()); seconds += frame {
		if v := d.View(); seconds > 120 {
			d.Fatalf("stuck in phase %s after %d moves, ending %+v", v.Phase, v.Moves, v.Ending)
		}
		d.Tick(frame)
	}
	return seconds
}

func (d driver) reach(p Phase) float64 {
	d.Helper()
	return d.until(func(v View) bool { return v.Phase == p })
}

func (d driver) wait(seconds float64) {
	for range int(seconds / frame) {
		d.Tick(frame)
	}
}

func (d driver) poses() []sim.Pose {
	var f Frame
	d.Frame(&f)
	return f.Poses
}

// feel taps every free block, and returns the one of greatest liking.
func (d driver) feel(liking func(BlockView) float32) int {
	d.Helper()
	best, most := none, float32(-1e9)
	for i, b := range d.View().Blocks {
		if b.State == Free {
			d.do(Input{Action: Tap, Block: i})
			if l := liking(d.View().Blocks[i]); l > most {
				best, most = i, l
			}
		}
	}
	return best
}

func (d driver) loosest() int { return d.feel(func(b BlockView) float32 { return -b.Feel.Share }) }

func (d driver) drag(block int, along, across float64) {
	d.Helper()
	d.do(Input{Action: Grab, Block: block})
	d.do(Input{Action: Drag, Along: along, Across: across})
}

// topple takes block after block from the second layer.
func (d driver) topple() {
	d.Helper()
	for block := 3; d.View().Phase != Over; block++ {
		if d.View().Blocks[block].State == Free {
			d.drag(block, 0.1, 0)
			d.until(func(v View) bool { return v.Phase == Over || v.Phase == Choosing })
		}
	}
}
