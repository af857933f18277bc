package belief_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jenga-alpha/jenga/agent/internal/belief"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

var games = flag.Int("games", 5, "games on which the belief is checked against the truth")

func newEnv(t testing.TB, change func(*env.Config)) *env.Env {
	t.Helper()
	c := env.DefaultConfig()
	change(&c)
	e, err := env.New(c)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// follow has loosest play some games, and calls check on every sixth turn.
func follow(t *testing.T, e *env.Env, check func(*belief.Belief, *env.Game)) {
	loosest, _ := players.Open("loosest")
	for i := range uint64(*games) {
		game, _ := e.NewGame(env.Seed{Purpose: env.Evaluation, Base: 1, Index: i})
		o := game.Observation()
		player, _ := loosest.New(o.Rules)
		b, _ := belief.New(e, rand.New(rand.NewPCG(i, 0)))
		for !game.Over() {
			if b.Observe(o, nil); o.Turn%6 == 0 {
				check(b, game)
			}
			choice, _ := player.Choose(o, game.Moves(), nil)
			if _, _, err := game.Play(choice.Candidate); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func share(e sim.Engine, s sim.Spot) float64 {
	first := sim.SpotAt(s.Layer(), 0)
	return e.Load(s) / (e.Load(first) + e.Load(first+1) + e.Load(first+2))
}

func TestDrawnTowersAreNearerTheTruthThanTheTapsAre(t *testing.T) {
	for _, rules := range []string{"zero", "solo"} {
		var drawn, felt, friction, blocks float64
		follow(t, newEnv(t, func(c *env.Config) { c.Rules = rules }), func(b *belief.Belief, game *env.Game) {
			o, truth, world := game.Observation(), game.Reveal(), b.Game()
			if world == nil {
				t.Fatalf("%s: no tower stands on turn %d", rules, o.Turn)
			}
			guess, pieces := world.Reveal(), truth.Tower(nil)
			for i, piece := range guess.Tower(nil) {
				if s := piece.Spot; o.CanTake(s) && o.Board[s.Layer()].Count() > 1 {
					drawn += math.Abs(share(guess, s) - share(truth, s))
					felt += math.Abs(o.Shares(s.Layer())[s.Slot()] - share(truth, s))
					off := piece.Friction - pieces[i].Friction
					friction += off * off
					blocks++
				}
			}
		})
		blind := 0.2 / math.Sqrt(6) // between two independent frictions
		friction = math.Sqrt(friction / blocks)
		t.Logf("%s, %v blocks: shares err by %.4f drawn and %.4f felt; friction by %.3f, and %.3f if drawn blind", rules, blocks, drawn/blocks, felt/blocks, friction, blind)
		if !(drawn < 0.75*felt && friction < 0.85*blind) {
			t.Errorf("%s: the drawn towers are too far from the truth", rules)
		}
	}
}

func TestWithoutTouchTheBeliefIsThePrior(t *testing.T) {
	e := newEnv(t, func(c *env.Config) { c.Sense = "sight" })
	game, _ := e.NewGame(env.Seed{})
	b, _ := belief.New(e, rand.New(rand.NewPCG(1, 1)))
	b.Observe(game.Observation(), nil)
	var sum, squares, n float64
	for range 40 {
		for _, piece := range b.Tower() {
			mm := piece.Thickness * 1e3
			sum, squares, n = sum+mm, squares+mm*mm, n+1
		}
	}
	if mean, spread := sum/n, math.Sqrt(squares/n-sum*sum/n/n); math.Abs(mean-14.84) > 0.02 || math.Abs(spread-0.175) > 0.015 {
		t.Errorf("thickness is %.3f ± %.3f mm", mean, spread)
	}
}

func TestHintsAreHonoured(t *testing.T) {
	e := newEnv(t, func(*env.Config) {})
	tower, _ := e.ParseDescription([]byte("XXX\nXXX\nXXX\nXXX\nXXX\nXXX"))
	hints := map[sim.Spot]belief.Hint{0: {Feel: belief.Loose}, 2: {Feel: belief.Loose}, 4: {Feel: belief.Loose}, 7: {Feel: belief.Tight}, 9: {Block: sim.Block{Thickness: 0.0155}}}
	b, _ := belief.New(e, rand.New(rand.NewPCG(1, 1)))
	b.Observe(tower.Observation(env.Zero), hints)
	wrong := 0
	for range 50 {
		engine := b.Game().Reveal()
		for spot, hint := range hints {
			if hint.Feel != belief.Unknown && belief.FeelOf(engine, spot) != hint.Feel {
				wrong++
			}
		}
		if got := engine.Tower(nil)[9].Thickness; got != 0.0155 {
			t.Fatalf("a measured thickness became %v", got)
		}
	}
	if wrong > 10 {
		t.Errorf("%d of 200 blocks do not feel as marked", wrong)
	}
}

func BenchmarkGame(b *testing.B) {
	e := newEnv(b, func(*env.Config) {})
	game, _ := e.NewGame(env.Seed{})
	imagined, _ := belief.New(e, rand.New(rand.NewPCG(1, 1)))
	imagined.Observe(game.Observation(), nil)
	for b.Loop() {
		imagined.Game()
	}
}
