package film

import (
	"image"
	"image/color"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var (
	ink      = color.RGBA{48, 38, 32, 255}
	faintInk = color.RGBA{112, 100, 90, 255}
	blueInk  = color.RGBA{12, 102, 170, 255}
	redInk   = color.RGBA{190, 52, 30, 255}
	greenInk = color.RGBA{0, 122, 90, 255}
)

// A Figure is a number with its name.
type Figure struct{ Name, Number string }

// A Caption is the text on a picture.
type Caption struct {
	Left, Right Figure // in the top corners
	Line        string // at the foot
}

// An overlay is a caption with what the ending adds to it.
type overlay struct {
	Caption
	verdict  string // takes the place of the right figure
	fell     bool
	footnote string
}

const margin = 20 // pixels

// fonts holds the faces of an overlay.
type fonts struct{ small, text, heading, number font.Face }

func newFonts() fonts {
	return fonts{
		small:   newFace(liberationsansregular.TTF, 13),
		text:    newFace(liberationsansregular.TTF, 16),
		heading: newFace(liberationsansbold.TTF, 28),
		number:  newFace(liberationsansbold.TTF, 40),
	}
}

func newFace(ttf []byte, pixels float64) font.Face {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		panic(err) // the font is compiled in
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		panic(err)
	}
	return face
}

// An alignment is the share of a line's spare room that goes before it.
type alignment float64

const left, middle, right alignment = 0, 0.5, 1

func (f fonts) draw(picture *image.RGBA, o overlay) {
	const nameLine, numberLine = 32, 70
	write(picture, o.Left.Name, f.text, faintInk, left, nameLine)
	write(picture, o.Left.Number, f.number, ink, left, numberLine)
	switch {
	case o.verdict == "":
		write(picture, o.Right.Name, f.text, faintInk, right, nameLine)
		write(picture, o.Right.Number, f.number, blueInk, right, numberLine)
	case o.fell:
		write(picture, o.verdict, f.heading, redInk, right, nameLine+10)
	default:
		write(picture, o.verdict, f.heading, greenInk, right, nameLine+10)
	}
	write(picture, o.Line, f.text, ink, middle, height-28)
	write(picture, o.footnote, f.small, faintInk, middle, height-10)
}

// write draws one line. One that is too long loses its start, as that is where a path is dullest.
func write(picture *image.RGBA, text string, face font.Face, c color.RGBA, align alignment, baseline int) {
	const room, mostRunes = width - 2*margin, 200
	d := font.Drawer{Dst: picture, Src: image.NewUniform(c), Face: face}
	runes := []rune(text)
	for runes = runes[max(0, len(runes)-mostRunes):]; d.MeasureString(text).Ceil() > room && len(runes) > 0; runes = runes[1:] {
		text = "…" + string(runes)
	}
	d.Dot = fixed.P(margin+int(float64(align)*float64(room-d.MeasureString(text).Ceil())), baseline)
	d.DrawString(text)
}
