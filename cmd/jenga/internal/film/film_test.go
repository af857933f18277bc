package film

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/render"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

func blank(r *env.Record) Script { return Script{Record: r, Captions: make([]Caption, len(r.Moves)+1)} }

// view returns what a viewer shows of a GIF, frame by frame.
func view(t *testing.T, data io.Reader) (frames []*image.RGBA) {
	t.Helper()
	decoded, err := gif.DecodeAll(data)
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(decoded.Image[0].Rect)
	for _, frame := range decoded.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		frames = append(frames, &image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
	}
	return frames
}

// where returns the bounds of the pixels that pass a test.
func where(p *image.RGBA, is func(color.RGBA) bool) (bounds image.Rectangle) {
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			if is(p.RGBAAt(x, y)) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func wooden(c color.RGBA) bool { return int(c.R) > int(c.B)+60 }
func blue(c color.RGBA) bool   { return int(c.B) > int(c.R)+60 }

func TestChosenBlockIsLitAndLandsOnTop(t *testing.T) {
	var data bytes.Buffer
	if note, err := Write(t.Context(), &data, blank(webtest.Record(t, env.Solo, "ideal", 4, 1))); note != "" || err != nil {
		t.Fatal(note, err)
	}
	frames := view(t, &data)
	first, last := frames[0], frames[len(frames)-1]
	if !where(first, blue).Empty() || !where(last, blue).Empty() {
		t.Error("a block is lit before or after the move")
	}
	chosen, landed := where(frames[1], blue), where(frames[len(frames)-2], blue)
	if chosen.Empty() || landed.Empty() || landed.Max.Y >= chosen.Min.Y {
		t.Errorf("the lit block goes from %v to %v; want it to rise", chosen, landed)
	}
	for i, frame := range frames {
		if seen := where(frame, func(c color.RGBA) bool { return wooden(c) || blue(c) }); !seen.In(frame.Rect.Inset(1)) {
			t.Errorf("frame %d cuts off the blocks: %v", i, seen)
		}
	}
}

func TestFallThatRigidDoesNotRepeatIsOwnedUpTo(t *testing.T) {
	r := webtest.Record(t, env.Solo, "ideal", 3, 1)
	r.Moves[0].Collapsed, r.Collapsed = true, true // as if by the placing
	var data bytes.Buffer
	if note, err := Write(t.Context(), &data, blank(r)); err != nil || !strings.Contains(note, "stands") {
		t.Fatalf("note %q, error %v; want to hear that the tower stands", note, err)
	}
	frames := view(t, &data)
	if chosen, placed := where(frames[1], blue), where(frames[len(frames)-1], blue); placed.Empty() || placed.Min.Y >= chosen.Min.Y {
		t.Errorf("the lit block goes from %v to %v; want it on top", chosen, placed)
	}
}

func TestDamagedPosesAreRefused(t *testing.T) {
	for name, damage := range map[string]func(*env.Record){
		"none":        func(r *env.Record) { r.Start = nil },
		"far away":    func(r *env.Record) { r.Start[0].Centre[2] = 1e30 },
		"no rotation": func(r *env.Record) { r.Moves[0].Poses[0].Rotation = [4]float64{} },
	} {
		r := webtest.Record(t, env.Zero, "ideal", 3, 1)
		damage(r)
		if _, err := Write(t.Context(), io.Discard, blank(r)); !fault.IsInput(err) {
			t.Errorf("%s: error %v; want bad input", name, err)
		}
	}
}

func TestEncoderStoresOnlyChanges(t *testing.T) {
	picture, patch := image.NewRGBA(image.Rect(0, 0, 20, 20)), image.Rect(3, 4, 8, 6)
	r := newEncoder(picture.Rect)
	draw.Draw(picture, picture.Rect, image.NewUniform(render.Table.At(1)), image.Point{}, draw.Src)
	r.add(picture, 5)
	r.add(picture, 7)
	draw.Draw(picture, patch, image.NewUniform(ink), image.Point{}, draw.Src)
	r.add(picture, 3)
	if !slices.Equal(r.gif.Delay, []int{12, 3}) || r.gif.Image[1].Rect != patch {
		t.Fatalf("delays %v, last frame %v", r.gif.Delay, r.gif.Image[len(r.gif.Image)-1].Rect)
	}
	var data bytes.Buffer
	if err := r.encode(&data); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(view(t, &data)[1].Pix, picture.Pix) {
		t.Error("a viewer does not show the last picture")
	}
}

func BenchmarkFilm(b *testing.B) {
	script := blank(webtest.Record(b, env.Zero, "ideal", 18, 45, 47, 40, 31, 24, 26, 16, 4, 21, 22))
	for b.Loop() {
		if _, err := Write(b.Context(), io.Discard, script); err != nil {
			b.Fatal(err)
		}
	}
}
