package tabular

import (
	"bytes"
	"maps"
	"testing"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/replay"
)

// newAgent has one feature. Its learning rate is 1/2 in the first episode and 1/4 in the second.
func newAgent(t *testing.T) *Agent {
	t.Helper()
	c := agent.DefaultConfig()
	c.Episodes, c.LearningRate, c.LearningRateDecay, c.EpsilonEnd, c.Temperature = 2, 0.5, 0, 0, 0
	a, err := New(c, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// twoMoves plays row 1 for a reward of 2, and then row 2, which ends the game.
func twoMoves(lastReward, discount float32, canStop bool) agent.Episode {
	return agent.Episode{Transitions: []replay.Transition{
		{Features: []float32{1}, Next: []float32{2}, Outcome: replay.Outcome{Reward: 2, Discount: discount, CanStop: canStop}},
		{Features: []float32{2}, Outcome: replay.Outcome{Reward: lastReward}},
	}}
}

func table(first, second float32) map[uint64]float32 {
	return map[uint64]float32{model.Key([]float32{1}): first, model.Key([]float32{2}): second}
}

func TestAnEpisodeIsLearntFromItsEnd(t *testing.T) {
	for name, c := range map[string]struct {
		episode agent.Episode
		want    map[uint64]float32
	}{
		"a gain":                  {twoMoves(8, 0.5, true), table((2+0.5*4)/2, 4)},
		"a loss":                  {twoMoves(-16, 0.5, false), table((2+0.5*-8)/2, -8)},
		"a loss that can be fled": {twoMoves(-16, 0.5, true), table((2+0)/2, -8)},
		"an opponent's gain":      {twoMoves(8, -1, false), table((2-4)/2, 4)},
	} {
		a := newAgent(t)
		if a.Remember(c.episode); !maps.Equal(a.values, c.want) {
			t.Errorf("%s: got %v, want %v", name, a.values, c.want)
		}
	}
}

func TestALoadedTableLearnsOnAtItsLowerRate(t *testing.T) {
	first, a := newAgent(t), newAgent(t)
	first.Remember(twoMoves(8, 0.5, true)) // the errors are 8 and 4, and leave the values 2 and 4
	if updates, loss, _ := first.Learn(t.Context()); updates != 2 || loss != 8*8+4*4 {
		t.Errorf("%d updates with a loss of %v", updates, loss)
	}
	var saved bytes.Buffer
	if first.Save(&saved) != nil || a.Load(&saved) != nil {
		t.Fatal("the table does not come back")
	}
	a.Remember(twoMoves(8, 0.5, true)) // the errors are 8-4 and 2+5/2-2
	if updates, loss, _ := a.Learn(t.Context()); updates != 2 || loss != 4*4+2.5*2.5 || !maps.Equal(a.values, table(2.625, 5)) {
		t.Errorf("%d updates with a loss of %v left %v", updates, loss, a.values)
	}
}

func TestImpossibleSettingsAndCountsAreRefused(t *testing.T) {
	c := agent.DefaultConfig()
	c.LearningRate = 1.5
	if _, err := New(c, 1, 1); err == nil {
		t.Error("a step past the target was allowed")
	}
	var saved bytes.Buffer
	a := newAgent(t)
	if a.counts.Episodes = -1; a.Save(&saved) != nil || newAgent(t).Load(&saved) == nil {
		t.Error("a negative count was loaded")
	}
}

// choices is a game of two moves, whose rewards are the candidates' numbers.
type choices struct{ made int }

func (*choices) Candidates() ([]float32, bool) { return []float32{1, 2}, false }
func (c *choices) Play(candidate int) (float64, bool, error) {
	c.made++
	return float64(candidate), c.made == 2, nil
}

func TestOnlyEarlyGamesExploreAndEveryNextRowIsKept(t *testing.T) {
	a := newAgent(t)
	a.values, a.config.Episodes = table(0, 1), 1000 // epsilon falls from 1 to 0 over the first 200
	for first, wantGreedy := range map[int]bool{0: false, 900: true} {
		greedy := true
		for n := first; n < first+20; n++ {
			episode, err := a.Play(t.Context(), new(choices), n)
			if err != nil || len(episode.Transitions[0].Next) != 2 {
				t.Fatalf("game %d is %+v: %v", n, episode, err)
			}
			greedy = greedy && episode.Score == 2
		}
		if greedy != wantGreedy {
			t.Errorf("from game %d on, every move was the best: %v", first, greedy)
		}
	}
}
