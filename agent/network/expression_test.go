package network

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/jenga-alpha/jenga/internal/fault"
)

type (
	node  = gorgonia.Node
	build = func(*Builder, *node) *node
)

var registrations atomic.Int64

// specOf registers an expression of three inputs under a new name.
func specOf(e Expression) Spec {
	name := fmt.Sprint("test", registrations.Add(1))
	Register(name, e)
	return Spec{Inputs: 3, Expression: name}
}

func twoLayers(b *Builder, x *node) *node { return b.Dense("b", b.Dense("a", x, 8, "relu"), 5, "tanh") }

// mixed puts stock operations before, between and around fused layers.
func mixed(b *Builder, x *node) *node { return mixedDropping(b, x, 0.25) }

func mixedDropping(b *Builder, x *node, chance float64) *node {
	h := b.Dense("a", must(gorgonia.Square(x)), 4, "tanh")
	gated := must(gorgonia.HadamardProd(h, must(gorgonia.Sigmoid(must(gorgonia.Mul(x, b.Weights("gate", 0, 1, 3, 4)))))))
	return must(gorgonia.Add(h, b.Dense("b", b.Dropout(gated, chance), 4, "linear")))
}

func TestAnExpressionOfDenseLayersLearnsAsTheStackDoes(t *testing.T) {
	stack := must(New(Spec{3, []int{8, 5}, []string{"relu", "tanh"}, ""}, seeded(1)))
	own := must(New(specOf(Expression{Build: twoLayers}), seeded(1)))
	copy(own.trained(), stack.parameters)
	for _, net := range []*Network{stack, own} {
		learner := newTestLearner(t, net, LearnerConfig{16, "huber", "adam", 0.01, 1, 0.1})
		learner.SetL2(0.01)
		train(learner, 0, 20)
		net.Fold(Scaling{[]float32{1, 2, 3}, []float32{2, 0, 0.5}, -7, 3})
	}
	rows := random(seeded(2), 3*(2*scoreRows+5))
	if got, want := score(own, rows), score(stack, rows); !slices.EqualFunc(got, want, alike) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// naiveMixed is mixed without dropout, in float64 and from the named arrays.
func naiveMixed(net *Network, row []float32) float64 {
	a := map[string][]float32{}
	for _, array := range net.Arrays() {
		a[array.Name] = array.Data
	}
	layer := func(name string, x []float64) (y []float64) {
		for j, bias := range a[name+".bias"] {
			y = append(y, float64(bias))
			for i := range x {
				y[j] += float64(a[name+".weight"][j*len(x)+i]) * x[i]
			}
		}
		return y
	}
	var x, squares, gated []float64
	for i, v := range row {
		x = append(x, float64(a["input.scale"][i]*v+a["input.offset"][i]))
		squares = append(squares, x[i]*x[i])
	}
	h := layer("a", squares)
	for j := range h {
		h[j] = math.Tanh(h[j])
		z := x[0]*float64(a["gate"][j]) + x[1]*float64(a["gate"][4+j]) + x[2]*float64(a["gate"][8+j])
		gated = append(gated, h[j]/(1+math.Exp(-z)))
	}
	for j, y := range layer("b", gated) {
		h[j] += y
	}
	return layer("output", h)[0]
}

func TestMixedOperationsGiveTheRightValuesAndGradient(t *testing.T) {
	const batch = 6
	rng := seeded(1)
	net := must(New(specOf(Expression{Build: func(b *Builder, x *node) *node { return mixedDropping(b, x, 0) }}), rng))
	net.Fold(Scaling{random(rng, 3), random(rng, 3), 0, 1})
	rows, targets := random(rng, batch*3), random(rng, batch)
	lossOf := func(net *Network) (mean float64) {
		for i, target := range targets {
			mean += math.Pow(naiveMixed(net, rows[3*i:][:3])-float64(target), 2) / batch
		}
		return mean
	}
	for i, got := range score(net, rows) {
		if want := naiveMixed(net, rows[3*i:][:3]); !near(float64(got), want, 1e-5) {
			t.Errorf("row %d is worth %v, want %v", i, got, want)
		}
	}
	stepped := net.Clone()
	must(newTestLearner(t, stepped, LearnerConfig{batch, "mse", "sgd", 1, 0, 0}).Step(rows, targets, nil))
	for i, w := range net.parameters {
		up, down, want := net.Clone(), net.Clone(), 0.0 // for the scaling, which is not trained
		if i < len(net.trained()) {
			up.parameters[i] += 1e-4
			down.parameters[i] -= 1e-4
			want = (lossOf(up) - lossOf(down)) / float64(up.parameters[i]-down.parameters[i])
		}
		if got := float64(w - stepped.parameters[i]); !near(got, want, 1e-4) {
			t.Fatalf("slope %d is %v, want %v", i, got, want)
		}
	}
}

func TestLayersTakeViewsAndSurviveReshaping(t *testing.T) {
	net := must(New(specOf(Expression{Build: func(b *Builder, x *node) *node {
		rows := x.Shape()[0]
		h := must(gorgonia.Reshape(b.Dense("a", x, 4, "tanh"), tensor.Shape{2 * rows, 2}))
		h = must(gorgonia.Reshape(b.Dense("b", h, 3, "tanh"), tensor.Shape{rows, 6}))
		h = must(gorgonia.Transpose(must(gorgonia.Mul(b.Weights("w", 0, 1, 5, 6), must(gorgonia.Transpose(h))))))
		return must(gorgonia.Slice(b.Dense("c", h, 4, "tanh"), nil, gorgonia.S(1, 3)))
	}}), seeded(1))) // New has checked the rows and the gradient
	rows := random(seeded(2), 3*5)
	if first := score(net, rows); !slices.Equal(score(net, rows), first) {
		t.Error("a second run gave other values")
	}
}

func TestDropoutActsOnlyInSteps(t *testing.T) {
	const batch = 4000
	net := must(New(specOf(Expression{Build: func(b *Builder, x *node) *node { return b.Dropout(x, 0.2) }}), seeded(1)))
	copy(net.parameters, []float32{1, 0, 0, 0})
	rows := slices.Repeat([]float32{2, 0, 0}, batch)
	if values := score(net, rows); slices.Min(values) != 2 || slices.Max(values) != 2 {
		t.Errorf("in play the values range from %v to %v, want 2", slices.Min(values), slices.Max(values))
	}
	learner := newTestLearner(t, net, LearnerConfig{batch, "mse", "sgd", 1e-30, 0, 0})
	var steps [2][]float32
	for i := range steps {
		must(learner.Step(rows, make([]float32, batch), nil))
		steps[i] = slices.Clone(learner.Errors())
		kept := slices.DeleteFunc(slices.Clone(steps[i]), func(v float32) bool { return !alike(v, 2.5) })
		if !near(float64(len(kept))/batch, 0.8, 0.02) || !alike(slices.Min(steps[i]), 0) {
			t.Errorf("step %d kept %d rows of %d at 2.5, want 80 %%", i, len(kept), batch)
		}
	}
	if slices.EqualFunc(steps[0], steps[1], alike) {
		t.Error("two steps dropped the same rows")
	}
}

func TestExpressionsRunAtOnceAndResumeExactly(t *testing.T) {
	spec, config := specOf(Expression{Build: mixed}), LearnerConfig{16, "mse", "adam", 0.01, 0, 0}
	var values [4][]float32
	var group sync.WaitGroup
	for i := range values {
		group.Go(func() {
			net := must(New(spec, seeded(1)))
			first, second := newTestLearner(t, net, config), newTestLearner(t, net, config)
			train(first, 0, uint64(3*i))
			if err := second.UnmarshalBinary(must(first.MarshalBinary())); err != nil {
				t.Error(err)
			}
			train(second, uint64(3*i), 12)
			values[i] = score(net, random(seeded(2), 3*500))
		})
	}
	group.Wait()
	for i, got := range values {
		if !slices.Equal(got, values[0]) {
			t.Errorf("the learner that was resumed at step %d ended otherwise", 3*i)
		}
	}
}

func withRate[S gorgonia.Solver](create func(...gorgonia.SolverOpt) S) func(float64) gorgonia.Solver {
	return func(rate float64) gorgonia.Solver { return create(gorgonia.WithLearnRate(rate)) }
}

func TestStockSolversStepAsOurOptimisersDoAtAFallingRate(t *testing.T) {
	for name, solver := range map[string]func(float64) gorgonia.Solver{"adam": withRate(gorgonia.NewAdamSolver), "sgd": withRate(gorgonia.NewVanillaSolver)} {
		var weights [][]float32
		for _, e := range []Expression{{mixed, solver}, {mixed, nil}} {
			net := must(New(specOf(e), seeded(1)))
			learner := newTestLearner(t, net, LearnerConfig{16, "mse", name, 0.02, 0.5, 0.1})
			train(learner, 0, 10)
			learner.SetLearningRate(0.005)
			train(learner, 10, 20)
			weights = append(weights, net.parameters)
		}
		if !slices.EqualFunc(weights[0], weights[1], alike) {
			t.Errorf("%s: got %v, want %v", name, weights[0], weights[1])
		}
	}
}

func TestOtherStockSolversLearnButCannotBeResumed(t *testing.T) {
	for i, solver := range []func(float64) gorgonia.Solver{
		withRate(gorgonia.NewRMSPropSolver), withRate(gorgonia.NewMomentum), withRate(gorgonia.NewAdaGradSolver),
	} {
		learner := newTestLearner(t, must(New(specOf(Expression{twoLayers, solver}), seeded(1))), LearnerConfig{4, "mse", "adam", 0.002, 0, 0})
		rows, targets := random(seeded(2), 12), random(seeded(3), 4)
		first, least := must(learner.Step(rows, targets, nil)), math.Inf(1)
		for range 30 {
			least = min(least, must(learner.Step(rows, targets, nil)))
		}
		if !(least < 0.95*first) {
			t.Errorf("solver %d took the loss from %v to %v", i, first, least)
		}
		wantRefusal(t, learner.UnmarshalBinary(must(learner.MarshalBinary())), "cannot be resumed")
	}
}

func wantRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if !fault.IsInput(err) || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an input error with %q", err, cause)
	}
}

