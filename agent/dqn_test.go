package agent

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/replay"
)

// A ladder offers a step up, for 10 points, and a jump, which loses them all.
// So does the step from the top rung. Features mark the rung and the move.
type ladder struct {
	rung   int
	failAt int // the rung at which Play fails, unless 0
}

const (
	topRung        = 3
	ladderFeatures = 2 * (topRung + 1)
)

var errSlipped = errors.New("slipped")

func (l *ladder) Candidates() ([]float32, bool) {
	rows := make([]float32, 2*ladderFeatures)
	rows[2*l.rung], rows[ladderFeatures+2*l.rung+1] = 1, 1
	return rows, true
}

func (l *ladder) Play(candidate int) (float64, bool, error) {
	switch {
	case l.failAt > 0 && l.rung == l.failAt:
		return 0, false, errSlipped
	case candidate == Stop:
		return 0, true, nil
	case candidate == 1 || l.rung == topRung:
		return float64(-10 * l.rung), true, nil
	}
	l.rung++
	return 10, false, nil
}

func newDQN(t *testing.T, change func(*Config)) *DQN {
	t.Helper()
	c := DefaultConfig()
	c.Hidden, c.Batch, c.Memory, c.MemoryStart, c.RewardScale = nil, 16, 500, 20, 0.1
	c.EpsilonStart, c.EpsilonEnd = 0, 0
	change(&c)
	d, err := New(c, ladderFeatures, 1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = d.Close() })
	return d
}

// setValues makes a network without hidden layers give these values to the ladder's moves.
func setValues(t *testing.T, net *network.Network, values ...float32) {
	t.Helper()
	weights := append(values, make([]float32, ladderFeatures-len(values))...)
	table, err := network.FromLayers([]network.Layer{{In: ladderFeatures, Out: 1, Weights: weights, Biases: []float32{0}}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	net.CopyFrom(table)
}

func train(t *testing.T, d *DQN) error {
	for n := range d.config.Episodes {
		episode, err := d.Play(t.Context(), &ladder{}, n)
		if err != nil {
			return err
		}
		d.Remember(episode)
		if _, _, err := d.Learn(t.Context()); err != nil {
			return err
		}
		d.Publish()
	}
	return nil
}

func TestEveryVariantLearnsTheExactValues(t *testing.T) {
	for name, change := range map[string]func(*Config){
		"default":            func(*Config) {},
		"plain":              func(c *Config) { c.NStep, c.TargetEvery, c.DoubleQ, c.Average, c.KeepNext = 1, 0, false, 0, 0 },
		"prioritised":        func(c *Config) { c.Replay = replayPrioritised },
		"discounted":         func(c *Config) { c.Discount = 0.5 },
		"one next candidate": func(c *Config) { c.KeepNext = 1 },
		"by episode":         func(c *Config) { c.TrainUnit, c.TrainEvery, c.Epochs = "episodes", 1, 2 },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDQN(t, func(c *Config) {
				c.Episodes, c.EpsilonStart, c.EpsilonEnd = 500, 1, 0.5
				c.LearningRate, c.TargetEvery, c.TrainEvery = 0.05, 20, 1
				change(c)
			})
			if err := train(t, d); err != nil {
				t.Fatal(err)
			}
			future := 0.0 // from the top rung it is best to stop
			for rung := topRung - 1; rung >= 0; rung-- {
				future = 10 + d.config.Discount*future
				got := valuesAt(d, rung)
				if !(math.Abs(got[0]-future) < 0.5 && math.Abs(got[1]+float64(10*rung)) < 0.5) {
					t.Errorf("rung %d: values %.2f, want %.2f and %d", rung, got, future, -10*rung)
				}
			}
		})
	}
}

func TestWeightDecayShrinksValues(t *testing.T) {
	valueWith := func(decay float64) float64 {
		d := newDQN(t, func(c *Config) {
			c.Episodes, c.EpsilonStart, c.EpsilonEnd = 300, 1, 0.5
			c.LearningRate, c.TargetEvery, c.TrainEvery, c.WeightDecay = 0.05, 20, 1, decay
		})
		if err := train(t, d); err != nil {
			t.Fatal(err)
		}
		return valuesAt(d, 0)[0]
	}
	if plain, decayed := valueWith(0), valueWith(5); !(math.Abs(decayed) < plain/2) {
		t.Errorf("the first move is worth %.2f, and %.2f with strong decay", plain, decayed)
	}
}

