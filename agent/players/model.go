package players

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// FromModel returns the kind of player that makes the move the model values most.
func FromModel(name string, m *model.Model) Kind {
	return Kind{Name: name, Model: m, New: func(rules env.Rules) (Player, error) {
		if err := m.CheckNetwork(); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		value := m.Valuer()
		if value == nil {
			return nil, fault.Input("%s is a %q agent, which this jenga cannot play; install a newer jenga", name, m.Meta.Agent)
		}
		encoder, err := env.NewEncoder(m.Meta.FeatureSet, rules)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if !slices.Equal(encoder.Names(), m.Meta.Features) {
			return nil, otherInputs(name, m.Meta, rules)
		}
		return &greedy{name: name, q: m.Q(), value: value, encoder: encoder, ranks: whyOnlyRanks(m.Meta, rules) != ""}, nil
	}}
}

// whyOnlyRanks says why a model's outputs are not values under these rules. It is empty if they are.
func whyOnlyRanks(meta model.Meta, rules env.Rules) string {
	var trained struct{ Rules env.Rules }
	_ = json.Unmarshal(meta.Game, &trained) // a model need not say
	switch {
	case meta.Agent == model.Evolve:
		return "was evolved, so its outputs only rank moves"
	case trained.Rules != "" && trained.Rules != rules:
		return fmt.Sprintf("was trained for the %s rules, so its values mean something else under %s", trained.Rules, rules)
	}
	return ""
}

// otherInputs says why a model's inputs are not the columns of its set. They may be those that the set has under other rules.
func otherInputs(name string, meta model.Meta, rules env.Rules) error {
	for other, names := range map[env.Rules]string{env.Zero: "zero", env.Solo: "classic or solo"} {
		if encoder, err := env.NewEncoder(meta.FeatureSet, other); err == nil && slices.Equal(encoder.Names(), meta.Features) {
			return fault.Input("%s: its features do not fit the %s rules; use them with --rules %s", name, rules, names)
		}
	}
	return fault.Input("%s: its inputs are not those of the feature set %s; play it in the program that computed them, or train it again", name, meta.FeatureSet)
}

type greedy struct {
	name             string
	q                network.Q
	value            func(rows, values []float32)
	encoder          *env.Encoder
	features, values []float32
	ranks            bool
}

func (g *greedy) Choose(o *env.Observation, moves []env.Move, _ *rand.Rand) (Choice, error) {
	if err := g.encoder.Check(o.Board); err != nil {
		return Choice{}, err
	}
	g.features = g.encoder.Encode(g.features[:0], o, moves)
	g.values = slices.Grow(g.values[:0], len(moves))[:len(moves)]
	g.value(g.features, g.values)
	for _, value := range g.values {
		if !(math.Abs(float64(value)) <= math.MaxFloat32) {
			return Choice{}, fault.Input("%s values a move at %v; its weights are too large, so train it again", g.name, value)
		}
	}
	best, _ := agent.Best(g.values, o.CanStop())
	return Choice{Candidate: best, Values: g.values, Features: g.features, Ranks: g.ranks, q: g.q}, nil
}
