package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/models"
)

var playersHelp = `PLAYER is a model file, a run folder, or one of these shipped models:
  ` + strings.Join(models.Names(), ", ") + `
It can also be a hand-written baseline, which docs/game.md describes:
  ` + strings.Join(players.Names()[len(models.Names()):], ", ") + `
Of these, oracle is not a fair player, since it sees the true tower.

If you name a model, the game settings default to those that it was trained with.
If you name several, the first decides.`

// gameFlags are the flags of every command that has players play a game.
type gameFlags struct {
	config *settings.Flags[env.Config]
	seed   uint64
	// heightGiven is true if towers come with their own heights, so that the game's says nothing.
	heightGiven bool
}

func addGameFlags(cmd *cobra.Command) *gameFlags {
	g := &gameFlags{config: bindSettings(cmd.Flags(), env.DefaultConfig())}
	cmd.Flags().Uint64Var(&g.seed, "seed", 1, "random seed of the towers, the noise and the players")
	for _, name := range []string{"features", "drop-features"} { // each model brings its own
		cmd.Flags().Lookup(name).Hidden = true
	}
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if g.config.Given("drop-features") { // the unchanged score would pass for that of an ablation
			return fault.Input("a model keeps the features that it was trained on; give --drop-features to jenga train, or see what it relies on with jenga inspect")
		}
		return nil
	}
	return g
}

// shippedFor names the shipped model of a game's rules whose own game is most like it.
func shippedFor(c env.Config) (best string) {
	var least []int
	for _, name := range models.Names() {
		kind, _ := players.Open(name) // a shipped model opens
		if trained, _ := kind.TrainingEnv(); trained != nil && trained.Config().Rules == c.Rules {
			if d := distance(trained.Config(), c); least == nil || slices.Compare(d, least) < 0 {
				best, least = name, d
			}
		}
	}
	return cmp.Or(best, c.Rules)
}

// distance says how two games differ, the gravest first: in having mechanics, in the kind of hand, in the gauge, and in how many settings.
func distance(a, b env.Config) []int {
	count := map[bool]int{true: 1}
	a.Features, a.DropFeatures = b.Features, b.DropFeatures
	return []int{
		count[(a.Physics == physics.Ideal) != (b.Physics == physics.Ideal)],
		count[(recipe.Baseline(a) == "bold") != (recipe.Baseline(b) == "bold")],
		count[a.NoisyGauge() != b.NoisyGauge()],
		len(settings.Diff(a, b)),
	}
}

// opponentIn returns the player that --against named, or without that flag the one that training meets.
func opponentIn(game *env.Env, cmd *cobra.Command, named players.Kind) (players.Kind, error) {
	if cmd.Flags().Changed("against") {
		return named, nil
	}
	return players.Open(recipe.Baseline(game.Config()))
}

// open finds the named players and sets up a game that all of them can play.
// It prints the notes on that game to standard error.
func (g *gameFlags) open(cmd *cobra.Command, names ...string) (*env.Env, []players.Kind, error) {
	kinds := make([]players.Kind, len(names))
	trainedOn := make([]*env.Env, len(names)) // where each model was trained
	for i, name := range names {
		var err error
		if kinds[i], err = players.Open(name); err != nil {
			return nil, nil, err
		}
		if trainedOn[i], err = kinds[i].TrainingEnv(); err != nil {
			return nil, nil, err
		}
	}
	e, err := g.build(trainedOn)
	if err != nil {
		return nil, nil, err
	}
	c, notes := e.Config(), append(e.Notes(), unusedNotes(g.config.Given, e.Config())...)
	for i, kind := range kinds {
		if _, err := kind.New(env.Rules(c.Rules)); err != nil {
			return nil, nil, err
		}
		if kind.IsOracle {
			notes = append(notes, kind.Name+" sees the true tower and its luck; it is not a fair player")
		}
		if rule, _, _ := strings.Cut(kind.Name, ":"); rule == "bold" && recipe.Baseline(c) != rule && c.Physics != physics.Ideal {
			notes = append(notes, kind.Name+" is for a fast hand; add --pull-speed 1000 --direction chosen")
		}
		if trainedOn[i] != nil {
			notes = append(notes, mismatchNotes(kind.Name, trainedOn[i], e)...)
		}
		if !g.heightGiven {
			notes = append(notes, heightNotes(kind, c.Layers)...)
		}
	}
	for i, note := range notes {
		if !slices.Contains(notes[:i], note) { // a player may have both seats
			printNotes(cmd, note)
		}
	}
	return e, kinds, nil
}

// build lays the flags over the settings of the first model, or over the defaults.
func (g *gameFlags) build(trainedOn []*env.Env) (*env.Env, error) {
	defaults := env.DefaultConfig()
	first := slices.IndexFunc(trainedOn, func(e *env.Env) bool { return e != nil })
	if first < 0 {
		return env.New(g.config.Overlay(defaults))
	}
	c := trainedOn[first].Config()
	c.Features, c.DropFeatures = defaults.Features, "" // each model brings its own
	if c = g.config.Overlay(c); g.config.Given("blocks") {
		return env.New(c)
	}
	return trainedOn[first].With(c)
}
