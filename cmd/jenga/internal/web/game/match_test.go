package game

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/env"
)

func TestADraggedBlockScoresOnceAndOnlyAtRest(t *testing.T) {
	d, m := newMatch(t, env.Zero)
	block := d.loosest()
	d.drag(block, 0.1, 0)
	d.reach(Settling)
	if v := d.View(); v.Score != 0 || v.Can.Stop || v.Blocks[block].State != Out {
		t.Fatalf("as it came out: score %d, can stop %v, state %s", v.Score, v.Can.Stop, v.Blocks[block].State)
	}
	d.refuses(Input{Action: Stop}, "at rest")
	if d.until(func(v View) bool { return v.Score > 0 }); !m.world().AtRest() {
		t.Error("it scored while the tower moved")
	}
	for _, along := range []float64{0, 0.1, 0, 0.1} {
		d.do(Input{Action: Drag, Along: along})
		d.wait(0.5)
	}
	d.refuses(Input{Action: Grab, Block: block}, "not in the tower")
	d.do(Input{Action: Stop})
	d.wait(6)
	if v := d.View(); v.Score != 10 || v.Ending.Cause != Stopped || v.Game != 1 || !d.Record().Stopped {
		t.Errorf("score %d, ending %+v, game %d", v.Score, v.Ending, v.Game)
	}
}

func TestLooseBlocksGlideAndTightOnesDragTheTower(t *testing.T) {
	for name, sign := range map[string]float32{"loose": -1, "tight": 1} {
		d, m := newMatch(t, env.Zero)
		block := d.feel(func(b BlockView) float32 { return sign * b.Feel.Share })
		top := len(m.blocks) - 1
		before := d.poses()
		d.drag(block, 0.02, 0)
		d.wait(0.6)
		moved := func(i int) float64 { return r3.Norm(r3.Sub(d.poses()[i].Centre, before[i].Centre)) }
		if dragged := moved(top) > 0.002; !(moved(block) > 0.019) || dragged != (sign > 0) {
			t.Errorf("a %s block moved %.1f mm and the top %.1f mm", name, 1e3*moved(block), 1e3*moved(top))
		}
	}
}

func TestTheTopTwoLayersAreLocked(t *testing.T) {
	d, _ := newMatch(t, env.Zero)
	for i, b := range d.View().Blocks {
		if (b.State == Locked) != (i >= 18) {
			t.Errorf("block %d is %s", i, b.State)
		}
	}
	for _, action := range []Action{Tap, Grab, Pull} {
		d.refuses(Input{Action: action, Block: 18, Direction: 1}, "locked")
	}
}

func TestAMovedBlockMustComeOutOrGoBack(t *testing.T) {
	d, _ := newMatch(t, env.Zero)
	block := d.loosest()
	home := d.poses()[block].Centre
	for range 2 { // each is within moveThreshold, but not both
		d.drag(block, 0.002, 0)
		d.wait(0.5)
		d.do(Input{Action: Release})
	}
	d.wait(1)
	d.refuses(Input{Action: Stop}, "pushed back")
	d.refuses(Input{Action: Grab, Block: (block + 3) % 18}, "pushed back")
	d.do(Input{Action: PushBack})
	d.until(func(v View) bool { return v.Can.Stop })
	if off := r3.Norm(r3.Sub(d.poses()[block].Centre, home)); !(off < 0.0005) || d.View().Moves != 0 {
		t.Errorf("%.2f mm from home after %d moves", 1e3*off, d.View().Moves)
	}
}

func TestABlockThatIsLetGoFarOutDoesNotDrop(t *testing.T) {
	d, _ := newMatch(t, env.Zero)
	d.drag(d.loosest(), -0.07, 0)
	d.wait(1)
	d.do(Input{Action: Release})
	d.reach(Choosing)
	if r := d.Record(); r.Score != 10 || r.Moves[0].Direction != -1 {
		t.Errorf("score %d, direction %d", r.Score, r.Moves[0].Direction)
	}
}

