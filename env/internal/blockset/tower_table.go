package blockset

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/sim"
)

// A towerField is a column of a tower's table that is no property of a block.
type towerField struct {
	// property has the names and the units; a field without units holds words.
	property
	// least and greatest bound a measure, in its usual unit.
	least, greatest float64
}

var (
	layerField = &towerField{property: property{names: []string{"layer", "level", "row"}}}
	slotField  = &towerField{property: property{names: []string{"slot", "position"}}}
	feelField  = &towerField{property: property{names: []string{"feel", "felt", "mark"}}}
	forceField = &towerField{property{names: []string{"force", "tap"}, units: []unit{
		{[]string{"n", "newton", "newtons"}, 1},
		{[]string{"mn"}, 1e-3},
		{[]string{"gf", "g", "grams"}, sim.Gravity / 1e3},
	}}, -200, 200} // a noisy gauge reads below 0
	xField   = &towerField{property{names: []string{"x", "dx"}, units: lengthUnits}, -60, 60}
	yField   = &towerField{property{names: []string{"y", "dy"}, units: lengthUnits}, -60, 60}
	yawField = &towerField{property{names: []string{"yaw", "angle"}, units: []unit{
		{[]string{"deg", "degree", "degrees"}, math.Pi / 180},
		{[]string{"rad", "radians"}, 1},
	}}, -180, 180}

	presentField = &towerField{property: property{names: []string{"present", "presence", "exists", "occupied", "filled"}}}
	removedField = &towerField{property: property{names: []string{"removed", "missing", "absent", "gap", "empty", "gone", "taken", "pulled"}}}
	statusField  = &towerField{property: property{names: []string{"status", "state"}}}
	// gapFields may say that a row is no block.
	gapFields   = []*towerField{presentField, removedField, statusField}
	towerFields = append([]*towerField{layerField, slotField, feelField, forceField, xField, yField, yawField}, gapFields...)
)

// splitTowerHeading is [splitHeading] for the fields of a tower.
func splitTowerHeading(heading string) (*towerField, []string) {
	p, words := splitHeading(heading)
	words = slices.DeleteFunc(words, func(w string) bool { return w == "offset" })
	for _, f := range towerFields {
		if p == nil && len(words) > 0 && slices.Contains(f.names, words[0]) {
			if words = slices.DeleteFunc(words, func(w string) bool { return slices.Contains(f.names, w) }); len(words) == 2 && words[0] == "in" {
				words = words[1:]
			}
			return f, slices.Compact(words)
		}
	}
	return nil, nil
}

// readTowerCSV finds the table whose header names the layer and the slot, if there is one.
func readTowerCSV(text []byte) (t sheet, found bool, err error) {
	isHeader := func(r row) bool {
		names := func(want *towerField) bool {
			return slices.ContainsFunc(r.cells, func(cell string) bool {
				f, rest := splitTowerHeading(cell)
				return f == want && len(rest) == 0
			})
		}
		return names(layerField) && names(slotField)
	}
	for _, separator := range ";\t,| " {
		rows := splitRows(text, separator)
		header := slices.IndexFunc(rows, isHeader)
		if header < 0 {
			continue
		}
		data := slices.DeleteFunc(rows[header+1:], isHeader)
		t, err = newSheet(append(rows[header:header+1], data...), func(row) bool { return true }) // a block's row has a number
		return t, true, err
	}
	return sheet{}, false, nil
}

// towerColumns says where a table gives each field and each property.
type towerColumns struct {
	fields     map[*towerField]column
	properties map[*property]column
}

func findTowerColumns(headings []string) (c towerColumns, ignored []string, err error) {
	c.fields = map[*towerField]column{}
	others := slices.Clone(headings)
	for i, heading := range headings {
		f, rest := splitTowerHeading(heading)
		if f == nil || slices.Contains(gapFields, f) && len(rest) > 0 { // such as gap_mm or taken_by
			continue
		}
		found := column{&f.property, i, heading, f.unit(strings.Join(rest, " "))}
		if first, twice := c.fields[f]; twice {
			return c, nil, fmt.Errorf("both %.40q and %.40q give the %s; remove one", first.heading, heading, f.names[0])
		}
		if found.stated == nil && len(rest) > 0 {
			return c, nil, fmt.Errorf("cannot read the heading %.40q; write %q", heading, f.heading())
		}
		c.fields[f], others[i] = found, ""
	}
	if c.fields[layerField].property == nil || c.fields[slotField].property == nil {
		return c, nil, errors.New(`the blocks need a layer and a slot, as in {"blocks": [{"layer": 0, "slot": 2}]}; or list the layers, as in {"layers": ["XXX", "X.X"]}`)
	}
	c.properties, ignored, err = findColumns(others)
	return c, ignored, err
}

func (f *towerField) heading() string {
	if f.units == nil {
		return f.names[0]
	}
	return f.headingFor(f.units[0])
}
