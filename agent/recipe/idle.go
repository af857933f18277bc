package recipe

import (
	"cmp"

	"github.com/jenga-alpha/jenga/internal/physics"
)

// Idle says why a setting has no effect on the run, as in "with uniform replay". It is empty for one that has.
func (r Recipe) Idle(setting string) string {
	if setting == "max-twist" && r.Game.Physics == physics.Ideal {
		return "under ideal physics"
	}
	return cmp.Or(r.Game.Idle(setting), r.Trainer.Idle(setting))
}
