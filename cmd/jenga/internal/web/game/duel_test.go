package game

import (
	"reflect"
	"testing"

	"github.com/jenga-alpha/jenga/env"
)

func TestBothPlayOneTowerInADuel(t *testing.T) {
	for _, watching := range []bool{false, true} {
		_, m := newMatch(t, env.Zero, func(s *Setup, c *env.Config) {
			c.Layers, s.Timing.Think, s.Rival = 4, 0, &Seat{Name: "net", Agent: network(t, env.Zero)}
			if watching {
				s.Seats[0], *s.Rival = *s.Rival, s.Seats[0]
			}
		})
		d := driver{t, NewPlayback(m)}
		d.do(Input{Action: Again})
		tower := m.record.Start
		d.do(Input{Action: Challenge})
		d.refuses(Input{Action: Pull, Block: 1, Direction: 1}, "wait for net")
		d.reach(Over)
		toBeat := d.View().Score
		d.reach(Choosing)
		if v := d.View(); toBeat == 0 || *v.Duel.AgentScore != toBeat || v.Playback != nil || v.Coach || !reflect.DeepEqual(m.record.Start, tower) {
			t.Fatalf("after the agent scored %d: %+v", toBeat, v)
		}
		d.do(Input{Action: Pull, Block: d.loosest(), Direction: 1})
		d.until(func(v View) bool { return v.Can.Stop })
		d.do(Input{Action: Stop})
		if d.wait(10); *d.View().Duel.PersonScore != 10 || d.Finished().Players[0] != "Ann" {
			t.Errorf("%+v by %v", d.View().Duel, d.Finished().Players)
		}

		d.do(Input{Action: Challenge})
		if v := d.View(); v.Duel.PersonScore != nil || d.Watched() || !reflect.DeepEqual(m.record.Start, tower) {
			t.Errorf("another try: %+v", v.Duel)
		}
		d.do(Input{Action: Again})
		if d.View().Duel != nil || d.Watched() != watching || reflect.DeepEqual(m.record.Start, tower) {
			t.Errorf("watching %v: the next game is not as the first", watching)
		}
	}
}

func TestAGameThatHasBegunIsNotGivenUpForADuel(t *testing.T) {
	d, _ := newMatch(t, env.Zero, func(s *Setup, c *env.Config) {
		c.Layers, c.PullSpeed, s.Rival = 4, 1000, &Seat{Agent: network(t, env.Zero)}
	})
	d.refuses(Input{Action: Grab}, "flicking")
	d.do(Input{Action: Pull, Block: d.loosest(), Direction: 1})
	d.refuses(Input{Action: Challenge}, "cannot")
	d.until(func(v View) bool { return v.Stake == 10 })
	d.refuses(Input{Action: Challenge}, "cannot")
}
