// Package crosscheck_test makes the moves of real games in both mechanical engines.
//
// Without flags it must pass. With them it measures other games against the same
// limits, and fails where docs/physics.md says that the engines fall short.
package crosscheck_test

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

var (
	games       = flag.Int("games", 16, "games of each player to replay")
	flicker     = flag.String("flicker", "careful", "the player with the fast hand")
	rules       = flag.String("rules", "zero", "the rules that it plays by")
	aimedLayers = flag.Int("aimed-layers", 10, "height of the towers that are pulled off line")
)

var engines = [2]string{physics.Statics, physics.Rigid}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// falls builds the tower afresh, with all that earlier moves have shifted, and makes the pull.
func falls(engine string, tower sim.Tower, pull sim.Pull) bool {
	e := must(physics.Options{}.New(engine, tower))
	return e.Collapsed() || must(e.Pull(pull)).Collapsed
}

func TestEnginesAgreeOnRealGames(t *testing.T) {
	crosscheck(t, "careful", env.DefaultConfig())
}

func TestEnginesAgreeOnRealFlicks(t *testing.T) {
	config := env.DefaultConfig()
	config.Rules, config.PullSpeed, config.Direction = *rules, 1000, "chosen"
	crosscheck(t, *flicker, config)
}

// A fast hand gets the blocks out, but what that leaves in the tower's motion fells it.
func TestTakingBothSidesFromTheTopDownFailsInBothEngines(t *testing.T) {
	for _, engine := range engines {
		config := env.DefaultConfig()
		config.Physics, config.PullSpeed = engine, 1000
		series := evaluate.Series{Env: must(env.New(config)), Seeds: evaluate.Seeds(env.Evaluation, 1, 4)}
		for i, result := range must(series.Run(t.Context(), must(players.Open("sides")))) {
			if !result.Collapsed {
				t.Errorf("%s, tower %d: sides scored %g", engine, i, result.Score)
			}
		}
	}
}

// crosscheck makes each move of the player's games in both engines. With a fast
// hand it counts only the blocks that feel loaded.
func crosscheck(t *testing.T, name string, config env.Config) {
	var moves, alike, bothFell int
	var fell [2]int
	for i, seed := range evaluate.Seeds(env.Evaluation, 1, *games) {
		config.Physics = engines[i%2] // so that each engine disturbs half of the towers
		game := must(must(env.New(config)).NewGame(seed))
		player := must(must(players.Open(name)).New(env.Rules(config.Rules)))
		rng := rand.New(rand.NewPCG(1, uint64(i)))
		for !game.Over() {
			choice := must(player.Choose(game.Observation(), game.Moves(), rng))
			if choice.Candidate == env.Stop {
				break
			}
			o, take := game.Observation(), game.Moves()[choice.Candidate].Take
			if pull := config.Pull(take, cmp.Or(o.Direction(game.Moves(), choice.Candidate), 1-2*rng.IntN(2))); pull.Speed == sim.HandSpeed || !o.Loose(take) {
				tower := game.Reveal().Tower(nil)
				statics, rigid := falls(physics.Statics, tower, pull), falls(physics.Rigid, tower, pull)
				moves, alike, bothFell = moves+1, alike+count(statics == rigid), bothFell+count(statics && rigid)
				fell[0], fell[1] = fell[0]+count(statics), fell[1]+count(rigid)
			}
			if _, _, err := game.Play(choice.Candidate); err != nil {
				t.Fatal(err)
			}
		}
	}
	expect(t, "moves with the same verdict", alike, moves, 0.95)
	for i, engine := range engines {
		expect(t, "collapses under "+engine+" that the other engine shares", bothFell, fell[i], 0.8)
	}
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func expect(t *testing.T, what string, got, of int, least float64) {
	t.Helper()
	t.Logf("%s: %d of %d, %.3f", what, got, of, evaluate.Rate(got, of))
	if !(float64(got)/float64(of) >= least) {
		t.Errorf("%s: %d of %d is under %.0f %%; docs/physics.md names the players known to fall short", what, got, of, 100*least)
	}
}
