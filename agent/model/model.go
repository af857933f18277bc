// Package model stores trained agents as .npz files that numpy reads without
// pickle. docs/formats.md describes the format.
package model

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/agent/network"
)

// Version is the newest format that this package reads. Only a model with a
// collapse network or a [Meta.Network] needs it, so any other is written as version 1.
const Version = 2

// The kinds of [Meta.Agent].
const (
	DQN     = "dqn"     // a network trained by deep Q-learning
	Tabular = "tabular" // a table trained by Q-learning
	Evolve  = "evolve"  // a network selected by its scores
)

// A Model is all that is needed to play as a trained agent.
type Model struct {
	// These are the parts of a [network.Q], and take raw features. All are nil
	// for a table, and the last two for a model with a single output.
	Network, Collapse, CollapseReward *network.Network

	Meta Meta
	// Extra holds the named arrays of agents that need more than a network.
	Extra map[string]Array
}

// FromQ returns a model of a kind of agent. Its meta has nothing else.
func FromQ(q network.Q, agent string) *Model {
	return &Model{Network: q.Value, Collapse: q.Collapse, CollapseReward: q.CollapseReward, Meta: Meta{Agent: agent}}
}

// Q returns the model's networks.
func (m *Model) Q() network.Q {
	return network.Q{Value: m.Network, Collapse: m.Collapse, CollapseReward: m.CollapseReward}
}

// Meta says what a model's numbers mean.
type Meta struct {
	Version    int      `json:"format_version"` // filled in on writing
	Agent      string   `json:"agent"`          // the kind of agent, such as [DQN]
	FeatureSet string   `json:"feature_set"`
	Features   []string `json:"features"` // the name of each input, in order
	// Activations has one name for each hidden layer. It is filled in from the
	// network on writing.
	Activations []string `json:"activations"`
	// Network, unless empty, names the [network.Expression] that takes the place of
	// the hidden layers. It too is filled in on writing.
	Network string `json:"network,omitempty"`
	// Game holds the settings of the game that the model was trained on.
	Game json.RawMessage `json:"game,omitempty"`
	// Training holds free facts, such as seed and episodes. Playing needs none
	// of them. Numbers are read back as [json.Number].
	Training map[string]any `json:"training,omitempty"`
}

// An Array is a block of numbers in row-major order.
type Array struct {
	Shape []int
	Data  []float32
}

// check holds the rules that a model meets both when written and when read.
func (m *Model) check() error {
	switch {
	case m.Meta.Agent == "" || m.Meta.FeatureSet == "":
		return errors.New("its meta lacks the agent or the feature_set")
	case m.Network == nil && m.Meta.Network == "" && (m.Meta.Agent == DQN || m.Meta.Agent == Evolve):
		return errors.New(`it has no array "0.weight"`)
	case (m.Collapse == nil) != (m.CollapseReward == nil):
		return errors.New("it has only half of what the chance of collapse needs")
	case m.Collapse != nil && m.Network != nil && m.Collapse.Spec().Expression != m.Network.Spec().Expression:
		return errors.New("its collapse network and its value network are of different expressions")
	case m.Collapse != nil && (m.Network == nil || !slices.Equal(m.Collapse.Spec().Activations, m.Network.Spec().Activations) || len(m.CollapseReward.Spec().Hidden) > 0):
		return errors.New("its collapse network needs the activations of its value network, and the reward of a collapse must be linear")
	}
	for _, net := range m.Q().Networks() {
		switch {
		case net == nil:
		case net.Spec().Inputs != len(m.Meta.Features):
			return fmt.Errorf("its network takes %d inputs, but there are %d features", net.Spec().Inputs, len(m.Meta.Features))
		case !net.Finite():
			return errors.New("some of its weights are NaN or infinite")
		}
	}
	letters := "abcdefghijklmnopqrstuvwxyz0123456789_"
	if m.Meta.Network != "" {
		letters += "."
	}
	for _, name := range slices.Sorted(maps.Keys(m.Extra)) {
		// The name becomes a file name in an export.
		if name == "" || name == metaName || strings.Trim(name, letters) != "" {
			return fmt.Errorf("array %.60q is unexpected (layers are 0.weight, 0.bias, 2.weight and so on)", name)
		}
		if slices.ContainsFunc(m.Extra[name].Data, func(v float32) bool { return v-v != 0 }) {
			return fmt.Errorf("array %.60q holds NaN or infinity", name)
		}
	}
	if m.Meta.Agent == Tabular {
		return m.checkTable()
	}
	return nil
}

// Valuer returns a function that writes the value of each row of features to
// values, or nil for an unknown kind of agent or network. Each goroutine needs its own.
func (m *Model) Valuer() func(rows, values []float32) {
	switch {
	case m.Network != nil:
		return m.Q().Valuer()
	case m.Meta.Agent != Tabular:
		return nil
	}
	t := m.qTable()
	return func(rows, values []float32) {
		for i := range values {
			width := len(rows) / len(values)
			values[i] = t.value(rows[i*width:][:width])
		}
	}
}

const metaName = "meta"
