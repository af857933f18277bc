package blockset

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/sim"
)

// readJSON takes a list of blocks, or one of layers from the top down.
func (t *Tower) readJSON(text []byte) error {
	root, err := decodeJSON(text, "blocks", "layers")
	if err != nil {
		return err
	}
	list, isList := root.([]any)
	if !isList || slices.ContainsFunc(list, is[map[string]any]) {
		cells, err := sheetOf(root)
		if err != nil {
			return err
		}
		return t.readTable(cells)
	}
	lines := make([]string, len(list))
	for i, layer := range list {
		if lines[i], err = typedFrom(layer); err != nil {
			return fmt.Errorf("entry %d %w", i+1, err)
		}
	}
	if slices.ContainsFunc(list, is[[]any]) { // a program may well have layer 0 first
		t.Notes = append(t.Notes, "the first row is taken as the top layer")
	}
	return t.readTyped(lines, true)
}

func is[T any](value any) bool {
	_, ok := value.(T)
	return ok
}

// cellMarks has the mark of each cell of a row that is not a mark already.
var cellMarks = map[string]string{"true": "X", "1": "X", "false": ".", "0": ".", "": ".", "loose": "L", "tight": "T"}

// typedFrom returns a layer such as [1, 0, 1] as it would be typed.
func typedFrom(layer any) (line string, err error) {
	if typed, ok := layer.(string); ok {
		return typed, nil
	}
	const remedy = `write a layer as "X.X", [true, false, true] or [1, 0, 1]`
	row, _ := layer.([]any)
	if len(row) != sim.Slots {
		return "", fmt.Errorf("is not a row of three; %s", remedy)
	}
	for _, cell := range row {
		if cell == nil {
			return "", fmt.Errorf("holds null, which may be a gap or not known; %s", remedy)
		}
		word := strings.TrimSpace(fmt.Sprint(cell))
		mark, known := cellMarks[strings.ToLower(word)]
		if !known {
			mark = strings.ToUpper(word)
		}
		if marks := []rune(mark); len(marks) != 1 || countNonMarks(marks) > 0 {
			return "", fmt.Errorf(`holds %.40q; %s, or give measures as in {"layer": 0, "slot": 2, "force_n": 0.4}`, word, remedy)
		}
		line += mark
	}
	return line, nil
}
