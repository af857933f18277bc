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

// An encoder collects pictures as a GIF. Each frame holds only the rectangle that
// changed, and within it only the pixels that did.
type encoder struct {
	gif     gif.GIF
	palette color.Palette
	nearest map[color.RGBA]uint8
	last    *image.RGBA
	shown   *image.Paletted // what a viewer sees by now
	changes *image.Paletted // all transparent between calls
}

func newEncoder(bounds image.Rectangle) *encoder {
	palette := newPalette()
	return &encoder{
		gif:     gif.GIF{Config: image.Config{ColorModel: palette, Width: bounds.Dx(), Height: bounds.Dy()}},
		palette: palette,
		nearest: map[color.RGBA]uint8{},
		last:    image.NewRGBA(bounds),
		shown:   image.NewPaletted(bounds, palette),
		changes: image.NewPaletted(bounds, palette),
	}
}

// add shows an opaque picture for a time in hundredths of a second.
func (e *encoder) add(picture *image.RGBA, delay int) {
	var changed image.Rectangle
	for y := range picture.Rect.Dy() {
		row := func(p *image.RGBA) []byte { return p.Pix[y*p.Stride:][:p.Stride] }
		if bytes.Equal(row(picture), row(e.last)) {
			continue
		}
		for x := range picture.Rect.Dx() {
			if c := picture.RGBAAt(x, y); c != e.last.RGBAAt(x, y) && e.set(x, y, c) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		copy(row(e.last), row(picture))
	}
	if changed.Empty() {
		e.gif.Delay[len(e.gif.Delay)-1] += delay
		return
	}
	frame := image.NewPaletted(changed, e.palette)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		row := e.changes.Pix[e.changes.PixOffset(changed.Min.X, y):][:changed.Dx()]
		copy(frame.Pix[frame.PixOffset(changed.Min.X, y):], row)
		clear(row)
	}
	e.gif.Image = append(e.gif.Image, frame)
	e.gif.Delay = append(e.gif.Delay, delay)
	e.gif.Disposal = append(e.gif.Disposal, gif.DisposalNone)
}

// set gives a pixel the palette's nearest colour, and reports whether that changed it.
func (e *encoder) set(x, y int, c color.RGBA) bool {
	index, known := e.nearest[c]
	if !known {
		index = uint8(e.palette.Index(c))
		e.nearest[c] = index
	}
	if index == e.shown.ColorIndexAt(x, y) {
		return false
	}
	e.shown.SetColorIndex(x, y, index)
	e.changes.SetColorIndex(x, y, index)
	return true
}

func (e *encoder) encode(w io.Writer) error { return gif.EncodeAll(w, &e.gif) }
