package film

import (
	"image"
	"slices"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/render"
	"github.com/jenga-alpha/jenga/env"
)

// StillWidth and StillHeight are the size of a [Still] in pixels.
const StillWidth, StillHeight = width, height

// Still draws the tower as a record leaves it, under a caption and, if the game
// is over, a verdict. After a collapse it draws the blocks where a film's come to lie.
func Still(r *env.Record, caption Caption, verdict string) *image.RGBA {
	s := studio{record: r, camera: frameGame(r), words: lettering{Caption: caption, verdict: verdict, fell: r.Collapsed}}
	poses := r.Start
	for _, move := range r.Moves {
		if !move.Collapsed {
			poses = move.Poses
		}
	}
	blocks := s.standing(poses)
	if r.Collapsed {
		blocks = s.fallen(poses, r.Moves[len(r.Moves)-1])
	}
	picture := render.NewCanvas(width, height).Draw(s.camera, blocks)
	newTypesetter().letter(picture, s.words)
	return picture
}

// fallen returns the blocks after a fatal move, and turns the camera on them.
func (s *studio) fallen(before []env.RecordedPose, move env.RecordedMove) (blocks []render.Block) {
	f, err := replayFall(s.record, before, move)
	if err != nil || f.stood {
		s.words.footnote = "The fall could not be replayed in rigid physics."
		return s.standing(move.Poses)
	}
	frames := slices.Concat(f.pull, f.placing)
	for _, body := range frames[len(frames)-1].Bodies {
		i := indexOfSpot(before, body.Spot)
		if i < 0 { // it has been set on top
			i = indexOfSpot(before, move.Move().Take)
		}
		blocks = append(blocks, s.block(before[i].Block, body.Pose))
	}
	s.camera = frameRubble(s.camera, blocks)
	return blocks
}
