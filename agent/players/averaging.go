package players

import (
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/env"
)

// averaging is the rule for a noisy gauge. It is loosest, but it judges each block
// by the mean of its taps so far, and allows for the error of that mean.
type averaging struct {
	loosest
	errors  float64 // standard errors that are added to a share
	average env.Average
}

// openAveraging reads averaging[:STOP[:ERRORS[:HEIGHT[:CENTRE]]]].
func openAveraging(name string) (Kind, error) {
	given, err := parameters(name, "averaging:STOP:ERRORS:HEIGHT:CENTRE", "averaging:0.3:1")
	return Kind{Name: name, New: func(rules env.Rules) (Player, error) {
		a := &averaging{loosest: loosestDefaults[rules], errors: 0.5}
		if rules == env.Zero { // tuned on the selection towers, with 0.5 N of noise
			a.loosest = loosest{stop: 0.2, height: -0.7, centre: -0.27}
		}
		for i, value := range given {
			*[...]*float64{&a.stop, &a.errors, &a.height, &a.centre}[i] = value
		}
		return heuristic(a.choose), nil
	}}, err
}

func (a *averaging) choose(o *env.Observation, moves []env.Move, _ *rand.Rand) int {
	a.average.Of(o)
	return a.chooseBy(&a.average.Observation, moves, func(m env.Move) float64 {
		if !o.Touch {
			return 0
		}
		share, standardError := a.average.Share(m.Take)
		return share + a.errors*standardError
	})
}
