package network

import (
	"errors"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/jenga-alpha/jenga/internal/fault"
)

func newTestLearner(t testing.TB, net *Network, config LearnerConfig) *Learner {
	learner := must(NewLearner(net, config))
	t.Cleanup(func() {
		if err := learner.Close(); err != nil {
			t.Error(err)
		}
	})
	return learner
}

var naiveLosses = map[string]func(output, target float64) float64{
	"mse": func(y, t float64) float64 { return (y - t) * (y - t) },
	"mae": func(y, t float64) float64 { return math.Abs(y - t) },
	"huber": func(y, t float64) float64 {
		if e := math.Abs(y - t); e >= 1 {
			return e - 0.5
		}
		return (y - t) * (y - t) / 2
	},
	LogLoss: func(y, t float64) float64 {
		p := 1 / (1 + math.Exp(-y))
		return -t*math.Log(p) - (1-t)*math.Log(1-p)
	},
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	const inputs = 3
	for activation := range activations {
		for name := range losses {
			for batch, hidden := range map[int][]int{1: {1}, 5: nil, 12: {8, 8, 5}} {
				rng := seeded(1)
				net := randomNetwork(rng, activation, inputs, hidden...)
				rows, targets, weights := random(rng, batch*inputs), random(rng, batch), random(rng, batch)
				lossOf := func(net *Network) (mean float64) {
					for i, target := range targets {
						mean += float64(weights[i]) * naiveLosses[name](naiveValue(net, rows[i*inputs:][:inputs]), float64(target)) / float64(batch)
					}
					return mean
				}

				// At rate 1, a step of plain descent subtracts the gradient itself.
				stepped := net.Clone()
				learner := newTestLearner(t, stepped, LearnerConfig{batch, name, "sgd", 1, 0, 0})
				if got, want := must(learner.Step(rows, targets, weights)), lossOf(net); !near(got, want, 1e-5) {
					t.Errorf("%s, %s, %v: loss %v, want %v", activation, name, hidden, got, want)
				}
				for i, w := range net.parameters {
					up, down := net.Clone(), net.Clone()
					up.parameters[i] += 1e-5
					down.parameters[i] -= 1e-5
					want := (lossOf(up) - lossOf(down)) / float64(up.parameters[i]-down.parameters[i])
					if got := float64(w - stepped.parameters[i]); !near(got, want, 1e-5) {
						t.Fatalf("%s, %s, %v: slope %d is %v, want %v", activation, name, hidden, i, got, want)
					}
				}
			}
		}
	}
}

// With a zero feature only the bias b learns, and the gradient of (b − 1)² is 2(b − 1).
func TestOptimizersFollowTheirPublishedRules(t *testing.T) {
	const rate = 0.05
	for name := range optimizers {
		net := must(New(Spec{Inputs: 1}, seeded(1)))
		learner := newTestLearner(t, net, LearnerConfig{1, "mse", name, 1, 0, 0})
		learner.SetLearningRate(rate)
		var b, m, v float64
		for step := 1.0; step <= 10; step++ {
			must(learner.Step([]float32{0}, []float32{1}, nil))
			if got := float64(learner.Errors()[0]); !near(got, b-1, 1e-4) {
				t.Fatalf("%s: error %v at step %v, want %v", name, got, step, b-1)
			}
			switch g := 2 * (b - 1); name {
			case "adam":
				m, v = 0.9*m+0.1*g, 0.999*v+0.001*g*g
				b -= rate * m / (1 - math.Pow(0.9, step)) / (math.Sqrt(v/(1-math.Pow(0.999, step))) + 1e-8)
			case "rmsprop":
				v = 0.99*v + 0.01*g*g
				b -= rate * g / (math.Sqrt(v) + 1e-8)
			case "sgd":
				b -= rate * g
			}
		}
	}
}

func TestLogLossIsExactForExtremeLogits(t *testing.T) {
	for _, tc := range [][4]float32{{200, 0, 200, 1}, {200, 1, 0, 0}, {-200, 1, 200, -1}, {0, 1, math.Ln2, -0.5}} {
		if e, cost, slope := crossEntropy(tc[0], tc[1]); cost != tc[2] || slope != tc[3] || e != slope {
			t.Errorf("logit %v, target %v: error %v, cost %v, slope %v; want %v", tc[0], tc[1], e, cost, slope, tc[2:])
		}
	}
}

// At rate r, plain descent takes r × l2 × w more from a weight w with the penalty, and r × decay × w with decay.
func TestPenaltyAndDecayShrinkEachWeightInProportion(t *testing.T) {
	const rate = 0.1
	rng := seeded(1)
	start, rows, targets := randomNetwork(rng, "tanh", 3, 4), random(rng, 6), []float32{0, 1}
	step := func(l2, decay float64) ([]float32, float64) {
		net := start.Clone()
		learner := newTestLearner(t, net, LearnerConfig{2, LogLoss, "sgd", rate, 0, decay})
		learner.SetL2(l2)
		return net.parameters, must(learner.Step(rows, targets, nil))
	}
	plain, plainLoss := step(0, 0)
	for _, tc := range [][2]float64{{3, 0}, {0, 2}} {
		got, loss := step(tc[0], tc[1])
		for i, w := range start.parameters {
			if want := float64(plain[i]) - rate*(tc[0]+tc[1])*float64(w); !near(float64(got[i]), want, 1e-6) || loss != plainLoss {
				t.Fatalf("l2 and decay %v: weight %d is %v, want %v; loss %v, want %v", tc, i, got[i], want, loss, plainLoss)
			}
		}
	}
}

