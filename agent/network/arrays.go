package network

import (
	"slices"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/simd"
)

// An Array is a named part of an [Expression]'s network, in row-major order.
type Array struct {
	Name  string
	Shape []int
	Data  []float32
}

// fingerprintName is no name of weights, which cannot begin with _.
const fingerprintName = "_fingerprint"

// Arrays returns copies of all that the network of an [Expression] needs besides its code: input.scale,
// input.offset, the weights by name, and _fingerprint, which holds what the code gives for some fixed numbers.
// A dense layer, such as the last one, output, has NAME.weight [out, in] and NAME.bias, as in PyTorch.
// Any other network has none, but [Network.Layers].
func (n *Network) Arrays() []Array {
	if n.body == nil {
		return nil
	}
	scale, offset := n.inputScaling()
	vector := func(name string, data []float32) Array { return Array{name, []int{len(data)}, slices.Clone(data)} }
	arrays := []Array{vector(inputName+".scale", scale), vector(inputName+".offset", offset)}
	for i, part := range n.body.split(n.parameters) {
		if w := n.body.blocks[i]; w.layer == nil {
			arrays = append(arrays, Array{w.name, slices.Clone(w.shape), slices.Clone(part)})
		} else {
			l := w.layer.export(part)
			arrays = append(arrays, Array{w.name + ".weight", []int{l.Out, l.In}, l.Weights}, vector(w.name+".bias", l.Biases))
		}
	}
	return append(arrays, vector(fingerprintName, n.body.fingerprint))
}

// FromArrays is the reverse of [Network.Arrays]. It refuses the arrays of other code than the spec's expression has now.
func FromArrays(spec Spec, arrays []Array) (*Network, error) {
	if err := CheckRegistered(spec.Expression); err != nil {
		return nil, err
	}
	n, err := newZero(spec)
	if err != nil {
		return nil, err
	}
	changed := func(format string, args ...any) error {
		return fault.Input("the network %q has changed since it was trained: %w; register the code that trained it, and give new code a new name",
			spec.Expression, fault.Input(format, args...))
	}
	data := map[string][]float32{}
	for _, want := range n.Arrays() {
		i := slices.IndexFunc(arrays, func(a Array) bool { return a.Name == want.Name })
		if i < 0 || !slices.Equal(arrays[i].Shape, want.Shape) || len(arrays[i].Data) != len(want.Data) {
			return nil, changed("it now needs an array %s of shape %v", want.Name, want.Shape)
		}
		data[want.Name] = arrays[i].Data
	}
	if i := slices.IndexFunc(arrays, func(a Array) bool { return data[a.Name] == nil }); i >= 0 {
		return nil, changed("it no longer has the array %.60q", arrays[i].Name)
	}
	if !slices.EqualFunc(n.body.fingerprint, data[fingerprintName], alike) {
		return nil, changed("it computes something else from the same weights")
	}

	scale, offset := n.inputScaling()
	copy(scale, data[inputName+".scale"])
	copy(offset, data[inputName+".offset"])
	for i, part := range n.body.split(n.parameters) {
		if w := n.body.blocks[i]; w.layer == nil {
			copy(part, data[w.name])
		} else {
			weights, biases := w.layer.split(part)
			simd.Transpose(weights, data[w.name+".weight"], w.layer.out, w.layer.in)
			copy(biases, data[w.name+".bias"])
		}
	}
	return n, nil
}
