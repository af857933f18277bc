// Package network is a small dense network that gives one value for a row of
// features. A [Scorer] evaluates it, and a [Learner] fits it.
//
// In a learner, Gorgonia holds the expression graph and checks its types and
// shapes. Its Grad walks the graph backwards from the loss and chains the
// derivatives, and its Sort gives the order in which each step runs the operations.
//
// The operations are not Gorgonia's. Each layer (product, bias and activation)
// is one fused operation of this package, and so is the loss. Their derivatives
// are written by hand, as further operations. All work in memory that they keep,
// with the matrix products in SIMD kernels. Clipping and the optimisers are also
// this package's, and run outside the graph. A scorer calls the layers' forward
// pass directly, without Gorgonia. A test holds the learner to the losses of the
// same network built from Gorgonia's own operations and Adam solver.
//
// A program can also [Register] a network of its own, as an [Expression] that
// mixes the fused layer with Gorgonia's operations, and train it with a stock solver.
// That runs on Gorgonia's tape machine.
//
// Batches are flat float32 slices, row after row. Given one binary on one
// machine, equal inputs give bit-identical results. Many goroutines may score
// a network at once, as long as nothing changes it meanwhile.
package network

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/simd"
)

// A Network is a stack of dense layers, or an [Expression], that ends in one linear output.
type Network struct {
	spec       Spec
	layers     []dense // of an expression, only the output
	parameters []float32
	body       *body  // nil unless it is an expression
	seed       uint64 // of its dropout
}

// A Layer holds the numbers of one layer, as PyTorch's nn.Linear does.
type Layer struct {
	In, Out int
	Weights []float32 // [Out, In], row-major
	Biases  []float32 // [Out]
}

// New returns a network with zero biases and uniform random weights, scaled to
// keep the variance of the signal from layer to layer.
func New(spec Spec, rng *rand.Rand) (*Network, error) {
	n, err := newZero(spec)
	if err != nil {
		return nil, err
	}
	if n.body != nil {
		n.body.randomise(n, rng)
		return n, nil
	}
	for _, d := range n.layers {
		d.randomise(d.part(n.parameters), rng)
	}
	return n, nil
}

func newZero(spec Spec) (*Network, error) {
	if err := spec.Validate(); err != nil {
		return nil, err
	}
	if spec.Expression != "" {
		b, _ := bodyOf(spec.Expression, spec.Inputs) // Validate has built it
		return b.newZero(spec), nil
	}
	n := &Network{spec: spec.clone(), parameters: make([]float32, spec.parameters())}
	widths, offset := spec.widths(), 0
	for i, out := range widths[1:] {
		d := dense{in: widths[i], out: out, offset: offset}
		if i < len(spec.Activations) {
			d.activation = activations[spec.Activations[i]]
		}
		n.layers = append(n.layers, d)
		offset += len(d.part(n.parameters))
	}
	return n, nil
}

// FromLayers builds a network from copies of layers. Each layer but the last
// has an activation, and the last has one output.
func FromLayers(layers []Layer, activations []string) (*Network, error) {
	if len(layers) == 0 {
		return nil, fault.Input("a network needs at least one layer")
	}
	spec := Spec{Inputs: layers[0].In, Activations: activations}
	for _, l := range layers[:len(layers)-1] {
		spec.Hidden = append(spec.Hidden, l.Out)
	}
	n, err := newZero(spec)
	if err != nil {
		return nil, err
	}
	for i, d := range n.layers {
		l := layers[i]
		switch {
		case l.In != d.in:
			return nil, fault.Input("layer %d takes %d inputs, but the one before gives %d; store weights as [out, in]", i+1, l.In, d.in)
		case l.Out != d.out:
			return nil, fault.Input("the last layer has %d outputs; it must have one, the value", l.Out)
		case len(l.Weights) != d.in*d.out || len(l.Biases) != d.out:
			return nil, fault.Input("layer %d has %d weights and %d biases; it needs %d and %d", i+1, len(l.Weights), len(l.Biases), d.in*d.out, d.out)
		}
		weights, biases := d.split(d.part(n.parameters))
		simd.Transpose(weights, l.Weights, d.out, d.in)
		copy(biases, l.Biases)
	}
	return n, nil
}

// Spec returns the network's shape.
func (n *Network) Spec() Spec { return n.spec.clone() }

// Layers returns copies of the layers, from the input to the output. An [Expression] has none, but [Network.Arrays].
func (n *Network) Layers() []Layer {
	if n.body != nil {
		return nil
	}
	layers := make([]Layer, len(n.layers))
	for i, d := range n.layers {
		layers[i] = d.export(d.part(n.parameters))
	}
	return layers
}

// Parameters returns all weights and biases, in an order that depends only on
// the [Spec]. Writing to the slice changes the network.
func (n *Network) Parameters() []float32 { return n.parameters }

// Clone returns an independent copy.
func (n *Network) Clone() *Network {
	return &Network{n.spec, n.layers, slices.Clone(n.parameters), n.body, n.seed}
}

// CopyFrom takes over src's weights. It panics if their shapes differ.
func (n *Network) CopyFrom(src *Network) {
	if !n.spec.equal(src.spec) {
		panic(fmt.Sprintf("network: copy from %v to %v", src.spec, n.spec))
	}
	copy(n.parameters, src.parameters)
}

// Finite reports whether no weight is NaN or infinite.
func (n *Network) Finite() bool { return simd.Finite(n.parameters) }

func finite(values ...float32) bool { return simd.Finite(values) }
