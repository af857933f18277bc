package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/env"
)

func decodeReport[T any](t *testing.T, text string) (report T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &report); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return report
}

func TestPlayIsTheGameThatEvalScoresAndItsRecordReplays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.json")
	live := succeed(t, "play", "loosest", "--layers=9", "--tower=2", "--json", "--record", path)
	played := decodeReport[playReport](t, live)
	scored := decodeReport[scoreReport](t, succeed(t, "eval", "loosest", "--layers=9", "--games=3", "--json"))
	if len(played.Moves) == 0 || len(played.Moves[0].Features) == 0 || float64(played.Score) != scored.Scores[2] {
		t.Errorf("play gave %+v, eval %v", played, scored.Scores)
	}
	if replayed := succeed(t, "play", "--replay", path, "--json"); replayed != live {
		t.Errorf("the replay gave %s, the game %s", replayed, live)
	}
	drawn := succeed(t, "play", "--replay", path)
	if strings.Count(drawn, "loosest: take") != len(played.Moves) || strings.Contains(drawn, "\x1b") {
		t.Errorf("want a plain frame for each of %d moves:\n%s", len(played.Moves), drawn)
	}
}

func TestPlayNamesTheWinnerOfAFinishedClassicGame(t *testing.T) {
	// By Zwick's theorem, the first player wins on 4 layers and loses on 6.
	for layers, want := range map[string]int{"4": 0, "6": 1} {
		r := decodeReport[playReport](t, succeed(t, "play", "perfect", "--rules=classic", "--physics=ideal", "--layers", layers, "--json"))
		if r.Winner == nil || *r.Winner != want {
			t.Errorf("on %s layers, want seat %d to win: %+v", layers, want, r)
		}
	}
	alone := succeed(t, "play", "loosest", "--layers=4", "--json")
	left := jenga(t, "quit\n", "play", "--human", "--rules=classic", "--json").stdout
	for _, text := range []string{alone, left} {
		if r := decodeReport[playReport](t, text); r.Winner != nil {
			t.Errorf("want no winner in %s", text)
		}
	}
}

func TestARecordReplacesOnlyARecord(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "export", "zero", "-o", "mine.npz")
	refuse(t, "not a game record", "play", "--layers=4", "--record=mine.npz")
	for range 2 {
		succeed(t, "play", "mine.npz", "--layers=4", "--record=game.json")
	}
}

func TestAHumanIsCorrectedAndPlaysOn(t *testing.T) {
	for _, tc := range []struct {
		rules, typed string
		want         []string
	}{
		{"zero", "0 1\nstop\n", []string{"Stopped after 1 block. Score 10."}},
		{"zero", "3 0\n0 3\nwhat\n0 1\n0 1\n\nstop\n", []string{"is locked", "slots are", "type LAYER", "has no block", "Stopped after 2 blocks. Score 20."}},
		{"zero", "0 1\n", []string{"left at move 2"}},
		{"classic", "stop\n0 1 0\n0 0 0\n0 0 1\n0 0 2\n", []string{"no stopping", "on top is taken", "Move 3, player 1. sides: take", "Player 2 (sides) wins"}},
	} {
		r := jenga(t, tc.typed, "play", "sides", "--human", "--layers=4", "--physics=ideal", "--rules", tc.rules)
		for _, want := range tc.want {
			if r.code != 0 || !strings.Contains(r.stdout, want) {
				t.Errorf("typing %q: exit %d, no %q in\n%s%s", tc.typed, r.code, want, r.stdout, r.stderr)
			}
		}
	}
}

func TestPlayRefusesBadInput(t *testing.T) {
	refuse(t, "no player", "play", "losest")
	refuse(t, "loosest:0.3", "play", "loosest:x")
	refuse(t, "layers", "play", "--layers=2")
	refuse(t, "no block file", "play", "sides", "--blocks=rael")
	refuse(t, "do not fit", "play", "sides", "--features=counts")
	refuse(t, "no folder", "play", "sides", "--record", filepath.Join(t.TempDir(), "missing", "game.json"))
	refuse(t, "leave out --layers", "play", "--replay=game.json", "--layers=5")
	refuse(t, "game record", "play", "--replay=play_test.go")
}

func TestGameFlagsDefaultToTheModelsOwn(t *testing.T) {
	encoder, err := env.NewEncoder("pull/1", env.Zero)
	if err != nil {
		t.Fatal(err)
	}
	// A model that values every move at 1 unless it is fatal.
	names := encoder.Names()
	layer := network.Layer{In: len(names), Out: 1, Weights: make([]float32, len(names)), Biases: []float32{1}}
	layer.Weights[slices.Index(names, "fatal")] = -2
	m := model.Model{Meta: model.Meta{Agent: model.DQN, FeatureSet: "pull/1", Features: names, Game: []byte(`{"physics": "ideal", "layers": 5}`)}}
	if m.Network, err = network.FromLayers([]network.Layer{layer}, nil); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "model.npz")
	if err := m.Save(path); err != nil {
		t.Fatal(err)
	}
	for flag, score := range map[string]int{"--seed=2": 60, "--layers=7": 100} {
		r := decodeReport[playReport](t, succeed(t, "play", path, "--json", flag))
		if r.Score != score || !r.Stopped || r.Game.Physics != "ideal" || *r.Moves[0].Value != 1 {
			t.Errorf("%s: score %d in %+v, want %d", flag, r.Score, r.Game, score)
		}
	}
	refuse(t, "do not fit the solo rules", "play", path, "--rules=solo")
}

func TestACoachSearchesInAGameThatIsNotItsOwn(t *testing.T) {
	got := jenga(t, "\nquit\n", "play", "solo+search", "--human", "--blocks=identical", "--layers=4", "--samples=1")
	if !strings.Contains(got.stdout, "Hint from solo+search") || strings.Contains(got.stderr, "jenga:") {
		t.Errorf("got %+v", got)
	}
}

func TestAFastHandGetsTheModelThatFlicks(t *testing.T) {
	for rules, want := range map[string]string{"zero": "flick", "solo": "flick-solo"} {
		r := decodeReport[playReport](t, succeed(t, "play", "--pull-speed=1000", "--layers=4", "--rules", rules, "--json"))
		if r.Players[0] != want {
			t.Errorf("under %s, %s plays, want %s", rules, r.Players[0], want)
		}
	}
}
