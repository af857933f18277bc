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

// testConfig gives every setting that learning depends on, so that tuning the defaults breaks no test.
func testConfig() Config {
	c := DefaultConfig()
	c.Seed, c.Episodes, c.MaxSteps, c.MaxMoves = 1, 500, 1000, 0
	c.Hidden, c.Activations, c.CollapseNetwork, c.Calibrate, c.NormaliseInputs = nil, []string{"relu"}, false, true, true
	c.Loss, c.Optimizer, c.LearningRate, c.LearningRateDecay, c.LearningRateStop = "mse", "adam", 0.02, 0.1, "100%"
	c.ClipNorm, c.WeightDecay, c.CollapseL2, c.Average = 10, 0, 0, 30000
	c.Discount, c.RewardScale, c.NStep, c.TargetEvery, c.DoubleQ = 1, 0, 3, 20, true
	c.Memory, c.MemoryStart, c.KeepNext, c.Replay, c.PriorityAlpha, c.PriorityBeta = 500, 20, 4, "uniform", 0.6, 0.4
	c.Batch, c.Epochs, c.TrainEvery, c.TrainUnit, c.MinBatches = 16, 1, 1, unitMoves, 0
	c.EpsilonStart, c.EpsilonEnd, c.EpsilonStop, c.EpsilonDecay, c.Temperature, c.Overtime = 0, 0, "20%", "linear", 0, 1
	return c
}

func newAgent(t *testing.T, features, players int, change func(*Config)) *DQN {
	t.Helper()
	c := testConfig()
	change(&c)
	d, err := New(c, features, players)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = d.Close() })
	return d
}

func newDQN(t *testing.T, change func(*Config)) *DQN {
	t.Helper()
	return newAgent(t, ladderFeatures, 1, change)
}

func near[T float32 | float64](got T, want, tolerance float64) bool {
	return math.Abs(float64(got)-want) <= tolerance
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
	return trainOn(t, d, func(int) Game { return &ladder{} })
}

func trainOn(t *testing.T, d *DQN, deal func(n int) Game) error {
	for n := range d.config.Episodes {
		episode, err := d.Play(t.Context(), deal(n), n)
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
		"single output":      func(*Config) {},
		"collapse network":   func(c *Config) { c.CollapseNetwork = true },
		"scaled by hand":     func(c *Config) { c.RewardScale, c.NormaliseInputs, c.LearningRate = 0.1, false, 0.05 },
		"plain":              func(c *Config) { c.NStep, c.TargetEvery, c.DoubleQ, c.Average, c.KeepNext = 1, 0, false, 0, 0 },
		"prioritised":        func(c *Config) { c.Replay = replayPrioritised },
		"discounted":         func(c *Config) { c.Discount = 0.5 },
		"one next candidate": func(c *Config) { c.KeepNext = 1 },
		"by episode":         func(c *Config) { c.TrainUnit, c.TrainEvery, c.Epochs = "episodes", 1, 2 },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDQN(t, func(c *Config) {
				c.Episodes, c.EpsilonStart, c.EpsilonEnd = 500, 1, 0.5
				change(c)
			})
			if err := train(t, d); err != nil {
				t.Fatal(err)
			}
			next := 0.0 // from the top rung it is best to stop
			for rung := topRung - 1; rung >= 0; rung-- {
				next = 10 + d.config.Discount*next
				got := valuesAt(d, rung)
				if !(math.Abs(got[0]-next) < 0.5 && math.Abs(got[1]+float64(10*rung)) < 0.5) {
					t.Errorf("rung %d: values %.2f, want %.2f and %d", rung, got, next, -10*rung)
				}
			}
		})
	}
}

