package env_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A player that takes the first block whose features say that its layer will hold.
func Example() {
	config := env.DefaultConfig()
	config.Physics, config.Layers = "ideal", 5
	e, err := env.New(config)
	if err != nil {
		log.Fatal(err)
	}
	game, err := e.NewGame(env.Seed{Purpose: env.Evaluation, Base: 1})
	if err != nil {
		log.Fatal(err)
	}
	names := e.FeatureNames()
	fatal := slices.Index(names, "game_falls")
	for !game.Over() {
		features, _ := game.Candidates()
		rows := slices.Collect(slices.Chunk(features, len(names)))
		// Finding none gives -1, which is env.Stop.
		choice := slices.IndexFunc(rows, func(row []float32) bool { return row[fatal] == 0 })
		if _, _, err := game.Play(choice); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("%v %v\n", game.Score(), game.Observation().Board)
	// Output: 60 [.X. .X. .X. XXX XXX]
}

// The rules need no physics: whoever moves the blocks says whether the tower fell.
func ExamplePosition() {
	p := env.Position{Rules: env.Classic, Board: env.FullBoard(3)}
	if _, err := p.Apply(env.Move{Take: sim.SpotAt(0, 1), Place: 2}, false); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v %v %v %v\n", p.Board, p.Mover(), p.CanTake(sim.SpotAt(2, 0)), p.CanPlace(2))
	// Output: [X.X XXX XXX ..X] 1 false false
}
