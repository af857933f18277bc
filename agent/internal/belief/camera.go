package belief

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// denoiseOffsets takes the camera's noise out of the offsets, as far as that can be told from
// real movement. Otherwise neighbours would overlap, and every loose block would ram one.
// A layer's blocks mostly move as one, so a block within 3σ of that motion is given it.
func denoiseOffsets(o *env.Observation, c env.Config, length float64) {
	position, turn := c.CameraError(length)
	for i, pattern := range o.Board {
		offsets, part := &o.Layers[i].Offsets, 1/float64(max(1, pattern.Count()))
		var yaw float64
		for _, offset := range offsets {
			yaw += part * offset.Yaw
		}
		var turned [sim.Slots]r2.Vec // the offsets that this turn of the layer gives
		var shift r2.Vec
		for slot, offset := range offsets {
			if pattern.Has(slot) {
				var home r2.Vec
				home.X, home.Y = sim.Piece{Spot: sim.SpotAt(i, slot)}.Centre()
				turned[slot] = r2.Sub(r2.Rotate(home, yaw, r2.Vec{}), home)
				shift = r2.Add(shift, r2.Scale(part, r2.Sub(r2.Vec{X: offset.X, Y: offset.Y}, turned[slot])))
			}
		}
		for slot, seen := range offsets {
			at := r2.Add(shift, turned[slot])
			if pattern.Has(slot) && max(math.Abs(seen.X-at.X), math.Abs(seen.Y-at.Y)) < 3*position && math.Abs(seen.Yaw-yaw) < 3*turn {
				offsets[slot] = sim.Offset{X: at.X, Y: at.Y, Yaw: yaw}
			}
		}
	}
}
