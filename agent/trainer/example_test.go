package trainer_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/trainer"
)

// In a market, each of five days brings three deals with a price and a worth.
// The player takes one a day, or goes startGame.
type market struct {
	rng   *rand.Rand
	day   int
	deals []float32 // price, worth, days left
}

func newMarket(purpose trainer.Purpose, index int) (agent.Game, error) {
	m := &market{rng: rand.New(rand.NewPCG(uint64(purpose), uint64(index)))}
	m.offer()
	return m, nil
}

func (m *market) offer() {
	m.deals = m.deals[:0]
	for range 3 {
		m.deals = append(m.deals, m.rng.Float32(), m.rng.Float32(), float32(4-m.day)/4)
	}
}

func (m *market) Candidates() (features []float32, canStop bool) { return m.deals, true }

func (m *market) Play(candidate int) (reward float64, over bool, err error) {
	if candidate == agent.Stop {
		return 0, true, nil
	}
	deal := m.deals[3*candidate:]
	reward = float64(deal[1] - deal[0])
	m.day++
	m.offer()
	return reward, m.day == 5, nil
}

func ExampleTrain() {
	dir, err := os.MkdirTemp("", "market")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	config := trainer.DefaultConfig()
	config.Episodes, config.Hidden, config.LearningRate = 800, []int{16}, 0.01
	task := trainer.Task{NewGame: newMarket, Features: []string{"price", "worth", "days_left"}}
	result, err := trainer.Train(context.Background(), task, config, trainer.Options{Dir: dir})
	if err != nil {
		log.Fatal(err)
	}
	// Deals taken at random gain nothing, and the best of each day about 1.75.
	fmt.Println(filepath.Base(result.Model), "gains over 1.5:", result.BestScore > 1.5)
	// Output: best.npz gains over 1.5: true
}