// With even chances of 0 and 1, the expectile that weighs shortfalls by 1 + c is 1 / (2 + c).
func TestCautionLearnsAnExpectile(t *testing.T) {
	for _, caution := range []float64{0, 2} {
		d := newDQN(t, func(c *Config) {
			c.Caution, c.LearningRate, c.LearningRateDecay, c.TrainEvery, c.Batch = caution, 0.005, 1, 1, 64
		})
		row := make([]float32, ladderFeatures)
		for range 400 {
			d.Remember(Episode{Transitions: []replay.Transition{{Features: row}, {Features: row, Reward: 1}}})
		}
		if _, _, err := d.Learn(t.Context()); err != nil {
			t.Fatal(err)
		}
		var value [1]float32
		d.online.Valuer()(row, value[:])
		if want := 1 / (2 + caution); !(math.Abs(float64(value[0])-want) < 0.03) {
			t.Errorf("caution %g learned %.3f, want %.3f", caution, value[0], want)
		}
	}
}

func valuesAt(d *DQN, rung int) []float64 {
	rows, _ := (&ladder{rung: rung}).Candidates()
	values := make([]float32, 2)
	new(network.Scorer).Score(d.Network(), rows, values)
	return []float64{float64(values[0]), float64(values[1])}
}

func TestPlayRecordsWhatHappened(t *testing.T) {
	climber := []float32{3, -9, 2, -9, 1, -9, -1, -9}
	timid := []float32{3, -9, -1, -9, -1, -9, -1, -9}
	for name, tc := range map[string]struct {
		values             []float32
		overtime, maxSteps int
		failAt             int
		score              float64
		stopped            bool
		discounts          []float32
		continues          []bool
	}{
		"stops":      {climber, 0, 0, 0, 30, true, []float32{1, 1, 1}, []bool{true, true, false}},
		"time limit": {climber, 0, 2, 0, 20, false, []float32{1, 1}, []bool{true, false}},
		"mishap":     {climber, 0, 0, 2, 20, false, []float32{1, 1}, []bool{true, false}},
		// Overtime neither changes the score nor counts towards the moves before it.
		"overtime":       {timid, 1, 0, 0, 10, true, []float32{1, 1}, []bool{false, false}},
		"fatal overtime": {climber, 1, 0, 0, 30, true, []float32{1, 1, 1, 0}, []bool{true, true, false, false}},
	} {
		d := newDQN(t, func(c *Config) { c.Overtime, c.MaxSteps = tc.overtime, tc.maxSteps })
		setValues(t, d.acting, tc.values...)
		e, err := d.Play(t.Context(), &ladder{failAt: tc.failAt}, 0)
		var discounts []float32
		var continues []bool
		for _, tr := range e.Transitions {
			discounts, continues = append(discounts, tr.Discount), append(continues, tr.Continues)
			if (tr.Discount != 0) != (tr.CanStop && len(tr.Next) == 2*ladderFeatures) {
				t.Errorf("%s: wrong next candidates in %+v", name, tr)
			}
		}
		if errors.Is(err, errSlipped) != (tc.failAt > 0) || e.Score != tc.score || e.Stopped != tc.stopped ||
			!slices.Equal(discounts, tc.discounts) || !slices.Equal(continues, tc.continues) {
			t.Errorf("%s: score %v, stopped %v, discounts %v, continues %v, error %v", name, e.Score, e.Stopped, discounts, continues, err)
		}
	}
}

func TestExploringNeverStops(t *testing.T) {
	d := newDQN(t, func(c *Config) { c.EpsilonStart, c.EpsilonEnd, c.Overtime = 1, 1, 0 })
	setValues(t, d.acting, slices.Repeat([]float32{-1}, ladderFeatures)...)
	for n := range 50 {
		if e, err := d.Play(t.Context(), &ladder{}, n); err != nil || e.Stopped || len(e.Transitions) == 0 {
			t.Fatalf("episode %d: %+v, %v", n, e, err)
		}
	}
}

func TestExploringFavoursBetterMoves(t *testing.T) {
	const draws = 20000
	p, rng := position{ranking: []int{2, 0, 1}}, rand.New(rand.NewPCG(1, 1))
	for bias, want := range [][3]float64{{1. / 3, 1. / 3, 1. / 3}, {3. / 11, 2. / 11, 6. / 11}} {
		var got [3]float64
		for range draws {
			got[p.explore(rng, float64(bias), 0)] += 1.0 / draws
		}
		for i := range got {
			if !(math.Abs(got[i]-want[i]) < 0.015) {
				t.Errorf("bias %d: shares %.3f, want %.3f", bias, got, want)
			}
		}
	}
}

