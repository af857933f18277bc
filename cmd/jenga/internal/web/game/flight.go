package game

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/film"
	"github.com/jenga-alpha/jenga/sim"
)

// A block that has left the tower is drawn along a flight, not simulated.

const (
	hoverHeight = 0.035 // m above its place, where a block waits to be set down

	ringRadius = 0.19 // m
	ringPlaces = 34
)

var up = r3.Vec{Z: 1}

// A leg is a glide to a pose.
type leg struct {
	to      sim.Pose
	seconds float64
}

// A flight carries a block along its legs.
type flight struct {
	from    sim.Pose
	legs    []leg
	elapsed float64 // in the first leg
}

func (f *flight) landed() bool { return len(f.legs) == 0 }

// advance returns the pose after dt more seconds.
func (f *flight) advance(dt float64) sim.Pose {
	for f.elapsed += dt; !f.landed(); f.legs = f.legs[1:] {
		next := f.legs[0]
		if f.elapsed < next.seconds {
			return film.Glide(f.from, next.to, f.elapsed/next.seconds)
		}
		f.from, f.elapsed = next.to, f.elapsed-next.seconds
	}
	f.elapsed = 0
	return f.from
}

func raised(p sim.Pose, by float64) sim.Pose {
	p.Centre.Z += by
	return p
}

// lift returns the way from beside the tower to above a place on top of it.
func lift(from, place sim.Pose) []leg {
	above := raised(place, hoverHeight)
	from.Centre.Z = above.Centre.Z
	return []leg{{from, 0.4}, {above, 0.3}}
}

// lower returns the way from above the tower down to a place on it.
func lower(place sim.Pose) []leg { return []leg{{raised(place, hoverHeight/2), 0.15}, {place, 0.25}} }

// A ring lays out the blocks that were won as rays round the tower. It counts
// the blocks at each of its places.
type ring [ringPlaces]int

// lay returns the way for a block to the nearest of the emptiest places.
func (r *ring) lay(from sim.Pose, thickness float64) []leg {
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
		Rotation: r3.NewRotation(heading, up),
	}
	r[best]++
	return []leg{{to, 0.7}}
}
