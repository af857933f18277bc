// Package crosscheck_test makes the moves of real games in both mechanical engines.
package crosscheck_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

var games = flag.Int("games", 20, "games of the careful player to replay")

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
	var moves, alike, bothFell int
	var fell [2]int
	for i, seed := range evaluate.Seeds(env.Evaluation, 1, *games) {
		config := env.DefaultConfig()
		config.Physics = engines[i%2] // so that each engine disturbs half of the towers
		game := must(must(env.New(config)).NewGame(seed))
		player := must(must(players.Open("careful")).New(env.Zero))
		rng := rand.New(rand.NewPCG(1, uint64(i)))
		for !game.Over() {
			choice := must(player.Choose(game.Observation(), game.Moves(), rng))
			if choice.Candidate == env.Stop {
				break
			}
			tower := game.Reveal().Tower(nil)
			pull := sim.Pull{Spot: game.Moves()[choice.Candidate].Take, Direction: 1 - 2*rng.IntN(2)}
			statics, rigid := falls(physics.Statics, tower, pull), falls(physics.Rigid, tower, pull)
			moves, alike, bothFell = moves+1, alike+count(statics == rigid), bothFell+count(statics && rigid)
			fell[0], fell[1] = fell[0]+count(statics), fell[1]+count(rigid)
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
		t.Errorf("%s: want at least %.0f %%", what, 100*least)
	}
}