func TestWeightDecayShrinksValues(t *testing.T) {
	valueWith := func(decay float64) float64 {
		d := newDQN(t, func(c *Config) {
			c.Episodes, c.EpsilonStart, c.EpsilonEnd = 300, 1, 0.5
			c.LearningRate, c.RewardScale, c.NormaliseInputs, c.WeightDecay = 0.05, 0.1, false, decay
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

func valuesAt(d *DQN, rung int) []float64 {
	rows, _ := (&ladder{rung: rung}).Candidates()
	values := make([]float32, 2)
	d.Q().Valuer()(rows, values)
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
		"stops":       {climber, 0, 0, 0, 30, true, []float32{1, 1, 1}, []bool{true, true, false}},
		"time limit":  {climber, 0, 2, 0, 20, false, []float32{1, 1}, []bool{true, false}},
		"failed move": {climber, 0, 0, 2, 20, false, []float32{1, 1}, []bool{true, false}},
		// Overtime neither changes the score nor counts towards the moves before it.
		"overtime":       {timid, 1, 0, 0, 10, true, []float32{1, 1}, []bool{false, false}},
		"fatal overtime": {climber, 1, 0, 0, 30, true, []float32{1, 1, 1, 0}, []bool{true, true, false, false}},
	} {
		d := newDQN(t, func(c *Config) { c.Overtime, c.MaxSteps = tc.overtime, tc.maxSteps })
		setValues(t, d.published.Value, tc.values...)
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
	setValues(t, d.published.Value, slices.Repeat([]float32{-1}, ladderFeatures)...)
	for n := range 50 {
		if e, err := d.Play(t.Context(), &ladder{}, n); err != nil || e.Stopped || len(e.Transitions) == 0 {
			t.Fatalf("episode %d: %+v, %v", n, e, err)
		}
	}
}

func TestExploringDrawsFromTheSoftmax(t *testing.T) {
	const draws = 20000
	rng := rand.New(rand.NewPCG(1, 1))
	for temperature, want := range map[float64][3]float64{0: {1. / 3, 1. / 3, 1. / 3}, 2: {1 / (1 + math.E), 0, 1 / (1 + 1/math.E)}} {
		var got [3]float64
		for range draws {
			got[Actor{Epsilon: 1, Temperature: temperature}.Act([]float32{3, -50, 5}, true, rng)] += 1.0 / draws
		}
		for i := range got {
			if !near(got[i], want[i], 0.05*want[i]) {
				t.Errorf("temperature %v: shares %.3f, want %.3f", temperature, got, want)
			}
		}
	}
}

// A menu is one choice among four dishes, each with a feature of its own.
type menu struct{ chosen *[4]float64 }

func (menu) Candidates() ([]float32, bool) {
	return []float32{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, false
}

func (m menu) Play(dish int) (float64, bool, error) {
	m.chosen[dish]++
	return 0, true, nil
}

func TestAnUntrainedAgentExploresUniformlyUnlessEpsilonIsZero(t *testing.T) {
	const games = 4000
	firstGames := func(epsilon float64) []float64 {
		d := newAgent(t, 4, 1, func(c *Config) {
			c.Hidden, c.CollapseNetwork, c.Temperature, c.EpsilonStart, c.EpsilonEnd = []int{16}, true, 0.2, epsilon, epsilon
		})
		var chosen [4]float64
		for n := range games {
			if _, err := d.Play(t.Context(), menu{&chosen}, n); err != nil {
				t.Fatal(err)
			}
		}
		return chosen[:]
	}
	if chosen := firstGames(1); slices.Min(chosen) < 0.22*games || slices.Max(chosen) > 0.28*games {
		t.Errorf("epsilon 1 chose %v, want about a quarter each", chosen)
	}
	if chosen := firstGames(0); slices.Max(chosen) != games {
		t.Errorf("epsilon 0 chose %v, want always the same", chosen)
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
		setValues(t, d.online.Value, tc.online...)
		setValues(t, d.target.Value, tc.target...)
		rows, _ := (&ladder{}).Candidates()
		d.memory.Add(replay.Transition{Features: rows[:ladderFeatures], Next: rows, Outcome: replay.Outcome{Discount: 1, CanStop: tc.canStop}})
		d.prepareBootstrap([]int{0})
		if got := d.bootstrapValue(0); got != tc.want {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}

func TestTargetsAreTheSameTogetherAsAlone(t *testing.T) {
	const moves = 5*scoredTogether + 7
	filled := func() *DQN {
		d, rng := newDQN(t, func(c *Config) { c.CollapseNetwork = true }), rand.New(rand.NewPCG(1, 1))
		for _, net := range d.target.Networks() {
			for i := range net.Parameters() {
				net.Parameters()[i] += float32(rng.NormFloat64())
			}
		}
		for i := range moves {
			rows := make([]float32, (2+i%5)*ladderFeatures)
			for k := range rows {
				rows[k] = float32(rng.NormFloat64())
			}
			outcome := replay.Outcome{Discount: 1, CanStop: i%3 > 0, Continues: i%4 > 0}
			d.memory.Add(replay.Transition{Features: rows[:ladderFeatures], Next: rows[ladderFeatures:], Outcome: outcome})
		}
		return d
	}
	together, alone, all := filled(), filled(), rand.New(rand.NewPCG(2, 2)).Perm(moves)
	together.prepareBootstrap(all)
	for _, i := range all {
		alone.prepareBootstrap([]int{i})
		if got, want := together.valueTarget(i, 3), alone.valueTarget(i, 3); got != want {
			t.Errorf("move %d: got %v among others, and %v alone", i, got, want)
		}
	}
}

func TestEachEpisodeIsDueItsBatches(t *testing.T) {
	for least, want := range map[int][]int{0: {0, 0, 1, 5}, 3: {0, 3, 3, 5}} {
		d := newDQN(t, func(c *Config) { c.MemoryStart, c.TrainEvery, c.MinBatches = 5, 4, least })
		var got []int
		for _, moves := range []int{4, 1, 3, 21} {
			d.Remember(Episode{Transitions: slices.Repeat([]replay.Transition{{Features: make([]float32, ladderFeatures)}}, moves)})
			batches, _, err := d.Learn(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, batches)
		}
		if !slices.Equal(got, want) {
			t.Errorf("min-batches %d: learned from %v batches, want %v", least, got, want)
		}
	}
}

func TestSchedulesFollowEpisodesOrMovesWhicheverAreAhead(t *testing.T) {
	for _, tc := range []struct{ maxMoves, episodes, moves, want int }{
		{0, 10, 5000, 10}, {1000, 10, 500, 100}, {1000, 150, 500, 150}, {1000, 10, 1200, 200},
	} {
		if got := (Config{Episodes: 200, MaxMoves: tc.maxMoves}).Elapsed(tc.episodes, tc.moves); got != tc.want {
			t.Errorf("%+v: got %d", tc, got)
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

func TestSarsaRemembersOnlyTheNextMoveThatWasPlayed(t *testing.T) {
	c := testConfig()
	c.Sarsa, c.Overtime = true, 0
	actor := Actor{Config: c, Features: ladderFeatures, Players: 1, Epsilon: 0.5, Value: func(rows, values []float32) {
		values[0], values[1] = 1-2*rows[2*topRung], -1 // it steps up, and stops on the top rung
	}}
	jumps, stops := 0, 0
	for n := range 40 {
		episode, err := actor.Play(t.Context(), &ladder{}, n)
		if err != nil {
			t.Fatal(err)
		}
		moves := episode.Transitions
		for i, next := range moves[1:] {
			if !slices.Equal(moves[i].Next, next.Features) || moves[i].CanStop {
				t.Fatalf("%+v was followed by %v", moves[i], next.Features)
			}
			jumps += int(next.Features[2*(i+1)+1])
		}
		if last := moves[len(moves)-1]; episode.Stopped {
			if stops++; len(last.Next) > 0 || !last.CanStop {
				t.Fatalf("%+v was followed by stopping", last)
			}
		}
	}
	if jumps == 0 || stops == 0 {
		t.Errorf("the games had %d jumps and %d stops", jumps, stops)
	}
}

func TestEpsilonByBatchWaitsForLearningToStart(t *testing.T) {
	d := newDQN(t, func(c *Config) {
		c.EpsilonByBatch, c.EpsilonStart, c.EpsilonStop, c.MemoryStart, c.TrainUnit = true, 1, "10", 500, "episodes"
	})
	for n := 100; n < 150; n++ { // far past epsilon-stop
		if episode, err := d.Play(t.Context(), &ladder{}, n); err != nil || episode.Stopped {
			t.Fatalf("episode %d did not only explore: %+v, %v", n, episode, err)
		}
	}
	if epsilon := d.config.EpsilonAfter(100, 600, 5); epsilon != 0.5 {
		t.Errorf("half of the way, epsilon is %v", epsilon)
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

// A treadmill never ends, and each step earns 1.
type treadmill struct{}

func (treadmill) Candidates() ([]float32, bool)   { return []float32{1}, false }
func (treadmill) Play(int) (float64, bool, error) { return 1, false, nil }

func TestValuesThatGrowWithoutEndStopTheRunWhileStillFinite(t *testing.T) {
	d := newAgent(t, 1, 1, func(c *Config) { c.MaxSteps, c.NStep, c.TargetEvery, c.LearningRate = 20, 20, 1, 0.1 })
	err := trainOn(t, d, func(int) Game { return treadmill{} })
	if !errors.Is(err, ErrDiverged) || !strings.Contains(err.Error(), "allow at most 100") || !d.Q().Finite() {
		t.Errorf("got %v", err)
	}
}

func TestSizesAreRefusedBeforeAllocating(t *testing.T) {
	for want, change := range map[string]func(*Config){
		"memory is":     func(c *Config) { c.Memory = math.MaxInt },
		"GB":            func(c *Config) { c.Memory, c.KeepNext = 10_000_000, 1000 },
		"batch":         func(c *Config) { c.Batch = math.MaxInt },
		"width":         func(c *Config) { c.Hidden = []int{math.MaxInt} },
		"memory is 499": func(c *Config) { c.Memory, c.MemoryStart = 499, 500 },
	} {
		c := DefaultConfig()
		change(&c)
		if _, err := New(c, 50, 1); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
