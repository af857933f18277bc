package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/advice"
	"github.com/jenga-alpha/jenga/models"
	"github.com/jenga-alpha/jenga/sim"
)

func TestDefaultAdviceTakesTheSafeBlockUnderAllRulesAndHands(t *testing.T) {
	for tower, safe := range map[string][]sim.Spot{
		"XXX\nXXX\nTLT\nX.X\nLTL\n.X.": {3, 5, 9, 10, 11, 12, 13, 14}, // a fast hand may take a tight side
		"XXX\nX.X\nX.X\n.TL\nX.X":      {5},
		"XXX\nX.X\nLT.\nX.X\n.X.":      {6},
	} {
		for _, rules := range []string{"zero", "solo", "classic"} {
			for _, hand := range []string{"", "--pull-speed=1000 --direction=chosen"} {
				args := append(strings.Fields(hand), towerFile(t, tower), "--json", "--samples=8", "--moves=1", "--rules", rules)
				a := decodeReport[advice.Advice](t, succeed(t, append([]string{"advise"}, args...)...))
				if best := a.Moves[0]; a.Stop || best.CollapseChance > 0.5 || !slices.Contains(safe, sim.SpotAt(best.Layer, best.Slot)) {
					t.Errorf("%q under %s %s: %+v", tower, rules, hand, a)
				}
			}
		}
	}
}

func TestAdviceListsACertainCollapseLastEvenInALostGame(t *testing.T) {
	t.Chdir(t.TempDir())
	// This model loves a collapse, and believes that whoever moves next wins.
	saveLinearModel(t, "m.npz", `{"rules":"classic","features":"stack"}`, map[string]float32{"fatal": 5})
	a := decodeReport[advice.Advice](t, succeed(t, "advise", towerFile(t, "XXX\nTLT\nX.X\n.X."), "--player=m.npz", "--samples=4", "--json"))
	if best := a.Moves[0]; best.Layer != 2 || best.CollapseChance == 1 {
		t.Errorf("got %+v", a)
	}
}

func TestEachShippedModelIsTheDefaultOfItsOwnGame(t *testing.T) {
	for _, name := range models.Names() {
		kind, _ := players.Open(name)
		trained, err := kind.TrainingEnv()
		if err != nil {
			t.Fatal(err)
		}
		game := trained.Config()
		if game.Layers, game.Direction, game.Blocks = 7, "forward", "identical"; shippedFor(game) != name {
			t.Errorf("the game of %s is given to %s", name, shippedFor(game))
		}
	}
}

func TestOutputsThatOnlyRankMovesAreNeverTakenForValues(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"learned", "evolved"} {
		saveLinearModel(t, name, `{"rules":"solo","layers":4,"physics":"ideal"}`, nil)
	}
	editModel(t, "evolved", func(meta *model.Meta) { meta.Agent = model.Evolve })
	for player, why := range map[string]string{"learned --rules=classic": "mean something else", "evolved": "only rank moves", "learned": ""} {
		for _, line := range []string{"advise - --player " + player, "play --depth=1 " + player, "play " + strings.Replace(player, "ed", "ed+search", 1)} {
			r := jenga(t, `["XXX", "XXX", "XXX"]`, strings.Fields(line)...)
			if refused := r.code == exitBadInput && r.stdout == ""; refused != (why != "") || !strings.Contains(r.stderr, why) {
				t.Errorf("jenga %s: %+v", line, r)
			}
		}
		play := strings.Fields("play --record=game.json " + player)
		for _, shown := range []string{succeed(t, play...), succeed(t, append(play, "--explain")...), succeed(t, "play", "--replay=game.json")} {
			if asValue := strings.Contains(shown, "value") || strings.Contains(shown, "worth"); asValue != (why == "") || asValue == strings.Contains(shown, "preference") {
				t.Errorf("%s is shown as\n%s", player, shown)
			}
		}
		if first := decodeReport[playReport](t, succeed(t, append(play, "--json")...)).Moves[0]; *first.Value != 1 || first.Ranks != (why != "") {
			t.Errorf("%s is reported as %+v", player, first)
		}
	}
}
