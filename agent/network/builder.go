package network

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"
)

// A Builder adds weights and dropout to the graph of an [Expression]. Its methods
// panic on a mistake, as gorgonia.Must does, and either panic comes back as an error.
type Builder struct {
	graph    *gorgonia.ExprGraph
	features *gorgonia.Node
	training bool
	blocks   []block
	masks    []mask
	inputs   gorgonia.Nodes // all that the builder has made
}

// A block is a named part of an expression's weights, with its memory in one graph.
type block struct {
	name         string
	shape        []int
	layer        *dense  // nil unless it is a dense layer's
	mean, spread float64 // of the first weights of any other block

	node              *gorgonia.Node
	weights, gradient []float32
}

// A mask holds the factors of one dropout.
type mask struct {
	factors []float32
	chance  float32
}

const inputName, outputName = "input", "output"

var validName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// Dense adds a layer of the given width to the matrix x, as one fused operation. Its
// activation is relu, leaky_relu, tanh or linear. It is saved as NAME.weight and NAME.bias.
func (b *Builder) Dense(name string, x *gorgonia.Node, width int, activation string) *gorgonia.Node {
	b.checkName(name)
	return b.dense(name, x, width, activation)
}

func (b *Builder) dense(name string, x *gorgonia.Node, width int, activation string) *gorgonia.Node {
	kind, known := activations[activation]
	switch {
	case !known && activation != "linear":
		panic(fmt.Sprintf("layer %q has the unknown activation %q; use relu, leaky_relu, tanh or linear", name, activation))
	case x == nil || x.Dims() != 2 || x.Dtype() != tensor.Float32:
		panic(fmt.Sprintf("layer %q needs a matrix of float32, with a row for each move", name))
	case width < 1 || width > maxWidth:
		panic(fmt.Sprintf("layer %q has width %d; use 1 to %d", name, width, maxWidth))
	}
	d := dense{in: x.Shape()[1], out: width, activation: kind}
	w := b.add(block{name: name, shape: []int{d.in + 1, d.out}, layer: &d})
	return d.apply(name, x, w.node, w.gradient, x != b.features, true)
}

// Weights adds a tensor that is trained, and saved under its name. Its first values are
// drawn by the run's seed, from a normal distribution of this mean and standard deviation.
func (b *Builder) Weights(name string, mean, spread float64, shape ...int) *gorgonia.Node {
	b.checkName(name)
	if len(shape) == 0 || slices.Min(shape) < 1 {
		panic(fmt.Sprintf("the weights %q have the shape %v; give one or more lengths of at least 1", name, shape))
	}
	return b.add(block{name: name, shape: slices.Clone(shape), mean: mean, spread: spread}).node
}

// Dropout sets each element of x to 0 with the given chance, and scales the others
// up to keep the mean. It does so only in a gradient step, never in play or in a target.
func (b *Builder) Dropout(x *gorgonia.Node, chance float64) *gorgonia.Node {
	if !(chance >= 0 && chance < 1) {
		panic(fmt.Sprintf("the chance of dropout is %v; use at least 0 and less than 1", chance))
	}
	if !b.training {
		return x
	}
	m := mask{make([]float32, x.DataSize()), float32(chance)}
	b.masks = append(b.masks, m)
	return gorgonia.Must(gorgonia.HadamardProd(x, b.input(fmt.Sprint("mask ", len(b.masks)), m.factors, x.Shape()...)))
}

func (m mask) draw(rng *rand.Rand) {
	for i := range m.factors {
		if m.factors[i] = 0; rng.Float32() >= m.chance {
			m.factors[i] = 1 / (1 - m.chance)
		}
	}
}

// checkName matters because Gorgonia silently merges inputs of one name and shape.
func (b *Builder) checkName(name string) {
	switch {
	case !validName.MatchString(name):
		panic(fmt.Sprintf("%q cannot name weights; use a-z, 0-9 and _, and begin with a letter", name))
	case name == inputName || name == outputName || slices.ContainsFunc(b.blocks, func(w block) bool { return w.name == name }):
		panic(fmt.Sprintf("the name %q is taken; give each layer and tensor a name of its own", name))
	}
}

func (b *Builder) add(w block) block {
	size := 1
	for _, length := range w.shape {
		if length > maxParameters/size {
			panic(fmt.Sprintf("%q has more weights than the limit of %d; make it smaller", w.name, maxParameters))
		}
		size *= length
	}
	w.weights, w.gradient = make([]float32, size), make([]float32, size)
	w.node = b.input(w.name, w.weights, w.shape...)
	b.blocks = append(b.blocks, w)
	return w
}

func (b *Builder) input(name string, data []float32, shape ...int) *gorgonia.Node {
	b.inputs = append(b.inputs, input(b.graph, name, data, shape...))
	return b.inputs[len(b.inputs)-1]
}

// checkNodes refuses the nodes that would spoil a run without a sign.
func (b *Builder) checkNodes() {
	for _, node := range b.graph.AllNodes() {
		switch node.Op().(type) {
		case *gorgonia.BatchNormOp:
			panic("gorgonia.BatchNorm keeps statistics that cannot be saved; normalise each row alone, as layer norm does")
		case *gorgonia.GroupNormOp:
			panic("gorgonia.GroupNorm prints its gradient at every step; write layer norm as examples/network does")
		case gorgonia.TrainModeOp:
			panic("gorgonia.Dropout is seeded from the clock, and its gradient is wrong unless the chance is 0.5; use Builder.Dropout")
		case nil:
			if !slices.Contains(b.inputs, node) {
				panic(fmt.Sprintf("the node %q would be neither trained nor saved; make it with Builder.Weights, or with gorgonia.NewConstant", node.Name()))
			}
		}
	}
}