func TestUnsoundSolversAreRefused(t *testing.T) {
	shared := gorgonia.NewAdamSolver()
	for cause, solver := range map[string]func(float64) gorgonia.Solver{
		"AdamW does not move": withRate(gorgonia.NewAdamW), // in Gorgonia 0.9.18 it updates a copy
		"Got float64":         withRate(gorgonia.NewBarzilaiBorweinSolver),
		"same solver twice":   func(float64) gorgonia.Solver { return shared },
		"returned nil":        func(float64) gorgonia.Solver { return nil },
	} {
		_, err := NewLearner(must(New(specOf(Expression{twoLayers, solver}), seeded(1))), LearnerConfig{4, "mse", "adam", 0.01, 0, 0})
		wantRefusal(t, err, cause)
	}
}

func TestMistakesInAnExpressionAreNamed(t *testing.T) {
	for cause, mistake := range map[string]build{
		`"a" is taken`:        func(b *Builder, x *node) *node { return b.Dense("a", b.Dense("a", x, 3, "relu"), 3, "relu") },
		`"output" is taken`:   func(b *Builder, x *node) *node { return b.Dense("output", x, 3, "relu") },
		`"" cannot name`:      func(b *Builder, x *node) *node { return b.Dense("", x, 3, "relu") },
		`activation "gelu"`:   func(b *Builder, x *node) *node { return b.Dense("a", x, 3, "gelu") },
		"dropout is 1":        func(b *Builder, x *node) *node { return b.Dropout(x, 1) },
		"use Builder.Dropout": func(_ *Builder, x *node) *node { return must(gorgonia.Dropout(x, 0.1)) },
		"must return a matri": func(_ *Builder, x *node) *node { return must(gorgonia.Sum(x, 1)) },
		"not finite":          func(_ *Builder, x *node) *node { return must(gorgonia.Log(x)) },
		"hape":                func(b *Builder, x *node) *node { return must(gorgonia.Mul(x, b.Weights("w", 0, 1, 4, 4))) },
		"same weights":        func(b *Builder, x *node) *node { return b.Dense("a", x, x.Shape()[0], "relu") },
		"uses all weights":    func(b *Builder, x *node) *node { b.Weights("idle", 0, 1, 2); return x },
		"on the other rows":   func(_ *Builder, x *node) *node { return must(gorgonia.Sub(x, must(gorgonia.Max(x)))) },
		"or on chance": func(_ *Builder, x *node) *node {
			return must(gorgonia.Add(x, gorgonia.GaussianRandomNode(x.Graph(), tensor.Float32, 0, 1, x.Shape()...)))
		},
		"GroupNorm": func(b *Builder, x *node) *node {
			return must(gorgonia.GroupNorm(x, b.Weights("g", 1, 0, 1, 3), b.Weights("b", 0, 0, 1, 3), 1, 3, 1e-5))
		},
		"BatchNorm": func(b *Builder, x *node) *node {
			y, _, _, _, err := gorgonia.BatchNorm(x, b.Weights("g", 1, 0, 1, 3), b.Weights("b", 0, 0, 1, 3), 0.9, 1e-5)
			return must(y, err)
		},
		`"w" would be neither trained`: func(_ *Builder, x *node) *node {
			return must(gorgonia.Mul(x, gorgonia.NewMatrix(x.Graph(), tensor.Float32, gorgonia.WithName("w"), gorgonia.WithShape(3, 2), gorgonia.WithInit(gorgonia.GlorotN(1)))))
		},
		`gradient of "a" is wrong`: func(b *Builder, x *node) *node {
			h := b.Dense("a", x, 2, "tanh")
			double := matrixOp("double", make([]float32, h.DataSize()), 2, func(y, a, _ []float32) {
				for i := range y {
					y[i] = 2 * a[i]
				}
			})
			double.differentiable, double.backward = []bool{true}, func(_, dy *node) gorgonia.Nodes { return gorgonia.Nodes{dy, nil} }
			return double.apply(h, x)
		},
	} {
		wantRefusal(t, specOf(Expression{Build: mistake}).Validate(), cause)
	}
	wantRefusal(t, Spec{Inputs: 3, Expression: "nobodys"}.Validate(), `does not have the network "nobodys"`)
}

