package agent

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/replay"
)

// A bridge is crossed in three steps, each walked for 1 point or run for 3. A step
// may break it, which costs 4 points, and 2 more for each step taken before.
type bridge struct {
	rng                     *rand.Rand
	step                    int
	broken                  bool
	rewardUnit, featureUnit float64
}

const (
	bridgeSteps    = 3
	bridgeFeatures = 2*bridgeSteps + 1 // a mark for each move, and the step
)

var breakChances, stepPoints = [2]float64{0.1, 0.4}, [2]float64{1, 3}

func (b *bridge) Candidates() ([]float32, bool) {
	rows := make([]float32, 2*bridgeFeatures)
	for move, row := range slices.Collect(slices.Chunk(rows, bridgeFeatures)) {
		row[2*b.step+move], row[bridgeFeatures-1] = float32(b.featureUnit), float32(b.featureUnit*float64(b.step))
	}
	return rows, false
}

func (b *bridge) CollapseReward() float64 { return b.rewardUnit * float64(-4-2*b.step) }
func (b *bridge) Collapsed() bool         { return b.broken }

func (b *bridge) Play(move int) (float64, bool, error) {
	if b.broken = b.rng.Float64() < breakChances[move]; b.broken {
		return b.CollapseReward(), true, nil
	}
	b.step++
	return b.rewardUnit * stepPoints[move], b.step == bridgeSteps, nil
}

func TestTheBridgesChancesAndValuesAreLearned(t *testing.T) {
	for name, tc := range map[string]struct {
		players                 int
		collapseNetwork         bool
		rewardUnit, featureUnit float64
	}{
		"one player":         {1, true, 1, 1},
		"two players":        {2, true, 1, 1},
		"single output":      {1, false, 1, 1},
		"single output, two": {2, false, 1, 1},
		"dueling":            {1, true, 1, 1},
		"large rewards":      {1, true, 1000, 1},
		"large features":     {1, true, 1, 1000},
	} {
		t.Run(name, func(t *testing.T) {
			d := newAgent(t, bridgeFeatures, tc.players, func(c *Config) {
				c.Episodes, c.Memory, c.Batch, c.TrainEvery, c.LearningRate = 12000, 30000, 64, 12, 0.01
				c.EpsilonStart, c.EpsilonEnd, c.CollapseNetwork = 1, 1, tc.collapseNetwork
				if c.Dueling = name == "dueling"; c.Dueling {
					c.Hidden, c.PositionFeatures = []int{16}, []int{bridgeFeatures - 1}
				}
			})
			rng := rand.New(rand.NewPCG(1, 1))
			at := func(step int) *bridge { return &bridge{rng, step, false, tc.rewardUnit, tc.featureUnit} }
			if err := trainOn(t, d, func(int) Game { return at(0) }); err != nil {
				t.Fatal(err)
			}

			var scorer network.Scorer
			q, next := d.Q(), 0.0 // of the mover, in the rewards' unit
			if (q.Collapse != nil) != tc.collapseNetwork {
				t.Fatalf("the collapse network is %v", q.Collapse)
			}
			for step := bridgeSteps - 1; step >= 0; step-- {
				rows, _ := at(step).Candidates()
				var qs, vs [2]float32
				scorer.Values(q, rows, qs[:])
				scorer.Score(q.Value, rows, vs[:])
				chances, rewards := scorer.Risks(q, rows)
				unit, best := float32(tc.rewardUnit), math.Inf(-1)
				for move, p := range breakChances {
					v, r := stepPoints[move]+next, float64(-4-2*step)
					want := (1-p)*v + p*r
					if best = max(best, want); !near(qs[move]/unit, want, 0.3) {
						t.Errorf("step %d, move %d: Q is %.2f, want %.2f", step, move, qs[move]/unit, want)
					}
					if tc.collapseNetwork && !(near(chances[move], p, 0.025) && near(vs[move]/unit, v, 0.2) && near(rewards[move]/unit, r, 1e-4)) {
						t.Errorf("step %d, move %d: p %.3f, V %.2f, collapse %v; want %v, %.2f, %v", step, move, chances[move], vs[move]/unit, rewards[move]/unit, p, v, r)
					}
				}
				if next = best; tc.players == 2 {
					next = -best
				}
			}
		})
	}
}

