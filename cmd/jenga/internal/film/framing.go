package film

import (
	"image"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/render"
	"github.com/jenga-alpha/jenga/env"
)

// gameCamera returns a camera that holds the tower at its tallest, and any block
// drawn out of it. It faces a corner, from where one end of every block shows,
// so it never has to move.
func gameCamera(r *env.Record) render.Camera {
	const halfWidth, headroom = 0.04, 0.012 // m
	top := 0.0
	raise := func(poses []env.RecordedPose) {
		for _, p := range poses {
			top = max(top, p.Pose().Centre.Z/animation.Scale(r))
		}
	}
	raise(r.Start)
	for _, move := range r.Moves {
		raise(move.Poses)
	}
	if top += headroom; env.Rules(r.Game.Rules).Places() {
		top += animation.Hover
	}
	points := r3.NewBox(-halfWidth, -halfWidth, 0, halfWidth, halfWidth, top).Vertices()
	for _, z := range []float64{0.02, top - 0.05} {
		const reach = animation.PullLength + halfWidth
		points = append(points, r3.Vec{X: reach, Z: z}, r3.Vec{X: -reach, Z: z}, r3.Vec{Y: reach, Z: z}, r3.Vec{Y: -reach, Z: z})
	}
	target := r3.Vec{Z: top / 2}
	eye := r3.Add(target, r3.Scale(0.5+2*top, r3.Vec{X: 0.76, Y: 0.65, Z: 0.42}))
	return render.Look(eye, target).Fit(points, image.Rect(margin, margin, width-margin, height-50))
}

// rubbleCamera returns the camera zoomed out and panned to hold the fallen blocks.
func rubbleCamera(c render.Camera, blocks []render.Block) render.Camera {
	// With the table round the tower's foot in view, it never zooms far in.
	points := r3.NewBox(-0.12, -0.12, 0, 0.12, 0.12, 0.1).Vertices()
	for _, b := range blocks {
		points = append(points, b.Corners()...)
	}
	return c.Fit(points, image.Rect(margin, 84, width-margin, height-56))
}