func TestACollapseCostsTheScoreAndANewGameFollows(t *testing.T) {
	d, _ := newMatch(t, env.Zero)
	d.do(Input{Action: Pull, Block: d.loosest(), Direction: 1})
	d.until(func(v View) bool { return v.Score == 10 })
	d.topple()
	if v := d.View(); v.Score != 0 || v.Ending.Cause != Collapse || v.Countdown != 5 || v.Can.Touch {
		t.Fatalf("score %d, ending %+v, countdown %d, %+v", v.Score, v.Ending, v.Countdown, v.Can)
	}
	d.refuses(Input{Action: Grab, Block: 0}, "over")
	standing := d.poses()[23].Centre.Z
	d.wait(2)
	if fallen := d.poses()[23].Centre.Z; !(fallen < standing-0.01) {
		t.Errorf("the top block went from %.3f to %.3f m", standing, fallen)
	}
	if seconds := 2 + d.reach(Choosing); math.Abs(seconds-5) > 0.05 || d.View().Game != 2 {
		t.Errorf("game %d began after %.2f s", d.View().Game, seconds)
	}
	if r := d.Earlier(); !r.Collapsed || len(r.Moves) < 2 {
		t.Errorf("the last game's record has %d moves, collapsed %v", len(r.Moves), r.Collapsed)
	}
}

func (d driver) takeAndPlace() (block int) {
	d.Helper()
	block = d.loosest()
	d.do(Input{Action: Pull, Block: block, Direction: 1})
	d.reach(Placing)
	d.refuses(Input{Action: Grab, Block: 0}, "place your block")
	d.do(Input{Action: Place, Slot: d.View().Places[0].Slot})
	d.until(func(v View) bool { return v.Phase != Lowering })
	return block
}

func TestAClassicTurnEndsAfterTenSecondsOrAtATouch(t *testing.T) {
	d, _ := newMatch(t, env.Classic)
	block := d.takeAndPlace()
	if v := d.View(); v.Phase != Watching || v.Actor != 1 || v.Blocks[block].Layer != 8 || v.Blocks[block].State != Locked {
		t.Fatalf("phase %s, actor %d, block %+v", v.Phase, v.Actor, v.Blocks[block])
	}
	if seconds := d.reach(Choosing); math.Abs(seconds-10) > 0.05 {
		t.Errorf("the turn ended after %.2f s", seconds)
	}
	d.takeAndPlace()
	d.do(Input{Action: Tap, Block: 0})
	if v := d.View(); v.Phase != Choosing || v.Actor != 0 || v.Moves != 2 {
		t.Errorf("after a touch: phase %s, actor %d, %d moves", v.Phase, v.Actor, v.Moves)
	}
}

func TestAFallIsBlamedOnThePlacerUntilTheNextTouch(t *testing.T) {
	for _, touched := range []bool{false, true} {
		d, m := newMatch(t, env.Classic)
		d.takeAndPlace()
		if touched {
			d.do(Input{Action: Tap, Block: 9})
		}
		for _, spot := range m.blocks[:3] { // the ground gives way
			_ = m.world().Remove(spot.spot) // one may be on top by now
		}
		d.reach(Over)
		if v := d.View(); (v.Ending.Winner == 0) != touched || v.Seats[v.Ending.Winner].Wins != 1 {
			t.Errorf("touched %v: %+v, %+v", touched, v.Ending, v.Seats)
		}
		if d.reach(Choosing); d.View().Actor != 1 {
			t.Error("the second player does not begin the second game")
		}
	}
}

func TestSoloScoresAPlacingOnceItRests(t *testing.T) {
	d, _ := newMatch(t, env.Solo)
	for turn := range 4 {
		if d.takeAndPlace(); d.View().Score != turn {
			t.Fatalf("turn %d scored before the tower rested", turn)
		}
		d.refuses(Input{Action: Tap}, "at rest")
		d.reach(Choosing)
	}
	if v := d.View(); v.Score != 4 || v.Height != 10 {
		t.Errorf("score %d, height %d", v.Score, v.Height)
	}
}

func TestNobodyMovesForTheAgent(t *testing.T) {
	agent := network(t, env.Classic)
	m := agent.Model
	m.Collapse, m.CollapseReward = m.Network, m.Network // its value is then the logit of a collapse too
	d, _ := newMatch(t, env.Classic, func(s *Setup, _ *env.Config) { s.Seats[1].Agent = agent })
	d.takeAndPlace()
	d.until(func(v View) bool {
		if v.Actor == 1 {
			d.refuses(Input{Action: Place, Slot: 2}, "wait for Bo")
			d.do(Input{Action: Release})
		}
		return v.Moves == 2
	})
	moves := d.Record().Moves
	if moves[0].Value != nil || moves[1].Value == nil || len(moves[0].Features) == 0 {
		t.Fatalf("values %v and %v, %d features", moves[0].Value, moves[1].Value, len(moves[0].Features))
	}
	want := 1 / (1 + math.Exp(-float64(*moves[1].Value)))
	if got := moves[1].CollapseChance; moves[0].CollapseChance != nil || got == nil || math.Abs(float64(*got)-want) > 1e-5 {
		t.Errorf("chances of a collapse %v and %v; want none and %v", moves[0].CollapseChance, got, want)
	}
}

