package film

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/render"
	"github.com/jenga-alpha/jenga/internal/physics"
)

const (
	// drawnInterval is the time in seconds between frames of a drawn step, which
	// so runs at about three times the browser's pace.
	drawnInterval = 0.125
	fallDelay     = 5 // hundredths of a second, so a fall runs at two thirds of its speed
	// Until just before the tower goes, only one frame in fastForward is shown.
	fastForward, warningFrames = 4, 8
	zoomFrames                 = 16
)

const notReplayed = "The fall could not be replayed in rigid physics."

// move films move i, which the tower survives.
func (f *film) move(i int) {
	clip, taken := animation.Move(f.record, i, nil), animation.Taken(f.record, i)
	for _, step := range clip.Steps {
		f.addStep(i, step)
	}
	if f.record.Moves[i].Place == nil { // the block shrinks away
		blocks := f.blocksAt(i, clip.End, taken)
		won := &blocks[slices.IndexFunc(blocks, func(b render.Block) bool { return b.Chosen })]
		won.Size = r3.Scale(0.6, won.Size)
		f.addFrame(blocks, frameDelay)
	}
	f.addFrame(f.standing(i+1), frameDelay)
}

// addStep films a step of move i that is not simulated.
func (f *film) addStep(i int, step animation.Step) {
	frames, delay := math.Round(step.Seconds/drawnInterval), frameDelay
	if step.Seconds < drawnInterval { // a flick is still seen on its way
		frames, delay = 2, frameDelay/2
	}
	for frame := 1.0; frame <= frames; frame++ {
		f.addFrame(f.blocksAt(i, step.At(frame/frames), animation.Taken(f.record, i)), delay)
	}
}

// collapse films the fatal move i, and returns a note if its replay went otherwise.
// Once the tower goes, the ending's words come up and the camera draws back to
// where the blocks will lie.
func (f *film) collapse(ctx context.Context, i int, ending overlay) (note string, err error) {
	clip, outcome, err := animation.Fall(f.record, i, nil)
	f.addStep(i, clip.Steps[0]) // the choice, before a footnote gives the ending away
	switch engine := f.record.Game.Physics; {
	case err != nil:
		f.overlay.footnote = notReplayed
		return fmt.Sprintf("the film ends before the fall, which could not be replayed: %v", err), nil
	case outcome == animation.Stood:
		note = fmt.Sprintf("It fell in the game (%s), but stands in this rigid replay.", engine)
	case outcome == animation.FellEarly:
		note = fmt.Sprintf("In this rigid replay it falls before the pull; in the game (%s), after.", engine)
	case engine != physics.Rigid:
		f.overlay.footnote = "The fall is replayed in rigid physics."
	}
	if note != "" {
		f.overlay.footnote = note
	}
	ending.footnote = f.overlay.footnote

	steps, last := clip.Steps[1:], len(clip.Steps)-2
	goes := slices.IndexFunc(steps, func(step animation.Step) bool { return step.Collapsed })
	near, far := f.camera, rubbleCamera(f.camera, f.blocksAfter(i, steps[last]))
	for k, step := range steps {
		switch {
		case ctx.Err() != nil:
			return note, ctx.Err()
		case !step.Simulated:
			f.addStep(i, step)
			continue
		case step.Collapsed:
			f.overlay, f.camera = ending, near.Towards(far, animation.Ease(min(1, float64(k-goes)/zoomFrames)))
		case !step.Out && animation.SpeedRatio(f.record) > fastForward: // a flick has no frames to spare
		case k%fastForward != 0 && k != last && (goes < 0 || k < goes-warningFrames):
			continue
		}
		f.addFrame(f.blocksAfter(i, step), fallDelay)
	}
	return note, nil
}

// blocksAfter returns the blocks that are in the simulation after a step of move i.
func (f *film) blocksAfter(i int, step animation.Step) []render.Block {
	blocks := f.blocksAt(i, step.To, animation.Taken(f.record, i))
	return slices.DeleteFunc(blocks, func(b render.Block) bool { return b.Chosen && step.Out })
}
