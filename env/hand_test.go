package env

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

// A watchedEngine notes the last pull that it was asked for.
type watchedEngine struct {
	sim.Engine
	pull sim.Pull
}

func (e *watchedEngine) Pull(p sim.Pull) (sim.Outcome, error) {
	e.pull = p
	return e.Engine.Pull(p)
}

// firstPulls returns what each first move of a game asks of the engine.
func firstPulls(t *testing.T, c Config) (pulls []sim.Pull) {
	start := deal(c, 0)
	for i := range start.Moves() {
		g := start.Clone()
		engine, record := &watchedEngine{Engine: g.engine}, NewRecord(g)
		g.engine = engine
		play(t, g, i)
		if record.Add(g, nil, nil); record.Moves[0].Direction != engine.pull.Direction || engine.pull.Spot != start.Moves()[i].Take {
			t.Errorf("%v was pulled as %+v, and recorded as %+v", start.Moves()[i], engine.pull, record.Moves[0])
		}
		pulls = append(pulls, engine.pull)
	}
	return pulls
}

func TestTheHandPullsInTheDirectionThatItIsSet(t *testing.T) {
	for _, rules := range allRules {
		directions := func(setting string) (signs string) {
			c := configOf(rules, physics.Ideal, 6)
			c.Direction = setting
			for _, pull := range firstPulls(t, c) {
				signs += map[int]string{1: "+", -1: "-"}[pull.Direction]
			}
			return signs
		}
		drawn := directions("random")
		if !strings.Contains(drawn, "+") || !strings.Contains(drawn, "-") || directions("random") != drawn {
			t.Errorf("%s, random: %s", rules, drawn)
		}
		for setting, each := range map[string]string{"forward": "+", "chosen": "+-"} {
			if got := directions(setting); got != strings.Repeat(each, len(drawn)) {
				t.Errorf("%s, %s: %s for %d moves", rules, setting, got, len(drawn))
			}
		}
	}
}

func TestADrawnDirectionIsHiddenFromThePlayer(t *testing.T) {
	g := deal(configOf(Zero, physics.Ideal, 6), 0)
	for i := range g.Moves() {
		if direction := g.Observation().Direction(g.Moves(), i); direction != 0 {
			t.Errorf("move %d has the direction %d", i, direction)
		}
	}
}

func TestTheHandsSpeedReachesTheEngine(t *testing.T) {
	for setting, want := range map[float64]float64{75: 0.075, 5: 0.005, 1000: 1} {
		c := configOf(Zero, physics.Ideal, 3)
		c.PullSpeed = setting
		if got := firstPulls(t, c)[0].Speed; got != want || c.Pull(0, 1).Validate() != nil {
			t.Errorf("pull-speed %v gave %v m/s, want %v", setting, got, want)
		}
	}
}

func TestPlacementErrorScalesAndZeroIsExact(t *testing.T) {
	for slot := range sim.Slots {
		placed := func(scale float64) [3]float64 {
			c := configOf(Solo, physics.Ideal, 4)
			c.Blocks, c.PlacementError = blocksIdentical, scale
			g := deal(c, 0)
			play(t, g, slices.Index(g.Moves(), Move{Take: 1, Place: slot}))
			offset := g.Observation().Layers[4].Offsets[slot]
			return [3]float64{offset.X, offset.Y, offset.Yaw}
		}
		usual := placed(1)
		for _, scale := range []float64{0, 0.5, 1, 10} {
			for i, got := range placed(scale) {
				if !(math.Abs(got-scale*usual[i]) < 1e-12) || usual[i] == 0 {
					t.Errorf("slot %d, scale %v: error %d is %v, and usually %v", slot, scale, i, got, usual[i])
				}
			}
		}
	}
}

func TestSettingsAndRecordsKeepTheirHand(t *testing.T) {
	c := configOf(Solo, physics.Ideal, 4)
	c.PullSpeed, c.Direction, c.PlacementError = 600, "chosen", 0
	want := hand{0.6, chosen, 0}
	e := must(New(c))
	if got := must(FromJSON(must(e.MarshalJSON()))); got.hand != want || got.FeatureSet() != e.FeatureSet() {
		t.Errorf("the settings came back with %+v and %s", got.hand, got.FeatureSet())
	}
	path := t.TempDir() + "/game.json"
	if err := NewRecord(deal(c, 0)).Save(path); err != nil {
		t.Fatal(err)
	}
	if got := must(LoadRecord(path)).Game.hand(); got != want {
		t.Errorf("the record came back with %+v", got)
	}
}

func TestTheUsualHandIsLeftOutOfJSON(t *testing.T) {
	c := DefaultConfig()
	stored := must(must(New(c)).MarshalJSON())
	if e := must(FromJSON(stored)); e.Config() != c || e.hand != (hand{sim.HandSpeed, drawn, 1}) || !strings.HasSuffix(string(stored), `"tower_seed":0}`) {
		t.Errorf("%+v is stored as %s", e.hand, stored)
	}
	c.PlacementError = 0
	if stored := string(must(c.MarshalJSON())); !strings.HasSuffix(stored, `"tower_seed":0,"placement_error":0}`) {
		t.Errorf("an exact hand is stored as %s", stored)
	}
}

func TestAHandOutOfRangeIsRefused(t *testing.T) {
	for _, stored := range []string{
		`{"pull_speed": 4.9}`, `{"pull_speed": 1001}`, `{"pull_speed": -75}`, `{"direction": "up"}`, `{"placement_error": -0.1}`, `{"placement_error": 11}`,
	} {
		if _, err := FromJSON([]byte(stored)); !fault.IsInput(err) {
			t.Errorf("%s: %v", stored, err)
		}
	}
}
