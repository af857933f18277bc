package film

import (
	"context"
	"fmt"
	"slices"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/render"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim/rigid"
)

const (
	fallTick = 5 // so a fall runs at two thirds of its speed
	// Until just before the tower goes, only one frame in haste is shown.
	haste, warningFrames = 4, 8
	zoomFrames           = 16
)

// collapse films the fatal move, and returns a note if its replay went otherwise.
func (s *studio) collapse(ctx context.Context, before []env.RecordedPose, move env.RecordedMove, ending lettering) (note string, err error) {
	held, _ := s.choose(before, move)
	f, err := replayFall(s.record, before, move)
	engine := s.record.Game.Physics
	switch {
	case err != nil:
		s.words.footnote = "The fall could not be replayed in rigid physics."
		return fmt.Sprintf("the film ends before the fall, which could not be replayed: %v", err), nil
	case f.stood:
		note = fmt.Sprintf("It fell in the game (%s), but stands in this rigid replay.", engine)
	case f.early:
		note = fmt.Sprintf("In this rigid replay it falls before the pull; in the game (%s), after.", engine)
	case engine != physics.Rigid:
		s.words.footnote = "The fall is replayed in rigid physics."
	}
	if note != "" {
		s.words.footnote = note
	}
	ending.footnote = s.words.footnote

	blocksOf := func(frame rigid.Frame) []render.Block {
		blocks := make([]render.Block, len(frame.Bodies))
		for i, body := range frame.Bodies {
			number := held.Grain // at its new spot
			if j := indexOfSpot(before, body.Spot); j >= 0 {
				number = before[j].Block
			}
			blocks[i] = s.block(number, body.Pose)
			blocks[i].Chosen = number == held.Grain
		}
		return blocks
	}
	if err := s.tumble(ctx, f.pull, blocksOf, ending); err != nil || f.placing == nil {
		return note, err
	}
	landed := blocksOf(f.placing[0])
	held.Centre = pulledOut(held, move, 1)
	s.carry(held, landed[indexOfGrain(landed, held.Grain)].Pose, slices.Clip(s.blocks))
	return note, s.tumble(ctx, f.placing, blocksOf, ending)
}

// tumble films simulated frames. Once the tower goes, the ending's words come
// up and the camera draws back to where the blocks will lie.
func (s *studio) tumble(ctx context.Context, frames []rigid.Frame, blocksOf func(rigid.Frame) []render.Block, ending lettering) error {
	goes := slices.IndexFunc(frames, func(f rigid.Frame) bool { return f.Collapsed })
	near, far := s.camera, frameRubble(s.camera, blocksOf(frames[len(frames)-1]))
	for i, frame := range frames {
		if err := ctx.Err(); err != nil {
			return err
		}
		switch {
		case frame.Collapsed:
			s.words, s.camera = ending, near.Towards(far, ease(min(1, float64(i-goes)/zoomFrames)))
		case i%haste != 0 && i != len(frames)-1 && (goes < 0 || i < goes-warningFrames):
			continue
		}
		s.shoot(blocksOf(frame), fallTick)
	}
	return nil
}
