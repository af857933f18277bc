package rigid

import (
	"testing"

	"github.com/jenga-alpha/jenga/internal/cases/reference"
	"github.com/jenga-alpha/jenga/sim"
)

func newEngine(tower sim.Tower) (sim.Engine, error) { return New(tower) }

func TestAgreesWithMuJoCo(t *testing.T) {
	a := reference.Compare(t, reference.Pulls(t), newEngine)
	t.Log(a)
	if !(a.Verdict >= 0.96 && a.Looseness > 0.97 && a.LoadError < 0.01 && a.ForceError < 0.1) {
		t.Error("want verdict 96 %, loose or loaded 97 %, load error under 1 % and force error under 10 %")
	}
}

func TestFlicksAgreeWithMuJoCo(t *testing.T) {
	a := reference.Compare(t, reference.Flicks(t), newEngine)
	t.Log(a)
	if !(a.Verdict >= 0.97 && a.TwistError < 0.09) {
		t.Error("want verdict 97 % and twist error under 9 %")
	}
}

func TestOffLinePullsAgreeWithMuJoCo(t *testing.T) { reference.CompareAimed(t, newEngine) }

func TestUnseenCasesAgreeWithMuJoCo(t *testing.T) {
	reference.CompareUnseen(t, newEngine, 0.95)
}
