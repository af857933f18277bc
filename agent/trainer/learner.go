package trainer

import (
	"cmp"
	"context"
	"io"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/evolve"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/tabular"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// A learner is an agent in training. The methods are those of [agent.DQN], and
// may run at once where its own may.
type learner interface {
	Play(ctx context.Context, game agent.Game, n int) (agent.Episode, error)
	Remember(agent.Episode)
	Learn(context.Context) (batches int, loss float64, err error)
	Publish()
	// Model returns a copy of what has been published. Its meta has only the agent.
	Model() *model.Model
	Save(io.Writer) error
	Load(io.Reader) error
	Close() error
}

// newLearner returns the run's kind of agent, with the weights of from unless that is nil.
func (r *run) newLearner(from *model.Model) (learner, error) {
	c, features, players := r.Config, len(r.task.Features), cmp.Or(r.task.Players, 1)
	switch {
	case c.Network != "" && c.Agent != model.DQN:
		return nil, fault.Input("only deep Q-learning trains a network of your own; leave out agent or network")
	case from != nil && from.CheckNetwork() != nil:
		return nil, from.CheckNetwork()
	case from != nil && from.Network == nil:
		return nil, fault.Input("the model has no network to go on from; give one trained by deep Q-learning")
	case from != nil && c.Agent == model.Tabular:
		return nil, fault.Input("a table cannot start from a network; leave out from")
	case from != nil && from.Collapse != nil && c.Agent == model.Evolve:
		return nil, fault.Input("evolution cannot start from a model with a collapse network; leave out from, or give a model trained with collapse-network=false")
	case c.Agent == model.Tabular:
		qTable, err := tabular.New(c.Config, features, players)
		return tabularLearner{Agent: qTable}, err
	}
	c.CollapseNetwork = c.CollapseNetwork && r.task.Collapsible && c.Agent == model.DQN
	c.Dueling, c.PositionFeatures = c.Dueling && c.Agent == model.DQN, r.task.PositionFeatures
	dqn, err := agent.New(c.Config, features, players)
	if err != nil {
		return nil, err
	}
	if from != nil {
		if err := dqn.StartFrom(from.Q()); err != nil {
			return nil, cmp.Or(err, dqn.Close())
		}
	}
	if c.Agent == model.DQN {
		return dqnLearner{dqn}, nil
	}
	// Evolution starts from the weights that the DQN would have started from.
	population, err := evolve.New(c.Evolve, c.Config, dqn.Network())
	return evolutionLearner{Agent: population, run: r}, cmp.Or(err, dqn.Close())
}

type dqnLearner struct{ *agent.DQN }

func (p dqnLearner) Model() *model.Model { return model.FromQ(p.Q(), model.DQN) }

// immediate completes a learner that learns as it remembers, and holds nothing to release.
type immediate struct{}

func (immediate) Publish()     {}
func (immediate) Close() error { return nil }

type tabularLearner struct {
	*tabular.Agent
	immediate
}

type evolutionLearner struct {
	*evolve.Agent
	immediate
	run *run
}

// Play gives a member an opponent in a game for two: self-play has no score to select by.
func (p evolutionLearner) Play(ctx context.Context, game agent.Game, n int) (agent.Episode, error) {
	if p.run.task.Players == 2 {
		var err error
		if game, err = p.run.versus(game, p.run.Config.gameIndex(n)); err != nil {
			return agent.Episode{}, err
		}
	}
	return p.Agent.Play(ctx, game, n)
}

// A duel is a game for two as one of them sees it: the other's reply is part of each move.
type duel struct {
	agent.Game
	reply func() (candidate int, err error)
	ended bool // by the opponent's first move
}

// versus seats the opponent, who moves first in games of odd index.
func (r *run) versus(game agent.Game, index int) (agent.Game, error) {
	reply, err := r.opponent(game, index)
	d := &duel{Game: game, reply: reply}
	if err == nil && index%2 == 1 {
		_, d.ended, err = d.answer()
	}
	return d, err
}

func (d *duel) Candidates() ([]float32, bool) {
	if d.ended {
		return nil, true
	}
	return d.Game.Candidates()
}

func (d *duel) Play(candidate int) (reward float64, over bool, err error) {
	if d.ended {
		return 0, true, nil // every member meets the same opening, so its reward ranks nobody
	}
	if reward, over, err = d.Game.Play(candidate); over || err != nil {
		return reward, over, err
	}
	gain, over, err := d.answer()
	return reward + gain, over, err
}

func (d *duel) answer() (gain float64, over bool, err error) {
	candidate, err := d.reply()
	if err != nil {
		return 0, false, err
	}
	reward, over, err := d.Game.Play(candidate)
	return -reward, over, err
}
