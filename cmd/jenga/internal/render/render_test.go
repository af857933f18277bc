package render

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
)

const side = 96 // pixels

func testCamera() Camera {
	return Look(r3.Vec{X: 0.5, Y: 0.4, Z: 0.4}, r3.Vec{}).Fit(r3.NewBox(-0.1, -0.1, 0, 0.1, 0.1, 0.1).Vertices(), image.Rect(0, 0, side, side))
}

func blockAt(centre r3.Vec) Block {
	return Block{Pose: sim.Pose{Centre: centre, Rotation: r3.Rotation{Real: 1}}, Size: r3.Vec{X: 0.075, Y: 0.025, Z: 0.015}}
}

func TestRedrawingChangesEqualsDrawingAfresh(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	random := func() r3.Vec { return r3.Vec{X: rng.Float64() - 0.5, Y: rng.Float64() - 0.5, Z: rng.Float64()} }
	blocks, kept := make([]Block, 0, 6), NewCanvas(side, side)
	for step := range 30 {
		if len(blocks) == cap(blocks) {
			blocks = append(blocks[:0], blocks[2:]...)
		}
		b := blockAt(r3.Scale(0.1, random()))
		b.Rotation, b.Chosen = r3.NewRotation(6*rng.Float64(), random()), step%4 == 0
		blocks = append(blocks, b)
		if !bytes.Equal(kept.Draw(testCamera(), blocks).Pix, NewCanvas(side, side).Draw(testCamera(), blocks).Pix) {
			t.Fatalf("step %d left stale pixels", step)
		}
	}
}

func TestNearBlockHidesFarOneAndBothCastShadows(t *testing.T) {
	camera, far := testCamera(), blockAt(r3.Vec{Z: 0.05})
	near := blockAt(r3.Add(far.Centre, r3.Scale(0.1, r3.Sub(camera.eye, far.Centre))))
	near.Chosen = true
	for _, blocks := range [][]Block{{near, far}, {far, near}} {
		picture := NewCanvas(side, side).Draw(camera, blocks)
		at := camera.Project(far.Centre)
		if c := picture.RGBAAt(int(at.X), int(at.Y)); c.B <= c.R {
			t.Errorf("the colour is %v; want the near block's blue", c)
		}
		for _, b := range blocks {
			under := onTable(b.Centre)
			at = camera.Project(r3.Vec{X: under.X, Y: under.Y})
			if c := picture.RGBAAt(int(at.X), int(at.Y)); c.B >= Table.At(1).B || c.B < Table.At(0).B {
				t.Errorf("the table is %v where a shadow should be", c)
			}
		}
	}
}
