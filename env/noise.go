package env

import (
	"math"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/sim"
)

// The errors of a real robot: its gauge, its camera and its arm. Each has a
// stream of its own, so switching one on leaves the tower and all other luck alone.

// addSensorNoise spoils this turn's readings of the pieces.
func (g *Game) addSensorNoise() {
	c, o := &g.env.config, &g.seen
	if c.NoisyGauge() {
		rng := rand.New(g.seed.source(gaugeStream, o.Turn))
		for _, piece := range g.tower {
			o.Layers[piece.Spot.Layer()].Taps[piece.Spot.Slot()] += c.GaugeNoise * rng.NormFloat64()
		}
	}
	if c.CameraNoise > 0 {
		rng := rand.New(g.seed.source(cameraStream, o.Turn))
		for _, piece := range g.tower {
			position, yaw := c.CameraError(piece.Length)
			offset := &o.Layers[piece.Spot.Layer()].Offsets[piece.Spot.Slot()]
			offset.X += position * rng.NormFloat64()
			offset.Y += position * rng.NormFloat64()
			offset.Yaw += yaw * rng.NormFloat64()
		}
	}
}

// CameraError returns the standard deviations of a block's seen position, in
// metres, and of its seen yaw, in radians. The yaw is read off the block's two ends.
func (c Config) CameraError(length float64) (position, yaw float64) {
	position = c.CameraNoise / 1000
	return position, position * math.Sqrt2 / length
}

// pull returns the pull that the arm really makes. Its errors go with the spot, as a drawn direction does.
func (g *Game) pull(s sim.Spot, direction int) sim.Pull {
	pull, c := g.env.hand.pull(s, direction), &g.env.config
	if c.AimError > 0 || c.SpeedSpread > 0 {
		rng := rand.New(g.seed.source(armStream, int(s)))
		pull.Aim = c.AimError * math.Pi / 180 * truncatedNormal(rng)
		pull.Speed = min(max(pull.Speed*math.Exp(c.SpeedSpread*truncatedNormal(rng)), sim.MinSpeed), sim.MaxSpeed)
	}
	return pull
}

// Varied returns the game with each of its four errors, and every block's friction, multiplied by a
// factor. It is for domain randomisation: the result deals games, and is not to be stored.
func (e *Env) Varied(noiseFactor func() float64, frictionFactor float64) *Env {
	varied := *e
	c := &varied.config
	for _, setting := range [...]*float64{&c.GaugeNoise, &c.CameraNoise, &c.AimError, &c.SpeedSpread} {
		*setting *= noiseFactor()
	}
	c.AimError = min(c.AimError, maxAimError)
	varied.frictionFactor *= frictionFactor
	return &varied
}

// maxAimError, in degrees, is the end of that setting's range.
const maxAimError = 10
