package players_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
)

// setUp returns a game and a model for it that knows only which moves are fatal,
// and adds the features that it likes.
func setUp(t *testing.T, rules, physics string, layers int, safe, fatal float32, likes ...string) (*env.Env, players.Kind) {
	t.Helper()
	c := env.DefaultConfig()
	c.Rules, c.Physics, c.Layers = rules, physics, layers
	if physics != "ideal" { // which has its own set
		c.Features = map[string]string{"zero": "pull", "solo": "stack"}[rules]
	}
	e, err := env.New(c)
	if err != nil {
		t.Fatal(err)
	}
	names := e.FeatureNames()
	layer := network.Layer{In: len(names), Out: 1, Weights: make([]float32, len(names)), Biases: []float32{safe}}
	layer.Weights[slices.Index(names, "fatal")] = fatal - safe
	for _, name := range likes {
		layer.Weights[slices.Index(names, name)] = 1
	}
	m := &model.Model{Meta: model.Meta{Agent: model.DQN, FeatureSet: e.FeatureSet(), Features: names}}
	if m.Network, err = network.FromLayers([]network.Layer{layer}, nil); err != nil {
		t.Fatal(err)
	}
	return e, players.FromModel("naive", m)
}

func scores(t *testing.T, e *env.Env, kind players.Kind, games, workers int) (scores []float64) {
	t.Helper()
	results, err := evaluate.Series{Env: e, Seeds: evaluate.Seeds(env.Selection, 1, games), Workers: workers}.Run(t.Context(), kind)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range results {
		scores = append(scores, r.Score)
	}
	return scores
}

func TestSearchSavesAModelThatCannotFeel(t *testing.T) {
	for rules, layers := range map[string]int{"zero": 6, "solo": 4} {
		e, naive := setUp(t, rules, "statics", layers, 5, -100)
		searching := naive.WithSearch(players.Search{Samples: 4})
		plain, searched := evaluate.Mean(scores(t, e, naive, 3, 1)).Mean, evaluate.Mean(scores(t, e, searching, 3, 1)).Mean
		if searched < 1.3*plain || searched == 0 {
			t.Errorf("%s: %v with search, %v without", rules, searched, plain)
		}
	}
}

func TestNegamaxOutplaysItsOwnNetwork(t *testing.T) {
	e, naive := setUp(t, "classic", "ideal", 4, 0, -1)
	careful, _ := players.Open("careful")
	series := evaluate.Series{Env: e, Seeds: evaluate.Seeds(env.Selection, 1, 20)}
	plain, err := series.Match(t.Context(), naive, careful, evaluate.Both)
	if err != nil {
		t.Fatal(err)
	}
	searched, err := series.Match(t.Context(), naive.WithSearch(players.Search{Depth: 3}), careful, evaluate.Both)
	if err != nil || searched.Wins < 16 || searched.Wins < plain.Wins+4 {
		t.Errorf("%d wins of 20 with search, %d without; %v", searched.Wins, plain.Wins, err)
	}
}

func TestTheHiddenTowerCannotChangeAChoice(t *testing.T) {
	e, naive := setUp(t, "zero", "statics", 5, 5, -100, "force")
	searching := naive.WithSearch(players.Search{Depth: 2, Samples: 3})
	firstChoice := func(game *env.Game, kind players.Kind) (candidate int) {
		enough := errors.New("one move is enough")
		_, err := evaluate.Play(t.Context(), game.Clone(), []players.Kind{kind}, func(_ *env.Observation, c players.Choice) error {
			candidate = c.Candidate
			return enough
		})
		if !errors.Is(err, enough) {
			t.Fatal(err)
		}
		return candidate
	}
	overruled := 0
	for i := range uint64(6) {
		game, _ := e.NewGame(env.Seed{Index: i})
		other, _ := e.NewGame(env.Seed{Index: 100 + i})
		// The twin looks and feels like the game, but has other blocks.
		twin, err := e.Resume(game.Observation(), other.Reveal().Tower(nil), game.Seed())
		if err != nil {
			t.Fatal(err)
		}
		chosen := firstChoice(game, searching)
		if onTwin := firstChoice(twin, searching); onTwin != chosen {
			t.Errorf("game %d: move %d, but %d on its twin", i, chosen, onTwin)
		}
		if chosen != firstChoice(game, naive) {
			overruled++
		}
	}
	if overruled < 3 {
		t.Errorf("search changed only %d choices, which shows nothing", overruled)
	}
}

func TestOneSeedGivesOneResult(t *testing.T) {
	e, naive := setUp(t, "zero", "statics", 5, 5, -100)
	searching := naive.WithSearch(players.Search{Samples: 2})
	if a, b := scores(t, e, searching, 3, 1), scores(t, e, searching, 3, 3); !slices.Equal(a, b) {
		t.Errorf("%v with one worker, %v with three", a, b)
	}
}

func TestWithNoTimeToThinkTheNetworkChooses(t *testing.T) {
	e, naive := setUp(t, "zero", "statics", 6, 5, -100)
	hasty := naive.WithSearch(players.Search{Think: time.Nanosecond})
	if a, b := scores(t, e, hasty, 3, 1), scores(t, e, naive, 3, 1); !slices.Equal(a, b) {
		t.Errorf("%v in haste, %v without search", a, b)
	}
}

func TestAnInterruptEndsTheSearch(t *testing.T) {
	e, naive := setUp(t, "zero", "statics", 18, 5, -100)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game, _ := e.NewGame(env.Seed{})
	player, _ := naive.WithSearch(players.Search{Think: time.Hour}).Join(ctx, game)
	if _, err := player.Choose(game.Observation(), game.Moves(), rand.New(rand.NewPCG(1, 1))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSearchOpensByNameAndPlaysItsOwnGameUnjoined(t *testing.T) {
	kind, err := players.Open("zero+search")
	if err != nil || kind.Name != "zero+search" {
		t.Fatal(kind, err)
	}
	trained, _ := kind.TrainingEnv()
	c := trained.Config()
	c.Layers = 5
	e, _ := trained.With(c)
	game, _ := e.NewGame(env.Seed{})
	player, _ := kind.New(env.Zero)
	choice, err := player.Choose(game.Observation(), game.Moves(), rand.New(rand.NewPCG(1, 1)))
	if err != nil || choice.Candidate == env.Stop || !game.Observation().Loose(game.Moves()[choice.Candidate].Take) {
		t.Errorf("chose %d, which is no loose block; %v", choice.Candidate, err)
	}
}

// The value network here likes a fatal move best, so only the collapse network keeps the player from it.
func TestPlayAndSearchAllowForTheChanceOfCollapse(t *testing.T) {
	e, reckless := setUp(t, "zero", "statics", 5, 5, 50)
	_, logit := setUp(t, "zero", "statics", 5, -200, 200)
	_, reward := setUp(t, "zero", "statics", 5, -100, -100)
	_, single := setUp(t, "zero", "statics", 5, 5, -100) // what the three come to
	m := reckless.Model
	m.Collapse, m.CollapseReward = logit.Model.Network, reward.Model.Network
	three, search := players.FromModel("three", m), players.Search{Depth: 2, Samples: 2}
	for _, pair := range [][2]players.Kind{{three, single}, {three.WithSearch(search), single.WithSearch(search)}} {
		if got, want := scores(t, e, pair[0], 3, 1), scores(t, e, pair[1], 3, 1); !slices.Equal(got, want) || slices.Max(want) == 0 {
			t.Errorf("%s scores %v, want %v", pair[0].Name, got, want)
		}
	}
}
