package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/numpy"
)

// A part is one network of a model, stored as PyTorch names the arrays of an nn.Sequential.
type part struct {
	prefix      string
	activations []string
	net         **network.Network
}

// parts lists the networks of a model with or without a collapse network. With one, the
// value's arrays get a prefix too, so that code written for a single output fails on them.
func (m *Model) parts(collapse bool, activations []string) []part {
	if !collapse && m.Network != nil && m.Network.Spec().Expression != "" {
		return []part{{"value.", nil, &m.Network}}
	}
	if !collapse {
		return []part{{"", activations, &m.Network}}
	}
	return []part{{"value.", activations, &m.Network}, {collapsePrefix, activations, &m.Collapse}, {"collapse_reward.", nil, &m.CollapseReward}}
}

const collapsePrefix = "collapse."

// names returns the names of a layer's arrays. The activations take the odd numbers.
func (p part) names(layer int) (weight, bias string) {
	return fmt.Sprintf("%s%d.weight", p.prefix, 2*layer), fmt.Sprintf("%s%d.bias", p.prefix, 2*layer)
}

func (p part) put(arrays map[string]numpy.Array) {
	for _, a := range (*p.net).Arrays() {
		arrays[p.prefix+a.Name] = numpy.Array{Shape: a.Shape, Floats: a.Data}
	}
	for i, l := range (*p.net).Layers() {
		weight, bias := p.names(i)
		arrays[weight] = numpy.Array{Shape: []int{l.Out, l.In}, Floats: l.Weights}
		arrays[bias] = numpy.Array{Shape: []int{l.Out}, Floats: l.Biases}
	}
}

// takeNetworks reads the model's networks, and refuses any other array: the model would play without it.
func (m *Model) takeNetworks(archive numpy.Archive) error {
	found := archive.Names()
	collapse := slices.ContainsFunc(found, func(name string) bool {
		return strings.HasPrefix(name, collapsePrefix) || strings.HasPrefix(name, "value.")
	})
	parts := m.parts(collapse, m.Meta.Activations)
	var want []string
	for _, p := range parts {
		for layer := range len(p.activations) + 1 {
			weight, bias := p.names(layer)
			want = append(want, weight, bias)
		}
	}
	if missing := without(want, found); len(missing) > 0 {
		return fault.Input("its arrays are unexpected: it holds %s, but a network of %d layers also needs %s; save them under those names, with no other prefix, and no gap for Dropout",
			listNames(found), len(m.Meta.Activations)+1, listNames(missing))
	}
	if stray := without(found, want); len(stray) > 0 {
		return fault.Input("it holds the unexpected arrays %s, which the model would play without; fold any normalisation into the weights, and save only the Linear layers", listNames(stray))
	}
	for _, p := range parts {
		if err := p.take(archive); err != nil {
			return err
		}
	}
	return nil
}

func (p part) take(archive numpy.Archive) (err error) {
	layers := make([]network.Layer, len(p.activations)+1)
	for i := range layers {
		weightName, biasName := p.names(i)
		weight, err := archive.TakeFloats(weightName)
		if err != nil {
			return err
		}
		bias, err := archive.TakeFloats(biasName)
		if err != nil {
			return err
		}
		if len(weight.Shape) != 2 || len(bias.Shape) != 1 || bias.Shape[0] != weight.Shape[0] {
			return fault.Input("%s has shape %v and %s has %v; store them as [out, in] and [out]", weightName, weight.Shape, biasName, bias.Shape)
		}
		layers[i] = network.Layer{In: weight.Shape[1], Out: weight.Shape[0], Weights: weight.Floats, Biases: bias.Floats}
	}
	*p.net, err = network.FromLayers(layers, p.activations)
	return err
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

func listNames(names []string) string {
	return fmt.Sprintf("%.300q", strings.Join(names, ", "))
}
