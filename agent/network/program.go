package network

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"gorgonia.org/gorgonia"
)

// A program is an expression's graph for a fixed number of rows, with its machine. Its inputs
// are views of its own memory, so it needs no Let and serves any network of that expression.
type program struct {
	Builder
	rows, values []float32
	machine      gorgonia.VM
}

// compile builds a program that gives values. With a loss, it gives that and its gradient instead.
func (b *body) compile(batch int, applyLoss func(values *gorgonia.Node) *gorgonia.Node) (p *program, err error) {
	buildMutex.Lock()
	defer buildMutex.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			p, err = nil, fmt.Errorf("%v", cause)
		}
	}()
	p = &program{rows: make([]float32, batch*b.inputs), values: make([]float32, batch)}
	p.graph, p.training = gorgonia.NewGraph(), applyLoss != nil
	p.features = p.input("the features", p.rows, batch, b.inputs)
	hidden := b.Build(&p.Builder, p.features)
	if hidden == nil || hidden.Dims() != 2 || hidden.Shape()[0] != batch {
		panic("Build must return a matrix with a row for each row of the features")
	}
	values := p.dense(outputName, hidden, 1, "linear")
	p.checkNodes()
	if b.blocks != nil && !slices.EqualFunc(p.blocks, b.blocks, func(v, w block) bool { return v.name == w.name && slices.Equal(v.shape, w.shape) }) {
		panic("Build must add the same weights each time, whatever the number of rows")
	}

	if p.training {
		p.differentiate(applyLoss(values))
	} else {
		copyOut("the values", values, p.values)
	}
	p.machine = gorgonia.NewTapeMachine(p.graph)
	return p, nil
}

func (p *program) differentiate(loss *gorgonia.Node) {
	var weights gorgonia.Nodes
	for _, w := range p.blocks {
		weights = append(weights, w.node)
	}
	gradients, err := gorgonia.Grad(loss, weights...)
	if err != nil {
		panic(fmt.Sprintf("Gorgonia cannot differentiate it; check that the result uses all weights: %v", err))
	}
	for i, w := range p.blocks {
		if w.layer == nil { // a dense layer writes its own
			copyOut("the gradient of "+w.name, gradients[i], w.gradient)
		}
	}
}

// copyOut has each run copy a node's value, before a later operation can overwrite it.
func copyOut(name string, node *gorgonia.Node, dst []float32) {
	op := &fusedOp{name: name, result: new(gorgonia.F32), forward: func(operands [][]float32) { copy(dst, operands[0]) }}
	op.apply(node)
}

// run runs the graph with a network's weights. Rows that are left over are 0.
func (p *program) run(n *Network, rows []float32) error {
	for i, part := range n.body.split(n.parameters) {
		copy(p.blocks[i].weights, part)
	}
	scale, offset := n.inputScaling()
	for start := 0; start < len(rows); start += len(scale) {
		for i, x := range rows[start:][:len(scale)] {
			p.rows[start+i] = scale[i]*x + offset[i]
		}
	}
	clear(p.rows[len(rows):])
	p.machine.Reset()
	return p.machine.RunAll()
}

// compileGraph completes the graph of a learner of net.
func (b *body) compileGraph(g *graph, net *Network, cost loss) error {
	p, err := b.compile(len(g.targets), func(values *gorgonia.Node) *gorgonia.Node { return g.applyLoss(cost, values) })
	if err != nil {
		return err
	}
	g.close = p.machine.Close
	g.run = func(step uint64) error {
		rng := rand.New(rand.NewPCG(net.seed, step))
		for _, m := range p.masks {
			m.draw(rng)
		}
		err := p.run(net, g.rows)
		for i, part := range b.split(g.gradient) {
			copy(part, p.blocks[i].gradient)
		}
		return err
	}
	return nil
}