func TestClipNormBoundsTheWholeStep(t *testing.T) {
	rng := seeded(1)
	net := randomNetwork(rng, "relu", 4, 8)
	before := net.Clone()
	must(newTestLearner(t, net, LearnerConfig{2, "mse", "sgd", 1, 0.5, 0}).Step(random(rng, 8), []float32{100, -70}, nil))
	length := 0.0
	for i, w := range net.parameters {
		length = math.Hypot(length, float64(w-before.parameters[i]))
	}
	if !near(length, 0.5, 1e-5) {
		t.Errorf("the step has length %v, want 0.5", length)
	}
}

func train(learner *Learner, from, to uint64) {
	for step := from; step < to; step++ {
		rng := seeded(step)
		must(learner.Step(random(rng, len(learner.graph.rows)), random(rng, len(learner.graph.targets)), nil))
	}
}

func TestResumeIsBitExact(t *testing.T) {
	for name := range optimizers {
		config := LearnerConfig{16, "huber", name, 0.01, 1, 0}
		net := randomNetwork(seeded(1), "relu", 6, 10, 10)
		unbroken := newTestLearner(t, net, config)
		unbroken.SetLearningRate(0.02)
		train(unbroken, 0, 5)
		saved, state := net.Clone(), must(unbroken.MarshalBinary())
		train(unbroken, 5, 10)

		resumed := newTestLearner(t, saved, config)
		if err := resumed.UnmarshalBinary(state); err != nil {
			t.Fatal(err)
		}
		for _, damaged := range [][]byte{nil, state[:len(state)-1], append([]byte{2}, state[1:]...)} {
			if err := resumed.UnmarshalBinary(damaged); !fault.IsInput(err) {
				t.Errorf("%s: restoring a damaged state gave %v", name, err)
			}
		}
		train(resumed, 5, 10)
		if !slices.Equal(saved.parameters, net.parameters) {
			t.Errorf("%s: the resumed weights differ", name)
		}
	}
}

func TestLearnersBuiltAndRunAtOnceAgree(t *testing.T) {
	var nets [4]*Network
	var group sync.WaitGroup
	for i := range nets {
		group.Go(func() {
			nets[i] = randomNetwork(seeded(1), "relu", 6, 10, 10)
			train(newTestLearner(t, nets[i], LearnerConfig{16, "mse", "adam", 0.01, 0, 0}), 0, 20)
		})
	}
	group.Wait()
	for i, net := range nets[1:] {
		if !slices.Equal(net.parameters, nets[0].parameters) {
			t.Errorf("learner %d ended with other weights", i+1)
		}
	}
}

func TestDivergenceLeavesTheNetworkAsItWas(t *testing.T) {
	for name := range losses {
		net := randomNetwork(seeded(1), "relu", 1, 8)
		before := net.Clone()
		_, err := newTestLearner(t, net, LearnerConfig{1, name, "adam", 0.01, 0, 0}).Step([]float32{1}, []float32{float32(math.NaN())}, nil)
		if !errors.Is(err, ErrDiverged) || !slices.Equal(net.parameters, before.parameters) {
			t.Errorf("%s: error %v, weights %v", name, err, net.parameters)
		}
	}
}

func TestEveryStepDecaysTheWeightsAsAdamWDoes(t *testing.T) {
	const rate, decay = 0.1, 0.5
	net, _ := FromLayers([]Layer{{In: 1, Out: 1, Weights: []float32{2}, Biases: []float32{-1}}}, nil)
	learner, err := NewLearner(net, LearnerConfig{Batch: 1, Loss: "mse", Optimizer: "adam", LearningRate: rate, WeightDecay: decay})
	if err != nil {
		t.Fatal(err)
	}
	want, mean, square := [2]float64{2, -1}, [2]float64{}, [2]float64{}
	for step := 1.0; step <= 3; step++ { // the epochs of one batch
		if _, err := learner.Step([]float32{3}, []float32{1}, nil); err != nil {
			t.Fatal(err)
		}
		slope := 2 * (3*want[0] + want[1] - 1)
		for i, gradient := range []float64{3 * slope, slope} {
			mean[i], square[i] = 0.9*mean[i]+0.1*gradient, 0.999*square[i]+0.001*gradient*gradient
			adam := mean[i] / (1 - math.Pow(0.9, step)) / (math.Sqrt(square[i]/(1-math.Pow(0.999, step))) + 1e-8)
			want[i] -= rate * (decay*want[i] + adam)
			if got := float64(net.Parameters()[i]); !(math.Abs(got-want[i]) < 1e-5) {
				t.Errorf("step %v: parameter %d is %v, want %v", step, i, got, want[i])
			}
		}
	}
}
