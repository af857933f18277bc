package model

import (
	"strings"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/numpy"
)

// CheckNetwork returns an error if the model's network is a [network.Expression] that this
// program does not have. Such a model has only [Model.Extra], so it can be copied but not played.
func (m *Model) CheckNetwork() error {
	if m.Meta.Network == "" || m.Network != nil {
		return nil
	}
	return network.CheckRegistered(m.Meta.Network)
}

// takeExpressions reads the networks of a registered expression.
func (m *Model) takeExpressions(archive numpy.Archive) (err error) {
	parts := m.parts(true, nil)
	if reward, _ := parts[2].names(0); !archive.Has(reward) {
		parts = parts[:1]
	}
	spec := network.Spec{Inputs: len(m.Meta.Features), Expression: m.Meta.Network}
	for _, p := range parts {
		if p.net == &m.CollapseReward {
			err = p.take(archive)
		} else {
			err = p.takeExpression(archive, spec)
		}
		if err != nil {
			return err
		}
	}
	if stray := archive.Names(); len(stray) > 0 {
		return fault.Input("it holds the unexpected arrays %s, which the model would play without; remove them", listNames(stray))
	}
	return nil
}

func (p part) takeExpression(archive numpy.Archive, spec network.Spec) (err error) {
	var arrays []network.Array
	for _, full := range archive.Names() {
		if name, ok := strings.CutPrefix(full, p.prefix); ok {
			a, err := archive.TakeFloats(full)
			if err != nil {
				return err
			}
			arrays = append(arrays, network.Array{Name: name, Shape: a.Shape, Data: a.Floats})
		}
	}
	*p.net, err = network.FromArrays(spec, arrays)
	return err
}
