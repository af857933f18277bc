package film

import (
	"image"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/render"
	"github.com/jenga-alpha/jenga/env"
)

// StillWidth and StillHeight are the size of a [Still] in pixels.
const StillWidth, StillHeight = width, height

// Still draws the tower as a record leaves it, under a caption and, if the game
// is over, a verdict. After a collapse it draws the blocks where a film's come to lie.
func Still(r *env.Record, caption Caption, verdict string) *image.RGBA {
	f := film{record: r, camera: gameCamera(r), overlay: overlay{Caption: caption, verdict: verdict, fell: r.Collapsed}}
	blocks := f.standing(len(r.Moves))
	if fatal := len(r.Moves) - 1; r.Collapsed {
		if clip, outcome, err := animation.Fall(r, fatal, nil); err != nil || outcome == animation.Stood {
			f.overlay.footnote = notReplayed
		} else {
			blocks = f.blocksAfter(fatal, clip.Steps[len(clip.Steps)-1])
			f.camera = rubbleCamera(f.camera, blocks)
		}
	}
	for i := range blocks {
		blocks[i].Chosen = false
	}
	picture := render.NewCanvas(width, height).Draw(f.camera, blocks)
	newFonts().draw(picture, f.overlay)
	return picture
}