// The target network gives every move V = 8, p = 1/4 and −4 for a collapse, so Q = 5. The moves earn 1, 2 and 3.
func TestNStepTargets(t *testing.T) {
	for name, tc := range map[string]struct {
		collapseNetwork, thirdCollapses bool
		n                               int
		discount, want                  float32
	}{
		"one step":                {true, false, 1, 1, 1 + 5},
		"two steps":               {true, false, 2, 1, 1 + 0.75*(2+5) - 1},
		"three steps":             {true, false, 3, 1, 1 + 0.75*(2+0.75*(3+5)-1) - 1},
		"past the newest":         {true, false, 9, 1, 1 + 0.75*(2+0.75*(3+5)-1) - 1},
		"discounted":              {true, false, 2, 0.5, 1 + 0.5*(0.75*(2+0.5*5)-1)},
		"two players":             {true, false, 3, -1, 1 - (0.75*(2-(0.75*(3-5)-1)) - 1)},
		"a collapse is left to p": {true, true, 3, 1, 1 + 0.75*(2+5) - 1},
		"single output":           {false, false, 3, 1, 1 + 2 + 3 + 8},
		"single output, collapse": {false, true, 3, 1, 1 + 2 - 100},
	} {
		d := newAgent(t, 1, 1, func(c *Config) { c.CollapseNetwork, c.NStep = tc.collapseNetwork, tc.n })
		for i, net := range d.target.Networks() {
			net.CopyFrom(linear([]float32{0}, []float32{8, float32(-math.Log(3)), -4}[i]))
		}
		for i := range 3 {
			outcome := replay.Outcome{Reward: float32(1 + i), Discount: tc.discount, Continues: true}
			if i == 2 && tc.thirdCollapses {
				outcome = replay.Outcome{Reward: -100, Collapsed: true}
			}
			d.memory.Add(replay.Transition{Features: []float32{1}, Next: []float32{1}, Outcome: outcome})
		}
		d.prepareBootstrap([]int{0})
		if got := d.valueTarget(0, tc.n); !near(got, float64(tc.want), 1e-5) {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}

// randomMoves ends a game with each move. Its three features are of the given size, and the second tells the collapse reward.
func randomMoves(rng *rand.Rand, n int, size float32) (episode Episode) {
	for range n {
		row := []float32{size * rng.Float32(), size * float32(rng.IntN(9)), size * rng.Float32()}
		outcome := replay.Outcome{Reward: 3 * row[0], CollapseReward: -5 - 10*row[1], Collapsed: row[2] > 0.7*size}
		episode.Transitions = append(episode.Transitions, replay.Transition{Features: row, Outcome: outcome})
	}
	return episode
}

func learn(t *testing.T, d *DQN, episode Episode) {
	t.Helper()
	d.Remember(episode)
	if _, _, err := d.Learn(t.Context()); err != nil {
		t.Fatal(err)
	}
	d.Publish()
}

func TestRescalingLeavesTheOutputsAsTheyWere(t *testing.T) {
	d, rng := newAgent(t, 3, 1, func(c *Config) {
		c.Hidden, c.CollapseNetwork, c.Dueling, c.PositionFeatures = []int{8}, true, true, []int{1}
	}), rand.New(rand.NewPCG(1, 1))
	learn(t, d, randomMoves(rng, 64, 1))
	d.updateOnline()
	before, was := d.online.Clone(), d.value.scaling
	d.Remember(randomMoves(rng, 400, 20))
	d.normaliseIfDue()
	if is := d.value.scaling; is.OutputScale < 10*was.OutputScale || is.Scale[0] > was.Scale[0]/10 {
		t.Fatalf("the scaling went from %v to %v", was, is)
	}
	rows := []float32{0.5, 3, 0.9, 0.5, 8, 0.9, 7, 40, 2}
	var got, want [3]float32
	for i := range 2 {
		before.Networks()[i].Valuer()(rows, want[:])
		d.online.Networks()[i].Valuer()(rows, got[:])
		if !slices.EqualFunc(got[:], want[:], func(a, b float32) bool { return near(a, float64(b), 1e-3) }) {
			t.Errorf("network %d gave %v, and now %v", i, want, got)
		}
	}
	if got[0] != got[1] || got[0] == got[2] {
		t.Errorf("the logits %v must depend on all features but the hidden one", got)
	}
}

func TestAStartingModelKeepsTheFeaturesThatItUses(t *testing.T) {
	d, rng := newAgent(t, 3, 1, func(c *Config) {
		c.Hidden, c.CollapseNetwork, c.Dueling, c.PositionFeatures = []int{8}, true, true, []int{1}
	}), rand.New(rand.NewPCG(1, 1))
	start := d.Q()
	for _, net := range start.Networks() {
		for i := range net.Parameters() {
			net.Parameters()[i] = rng.Float32() - 0.4 // as if PyTorch had trained every weight
		}
	}
	if err := d.StartFrom(start); err != nil {
		t.Fatal(err)
	}
	d.Remember(randomMoves(rng, 64, 1))
	d.normaliseIfDue()
	rows := []float32{0.5, 3, 0.9, 0.1, 8, 0.2}
	var got, want [2]float32
	for i := range 2 {
		start.Networks()[i].Valuer()(rows, want[:])
		d.online.Networks()[i].Valuer()(rows, got[:])
		if !slices.EqualFunc(got[:], want[:], func(a, b float32) bool { return near(a, float64(b), 1e-3) }) {
			t.Errorf("network %d gave %v, and now %v", i, want, got)
		}
	}
}

func TestTheCollapseRewardIsFoundExactly(t *testing.T) {
	d := newAgent(t, 3, 1, func(c *Config) { c.CollapseNetwork = true })
	learn(t, d, randomMoves(rand.New(rand.NewPCG(1, 1)), 40, 1))
	if got := d.Q().CollapseReward.Layers()[0]; !slices.Equal(got.Weights, []float32{0, -10, 0}) || got.Biases[0] != -5 {
		t.Errorf("got %+v, want −5 − 10 × the second feature", got)
	}
}

func TestACostlyCollapseThatNeverHappensIsNoDivergence(t *testing.T) {
	d := newAgent(t, 1, 1, func(c *Config) { c.CollapseNetwork = true })
	move := replay.Transition{Features: []float32{1}, Next: []float32{1}, Outcome: replay.Outcome{Reward: 1, CollapseReward: -1e6, Discount: 0.9}}
	learn(t, d, Episode{Transitions: slices.Repeat([]replay.Transition{move}, 100)})
}

// The network's logit is its one feature z, and the true logit is 0.7 z + 1.
func TestCalibrationCorrectsAKnownBias(t *testing.T) {
	for calibrate, want := range map[bool][2]float64{true: {0.7, 1}, false: {1, 0}} {
		d := newAgent(t, 1, 1, func(c *Config) { c.CollapseNetwork, c.Calibrate = true, calibrate })
		d.collapse.net.CopyFrom(linear([]float32{1}, 0))
		d.counts.Learned++
		d.Publish()
		var episode Episode
		rng := rand.New(rand.NewPCG(1, 1))
		for range 40000 {
			z := -8 * rng.Float32()
			collapsed := rng.Float32() < network.Sigmoid(0.7*z+1)
			episode.Transitions = append(episode.Transitions, replay.Transition{Features: []float32{z}, Outcome: replay.Outcome{Collapsed: collapsed}})
		}
		d.Remember(episode)
		d.counts.Learned++
		d.Publish()
		if got := d.Q().Collapse.Layers()[0]; !near(got.Weights[0], want[0], 0.03) || !near(got.Biases[0], want[1], 0.08) {
			t.Errorf("calibrate %v: the logit is %v z + %v, want %v", calibrate, got.Weights[0], got.Biases[0], want)
		}
	}
}

func TestTheAverageOfAVanishedWeightIsExactlyZero(t *testing.T) {
	d := newAgent(t, 3, 1, func(c *Config) { c.CollapseNetwork, c.PositionFeatures, c.Average = true, []int{0}, 1 })
	learn(t, d, randomMoves(rand.New(rand.NewPCG(1, 1)), 40, 1))
	d.average.Collapse.Parameters()[0] = 1e-30 // of the masked feature, which is 0 in the estimator
	d.updateAverage()
	if got := d.average.Collapse.Parameters()[0]; got != 0 {
		t.Errorf("the weight is %v, on its way to the slow subnormal numbers", got)
	}
}
