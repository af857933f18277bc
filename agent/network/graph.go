package network

import (
	"fmt"
	"sync"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"
)

// buildMutex guards Gorgonia's global state: graphs may run at once, but
// building two at once is a data race.
var buildMutex sync.Mutex

// A graph computes the loss of one batch and its gradient. Its tensors are
// views of these slices and of the network's parameters.
type graph struct {
	rows, targets, weights []float32 // filled before a run

	loss             gorgonia.F32
	errors, gradient []float32

	run   func(step uint64) error // the step decides any dropout
	close func() error
}

func newGraph(net *Network, batch int, cost loss) (*graph, error) {
	g := &graph{
		rows:     make([]float32, batch*net.spec.Inputs),
		targets:  make([]float32, batch),
		weights:  make([]float32, batch),
		errors:   make([]float32, batch),
		gradient: make([]float32, len(net.trained())),
	}
	if net.body != nil {
		return g, net.body.compileGraph(g, net, cost)
	}

	buildMutex.Lock()
	defer buildMutex.Unlock()
	expression := gorgonia.NewGraph()
	x := input(expression, "rows", g.rows, batch, net.spec.Inputs)
	var parameters gorgonia.Nodes
	for i, d := range net.layers {
		parameters = append(parameters, input(expression, fmt.Sprint("parameters ", i), d.part(net.parameters), d.in+1, d.out))
		x = d.apply(fmt.Sprint(i), x, parameters[i], d.part(g.gradient), i > 0, false)
	}
	mean := g.applyLoss(cost, x)
	if _, err := gorgonia.Grad(mean, parameters...); err != nil {
		return nil, fmt.Errorf("differentiate the network: %w", err)
	}

	tape, err := newTape(expression)
	g.run = func(uint64) error { return tape.run() }
	g.close = func() error { return nil }
	return g, err
}

// apply adds the layer to a graph, with the rule for its derivatives, which writes that of the parameters
// to gradient. Only an inner layer gives the derivative at x. A mixed one has stock operations around it.
func (d dense) apply(name string, x, parameters *gorgonia.Node, gradient []float32, inner, mixed bool) *gorgonia.Node {
	batch := x.Shape()[0]
	newOp := func(part string, result []float32, cols int, fill func(result, a, b []float32)) *fusedOp {
		op := matrixOp("dense "+name+part, result, cols, fill)
		op.mixed = mixed
		return op
	}
	op := newOp("", make([]float32, batch*d.out), d.out, d.forward)
	op.differentiable = []bool{inner, true}
	op.backward = func(y, dy *gorgonia.Node) gorgonia.Nodes {
		dz := newOp(" dz", make([]float32, batch*d.out), d.out, d.activation.backward).apply(y, dy)
		dp := newOp(" dp", gradient, d.out, d.parameterGradient).apply(x, dz)
		if !inner {
			return gorgonia.Nodes{nil, dp}
		}
		scratch := make([]float32, d.in*d.out)
		dx := newOp(" dx", make([]float32, batch*d.in), d.in, func(dx, dz, parameters []float32) {
			d.inputGradient(dx, dz, parameters, scratch)
		}).apply(dz, parameters)
		return gorgonia.Nodes{dx, dp}
	}
	return op.apply(x, parameters)
}

// applyLoss adds the mean of weight × cost(value, target), and the rule for its derivative.
func (g *graph) applyLoss(cost loss, values *gorgonia.Node) *gorgonia.Node {
	batch := len(g.targets)
	targets, weights := input(values.Graph(), "the targets", g.targets, batch, 1), input(values.Graph(), "the weights", g.weights, batch, 1)
	slopes := make([]float32, batch)
	op := &fusedOp{name: "loss", result: &g.loss, differentiable: []bool{true}}
	op.forward = func(operands [][]float32) {
		values, targets, weights := operands[0], operands[1], operands[2]
		sum := 0.0
		for i, weight := range weights {
			e, c, slope := cost(values[i], targets[i])
			sum += float64(weight * c)
			g.errors[i], slopes[i] = e, weight*slope
		}
		g.loss = gorgonia.F32(sum / float64(batch))
	}
	op.backward = func(mean, dMean *gorgonia.Node) gorgonia.Nodes {
		// Taking mean as an operand makes this run after the slopes are known.
		dValues := matrixOp("loss dy", make([]float32, batch), 1, func(dValues, _, dMean []float32) {
			scale := dMean[0] / float32(batch)
			for i, slope := range slopes {
				dValues[i] = scale * slope
			}
		}).apply(mean, dMean)
		return gorgonia.Nodes{dValues, nil, nil}
	}
	return op.apply(values, targets, weights)
}

// matrixOp returns an operation that fills a matrix from two operands.
func matrixOp(name string, result []float32, cols int, fill func(result, a, b []float32)) *fusedOp {
	return &fusedOp{
		name:    name,
		result:  matrix(result, cols),
		forward: func(operands [][]float32) { fill(result, operands[0], operands[1]) },
	}
}

func matrix(data []float32, cols int) *tensor.Dense { return view(data, len(data)/cols, cols) }

func view(data []float32, shape ...int) *tensor.Dense {
	return tensor.New(tensor.WithShape(shape...), tensor.WithBacking(data))
}

// input adds a node that views data.
func input(g *gorgonia.ExprGraph, name string, data []float32, shape ...int) *gorgonia.Node {
	return gorgonia.NewTensor(g, tensor.Float32, len(shape), gorgonia.WithName(name), gorgonia.WithShape(shape...), gorgonia.WithValue(view(data, shape...)))
}
