package handmade

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jenga-alpha/jenga/env/internal/senses"
)

func TestMemoryAveragesOutTheNoise(t *testing.T) {
	const noise, share = 0.1, 0.4
	rng := rand.New(rand.NewPCG(1, 1))
	var squares float64
	const blocks = 400
	for range blocks {
		var r tapMean
		var truth float64
		for above := 40; above > 28; above-- { // the load shrinks as blocks above are taken
			truth = senses.UnloadedTap * (1 + 2*share*float64(above))
			r = r.with(truth*math.Exp(noise*rng.NormFloat64()), above, noise)
		}
		squares += math.Pow(r.tap(29)/truth-1, 2)
	}
	if spread := math.Sqrt(squares / blocks); !(spread < noise/2.5) {
		t.Errorf("the remembered tap is off by %.3f, and a single one by %.3f", spread, noise)
	}
}

func TestMemoryGivesWayWhenTheLoadChanges(t *testing.T) {
	var r tapMean
	for range 5 {
		r = r.with(senses.UnloadedTap, 20, 0.1)
	}
	if r = r.with(10*senses.UnloadedTap, 20, 0.1); r.turns != 1 || !(math.Abs(r.tap(20)/senses.UnloadedTap-10) < 1e-5) {
		t.Errorf("remembers %.2f idle taps over %v turns, want 10 over 1", r.tap(20)/senses.UnloadedTap, r.turns)
	}
}
