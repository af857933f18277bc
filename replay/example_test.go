package replay_test

import (
	"fmt"

	"github.com/jenga-alpha/jenga/replay"
)

func Example() {
	memory := replay.New(1000, 2)
	memory.Add(replay.Transition{Features: []float32{1, 0}, Next: []float32{0, 1, 1, 1}, Outcome: replay.Outcome{Reward: 10, Discount: 0.5, Continues: true}})
	memory.Add(replay.Transition{Features: []float32{0, 1}, Next: []float32{2, 2}, Outcome: replay.Outcome{Reward: 10, Discount: 0.5}})

	// The return of two steps from the first move.
	last, _ := memory.Following(0)
	a, b := memory.Outcome(0), memory.Outcome(last)
	fmt.Printf("%v is worth %v + %v × the best of %v\n",
		memory.AppendFeatures(nil, 0), a.Reward+a.Discount*b.Reward, a.Discount*b.Discount, memory.AppendNext(nil, last))
	// Output: [1 0] is worth 15 + 0.25 × the best of [2 2]
}
