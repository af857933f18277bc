package env

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/sim"
)

func TestTheRulesOnOfferAreThoseOfTheTable(t *testing.T) {
	var names []string
	for _, rules := range ruleSets {
		names = append(names, string(rules.name))
		if err := configOf(rules.name, "ideal", 4).Validate(); err != nil {
			t.Error(err)
		}
	}
	field, _ := reflect.TypeFor[Config]().FieldByName("Rules")
	if offered := strings.Fields(field.Tag.Get("choices")); !slices.Equal(offered, names) {
		t.Errorf("the setting offers %v, and the table has %v", offered, names)
	}
}

func TestAForfeitCostsWhatACollapseDoes(t *testing.T) {
	for rules, want := range map[Rules][2]float64{Zero: {-30, 0}, Solo: {0, 30}, Classic: {-1, 30}} {
		p := Position{Rules: rules, Board: FullBoard(4), Score: 30}
		if reward, score := p.Forfeit(); [2]float64{reward, float64(score)} != want || p.Over() || p.Score != 30 {
			t.Errorf("%s: reward %v and score %d, want %v; the position is now %+v", rules, reward, score, want, p)
		}
		if reward := must(p.Apply(p.Moves(nil)[0], true)); [2]float64{reward, float64(p.Score)} != want {
			t.Errorf("%s: a collapse gives %v and leaves %d, want %v", rules, reward, p.Score, want)
		}
	}
}

func TestAGameByHandGoesAsOneThatIsPlayed(t *testing.T) {
	played := deal(configOf(Solo, "statics", 6), 1)
	byHand := Manual{played.Clone()}
	if err := byHand.Report(Move{Take: sim.SpotAt(5, 0), Place: 0}, 1, sim.Outcome{}); err == nil {
		t.Error("a locked block was taken")
	}
	rng := played.seed.PlayerRand(0)
	for range 4 {
		candidate := gentleMove(played, rng)
		move := played.moves[candidate]
		play(t, played, candidate)

		taken, _ := byHand.tower.Find(move.Take)
		direction := byHand.Direction(move.Take)
		outcome := must(byHand.Engine().Pull(sim.Pull{Spot: move.Take, Direction: direction}))
		piece := must(byHand.Aim(byHand.tower[taken].Block, move.Place))
		must(byHand.Engine().Place(piece))
		if err := byHand.Report(move, direction, outcome); err != nil {
			t.Fatal(err)
		}
		if byHand.last != played.last || !reflect.DeepEqual(byHand.seen, played.seen) {
			t.Fatalf("after %v the games differ", move)
		}
	}
}