func TestArraysRestoreANetworkOnlyForTheSameCode(t *testing.T) {
	spec, rng := specOf(Expression{Build: mixed}), seeded(1)
	net := must(New(spec, rng))
	copy(net.parameters, random(rng, len(net.parameters)))
	if again := must(FromArrays(spec, net.Arrays())); !slices.Equal(again.parameters, net.parameters) {
		t.Error("the weights came back changed")
	}

	arrays := must(New(specOf(Expression{Build: twoLayers}), rng)).Arrays()
	for cause, changed := range map[string]build{
		"b.weight of shape [6 8]": func(b *Builder, x *node) *node { return b.Dense("b", b.Dense("a", x, 8, "relu"), 6, "tanh") },
		"computes something else": func(b *Builder, x *node) *node { return b.Dense("b", b.Dense("a", x, 8, "tanh"), 5, "tanh") },
	} {
		_, err := FromArrays(specOf(Expression{Build: changed}), arrays)
		wantRefusal(t, err, cause)
	}
	_, err := FromArrays(spec, append(net.Arrays(), Array{"old", []int{1}, []float32{1}}))
	wantRefusal(t, err, `no longer has the array "old"`)
}

// Stored models hold fingerprints. This one is the sum over j of 0.2 sin(j²) × sin((3 i + j)²), plus 0.2 sin(16).
func TestTheFingerprintNeverChanges(t *testing.T) {
	net := must(New(specOf(Expression{Build: func(_ *Builder, x *node) *node { return x }}), seeded(1)))
	for i, got := range net.body.fingerprint {
		want := 0.2 * math.Sin(16)
		for j := 1.0; j <= 3; j++ {
			want += 0.2 * math.Sin(j*j) * math.Sin(math.Pow(3*float64(i)+j, 2))
		}
		if !near(float64(got), want, 1e-6) {
			t.Errorf("number %d is %v, want %v", i, got, want)
		}
	}
}
