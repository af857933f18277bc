package network

import (
	"fmt"
	"slices"
	"testing"

	"gorgonia.org/gorgonia"
)

const stockRate = 0.001

// stockStep returns an Adam step on squared error that uses only Gorgonia's own
// operations and solver. It starts from net's weights, and returns the loss.
func stockStep(t testing.TB, net *Network, rows, targets []float32) func() float64 {
	g := gorgonia.NewGraph()
	input := func(name string, data []float32, cols int) *gorgonia.Node {
		return gorgonia.NodeFromAny(g, matrix(slices.Clone(data), cols), gorgonia.WithName(name))
	}
	x := input("rows", rows, net.spec.Inputs)
	var parameters gorgonia.Nodes
	for i, d := range net.layers {
		weights, biases := d.split(d.part(net.parameters))
		w, b := input(fmt.Sprint("w", i), weights, d.out), input(fmt.Sprint("b", i), biases, d.out)
		parameters = append(parameters, w, b)
		x = must(gorgonia.BroadcastAdd(must(gorgonia.Mul(x, w)), b, nil, []byte{0}))
		if d.activation == relu {
			x = must(gorgonia.Rectify(x))
		}
	}
	mean := must(gorgonia.Mean(must(gorgonia.Square(must(gorgonia.Sub(x, input("targets", targets, 1)))))))
	var loss gorgonia.Value
	gorgonia.Read(mean, &loss)
	must(gorgonia.Grad(mean, parameters...))
	machine := gorgonia.NewTapeMachine(g, gorgonia.BindDualValues(parameters...))
	solver := gorgonia.NewAdamSolver(gorgonia.WithLearnRate(stockRate))
	return func() float64 {
		machine.Reset()
		if err := machine.RunAll(); err != nil {
			t.Fatal(err)
		}
		if err := solver.Step(gorgonia.NodesToValueGrads(parameters)); err != nil {
			t.Fatal(err)
		}
		return float64(loss.Data().(float32))
	}
}

func fusedStep(t testing.TB, net *Network, rows, targets []float32) func() float64 {
	learner := newTestLearner(t, net.Clone(), LearnerConfig{len(targets), "mse", "adam", stockRate, 0, 0})
	return func() float64 { return must(learner.Step(rows, targets, nil)) }
}

// The two sides of BenchmarkStep do the same work.
func TestLearnerFollowsStockGorgonia(t *testing.T) {
	const batch = 150
	rng := seeded(1)
	net, rows, targets := randomNetwork(rng, "relu", 8, 16, 16), random(rng, batch*8), random(rng, batch)
	stock, fused := stockStep(t, net, rows, targets), fusedStep(t, net, rows, targets)
	for step := range 30 {
		if got, want := fused(), stock(); !near(got, want, 1e-4*want) {
			t.Fatalf("loss %v at step %d, but %v in stock Gorgonia", got, step, want)
		}
	}
}

// Run the benchmarks with -cpu 1 to measure one core.
func BenchmarkStep(b *testing.B) {
	for _, size := range []struct{ inputs, width, batch int }{
		{4, 32, 512}, {128, 64, 128}, {182, 64, 128}, {128, 128, 512},
	} {
		rng := seeded(1)
		net := randomNetwork(rng, "relu", size.inputs, size.width, size.width)
		rows, targets := random(rng, size.batch*size.inputs), random(rng, size.batch)
		name := fmt.Sprintf("%d-%d-%[2]d-1/batch=%d/", size.inputs, size.width, size.batch)
		run := func(side string, step func() float64) {
			b.Run(name+side, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					step()
				}
			})
		}
		run("stock", stockStep(b, net, rows, targets))
		run("fused", fusedStep(b, net, rows, targets))
	}
}

func BenchmarkScore(b *testing.B) {
	for _, size := range []struct{ inputs, width int }{{48, 64}, {64, 128}} {
		net := randomNetwork(seeded(1), "relu", size.inputs, size.width, size.width)
		for _, count := range []int{20, 40, 150, 4096} {
			b.Run(fmt.Sprintf("%d-%d-%[2]d-1/rows=%d", size.inputs, size.width, count), func(b *testing.B) {
				rows, values := random(seeded(2), count*size.inputs), make([]float32, count)
				var scorer Scorer
				b.ReportAllocs()
				for b.Loop() {
					scorer.Score(net, rows, values)
				}
			})
		}
	}
}
