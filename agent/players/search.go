package players

import (
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/jenga-alpha/jenga/agent/internal/search"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

const searchSuffix = "+search"

// Search says how hard a model looks ahead. The zero value gives the defaults.
type Search struct {
	// Depth is the most moves that are played on each tower before the network values it.
	Depth int
	// Samples is the most towers that a move is tried on.
	Samples int
	// Think, unless 0, is the time for each move. Without it the choices follow from the seed.
	Think time.Duration
}

const defaultSamples, timedSamples = 64, 256

// WithSearch returns the kind that looks ahead with k's network, on towers that
// fit what it has sensed. Its players simulate games like the one that they
// [Kind.Join], or else like the model's own.
func (k Kind) WithSearch(s Search) Kind {
	if s.Think > 0 {
		s.Samples = cmp.Or(s.Samples, timedSamples)
	}
	s.Depth, s.Samples = cmp.Or(s.Depth, 1), cmp.Or(s.Samples, defaultSamples)
	k.Name = strings.TrimSuffix(k.Name, searchSuffix)
	return Kind{Name: k.Name + searchSuffix, Model: k.Model, New: func(rules env.Rules) (Player, error) {
		network, evaluator, err := k.evaluator(rules)
		if err != nil {
			return nil, err
		}
		return &searcher{Search: s, kind: k, network: network, evaluator: evaluator, ctx: context.Background()}, nil
	}}
}

// evaluator returns a player of k's network alone, and what values simulated games with it.
func (k Kind) evaluator(rules env.Rules) (Player, *search.Evaluator, error) {
	if k.Model == nil || k.Model.Network == nil && k.Model.Meta.Network == "" {
		return nil, nil, fault.Input("%s has no network to look ahead with; give a trained network, such as %s", k.Name, rules)
	}
	network, err := FromModel(k.Name, k.Model).New(rules)
	if err != nil {
		return nil, nil, err
	}
	if why := whyOnlyRanks(k.Model.Meta, rules); why != "" {
		return nil, nil, fault.Input("%s %s; to search or advise, give a model that deep Q-learning trained for the %s rules", k.Name, why, rules)
	}
	v := &search.Evaluator{Discount: 1, Greedy: func(o *env.Observation, moves []env.Move) (int, []float32, error) {
		choice, err := network.Choose(o, moves, nil)
		return choice.Candidate, choice.Values, err
	}}
	if stored, ok := k.Model.Meta.Training["discount"].(json.Number); ok {
		if discount, err := stored.Float64(); err == nil && discount >= 0 && discount <= 1 {
			v.Discount = discount
		}
	}
	if rules.Players() == 2 {
		v.Discount = -v.Discount
	}
	return network, v, nil
}

type searcher struct {
	Search
	kind      Kind
	network   Player
	evaluator *search.Evaluator
	ctx       context.Context
	env       *env.Env         // nil unless it joined a game
	search    *search.Searcher // nil before its first turn
}

func (s *searcher) Choose(o *env.Observation, moves []env.Move, rng *rand.Rand) (Choice, error) {
	ctx := s.ctx
	if s.Think > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.Think)
		defer cancel()
	}
	choice, err := s.network.Choose(o, moves, nil)
	if err == nil && s.search == nil {
		err = s.start(o, rng)
	}
	if err != nil {
		return choice, err
	}
	// They stay the network's own, so that the features still give the value.
	choice.Values, choice.Features = slices.Clone(choice.Values), slices.Clone(choice.Features)
	candidate, found, err := s.search.Choose(ctx, o, moves, choice.Values)
	if found {
		choice.Candidate = candidate
	}
	return choice, cmp.Or(err, s.ctx.Err())
}

func (s *searcher) start(o *env.Observation, rng *rand.Rand) (err error) {
	if s.env == nil {
		trained, err := s.kind.TrainingEnv()
		if err != nil || trained == nil || trained.Config().Rules != string(o.Rules) {
			return fault.Input("%s cannot search without the settings of this game; seat it with Kind.Join", s.kind.Name)
		}
		s.env = trained
	}
	s.search, err = search.New(s.evaluator, s.env, rng, s.Depth, s.Samples)
	return err
}
