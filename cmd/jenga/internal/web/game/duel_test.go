package game

import (
	"math"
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
		if d.wait(10); *d.View().Duel.PersonScore != 10 || d.Record().Players[0] != "Ann" {
			t.Errorf("%+v by %v", d.View().Duel, d.Record().Players)
		}

		for _, action := range []Action{Challenge, Restart} {
			d.do(Input{Action: action})
			if v := d.View(); v.Duel.PersonScore != nil || *v.Duel.AgentScore != toBeat || d.Watched() || !reflect.DeepEqual(m.record.Start, tower) {
				t.Errorf("another try by %s: %+v", action, v.Duel)
			}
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

func TestSkippingGivesTheResultThatWatchingWould(t *testing.T) {
	var records []*Record
	var seconds []float64
	for _, skip := range []bool{false, true} {
		_, m := newMatch(t, env.Zero, func(s *Setup, c *env.Config) { c.Layers, s.Rival = 4, &Seat{Agent: network(t, env.Zero)} })
		d := driver{t, NewPlayback(m)}
		d.refuses(Input{Action: Skip}, "cannot")
		if d.do(Input{Action: Challenge}); skip {
			d.do(Input{Action: Skip})
		}
		seconds, records = append(seconds, d.reach(Over)), append(records, d.Record())
		d.refuses(Input{Action: Skip}, "cannot")
		d.do(Input{Action: Speed, Speed: fastest})
		if shown := d.reach(Choosing); math.Abs(shown-m.Timing.Restart) > 0.05 {
			t.Errorf("the result was shown for %.2f s", shown)
		}
	}
	if !reflect.DeepEqual(records[0], records[1]) || seconds[1] > seconds[0]/50 {
		t.Errorf("watching and skipping took %v s, and scored %d and %d", seconds, records[0].Score, records[1].Score)
	}
}
