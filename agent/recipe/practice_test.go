package recipe

import (
	"fmt"
	"testing"

	"github.com/jenga-alpha/jenga/env"
)

func TestPracticeVariesTheStartAndMergesEqualMoves(t *testing.T) {
	c := env.DefaultConfig()
	c.Rules, c.Physics = string(env.Classic), "ideal"
	game, err := env.New(c)
	if err != nil {
		t.Fatal(err)
	}
	task := Task{TrainLayers: []int{4, 5}, Opening: 2, MergeEqual: true}
	heights, err := task.heights(game)
	if err != nil {
		t.Fatal(err)
	}
	starts := map[string]bool{}
	for index := range uint64(60) {
		dealt, err := task.practiceGame(heights, env.Seed{Index: index})
		if err != nil {
			t.Fatal(err)
		}
		seen, blocks := dealt.(*mergedGame).Observation(), 0
		for _, layer := range seen.Board {
			blocks += layer.Count()
		}
		starts[fmt.Sprint(blocks, seen.Turn)] = true
		// There are three kinds of move that hold, and the fatal one.
		if rows, _ := dealt.Candidates(); len(rows) == 0 || len(rows) > 4*len(game.FeatureNames()) {
			t.Fatalf("%v offers %d features", seen.Board, len(rows))
		}
	}
	if len(starts) != 2*3 {
		t.Errorf("the games start with these blocks and turns: %v", starts)
	}
}
