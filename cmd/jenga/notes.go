package main

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// ownFeatures is the note on --features where no row of them is put out.
const ownFeatures = "features has no effect here, since each player keeps its own; give it to jenga train"

func printNotes(cmd *cobra.Command, notes ...string) {
	for _, note := range notes {
		fmt.Fprintln(cmd.ErrOrStderr(), "note:", towertext.Plain(note))
	}
}

// unusedNotes names the settings that the user typed, and that have no effect on any of the games or runs.
func unusedNotes[T interface{ WhyUnused(setting string) string }](typed func(setting string) bool, all ...T) (notes []string) {
	for _, s := range settings.List(new(T)) {
		if typed(s.Name) && !slices.ContainsFunc(all, func(c T) bool { return c.WhyUnused(s.Name) == "" }) {
			notes = append(notes, s.Name+" has no effect "+all[0].WhyUnused(s.Name))
		}
	}
	return notes
}

// awayNotes warns of what will mislead a model in a game that is not its own. The height is left to [heightNotes].
func awayNotes(name string, homeEnv, hereEnv *env.Env) (notes []string) {
	note := func(format string, args ...any) {
		notes = append(notes, name+" was trained "+fmt.Sprintf(format, args...))
	}
	home, here := homeEnv.Config(), hereEnv.Config()
	if home.Rules != here.Rules {
		note("for the %s rules, not %s", home.Rules, here.Rules)
	}
	if home.Physics != here.Physics {
		note("on %s physics, not %s", home.Physics, here.Physics)
	}
	if home.Touch() && !here.Touch() {
		note("with taps, and this game has none")
	} else if here.Touch() && !home.Touch() {
		note("without taps, and this game has them")
	}
	if home.PullSpeed != here.PullSpeed || home.Direction != here.Direction {
		note("at %g mm/s with %s direction, not at %g with %s", home.PullSpeed, home.Direction, here.PullSpeed, here.Direction)
	}
	matters := func(setting string) bool { return home.WhyUnused(setting) == "" && here.WhyUnused(setting) == "" }
	measured := homeEnv.MeasuredBlocks() // a block file counts by its content, whatever its name
	switch same := slices.Equal(measured, hereEnv.MeasuredBlocks()) && (measured != nil || home.Blocks == here.Blocks); {
	case same || !matters("blocks"):
	case home.Blocks == here.Blocks:
		note("on other blocks than %s now has", here.Blocks)
	default:
		note("on other blocks: %s, not %s", home.Blocks, here.Blocks)
	}
	if matters("tower-seed") && home.TowerSeed != 0 && home.TowerSeed != here.TowerSeed {
		note("only on the tower of seed %d", home.TowerSeed)
	}
	dealtWith := []string{"rules", "physics", "sense", "pull-speed", "direction", "blocks", "tower-seed", "layers", "features", "drop-features"}
	others := slices.DeleteFunc(settings.Diff(home, here), func(d settings.Difference) bool { return slices.Contains(dealtWith, d.Name) || !matters(d.Name) })
	if len(others) > 0 {
		note("with %s", settings.Describe(others))
	}
	return notes
}

// heightNotes warns if a model never trained on a game that starts with so many layers.
func heightNotes(kind players.Kind, layers int) []string {
	home, _ := kind.Home() // the game was opened with it
	if home == nil {
		return nil
	}
	var trained []int
	if stored, _ := json.Marshal(kind.Model.Meta.Training["train_layers"]); json.Unmarshal(stored, &trained) != nil || len(trained) == 0 {
		trained = []int{home.Config().Layers}
	}
	switch least, greatest := slices.Min(trained), slices.Max(trained); {
	case least <= layers && layers <= greatest:
		return nil
	case least == greatest:
		return []string{fmt.Sprintf("%s was trained on towers of %d layers, not %d", kind.Name, least, layers)}
	default:
		return []string{fmt.Sprintf("%s was trained on towers of %d to %d layers, not %d", kind.Name, least, greatest, layers)}
	}
}