func TestTheCoachValuesEveryFreeBlockAndNamesTheBest(t *testing.T) {
	d, _ := newMatch(t, env.Zero, func(s *Setup, _ *env.Config) { s.Coach = network(t, env.Zero) })
	if d.View().Advice != nil {
		t.Error("advice that was not asked for")
	}
	d.do(Input{Action: Coach, On: true})
	d.loosest()
	v := d.View()
	for i, b := range v.Blocks {
		if (b.Value != nil) != (b.State == Free) {
			t.Fatalf("block %d is %s with value %v", i, b.State, b.Value)
		}
		if b.Value != nil && (math.Abs(float64(*b.Value-(1-10*b.Feel.Share))) > 1e-3 || *b.Value > *v.Blocks[v.Advice.Block].Value) {
			t.Errorf("block %d has share %v and value %v; the choice has %v", i, b.Feel.Share, *b.Value, *v.Advice.Value)
		}
	}
}

func TestTheXRayCarriesTheWholeWeightToTheTable(t *testing.T) {
	d, m := newMatch(t, env.Zero)
	d.do(Input{Action: XRay, On: true})
	var f Frame
	d.Frame(&f)
	var weight, borne float64
	for _, b := range m.blocks {
		weight += b.Weight()
	}
	for _, l := range f.Loads {
		if l.Lower == none {
			borne += l.Force
		}
		if gap := r3.Norm(r3.Sub(l.Point, f.Poses[l.Upper].Centre)); !(gap < 0.041) {
			t.Errorf("a contact of block %d is %.0f mm from it", l.Upper, 1e3*gap)
		}
	}
	if !(math.Abs(borne-weight) < 0.01*weight) {
		t.Errorf("the table bears %.3f N of %.3f", borne, weight)
	}
}

func TestACompetitiveMatchHasNoAids(t *testing.T) {
	d, _ := newMatch(t, env.Classic, func(s *Setup, _ *env.Config) { s.Competitive, s.Coach = true, network(t, env.Classic) })
	for _, action := range []Action{Coach, XRay, Again} {
		d.refuses(Input{Action: action, On: true}, "cannot")
	}
}

// Whatever a page sends, the game goes on and its record obeys the rules.
func TestRandomInputsBreakNothing(t *testing.T) {
	actions := []Action{Tap, Grab, Grab, Drag, Drag, Drag, Release, Pull, Pull, PushBack, Place, Place, Coach, XRay, "?"}
	for i, rules := range []env.Rules{env.Zero, env.Solo, env.Classic} {
		rng := rand.New(rand.NewPCG(uint64(i), 0))
		d, m := newMatch(t, rules, func(s *Setup, c *env.Config) { c.Layers, s.Timing.Restart, s.Coach = 4, 0.2, network(t, rules) })
		for range 300 {
			_ = d.Handle(Input{ // most are refused
				Action: actions[rng.IntN(len(actions))], Block: rng.IntN(15) - 2, Slot: rng.IntN(5) - 1, Direction: rng.IntN(3) - 1,
				Along: 0.06 * rng.NormFloat64(), Across: 0.005 * rng.NormFloat64(), On: rng.IntN(2) == 0,
			})
			d.wait(0.4 * rng.Float64())
			if e := d.View().Ending; e != nil && e.Cause == Unfinished {
				t.Fatalf("%s: %s", rules, e.Note)
			}
			if r := d.Record(); r != nil {
				positions, err := r.Positions()
				must(t, errors.Join(err, checkRecord(r.Record, positions)))
			}
			if slices.ContainsFunc(m.blocks, func(b block) bool { return !(r3.Norm(b.pose.Centre) < 3) }) {
				t.Fatalf("%s: a block has flown off", rules)
			}
		}
		if d.View().Game < 2 {
			t.Errorf("%s: no game ended", rules)
		}
	}
}