func TestExploringShunsMovesFarBelowTheBest(t *testing.T) {
	const draws = 20000
	p, rng := position{values: []float32{4, -50, 5}, ranking: []int{2, 0, 1}}, rand.New(rand.NewPCG(1, 1))
	var got [3]float64
	for range draws {
		got[p.explore(rng, 0, 1)] += 1.0 / draws
	}
	if want := 1 / (1 + math.E); !(math.Abs(got[0]-want) < 0.015) || got[1] != 0 {
		t.Errorf("shares %.3f, want %.3f for the second best and 0 for the worst", got, want)
	}
}

func TestValueOfTheNextCandidates(t *testing.T) {
	for name, tc := range map[string]struct {
		online, target  []float32
		double, canStop bool
		want            float32
	}{
		"target's best":     {[]float32{5, 1}, []float32{2, 3}, false, true, 3},
		"double":            {[]float32{5, 1}, []float32{2, 3}, true, true, 2},
		"stop":              {[]float32{5, 1}, []float32{-2, -3}, false, true, 0},
		"double picks stop": {[]float32{-5, -1}, []float32{2, 3}, true, true, 0},
		"no stopping":       {[]float32{5, 1}, []float32{-3, -2}, false, false, -2},
	} {
		d := newDQN(t, func(c *Config) { c.DoubleQ = tc.double })
		setValues(t, d.online, tc.online...)
		setValues(t, d.target, tc.target...)
		rows, _ := (&ladder{}).Candidates()
		d.memory.Add(replay.Transition{Features: rows[:ladderFeatures], Discount: 1, Next: rows, CanStop: tc.canStop})
		futures := []future{{last: 0}}
		d.valueFutures(futures)
		if got := futures[0].value; got != tc.want {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}

func TestFuturesAreWorthTheSameTogetherAsAlone(t *testing.T) {
	d, rng := newDQN(t, func(c *Config) { c.DoubleQ = true }), rand.New(rand.NewPCG(1, 1))
	for i := range d.target.Parameters() {
		d.target.Parameters()[i] += float32(rng.NormFloat64())
	}
	together := make([]future, futuresTogether)
	for i := range together {
		rows := make([]float32, (1+i%5)*ladderFeatures)
		for k := range rows {
			rows[k] = float32(rng.NormFloat64())
		}
		d.memory.Add(replay.Transition{Features: rows[:ladderFeatures], Discount: 1, Next: rows[ladderFeatures:], CanStop: i%3 > 0})
		together[i].last = i
	}
	d.valueFutures(together)
	for i, f := range together {
		alone := []future{{last: i}}
		if d.valueFutures(alone); f != alone[0] {
			t.Errorf("got %+v among others, and %+v alone", f, alone[0])
		}
	}
}

func TestSchedules(t *testing.T) {
	c := DefaultConfig()
	c.Episodes, c.EpsilonStart, c.EpsilonEnd, c.EpsilonStop = 2000, 1, 0, "75%"
	c.LearningRate, c.LearningRateDecay, c.LearningRateStop = 1, 0.5, "1000"
	for _, tc := range []struct {
		decay         string
		episode       int
		epsilon, rate float64
	}{
		{"linear", 0, 1, 1},
		{"linear", 750, 0.5, 0.625},
		{"linear", 1999, 0, 0.5},
		{decayExponential, 0, 1, 1},
		{decayExponential, 300, 0.3636, 0.85}, // (1/e − e⁻⁵) / (1 − e⁻⁵)
		{decayExponential, 1500, 0, 0.5},
	} {
		c.EpsilonDecay = tc.decay
		if epsilon, rate := c.Epsilon(tc.episode), c.Rate(tc.episode); !(math.Abs(epsilon-tc.epsilon) < 1e-4 && math.Abs(rate-tc.rate) < 1e-9) {
			t.Errorf("%+v: got epsilon %v, rate %v", tc, epsilon, rate)
		}
	}
}

func TestRunawayValuesAreDivergence(t *testing.T) {
	d := newDQN(t, func(c *Config) {
		c.Episodes, c.EpsilonStart, c.Optimizer, c.LearningRate, c.ClipNorm = 300, 1, "sgd", 100, 0
	})
	if err := train(t, d); !errors.Is(err, ErrDiverged) {
		t.Errorf("got %v", err)
	}
}

func TestSizesAreRefusedBeforeAllocating(t *testing.T) {
	for want, change := range map[string]func(*Config){
		"memory is":     func(c *Config) { c.Memory = math.MaxInt },
		"GB":            func(c *Config) { c.Memory, c.KeepNext = 10_000_000, 1000 },
		"batch":         func(c *Config) { c.Batch = math.MaxInt },
		"width":         func(c *Config) { c.Hidden = []int{math.MaxInt} },
		"memory is 499": func(c *Config) { c.Memory = c.MemoryStart - 1 },
	} {
		c := DefaultConfig()
		change(&c)
		if _, err := New(c, 50, 1); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
