package env

import "github.com/jenga-alpha/jenga/internal/physics"

// WhyUnused returns the circumstance in which the named setting has no effect on this
// game, such as "under ideal physics". It is empty if the setting has one.
func (c Config) WhyUnused(setting string) string {
	ideal, underPhysics := c.Physics == physics.Ideal, "under "+c.Physics+" physics"
	switch setting {
	case "blocks", "sense", "pull-speed", "aim-error", "speed-spread":
		if ideal {
			return underPhysics
		}
	case "thickness-spread", "mass-spread", "friction-spread":
		switch {
		case ideal:
			return underPhysics
		case c.measured():
			return "with a block file"
		case c.Blocks == blocksIdentical:
			return "with identical blocks"
		}
	case "tower-seed":
		switch {
		case ideal:
			return underPhysics
		case c.Blocks == blocksIdentical:
			return "with identical blocks"
		}
	case "static-friction":
		if c.Physics != physics.Rigid {
			return underPhysics
		}
	case "tap-noise", "gauge-noise":
		switch {
		case ideal:
			return underPhysics
		case !c.Touch():
			return "without touch"
		}
	case "placement-error":
		if !Rules(c.Rules).Places() {
			return "under the " + c.Rules + " rules, which place no block"
		}
	}
	return ""
}
