package evolve_test

import (
	"math/rand/v2"
	"testing"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/evolve"
	"github.com/jenga-alpha/jenga/agent/network"
)

// A bazaar is one choice among eight wares, each of a worth, a price and a colour.
type bazaar []float32

func newBazaar(index int) bazaar {
	rng, wares := rand.New(rand.NewPCG(1, uint64(index))), make(bazaar, 8*3)
	for i := range wares {
		wares[i] = rng.Float32()
	}
	return wares
}

func (b bazaar) Candidates() ([]float32, bool) { return b, false }

func (b bazaar) Play(ware int) (float64, bool, error) {
	return float64(b[3*ware] - 2*b[3*ware+1]), true, nil
}

func TestSelectionFindsTheTrueTradeOff(t *testing.T) {
	start, err := network.New(network.Spec{Inputs: 3}, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	c := evolve.DefaultConfig()
	c.MemberGames = 20
	a, err := evolve.New(c, agent.Config{Seed: 1}, start)
	if err != nil {
		t.Fatal(err)
	}
	for n := range 30 * c.Population * c.MemberGames {
		episode, err := a.Play(t.Context(), newBazaar(c.GameIndex(n)), n)
		if err != nil {
			t.Fatal(err)
		}
		a.Remember(episode)
	}
	w := a.Model().Network.Layers()[0].Weights
	if price, colour := w[1]/w[0], w[2]/w[0]; !(w[0] > 0 && price > -2.5 && price < -1.5 && colour > -0.3 && colour < 0.3) {
		t.Errorf("weights %v, want them in the ratio 1 : -2 : 0", w)
	}
	if generations, _, _ := a.Learn(t.Context()); generations != 30 {
		t.Errorf("%d generations, want 30", generations)
	}
}
