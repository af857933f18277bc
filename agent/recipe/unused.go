package recipe

import (
	"cmp"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
)

// WhyUnused says why a setting has no effect on the run, as in "with uniform replay". It is empty for one that has.
func (r Recipe) WhyUnused(setting string) string {
	if why := cmp.Or(r.Game.WhyUnused(setting), r.Trainer.WhyUnused(setting)); why != "" {
		return why
	}
	switch {
	case (setting == "max-twist" || setting == "train-friction") && r.Game.Physics == physics.Ideal:
		return "under ideal physics"
	case setting == "train-noise" && r.Game.GaugeNoise+r.Game.CameraNoise+r.Game.AimError+r.Game.SpeedSpread == 0:
		return "without gauge-noise, camera-noise, aim-error or speed-spread"
	case setting == "overtime" && !env.Rules(r.Game.Rules).Stops():
		return "under the " + r.Game.Rules + " rules, which let no player stop"
	case setting == "dueling":
		if game, err := r.Env(); err == nil && game.PositionFeatures() == nil {
			return "with the features " + game.FeatureSet() + ", of which none describes the position"
		}
	}
	return ""
}
