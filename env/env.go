// Package env is the game of Jenga: rules, rewards, senses, the features of
// candidate moves, and game records.
//
// An [Env] holds the settings and deals each [Game]. A game hides its blocks'
// true sizes, masses and frictions, and shows the player an [Observation].
// Features are a function of that alone. The rules need even less, a
// [Position], so they can also judge moves that are made elsewhere.
package env

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/jenga-alpha/jenga/env/internal/blockset"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

// An Env deals games with one set of settings. It is safe for concurrent use.
type Env struct {
	config   Config
	hand     hand
	features *featureSet
	measured []BlockSpec // nil unless the blocks come from a file
	typical  sim.Block
	notes    []string

	frictionFactor float64 // 1 unless the game is [Env.Varied]
}

// New checks the settings and reads the block file, if they name one.
func New(c Config) (*Env, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	if !c.measured() {
		return build(c, nil, nil)
	}
	set, err := blockset.Read(c.Blocks)
	if err != nil {
		return nil, err
	}
	specs := make([]BlockSpec, len(set.Blocks))
	for i, b := range set.Blocks {
		specs[i] = specOf(b)
	}
	return build(c, specs, set.Notes)
}

// With is like [New], but if c names the same block file as e it takes the
// blocks from e, so that the file need not exist any more.
func (e *Env) With(c Config) (*Env, error) {
	if c.Blocks != e.config.Blocks {
		return New(c)
	}
	return build(c, e.measured, nil)
}

func build(c Config, measured []BlockSpec, notes []string) (*Env, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	if need := sim.Slots * c.Layers; c.measured() && len(measured) < need {
		remedy := "add blocks"
		if fit := len(measured) / sim.Slots; fit >= minLayers {
			remedy += fmt.Sprintf(" or pass --layers=%d", fit)
		}
		return nil, fault.Input("%d layers need %d blocks, but %s has only %d; %s", c.Layers, need, c.Blocks, len(measured), remedy)
	}
	features, err := c.featureSet()
	if err != nil {
		return nil, err
	}
	return &Env{config: c, hand: c.hand(), features: features, measured: measured, typical: typicalOf(measured), notes: notes, frictionFactor: 1}, nil
}

// Config returns the settings.
func (e *Env) Config() Config { return e.config }

// MeasuredBlocks returns the blocks of the block file, or nil if there is none.
func (e *Env) MeasuredBlocks() []BlockSpec { return slices.Clone(e.measured) }

// Players returns how many players take turns: 1 or 2.
func (e *Env) Players() int { return Rules(e.config.Rules).Players() }

// FeatureSet returns the name and version of the feature set, such as "pull/1",
// and what is dropped from it, as in "pull/1 without loose,outlook".
func (e *Env) FeatureSet() string { return e.features.id() }

// FeatureNames returns the name of each column of [Game.Candidates].
func (e *Env) FeatureNames() []string { return e.features.keptOf(e.features.names) }

// Notes returns what the user should be told once, such as the defaults that
// were filled in for a block file.
func (e *Env) Notes() []string { return slices.Clone(e.notes) }

const settingsVersion = 2

// MarshalJSON returns the settings with any measured blocks, so that
// [FromJSON] needs no file.
func (e *Env) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Version int `json:"version"`
		storedConfig
		Measured []BlockSpec `json:"measured_blocks,omitempty"`
	}{settingsVersion, e.config.stored(), e.measured})
}

// FromJSON returns the Env that [Env.MarshalJSON] stored. Settings that are
// left out take their defaults. If only another program has their features (see
// [RegisterFeatures]), the games can be played, but their candidates have no columns.
func FromJSON(data []byte) (*Env, error) {
	stored := struct {
		Version int `json:"version"`
		Config
		Measured []BlockSpec `json:"measured_blocks"`
	}{Config: DefaultConfig()}
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, fault.Input("the game settings are damaged: %w", fault.PlainJSON(err))
	}
	if stored.Version > settingsVersion {
		return nil, newerVersion("game settings", stored.Version, settingsVersion)
	}
	if err := validateSpecs(stored.Measured); err != nil {
		return nil, fault.Input("the game settings are damaged: %w", err)
	}
	if stored.Version < 2 {
		stored.Features = stored.FeaturesOfVersion1()
	}
	c, foreign := stored.withoutForeignFeatures()
	e, err := build(c, stored.Measured, nil)
	if err == nil && foreign {
		e.config, e.features = stored.Config, foreignSet(stored.Config)
	}
	return e, err
}

// FeaturesOfVersion1 names the set that c's features meant in files of format version 1.
func (c Config) FeaturesOfVersion1() string {
	switch {
	case c.Features == "plain" || c.Features == autoFeatures && c.hand() != usualHand:
		return "plain/1"
	case c.Features != autoFeatures:
		return c.Features
	case !Rules(c.Rules).Places():
		return "pull"
	case c.Physics == physics.Ideal:
		return "counts"
	}
	return "stack"
}

func newerVersion(what string, found, known int) error {
	return fault.Input("%s of version %d, but this jenga reads up to %d; install a newer jenga", what, found, known)
}

// errOver is returned for a move in a game that has ended.
var errOver = errors.New("the game is over")
