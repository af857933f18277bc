package agent

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/jenga-alpha/jenga/replay"
)

// BenchmarkLearn times one batch from a full memory, targets included.
func BenchmarkLearn(b *testing.B) {
	const features = 50
	for _, next := range []int{12, 40} {
		b.Run(fmt.Sprintf("next=%d", next), func(b *testing.B) {
			d, err := New(DefaultConfig(), features, 1)
			if err != nil {
				b.Fatal(err)
			}
			defer func() { _ = d.Close() }()
			rng, rows := rand.New(rand.NewPCG(1, 1)), make([]float32, (1+next)*features)
			for range d.config.Memory {
				for i := range rows {
					rows[i] = rng.Float32()
				}
				d.memory.Add(replay.Transition{Features: rows[:features], Next: rows[features:], Outcome: replay.Outcome{Reward: rng.Float32(), Discount: 0.9}})
			}
			for b.Loop() {
				if _, err := d.learnBatch(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
