package recipe

import (
	"fmt"
	"testing"

	"github.com/jenga-alpha/jenga/env"
)

func TestPracticeVariesTheStart(t *testing.T) {
	c := env.DefaultConfig()
	c.Rules, c.Physics = string(env.Classic), "ideal"
	game, err := env.New(c)
	if err != nil {
		t.Fatal(err)
	}
	task := Task{TrainLayers: []int{4, 5}, Opening: 2}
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
		seen, blocks := dealt.(*env.Game).Observation(), 0
		for _, layer := range seen.Board {
			blocks += layer.Count()
		}
		starts[fmt.Sprint(blocks, seen.Turn)] = true
	}
	if len(starts) != 2*3 {
		t.Errorf("the games start with these blocks and turns: %v", starts)
	}
}
