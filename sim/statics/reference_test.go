package statics

import (
	"math/rand/v2"
	"testing"

	"github.com/jenga-alpha/jenga/internal/cases/reference"
	"github.com/jenga-alpha/jenga/sim"
)

func newEngine(tower sim.Tower) (sim.Engine, error) { return New(tower) }

func TestAgreesWithMuJoCo(t *testing.T) {
	a := reference.Compare(t, reference.Pulls(t), newEngine)
	t.Log(a)
	if !(a.Verdict >= 0.96 && a.Looseness >= 0.97 && a.LoadError < 0.01 && a.ForceError < 0.15) {
		t.Error("want verdict 96 %, loose or loaded 97 %, load error under 1 % and force error under 15 %")
	}
}

func TestFlicksAgreeWithMuJoCo(t *testing.T) {
	a := reference.Compare(t, reference.Flicks(t), newEngine)
	t.Log(a)
	if !(a.Verdict >= 0.93 && a.TwistError <= 0.15) {
		t.Error("want verdict 93 % and twist error of 15 % at most")
	}
}

func TestOffLinePullsAgreeWithMuJoCo(t *testing.T) { reference.CompareAimed(t, newEngine) }

func TestUnseenCasesAgreeWithMuJoCo(t *testing.T) {
	reference.CompareUnseen(t, newEngine, 0.95)
}

// BenchmarkTallCase builds an 18-layer tower of the reference and makes its pull.
func BenchmarkTallCase(b *testing.B) {
	pulls := reference.Tall(b)
	for i := 0; b.Loop(); i++ {
		if _, err := pulls[i%len(pulls)].Run(newEngine); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		build(b, variedTower(rng, 18))
	}
}
