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

	run   func() error
	close func() error
}

func newGraph(net *Network, batch int, cost loss) (*graph, error) {
	buildMutex.Lock()
	defer buildMutex.Unlock()
	g := &graph{
		rows:     make([]float32, batch*net.spec.Inputs),
		targets:  make([]float32, batch),
		weights:  make([]float32, batch),
		errors:   make([]float32, batch),
		gradient: make([]float32, len(net.parameters)),
	}
	expression := gorgonia.NewGraph()
	input := func(name string, data []float32, cols int) *gorgonia.Node {
		value := matrix(data, cols)
		return gorgonia.NewMatrix(expression, tensor.Float32,
			gorgonia.WithName(name), gorgonia.WithShape(value.Shape()...), gorgonia.WithValue(value))
	}

	x := input("rows", g.rows, net.spec.Inputs)
	var parameters gorgonia.Nodes
	for i, d := range net.layers {
		parameters = append(parameters, input(fmt.Sprint("parameters ", i), d.part(net.parameters), d.out))
		x = g.applyDense(i, d, x, parameters[i])
	}
	mean := g.applyLoss(cost, x, input("targets", g.targets, 1), input("weights", g.weights, 1))
	if _, err := gorgonia.Grad(mean, parameters...); err != nil {
		return nil, fmt.Errorf("differentiate the network: %w", err)
	}

	machine := gorgonia.NewTapeMachine(expression)
	g.run = func() error {
		machine.Reset()
		return machine.RunAll()
	}
	g.close = machine.Close
	return g, nil
}

// applyDense adds the layer of the given index, and the rule for its derivatives.
func (g *graph) applyDense(index int, d dense, x, parameters *gorgonia.Node) *gorgonia.Node {
	batch, name := len(g.targets), fmt.Sprint("dense ", index)
	op := matrixOp(name, make([]float32, batch*d.out), d.out, d.forward)
	op.differentiable = []bool{index > 0, true} // nothing needs the gradient at the features
	op.backward = func(y, dy *gorgonia.Node) gorgonia.Nodes {
		dz := matrixOp(name+" dz", make([]float32, batch*d.out), d.out, d.activation.backward).apply(y, dy)
		dp := matrixOp(name+" dp", d.part(g.gradient), d.out, d.parameterGradient).apply(x, dz)
		if index == 0 {
			return gorgonia.Nodes{nil, dp}
		}
		scratch := make([]float32, d.in*d.out)
		dx := matrixOp(name+" dx", make([]float32, batch*d.in), d.in, func(dx, dz, parameters []float32) {
			d.inputGradient(dx, dz, parameters, scratch)
		}).apply(dz, parameters)
		return gorgonia.Nodes{dx, dp}
	}
	return op.apply(x, parameters)
}

// applyLoss adds the mean of weight × cost(value, target), and the rule for its derivative.
func (g *graph) applyLoss(cost loss, values, targets, weights *gorgonia.Node) *gorgonia.Node {
	batch := len(g.targets)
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

func matrix(data []float32, cols int) *tensor.Dense {
	return tensor.New(tensor.WithShape(len(data)/cols, cols), tensor.WithBacking(data))
}
