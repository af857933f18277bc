// Package film turns a game record into an animated GIF.
package film

import (
	"context"
	"image"
	"io"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/render"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

const width, height = 480, 480 // pixels

// Times in hundredths of a second, which is how a GIF counts.
const (
	frameDelay   = 4
	openingDelay = 80
	endingDelay  = 300
)

// A Script is a game and the words that go with it.
type Script struct {
	Record *env.Record
	// Captions has one for each move, and then one for the end.
	Captions []Caption
	// Verdict names the ending in a word.
	Verdict string
}

// A film holds the frames so far and what the last one shows.
type film struct {
	record  *env.Record
	camera  render.Camera
	blocks  []render.Block
	overlay overlay

	canvas  *render.Canvas
	fonts   fonts
	frame   *image.RGBA
	encoder *encoder
}

// Write writes the film of a record that obeys the rules. If the collapse that
// it shows is not the game's own, it returns a note that says how.
func Write(ctx context.Context, w io.Writer, script Script) (note string, err error) {
	r, bounds := script.Record, image.Rect(0, 0, width, height)
	if err := animation.Check(r); err != nil {
		return "", err
	}
	f := &film{
		record: r, camera: gameCamera(r), overlay: overlay{Caption: script.Captions[0]},
		canvas: render.NewCanvas(width, height), fonts: newFonts(), frame: image.NewRGBA(bounds), encoder: newEncoder(bounds),
	}
	f.overlay.Right = Figure{}
	f.addFrame(f.standing(0), openingDelay)
	ending := overlay{Caption: script.Captions[len(r.Moves)], verdict: script.Verdict, fell: r.Collapsed}
	for i, move := range r.Moves {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		f.overlay.Caption = script.Captions[i]
		if !move.Collapsed {
			f.move(i)
		} else if note, err = f.collapse(ctx, i, ending); err != nil {
			return "", err
		}
	}
	ending.footnote = f.overlay.footnote
	f.overlay = ending
	f.addFrame(f.blocks, endingDelay)
	return note, f.encoder.encode(w)
}

// blocksAt returns the blocks that stand before move i, at the given poses.
// Each keeps its number as its Grain. They are drawn at standard size, for which
// the camera and the light are made.
func (f *film) blocksAt(i int, poses []sim.Pose, chosen int) (blocks []render.Block) {
	for _, p := range animation.Before(f.record, i) {
		b := f.record.Blocks[p.Block].Block()
		pose, size := poses[p.Block], r3.Scale(1/b.Scale(), r3.Vec{X: b.Length, Y: b.Width, Z: b.Thickness})
		pose.Centre = r3.Scale(1/b.Scale(), pose.Centre)
		blocks = append(blocks, render.Block{Pose: pose, Size: size, Grain: p.Block, Chosen: p.Block == chosen})
	}
	return blocks
}

func (f *film) standing(i int) []render.Block {
	return f.blocksAt(i, animation.Poses(f.record, i, nil), -1)
}

// addFrame shows the blocks. One that has moved too little to see stays where it
// was drawn, or every sway of the tower would cost a whole picture.
func (f *film) addFrame(blocks []render.Block, delay int) {
	const unseen = 0.6 // pixels
	blocks = slices.Clone(blocks)
	for i, b := range blocks {
		was := slices.IndexFunc(f.blocks, func(old render.Block) bool { return old.Grain == b.Grain })
		if was >= 0 && displacement(f.blocks[was], b) < unseen*f.camera.PixelSize(b.Centre) {
			blocks[i].Pose = f.blocks[was].Pose
		}
	}
	f.blocks = blocks
	copy(f.frame.Pix, f.canvas.Draw(f.camera, blocks).Pix)
	f.fonts.draw(f.frame, f.overlay)
	f.encoder.add(f.frame, delay)
}

// displacement returns how far the corner that moves most goes from a to b.
func displacement(a, b render.Block) (most float64) {
	to := b.Corners()
	for i, from := range a.Corners() {
		most = max(most, r3.Norm(r3.Sub(to[i], from)))
	}
	return most
}
