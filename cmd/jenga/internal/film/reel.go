package film

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/render"
)

// transparent is the palette's index for a pixel that stays as it was.
const transparent = 0

// newPalette returns steps along each material, and between those that meet.
func newPalette() color.Palette {
	palette := color.Palette{transparent: color.RGBA{}}
	add := func(ramp render.Ramp, steps int) {
		for i := range steps {
			palette = append(palette, ramp.At(float64(i)/float64(steps-1)))
		}
	}
	paper := render.Table.At(1)
	add(render.Table, 26)
	add(render.Wood, 32)
	add(render.Accent, 16)
	for _, text := range []color.RGBA{ink, faintInk, blueInk, redInk, greenInk} {
		add(render.Ramp{text, paper}, 8)
	}
	for _, brightness := range []float64{0.3, 0.5} {
		wood, accent := render.Wood.At(brightness), render.Accent.At(brightness)
		add(render.Ramp{wood, paper}, 8)
		add(render.Ramp{wood, render.Table.At(0.5)}, 5)
		add(render.Ramp{accent, paper}, 6)
		add(render.Ramp{accent, wood}, 4)
	}
	return palette
}

// A reel collects pictures as a GIF. Each frame holds only the rectangle that
// changed, and within it only the pixels that did.
type reel struct {
	gif     gif.GIF
	palette color.Palette
	nearest map[color.RGBA]uint8
	last    *image.RGBA
	shown   *image.Paletted // what a viewer sees by now
	changes *image.Paletted // all transparent between calls
}

func newReel(bounds image.Rectangle) *reel {
	palette := newPalette()
	return &reel{
		gif:     gif.GIF{Config: image.Config{ColorModel: palette, Width: bounds.Dx(), Height: bounds.Dy()}},
		palette: palette,
		nearest: map[color.RGBA]uint8{},
		last:    image.NewRGBA(bounds),
		shown:   image.NewPaletted(bounds, palette),
		changes: image.NewPaletted(bounds, palette),
	}
}

// add shows an opaque picture for a time in hundredths of a second.
func (r *reel) add(picture *image.RGBA, delay int) {
	var changed image.Rectangle
	for y := range picture.Rect.Dy() {
		row := func(p *image.RGBA) []byte { return p.Pix[y*p.Stride:][:p.Stride] }
		if bytes.Equal(row(picture), row(r.last)) {
			continue
		}
		for x := range picture.Rect.Dx() {
			if c := picture.RGBAAt(x, y); c != r.last.RGBAAt(x, y) && r.set(x, y, c) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		copy(row(r.last), row(picture))
	}
	if changed.Empty() {
		r.gif.Delay[len(r.gif.Delay)-1] += delay
		return
	}
	frame := image.NewPaletted(changed, r.palette)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		row := r.changes.Pix[r.changes.PixOffset(changed.Min.X, y):][:changed.Dx()]
		copy(frame.Pix[frame.PixOffset(changed.Min.X, y):], row)
		clear(row)
	}
	r.gif.Image = append(r.gif.Image, frame)
	r.gif.Delay = append(r.gif.Delay, delay)
	r.gif.Disposal = append(r.gif.Disposal, gif.DisposalNone)
}

// set gives a pixel the palette's nearest colour, and reports whether that changed it.
func (r *reel) set(x, y int, c color.RGBA) bool {
	index, known := r.nearest[c]
	if !known {
		index = uint8(r.palette.Index(c))
		r.nearest[c] = index
	}
	if index == r.shown.ColorIndexAt(x, y) {
		return false
	}
	r.shown.SetColorIndex(x, y, index)
	r.changes.SetColorIndex(x, y, index)
	return true
}

func (r *reel) encode(w io.Writer) error { return gif.EncodeAll(w, &r.gif) }
