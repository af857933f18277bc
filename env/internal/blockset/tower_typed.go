package blockset

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/jenga-alpha/jenga/sim"
)

// The marks of a typed layer, in upper case.
const (
	looseMark, tightMark = 'L', 'T'
	blockMarks           = "XLT×"
	gapMarks             = ".-_–—·"
)

var (
	// numbered matches a layer number before the marks, as in "17: XXX".
	numbered      = regexp.MustCompile(`^(\d{1,4})(?:[:)]\s*|[,;|\t]|\s+)(.*)$`)
	cellSeparator = regexp.MustCompile(`[,;|\t]`)
)

const unnumbered = -1

type typedLayer struct {
	where  string
	number int
	marks  []rune
	words  []string // beside the marks, such as TOP
}

func (l typedLayer) whole() bool { return len(l.marks) == sim.Slots && countNonMarks(l.marks) == 0 }

// readTyped takes a line a layer, top first.
func (t *Tower) readTyped(lines []string, inJSON bool) error {
	unit := "line"
	if inJSON {
		unit = "entry"
	}
	var layers []typedLayer
	for i, line := range lines {
		line, _, commented := strings.Cut(line, "#")
		l := splitTyped(strings.ToUpper(line))
		labelled, holdsLayer := splitLabelled(strings.ToUpper(line))
		if !l.whole() && labelled.whole() {
			l = labelled
		}
		l.where = fmt.Sprintf("%s %d", unit, i+1)
		switch {
		case !l.whole() && commented && isHashLayer(lines[i]):
			return fmt.Errorf("%s is %.40q, which may be a comment or a layer; write X for a block, since # starts a comment, or remove the line", l.where, strings.TrimSpace(lines[i]))
		case len(l.marks) == 0 && l.number == unnumbered:
		case len(layers) == 0 && holdsLayer && (l.mayBeTitle(line) || !l.whole() && isTitle(l.marks)):
			return fmt.Errorf("%s is %.40q, which may be a title or a layer; start a title with #, and write a layer as three marks, as in top: X.X", l.where, strings.TrimSpace(line))
		case l.whole():
			layers = append(layers, l)
		case len(layers) == 0 && !inJSON && isTitle(l.marks):
			t.Notes = append(t.Notes[:0], fmt.Sprintf("all up to %s is taken as a title", l.where))
		default:
			return fmt.Errorf("%s is %.40q; give a layer three marks: X for a block, L if it felt loose, T if tight, or a dot for a gap", l.where, strings.TrimSpace(line))
		}
	}
	return t.stack(layers)
}

// isHashLayer reports whether a line would be a layer if # stood for a block, as in "3: #.#".
func isHashLayer(line string) bool {
	line = strings.ToUpper(strings.TrimSpace(line))
	asBlocks := strings.ReplaceAll(line, "#", "X")
	if splitTyped(asBlocks).whole() {
		return true
	}
	if start, _, _ := strings.Cut(line, " "); start == "#" || start == "##" || start == "###" { // as comments and headings begin
		return false
	}
	first := splitTyped(strings.Fields(asBlocks)[0])
	labelled, _ := splitLabelled(asBlocks)
	return first.whole() || labelled.whole()
}

// stack builds the tower from its layers, if their labels agree that the top comes first.
func (t *Tower) stack(layers []typedLayer) error {
	if i := slices.IndexFunc(layers, func(l typedLayer) bool { return l.number == unnumbered && l.words != nil }); i >= 0 {
		t.Notes = append(t.Notes, fmt.Sprintf("words beside the marks, as in %s, are taken as labels; the first layer is the top", layers[i].where))
	}
	first := 0 // people count from 0 or from 1
	for layer := range layers {
		l := layers[len(layers)-1-layer]
		if layer == 0 && l.number == 1 {
			first = 1
		}
		if l.number != unnumbered && l.number != first+layer {
			return fmt.Errorf("%s is numbered %d, but is layer %d from the bottom; list every layer, top first, and number them upwards", l.where, l.number, first+layer)
		}
		top, bottom := slices.Contains(l.words, "TOP"), slices.Contains(l.words, "BOTTOM")
		if l.number == unnumbered && len(layers) > 1 && top != bottom && (top && layer == 0 || bottom && layer == len(layers)-1) {
			return fmt.Errorf("the label of %s says that the tower is upside down; list the layers top first", l.where)
		}
		t.addTyped(layer, l.marks)
	}
	return nil
}

// splitTyped drops what people put around and between the marks. In a
// spreadsheet's row of three cells, an empty one is a gap.
func splitTyped(line string) (l typedLayer) {
	l.number = unnumbered
	if parts := numbered.FindStringSubmatch(strings.TrimLeft(line, " ")); parts != nil {
		l.number, _ = strconv.Atoi(parts[1]) // a few digits
		line = parts[2]
	}
	padding := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("\"'`,;|\u200b\ufeff", r) }
	cells := cellSeparator.Split(strings.ReplaceAll(line, "…", "..."), -1)
	count := len(slices.DeleteFunc([]rune(strings.Join(cells, "")), padding))
	for _, cell := range cells {
		marks := slices.DeleteFunc([]rune(cell), padding)
		if len(marks) == 0 && len(cells) == sim.Slots && count > 0 && count < sim.Slots {
			marks = []rune{'.'}
		}
		l.marks = append(l.marks, marks...)
	}
	return l
}

// isTitle tells words from a layer that is mistyped, or has words after it.
func isTitle(marks []rune) bool {
	return len(marks) > sim.Slots && countNonMarks(marks) >= sim.Slots && countNonMarks(marks[:sim.Slots]) > 0
}

// countNonMarks counts the characters that are no marks.
func countNonMarks(marks []rune) (n int) {
	for _, r := range marks {
		if !strings.ContainsRune(blockMarks+gapMarks, r) {
			n++
		}
	}
	return n
}

func (t *Tower) addTyped(layer int, marks []rune) {
	for slot, mark := range marks {
		spot := sim.SpotAt(layer, slot)
		if strings.ContainsRune(blockMarks, mark) {
			t.Pieces = append(t.Pieces, sim.Piece{Spot: spot})
		}
		if mark == looseMark || mark == tightMark {
			t.Loose[spot] = mark == looseMark
		}
	}
}
