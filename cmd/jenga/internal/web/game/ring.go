package game

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/sim"
)

const (
	ringRadius = 0.19 // m
	ringPlaces = 34
)

// A ring lays out the blocks that were won as rays round the tower. It counts
// the blocks at each of its places.
type ring [ringPlaces]int

// lay takes a block of a clip to the nearest of the emptiest places.
func (r *ring) lay(clip *animation.Clip, block int, thickness float64) {
	from := clip.End[block]
	angle := func(place int) float64 { return 2 * math.Pi * float64(place) / ringPlaces }
	cost := func(place int) float64 {
		turn := math.Remainder(angle(place)-math.Atan2(from.Centre.Y, from.Centre.X), 2*math.Pi)
		return 2*math.Pi*float64(r[place]) + math.Abs(turn)
	}
	best := 0
	for place := range r {
		if cost(place) < cost(best) {
			best = place
		}
	}
	// A block looks the same from both ends, so it turns the shorter way.
	heading := from.Heading() + math.Remainder(angle(best)-from.Heading(), math.Pi)
	sin, cos := math.Sincos(angle(best))
	to := sim.Pose{
		Centre:   r3.Vec{X: ringRadius * cos, Y: ringRadius * sin, Z: (float64(r[best]) + 0.5) * thickness},
		Rotation: r3.NewRotation(heading, r3.Vec{Z: 1}),
	}
	r[best]++
	clip.Glide(block, to, 0.7)
}
