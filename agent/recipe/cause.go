package recipe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// LikelyCause says why a run may have ended far below its baseline, and what to try.
func (r Recipe) LikelyCause(result trainer.Result) string {
	const enoughBatches = 500 // a rule of thumb
	c := r.Trainer
	var changed []string
	for _, d := range settings.Diff(c.Config, defaults().Trainer.Config) {
		if !slices.Contains([]string{"seed", "episodes", "max-moves"}, d.Name) && r.WhyUnused(d.Name) == "" {
			changed = append(changed, d.Name+" = "+d.A)
		}
	}
	const most = 6
	if len(changed) > most {
		changed = append(changed[:most], "others")
	}
	switch {
	case c.Agent != model.DQN:
		return "the " + c.Agent + " agent needs far more games than the DQN; train for more episodes"
	case result.Batches < enoughBatches:
		return fmt.Sprintf("it learned from only %d batches; train for more episodes, or lower memory-start or train-every", result.Batches)
	case r.Game.DropFeatures != "" || !slices.Contains([]string{"auto", "plain", "robot"}, strings.Split(r.Game.Features, "/")[0]):
		return "its features may not tell a safe move from a fatal one; compare a run with all the plain features"
	case c.EpsilonStart == 0 && c.EpsilonEnd == 0:
		return "it never explored; raise epsilon-start"
	case changed != nil:
		return "a setting that differs from its default (" + strings.Join(changed, ", ") + "); compare a run without it"
	}
	return "the run is too short for this game; train for more episodes"
}
