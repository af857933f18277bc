// Package inspect says what a model is, and which of its features it relies on.
package inspect

import (
	"encoding/json"
	"maps"
	"strings"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// A Report is the answer of jenga inspect. docs/formats.md lists its keys.
type Report struct {
	Player         string         `json:"player"`
	Agent          string         `json:"agent"`
	Game           *env.Config    `json:"game"`
	FeatureSet     string         `json:"feature_set"`
	Features       []string       `json:"features"`
	Network        string         `json:"network,omitempty"` // a program's own
	Hidden         []int          `json:"hidden"`
	CollapseHidden []int          `json:"collapse_hidden"` // nil without a collapse network
	Activations    []string       `json:"activations"`
	Parameters     int            `json:"parameters"`
	Training       map[string]any `json:"training"`
	Trial          *Trial         `json:"trial"`
	Importance     []Importance   `json:"importance"`
}

// A Trial is the games on which importance was measured.
type Trial struct {
	Game    env.Config `json:"game"`
	Seed    uint64     `json:"seed"`
	Games   int        `json:"games"`
	Against string     `json:"against,omitempty"`
	// Score is the whole model's: its mean score, or its share of wins.
	Score evaluate.Estimate `json:"score"`
}

// Importance is what the model loses when one group of its features is blanked.
type Importance struct {
	Group    string            `json:"group"`
	Features []string          `json:"features"`
	Lost     evaluate.Estimate `json:"score_lost"`
}

// Describe returns what the model's file says of it.
func Describe(kind players.Kind) (*Report, error) {
	m := kind.Model
	if m == nil {
		return nil, fault.Input("%s is a baseline, with no features or weights to inspect; give a model such as zero, or score it with jenga eval", kind.Name)
	}
	r := &Report{
		Player: kind.Name, Agent: m.Meta.Agent, Network: m.Meta.Network, FeatureSet: m.Meta.FeatureSet, Features: append([]string{}, m.Meta.Features...),
		Hidden: []int{}, Activations: []string{}, Parameters: len(m.Extra["values"].Data), Training: map[string]any{}, Importance: []Importance{},
	}
	maps.Copy(r.Training, m.Meta.Training)
	if m.Network != nil {
		spec := m.Network.Spec()
		r.Hidden, r.Activations = append(r.Hidden, spec.Hidden...), append(r.Activations, spec.Activations...)
		for _, net := range m.Q().Networks() {
			r.Parameters += len(net.Parameters())
		}
	}
	if m.CheckNetwork() != nil {
		for name, array := range m.Extra {
			if !strings.HasSuffix(name, "._fingerprint") {
				r.Parameters += len(array.Data)
			}
		}
	}
	if m.Collapse != nil {
		r.CollapseHidden = append([]int{}, m.Collapse.Spec().Hidden...)
	}
	if NamesJenga(m.Meta.Game) {
		trained, err := kind.TrainingEnv()
		if err != nil {
			return nil, err
		}
		r.Game = new(trained.Config())
	}
	return r, nil
}

// NamesJenga reports whether a model's game settings are Jenga's. Those of
// another game would pass for its defaults.
func NamesJenga(game json.RawMessage) bool {
	var named struct{ Rules string }
	return json.Unmarshal(game, &named) == nil && named.Rules != ""
}

// Unplayable says why this program can play the model under no rules, if that is so.
func Unplayable(kind players.Kind) error {
	_, taking := kind.New(env.Zero)
	_, placing := kind.New(env.Solo)
	if taking == nil || placing == nil {
		return nil
	}
	return taking
}
