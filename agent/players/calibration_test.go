package players

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/internal/belief"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

var (
	positions = flag.Int("positions", 4, "positions on which the chances are checked")
	layers    = flag.Int("layers", 18, "their height")
	towers    = flag.Int("towers", 4, "towers drawn for each")
)

// describers tell of a game's tower as a robot would, and as a person who has and has not tapped it.
var describers = []struct {
	name     string
	describe func(d *env.Description, p *sim.Piece, game *env.Game)
}{
	{"forces", func(d *env.Description, p *sim.Piece, game *env.Game) {
		sensed := game.Observation().Layers[p.Spot.Layer()]
		p.Offset, d.Taps[p.Spot] = sensed.Offsets[p.Spot.Slot()], sensed.Taps[p.Spot.Slot()]
	}},
	{"marks", func(d *env.Description, p *sim.Piece, game *env.Game) {
		d.Loose[p.Spot] = belief.FeelOf(game.Reveal(), p.Spot) == belief.Loose
	}},
	{"gaps", func(*env.Description, *sim.Piece, *env.Game) {}},
}

// midGame returns the evaluation game of that number at a random turn of the model's play.
func midGame(t *testing.T, e *env.Env, model Kind, index int, rng *rand.Rand) *env.Game {
	game := must(e.NewGame(env.Seed{Purpose: env.Evaluation, Base: 1, Index: uint64(index)}))
	player := must(model.New(env.Zero))
	var turns []*env.Game
	for !game.Over() {
		turns = append(turns, game.Clone())
		choice := must(player.Choose(game.Observation(), game.Moves(), nil))
		if _, _, err := game.Play(choice.Candidate); err != nil {
			t.Fatal(err)
		}
	}
	return turns[rng.IntN(len(turns))]
}

// trueChance pulls the block from the true tower in both directions.
func trueChance(game *env.Game, spot sim.Spot) (chance float64) {
	for _, direction := range []int{1, -1} {
		if must(game.Reveal().Pull(sim.Pull{Spot: spot, Direction: direction})).Collapsed {
			chance += 0.5
		}
	}
	return chance
}

// A tally compares stated chances with what happened.
type tally struct{ moves, stated, fell, brier float64 }

func (t *tally) add(stated, fell float64) {
	t.moves, t.stated, t.fell = t.moves+1, t.stated+stated, t.fell+fell
	t.brier += fell*(1-stated)*(1-stated) + (1-fell)*stated*stated
}

// TestChancesAreCalibrated prints the table of docs/advise.md when it is run with -v.
func TestChancesAreCalibrated(t *testing.T) {
	c := env.DefaultConfig()
	c.Layers = *layers
	e := must(env.New(c))
	model, err := Open("zero")
	if err != nil {
		t.Fatal(err)
	}
	bounds := []float64{0, 0.2, 0.5, 0.8, 1}
	bins, all := make([][5]tally, len(describers)), make([]tally, len(describers))
	var floor tally
	rng := rand.New(rand.NewPCG(1, 1))
	for index := range *positions {
		game := midGame(t, e, model, index, rng)
		var picked []trial
		var truth [sim.Slots * sim.MaxLayers]float64
		for _, i := range rng.Perm(len(game.Moves())) {
			if take := game.Moves()[i].Take; len(picked) < 4 && game.Observation().Board.HoldsWithout(take) {
				picked, truth[i] = append(picked, trial{candidate: i}), trueChance(game, take)
				floor.add(truth[i], truth[i])
			}
		}
		for k, describer := range describers {
			d := env.Description{Taps: map[sim.Spot]float64{}, Loose: map[sim.Spot]bool{}}
			for _, real := range game.Reveal().Tower(nil) {
				piece := sim.Piece{Spot: real.Spot}
				describer.describe(&d, &piece, game)
				d.Pieces = append(d.Pieces, piece)
			}
			a, err := newAssessor(model, e, d, uint64(index))
			trials := slices.Clone(picked)
			if err == nil {
				err = a.try(t.Context(), trials, *towers, true)
			}
			if err != nil {
				t.Fatalf("%s, position %d: %v", describer.name, index, err)
			}
			for _, tr := range trials {
				stated := float64(tr.falls) / float64(tr.tries)
				bin, _ := slices.BinarySearch(bounds, stated)
				bins[k][bin].add(stated, truth[tr.candidate])
				all[k].add(stated, truth[tr.candidate])
			}
		}
	}
	blind := floor.fell / floor.moves * (1 - floor.fell/floor.moves)
	t.Logf("%v moves; Brier score %.3f from the mean rate alone, %.3f from the true tower", floor.moves, blind, floor.brier/floor.moves)
	for k, describer := range describers {
		for bin, b := range bins[k] {
			if b.moves > 0 {
				t.Logf("%s, up to %3.0f %%: %3v moves, stated %5.1f %%, fell %5.1f %%", describer.name, 100*bounds[bin], b.moves, 100*b.stated/b.moves, 100*b.fell/b.moves)
			}
		}
		sum := all[k]
		t.Logf("%s: Brier score %.3f", describer.name, sum.brier/sum.moves)
		if bias := math.Abs(sum.stated-sum.fell) / sum.moves; !(bias < 0.3) || describer.name == "forces" && !(sum.brier/sum.moves < 0.75*blind) {
			t.Errorf("%s: the chances are off: %+v", describer.name, sum)
		}
	}
}
