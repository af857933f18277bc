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

// mismatchNotes warns of what will mislead a model in a game that is not its own. The height is left to [heightNotes].
func mismatchNotes(name string, trainedEnv, playedEnv *env.Env) (notes []string) {
	note := func(format string, args ...any) {
		notes = append(notes, name+" was trained "+fmt.Sprintf(format, args...))
	}
	trained, played := trainedEnv.Config(), playedEnv.Config()
	if trained.Rules != played.Rules {
		note("for the %s rules, not %s", trained.Rules, played.Rules)
	}
	if trained.Physics != played.Physics {
		note("on %s physics, not %s", trained.Physics, played.Physics)
	}
	if trained.Touch() && !played.Touch() {
		note("with taps, and this game has none")
	} else if played.Touch() && !trained.Touch() {
		note("without taps, and this game has them")
	}
	if trained.PullSpeed != played.PullSpeed || trained.Direction != played.Direction {
		note("at %g mm/s with %s direction, not at %g with %s", trained.PullSpeed, trained.Direction, played.PullSpeed, played.Direction)
	}
	matters := func(setting string) bool { return trained.WhyUnused(setting) == "" && played.WhyUnused(setting) == "" }
	measured := trainedEnv.MeasuredBlocks() // a block file counts by its content, whatever its name
	switch same := slices.Equal(measured, playedEnv.MeasuredBlocks()) && (measured != nil || trained.Blocks == played.Blocks); {
	case same || !matters("blocks"):
	case trained.Blocks == played.Blocks:
		note("on other blocks than %s now has", played.Blocks)
	default:
		note("on other blocks: %s, not %s", trained.Blocks, played.Blocks)
	}
	if matters("tower-seed") && trained.TowerSeed != 0 && trained.TowerSeed != played.TowerSeed {
		note("only on the tower of seed %d", trained.TowerSeed)
	}
	dealtWith := []string{"rules", "physics", "sense", "pull-speed", "direction", "blocks", "tower-seed", "layers", "features", "drop-features"}
	others := slices.DeleteFunc(settings.Diff(trained, played), func(d settings.Difference) bool { return slices.Contains(dealtWith, d.Name) || !matters(d.Name) })
	if len(others) > 0 {
		note("with %s", settings.Describe(others))
	}
	return notes
}

// heightNotes warns if a model never trained on a game that starts with so many layers.
func heightNotes(kind players.Kind, layers int) []string {
	trained, _ := kind.TrainingEnv() // the game was opened with it
	if trained == nil {
		return nil
	}
	var heights []int
	if stored, _ := json.Marshal(kind.Model.Meta.Training["train_layers"]); json.Unmarshal(stored, &heights) != nil || len(heights) == 0 {
		heights = []int{trained.Config().Layers}
	}
	switch least, greatest := slices.Min(heights), slices.Max(heights); {
	case least <= layers && layers <= greatest:
		return nil
	case least == greatest:
		return []string{fmt.Sprintf("%s was trained on towers of %d layers, not %d", kind.Name, least, layers)}
	default:
		return []string{fmt.Sprintf("%s was trained on towers of %d to %d layers, not %d", kind.Name, least, greatest, layers)}
	}
}
