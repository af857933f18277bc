// Package film turns a game record into an animated GIF.
//
// A record has the tower after each move, so the pulls and placings between are
// drawn, not simulated. A collapse is simulated: see [replayFall].
package film

import (
	"context"
	"fmt"
	"image"
	"io"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/render"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/sim"
)

const width, height = 480, 480 // pixels

// Times in hundredths of a second, which is how a GIF counts.
const (
	tick       = 4
	openingFor = 80
	choiceFor  = 24
	endingFor  = 300
)

// A Script is a game and the words that go with it.
type Script struct {
	Record *env.Record
	// Captions has one for each move, and then one for the end.
	Captions []Caption
	// Verdict names the ending in a word.
	Verdict string
}

// A studio holds the film so far and what its last frame shows.
type studio struct {
	record *env.Record
	camera render.Camera
	blocks []render.Block
	words  lettering

	canvas     *render.Canvas
	typesetter typesetter
	lettered   *image.RGBA
	reel       *reel
}

// Write writes the film of a record that obeys the rules. If the collapse that
// it shows is not the game's own, it returns a note that says how.
func Write(ctx context.Context, w io.Writer, script Script) (note string, err error) {
	r, bounds := script.Record, image.Rect(0, 0, width, height)
	if err := checkPoses(r); err != nil {
		return "", err
	}
	s := &studio{
		record: r, camera: frameGame(r), words: lettering{Caption: script.Captions[0]},
		canvas: render.NewCanvas(width, height), typesetter: newTypesetter(), lettered: image.NewRGBA(bounds), reel: newReel(bounds),
	}
	poses := r.Start
	s.words.Right = Figure{}
	s.shoot(s.standing(poses), openingFor)
	ending := lettering{Caption: script.Captions[len(r.Moves)], verdict: script.Verdict, fell: r.Collapsed}
	for i, move := range r.Moves {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		s.words.Caption = script.Captions[i]
		if !move.Collapsed {
			s.move(poses, move)
		} else if note, err = s.collapse(ctx, poses, move, ending); err != nil {
			return "", err
		}
		poses = move.Poses
	}
	ending.footnote = s.words.footnote
	s.words = ending
	s.shoot(s.blocks, endingFor)
	return note, s.reel.encode(w)
}

// checkPoses reports poses that cannot be drawn or do not fit the moves.
func checkPoses(r *env.Record) error {
	const farthest = 10 // m
	poses := r.Start
	for i := 0; ; i++ {
		if slices.ContainsFunc(poses, func(p env.RecordedPose) bool {
			q := p.Rotation
			return !(r3.Norm(p.Pose().Centre) < farthest && math.Abs(math.Hypot(math.Hypot(q[0], q[1]), math.Hypot(q[2], q[3]))-1) < 0.01)
		}) {
			return damaged("a pose after %d moves is impossible", i)
		}
		if i == len(r.Moves) {
			return nil
		}
		if indexOfSpot(poses, r.Moves[i].Move().Take) < 0 {
			return damaged("the block of move %d has no pose", i+1)
		}
		poses = r.Moves[i].Poses
	}
}

func damaged(format string, args ...any) error {
	return fault.Input("the record is damaged (%s); record the game again", fmt.Sprintf(format, args...))
}

func indexOfSpot(poses []env.RecordedPose, spot sim.Spot) int {
	return slices.IndexFunc(poses, func(p env.RecordedPose) bool { return p.Spot == spot })
}

// block returns one of the game's blocks, which keeps its number as its Grain.
func (s *studio) block(number int, pose sim.Pose) render.Block {
	b := s.record.Blocks[number].Block()
	return render.Block{Pose: pose, Size: r3.Vec{X: b.Length, Y: b.Width, Z: b.Thickness}, Grain: number}
}

func (s *studio) standing(poses []env.RecordedPose) []render.Block {
	blocks := make([]render.Block, len(poses))
	for i, p := range poses {
		blocks[i] = s.block(p.Block, p.Pose())
	}
	return blocks
}

// shoot adds a frame. A block that has moved too little to see stays where it
// was drawn, or every sway of the tower would cost a whole picture.
func (s *studio) shoot(blocks []render.Block, delay int) {
	const unseen = 0.6 // pixels
	blocks = slices.Clone(blocks)
	for i, b := range blocks {
		was := slices.IndexFunc(s.blocks, func(old render.Block) bool { return old.Grain == b.Grain })
		if was >= 0 && shift(s.blocks[was], b) < unseen*s.camera.PixelSize(b.Centre) {
			blocks[i].Pose = s.blocks[was].Pose
		}
	}
	s.blocks = blocks
	copy(s.lettered.Pix, s.canvas.Draw(s.camera, blocks).Pix)
	s.typesetter.letter(s.lettered, s.words)
	s.reel.add(s.lettered, delay)
}

// shift returns how far the corner that moves most goes from a to b.
func shift(a, b render.Block) (most float64) {
	to := b.Corners()
	for i, from := range a.Corners() {
		most = max(most, r3.Norm(r3.Sub(to[i], from)))
	}
	return most
}
