package game

import (
	"encoding/json"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

func replayOf(t *testing.T, record any) driver {
	t.Helper()
	data, err := json.Marshal(record)
	must(t, err)
	replay, err := ReadReplay(data)
	must(t, err)
	return driver{t, NewPlayback(replay)}
}

func TestAReplayEndsWhereItsGameDid(t *testing.T) {
	for _, rules := range []env.Rules{env.Zero, env.Solo} {
		game, _ := newMatch(t, rules, func(s *Setup, _ *env.Config) { s.Seats[0].Agent = network(t, rules) })
		game.until(func(v View) bool { return v.Moves == 4 })
		replay := replayOf(t, game.Record())
		replay.reach(Over)
		played := replay.poses()
		replay.do(Input{Action: Seek, Move: 0})
		replay.do(Input{Action: Seek, Move: 4})
		if !slices.Equal(played, replay.poses()) || replay.View().Score != game.View().Score {
			t.Errorf("%s: seeking and playing end differently", rules)
		}
		for i, b := range game.View().Blocks {
			shown := replay.View().Blocks[i]
			if off := r3.Norm(r3.Sub(played[i].Centre, game.poses()[i].Centre)); shown.State != b.State || b.State != Out && !(off < 1e-5) {
				t.Errorf("%s: block %d is %s, not %s, and %.3f mm off", rules, i, shown.State, b.State, 1e3*off)
			}
		}
	}
}

// fatalRecord takes a side and then the centre of a layer, as jenga play would record it.
func fatalRecord(t testing.TB, rules env.Rules, layers int) *env.Record {
	c := env.DefaultConfig()
	c.Rules, c.Layers = string(rules), layers
	e, err := env.New(c)
	must(t, err)
	g, err := e.NewGame(env.Seed{Base: 1})
	must(t, err)
	record := env.NewRecord(g, "someone")
	for !g.Over() {
		_, _, err := g.Play(slices.IndexFunc(g.Moves(), func(m env.Move) bool { return m.Take.Layer() == 1 }))
		must(t, err)
		record.Add(g, nil, nil)
	}
	return record
}

func TestAReplayedCollapseTumbles(t *testing.T) {
	d := replayOf(t, fatalRecord(t, env.Zero, 6))
	standing := d.poses()[16].Centre.Z
	for range 2 {
		d.reach(Over)
		if e := d.View().Ending; e.Cause != Collapse || e.Note != "" || !(d.poses()[16].Centre.Z < standing-0.01) {
			t.Errorf("%+v; the top went from %.3f to %.3f m", e, standing, d.poses()[16].Centre.Z)
		}
		d.do(Input{Action: Again})
	}
}

func TestRecordsWithWrongPosesAreRefused(t *testing.T) {
	for name, damage := range map[string]func(*env.Record){
		"a block twice":   func(r *env.Record) { r.Start[0].Block = 3 },
		"out of order":    func(r *env.Record) { slices.Reverse(r.Start) },
		"no poses":        func(r *env.Record) { r.Start = nil },
		"far away":        func(r *env.Record) { r.Moves[0].Poses[0].Centre[0] = 1e300 },
		"in thin air":     func(r *env.Record) { r.Start[17].Spot = 90 },
		"a block missing": func(r *env.Record) { r.Start = r.Start[:17] },
	} {
		record := fatalRecord(t, env.Zero, 6)
		damage(record)
		if _, err := newReplay(record); !fault.IsInput(err) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestPlaybackHoldsStepsAndSpeedsUp(t *testing.T) {
	secondsFor := func(speed float64) float64 {
		_, m := newMatch(t, env.Zero, func(s *Setup, _ *env.Config) { s.Seats[0].Agent = network(t, env.Zero) })
		d := driver{t, NewPlayback(m)}
		d.do(Input{Action: Hold, On: true})
		d.do(Input{Action: Speed, Speed: speed})
		if d.wait(5); d.View().Phase != Choosing || d.View().Moves != 0 {
			t.Error("it played while it was held")
		}
		d.do(Input{Action: Step})
		seconds := d.until(func(v View) bool { return v.Moves == 1 })
		if d.wait(10); d.View().Moves != 1 || d.View().Advice == nil {
			t.Errorf("a step made %d moves, and left advice %v", d.View().Moves, d.View().Advice)
		}
		d.refuses(Input{Action: Speed, Speed: 1e9}, "speed")
		return seconds
	}
	if ratio := secondsFor(1) / secondsFor(4); !(ratio > 3.4 && ratio < 4.4) {
		t.Errorf("four times the speed is %.1f times as fast", ratio)
	}
}

func TestAGameThatWasCutShortReplaysToTheSameEnd(t *testing.T) {
	for _, rules := range []env.Rules{env.Solo, env.Classic} {
		game, m := newMatch(t, rules, func(_ *Setup, c *env.Config) { c.Layers = 4 })
		game.takeAndPlace()
		if game.reach(Choosing); rules == env.Solo {
			game.do(Input{Action: Stop})
		} else {
			m.TimeOut()
		}
		want := *game.View().Ending
		game.do(Input{Action: Again})
		replay := replayOf(t, game.Earlier())
		if replay.reach(Over); *replay.View().Ending != want || want.Cause == Unfinished {
			t.Errorf("%s: the game ended with %+v, and its replay with %+v", rules, want, replay.View().Ending)
		}
	}
}

func TestAStepStopsAtTheResult(t *testing.T) {
	kind := players.Kind{New: func(env.Rules) (players.Player, error) { return fixedChoice(0), nil }}
	_, m := newMatch(t, env.Zero, func(s *Setup, c *env.Config) { s.Seats[0].Agent, c.Layers = &kind, 4 })
	d := driver{t, NewPlayback(m)}
	standing := d.poses()[9].Centre.Z
	for v := d.View(); v.Ending == nil; v = d.View() {
		d.do(Input{Action: Step})
		d.until(func(now View) bool { return now.Moves > v.Moves || now.Ending != nil })
	}
	if d.wait(20); d.View().Game != 1 || !(d.poses()[9].Centre.Z < standing-0.01) {
		t.Errorf("in game %d, the top went from %.3f to %.3f m", d.View().Game, standing, d.poses()[9].Centre.Z)
	}
	d.do(Input{Action: Step})
	if d.wait(5); d.View().Game != 2 || d.View().Moves != 0 || !d.Earlier().Collapsed {
		t.Errorf("the next step led to move %d of game %d", d.View().Moves, d.View().Game)
	}
}
