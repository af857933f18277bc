package trainer

import (
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/evolve"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// sharedWith lists the settings of the DQN that each other agent uses too.
var sharedWith = map[string]string{
	model.Tabular: `seed episodes max-steps max-moves discount sarsa learning-rate learning-rate-decay learning-rate-stop
		epsilon-start epsilon-end epsilon-stop epsilon-decay temperature overtime`,
	model.Evolve: `seed episodes max-steps max-moves hidden activations`,
}

// WhyUnused says why a setting has no effect on the run, as in "with uniform replay". It is empty for one that has.
func (c Config) WhyUnused(setting string) string {
	among := func(names string) bool { return slices.Contains(strings.Fields(names), setting) }
	of := func(config any) bool {
		return slices.ContainsFunc(settings.List(config), func(s settings.Setting) bool { return s.Name == setting })
	}
	switch {
	case c.Agent != model.Evolve && of(new(evolve.Config)),
		c.Agent != model.DQN && of(new(agent.Config)) && !among(sharedWith[c.Agent]):
		return "with the " + c.Agent + " agent"
	case among("priority-alpha priority-beta") && c.Replay == "uniform":
		return "with uniform replay"
	case among("calibrate collapse-l2") && !c.CollapseNetwork:
		return "without the collapse network"
	case among("hidden activations dueling") && c.Network != "":
		return "with a network of your own"
	case among("activations dueling") && len(c.Hidden) == 0:
		return "without hidden layers"
	case among("dueling") && slices.Contains(c.Hidden, 1):
		return "with a hidden layer of one unit"
	case among("double-q") && c.TargetEvery <= 1:
		return "while the target network is always the online one"
	case among("epsilon-stop epsilon-decay epsilon-by-batch") && c.EpsilonStart == c.EpsilonEnd:
		return "while epsilon-start equals epsilon-end"
	case among("temperature") && c.EpsilonStart == 0 && c.EpsilonEnd == 0:
		return "while epsilon is 0"
	case among("learning-rate-stop") && c.LearningRateDecay == 1 && (c.Replay == "uniform" || c.Agent != model.DQN):
		return "with a constant learning rate"
	}
	return ""
}
