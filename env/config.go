package env

import (
	"encoding/json"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// Config holds the settings of a game. Start from [DefaultConfig].
type Config struct {
	Rules           string  `toml:"rules" json:"rules" group:"Game" default:"zero" choices:"zero classic solo" help:"rules of the game (under zero you take blocks and stop before a collapse, under classic you stack them against an opponent, and under solo you stack them alone)"`
	Physics         string  `toml:"physics" json:"physics" default:"statics" choices:"statics rigid ideal" help:"physics engine (statics is fast, rigid is a full rigid-body simulation, and ideal only checks that each layer keeps its centre or both sides)"`
	Sense           string  `toml:"sense" json:"sense" default:"touch" choices:"touch sight" help:"what the player observes (sight gives the blocks' positions, and touch adds their taps)"`
	Layers          int     `toml:"layers" json:"layers" default:"18" range:"3 100" help:"number of layers in the tower at the start"`
	Blocks          string  `toml:"blocks" json:"blocks" default:"real" choices:"real identical ..." help:"set of blocks: real (varying as wooden ones do), identical, or a CSV or JSON file of measured blocks"`
	ThicknessSpread float64 `toml:"thickness-spread" json:"thickness_spread" default:"0.175" range:"0 2" help:"standard deviation of the thickness of real blocks, in mm"`
	MassSpread      float64 `toml:"mass-spread" json:"mass_spread" default:"1.4" range:"0 6" help:"standard deviation of the mass of real blocks, in g"`
	FrictionSpread  float64 `toml:"friction-spread" json:"friction_spread" default:"0.1" range:"0 0.35" help:"greatest deviation of a real block's friction coefficient from 0.4; it is drawn uniformly"`
	StaticFriction  float64 `toml:"static-friction" json:"static_friction" default:"1" range:"1 3" help:"ratio of static to kinetic friction, under rigid physics"`
	TapNoise        float64 `toml:"tap-noise" json:"tap_noise" default:"0.1" range:"0 2" help:"relative noise of each tap: the standard deviation of its logarithm, so 0.1 is about 10 %"`
	Features        string  `toml:"features" json:"features" default:"auto" choices:"auto plain robot pull stack counts bits order ..." help:"feature set that describes each move to the network: auto, plain, robot, pull, stack, counts, bits or order; a name such as plain/1 picks a version"`
	DropFeatures    string  `toml:"drop-features" json:"drop_features,omitzero" words:"yes" help:"features, or groups of them, to leave out for an ablation, as in block_share,mean"`
	TowerSeed       uint64  `toml:"tower-seed" json:"tower_seed" help:"seed of one fixed tower for all games (0: a new tower for each game)"`

	// The hand.
	PullSpeed      float64 `toml:"pull-speed" json:"pull_speed" default:"75" range:"5 1000" help:"speed at which a block is pulled out, in mm/s; 1000 is a flick"`
	Direction      string  `toml:"direction" json:"direction" default:"random" choices:"random chosen forward" help:"direction of a pull along the block's length (chosen means that the player picks it)"`
	PlacementError float64 `toml:"placement-error" json:"placement_error" default:"1" range:"0 10" help:"error in placing a block on top, where 1 is up to 1 mm along the block, 0.5 mm across it and 0.25° of rotation"`

	// The errors of a real robot.
	GaugeNoise  float64 `toml:"gauge-noise" json:"gauge_noise,omitzero" range:"0 20" help:"noise of the force sensor: the standard deviation added to each tap, in N"`
	CameraNoise float64 `toml:"camera-noise" json:"camera_noise,omitzero" range:"0 10" help:"noise of the camera: the standard deviation added to each block's observed position, in mm; it also blurs the block's angle"`
	AimError    float64 `toml:"aim-error" json:"aim_error,omitzero" range:"0 10" help:"aiming error: the standard deviation of the angle between a pull and the block's length, in degrees"`
	SpeedSpread float64 `toml:"speed-spread" json:"speed_spread,omitzero" range:"0 1" help:"relative error of a pull's speed: the standard deviation of its logarithm"`
}

const (
	senseSight, senseTouch      = "sight", "touch"
	blocksReal, blocksIdentical = "real", "identical"

	minLayers = 3
)

// DefaultConfig returns the zero rules on 18 layers of real blocks, with touch.
func DefaultConfig() Config { return settings.Default[Config]() }

// MarshalJSON leaves out the settings of the hand that are at their defaults, so decode into a [DefaultConfig].
func (c Config) MarshalJSON() ([]byte, error) { return json.Marshal(c.stored()) }

type configFields Config // without the methods

// storedConfig is the JSON form of a Config. Its own fields hide those of the same name.
type storedConfig struct {
	configFields
	PullSpeed      *float64 `json:"pull_speed,omitzero"`
	Direction      *string  `json:"direction,omitzero"`
	PlacementError *float64 `json:"placement_error,omitzero"`
}

func (c Config) stored() storedConfig {
	usual := DefaultConfig()
	return storedConfig{configFields(c), unless(usual.PullSpeed, c.PullSpeed), unless(usual.Direction, c.Direction), unless(usual.PlacementError, c.PlacementError)}
}

func unless[T comparable](usual, value T) *T {
	if value == usual {
		return nil
	}
	return &value
}

// Validate reports the first setting that is out of range. It reads no file.
func (c Config) Validate() error {
	if err := settings.Check(c); err != nil {
		return err
	}
	if c.Blocks == "" {
		return fault.Input("blocks is empty; give %s, %s or a file", blocksReal, blocksIdentical)
	}
	_, err := c.featureSet()
	return err
}

// Touch reports whether the player feels taps, which ideal physics never gives.
func (c Config) Touch() bool { return c.Sense == senseTouch && c.Physics != physics.Ideal }

// NoisyGauge reports whether the player's taps have noise added.
func (c Config) NoisyGauge() bool { return c.GaugeNoise > 0 && c.Touch() }

func (c Config) measured() bool { return c.Blocks != blocksReal && c.Blocks != blocksIdentical }
