// Package blockset reads a set of measured blocks from a CSV or JSON file, in
// the forms that people and their spreadsheets save.
package blockset

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/textfile"
	"github.com/jenga-alpha/jenga/sim"
)

// A Set is the blocks of a file, and what the user should know of how it was read.
type Set struct {
	Blocks []sim.Block
	Notes  []string
}

const (
	maxBytes = 1 << 20
	// maxBlocks fit in the meta of a model, which stores its blocks.
	maxBlocks = 5000
	maxLines  = 10 * maxBlocks
)

var errTooMany = fmt.Errorf("there are over %d blocks; give a sample of them", maxBlocks)

// Read reads a block file.
func Read(path string) (Set, error) {
	text, err := textfile.Read(path, maxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return Set{}, fault.Input("there is no block file %q; give real, identical, or a CSV or JSON file", path)
	}
	if err != nil {
		return Set{}, err
	}
	set, err := parse(text)
	if err != nil {
		return Set{}, fault.Input("%s: %w", path, err)
	}
	for i, note := range set.Notes {
		set.Notes[i] = path + " " + note
	}
	return set, nil
}

// A sheet is a file's cells before they have a meaning.
type sheet struct {
	headings []string
	rows     []row
}

type row struct {
	where string // such as "line 3"
	cells []string
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return strings.TrimSpace(r.cells[column])
	}
	return ""
}

// remark matches the lines that are no data in either format: a comment, or the
// fence around text that was pasted from Markdown.
var remark = regexp.MustCompile("(?m)^[ \t]*(//|```).*$")

// checkLines comes first, since a short line takes far more memory than its bytes.
func checkLines(text []byte) error {
	if bytes.Count(text, []byte("\n")) > maxLines {
		return fmt.Errorf("there are over %d lines; check that it is the right file", maxLines)
	}
	return nil
}

func parse(text []byte) (Set, error) {
	if err := checkLines(text); err != nil {
		return Set{}, err
	}
	text = remark.ReplaceAll(text, nil)
	read := readCSV
	if start := bytes.TrimSpace(text); bytes.HasPrefix(start, []byte("{")) || bytes.HasPrefix(start, []byte("[")) {
		read = readJSON
	}
	t, err := read(text)
	if err != nil {
		return Set{}, err
	}
	return t.blocks()
}

func (t sheet) blocks() (Set, error) {
	columns, ignored, err := findColumns(t.headings)
	switch {
	case err != nil:
		return Set{}, err
	case len(t.rows) == 0:
		return Set{}, errors.New("there are no blocks; give one a row")
	case len(t.rows) > maxBlocks:
		return Set{}, errTooMany
	case len(columns) == 0:
		return Set{}, errNoHeader
	}
	if err := t.checkNoSummary(); err != nil {
		return Set{}, err
	}
	set := Set{Blocks: make([]sim.Block, len(t.rows))}
	defaults, err := fill(set.Blocks, columns, t.rows)
	if err != nil {
		return Set{}, err
	}
	if len(defaults) > 0 {
		set.Notes = append(set.Notes, "leaves out some properties; every block gets the default "+strings.Join(defaults, ", "))
	}
	if len(ignored) > 0 {
		set.Notes = append(set.Notes, fmt.Sprintf("has columns that are not used: %.200q", strings.Join(ignored, ", ")))
	}
	return set, nil
}

// fill reads the blocks, and describes the defaults that it gave them. Their
// lengths and widths come first, since those say what the rest can be.
func fill(blocks []sim.Block, columns map[*property]column, rows []row) (defaults []string, err error) {
	for _, p := range sizes {
		if c, given := columns[p]; given {
			if err := c.read(rows, blocks, p.inAnySet); err != nil {
				return nil, err
			}
		}
	}
	nominal, err := sim.NominalFor(blocks)
	if err != nil {
		return nil, err
	}
	for i := range blocks {
		blocks[i] = nominal
	}
	for _, p := range properties {
		if c, given := columns[p]; given {
			if err := c.read(rows, blocks, p.inSet(nominal)); err != nil {
				return nil, err
			}
		} else if p == massProperty && nominal.Pitch != 0 {
			defaults = append(defaults, fmt.Sprintf("mass for its volume (%.3g g for the first)", blocks[0].WoodMass()*1e3))
			for i := range blocks {
				blocks[i].Mass = blocks[i].WoodMass()
			}
		} else {
			defaults = append(defaults, p.describeDefault(nominal))
		}
	}
	return defaults, nil
}

var errNoHeader = errors.New("no header names a property of a block; start with a line such as length_mm,width_mm,thickness_mm,mass_g,friction")
