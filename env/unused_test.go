package env

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/internal/settings"
)

// sensedGame returns all that a player senses before and after each first move.
func sensedGame(c Config) string {
	game := must(must(New(c)).NewGame(Seed{Base: 1}))
	var trace strings.Builder
	fmt.Fprintln(&trace, game.Observation().Layers)
	for candidate := range game.Moves() {
		after := game.Clone()
		reward, _, err := after.Play(candidate)
		fmt.Fprintln(&trace, reward, err, after.last.peakForce, after.Observation().Layers)
	}
	return trace.String()
}

func TestASettingIsUnusedExactlyWhereItChangesNothing(t *testing.T) {
	changes := map[string]any{
		"sense": "sight", "blocks": "identical", "thickness-spread": 0.05, "mass-spread": 3, "friction-spread": 0.3,
		"static-friction": 2, "tap-noise": 0.5, "tower-seed": 7, "pull-speed": 900, "placement-error": 3,
		"gauge-noise": 0.3, "camera-noise": 1, "aim-error": 3, "speed-spread": 0.8,
	}
	for _, game := range []string{"", `rules = "solo"`, `physics = "ideal"`, `physics = "rigid"`, `sense = "sight"`, `blocks = "identical"`} {
		base := must(settings.Unmarshal([]byte(game+"\nlayers = 3"), DefaultConfig()))
		before := sensedGame(base)
		for name, value := range changes {
			changed := must(settings.Apply(map[string]any{name: value}, base))
			if settings.Diff(base, changed) == nil {
				continue
			}
			if unused, same := changed.WhyUnused(name), sensedGame(changed) == before; (unused != "") != same {
				t.Errorf("with %q, %s is unused %q, but the game stays the same: %v", game, name, unused, same)
			}
		}
	}
}
