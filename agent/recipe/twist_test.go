package recipe

import (
	"math/rand/v2"
	"testing"

	"github.com/jenga-alpha/jenga/env"
)

func TestAGreatTwistCountsAsACollapseInTraining(t *testing.T) {
	c := env.DefaultConfig()
	c.Layers = 6
	e, _ := env.New(c)
	twisted, rng := 0, rand.New(rand.NewPCG(1, 1))
	for index := range uint64(200) {
		dealt, _ := Task{MaxTwist: 15}.trainingGame([]*env.Env{e}, env.Seed{Index: index})
		g, total := dealt.(*twistLimitedGame), 0.0
		for over := false; !over; {
			reward, ended, err := g.Play(rng.IntN(len(g.Moves())))
			if err != nil {
				t.Fatal(err)
			}
			total, over = total+reward, ended
		}
		if !g.Over() {
			twisted++
			if total != 0 || g.Score() != 0 {
				t.Errorf("game %d ended by a twist with rewards of %g and a score of %g", index, total, g.Score())
			}
		}
	}
	if twisted < 10 || twisted > 150 {
		t.Errorf("%d of 200 random games ended by a twist", twisted)
	}
}
