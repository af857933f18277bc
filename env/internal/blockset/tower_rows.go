package blockset

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jenga-alpha/jenga/sim"
)

// leastTap, in newtons, stands for a force too small for the gauge, on standard blocks.
const leastTap = 0.03

// readTable takes a row a block. An empty cell is a measure that was not taken.
func (t *Tower) readTable(cells sheet) error {
	columns, ignored, err := findTowerColumns(cells.headings)
	if err != nil {
		return err
	}
	if len(ignored) > 0 {
		t.Notes = append(t.Notes, fmt.Sprintf("some columns are not used: %.200q", strings.Join(ignored, ", ")))
	}
	if err := t.checkSet(columns, cells.rows); err != nil {
		return err
	}
	seen := map[sim.Spot]string{}
	for _, r := range cells.rows {
		spot, err := columns.spot(r)
		if first, twice := seen[spot]; err == nil && twice {
			err = fmt.Errorf("%v is already given in %s; give each block once", spot, first)
		}
		if seen[spot] = r.where; err == nil {
			err = t.addRow(columns, r, spot)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", r.where, err)
		}
	}
	return nil
}

// checkSet refuses blocks whose sizes are those of another set, which would make another tower.
func (t *Tower) checkSet(c towerColumns, rows []row) (err error) {
	blocks, sized := make([]sim.Block, len(rows)), false
	for i, r := range rows {
		if gap, _ := c.isGap(r); gap { // addRow reports its error
			continue
		}
		for _, p := range sizes {
			if found, given := c.properties[p]; given && known(r.cell(found.index)) != "" {
				if *p.field(&blocks[i]), err = found.value(r.cell(found.index), p.inAnySet); err != nil {
					return fmt.Errorf("%s: %w", r.where, err)
				}
				sized = true
			}
		}
	}
	const sameSet = 0.07 // of the pitch: as much as standard sets differ
	own, err := sim.NominalFor(blocks)
	if err == nil && sized && math.Abs(own.Spacing()/t.set.Spacing()-1) > sameSet {
		return fmt.Errorf("these blocks are about %.3g mm wide, and the game's %.3g mm; pass --blocks with a file of your set", own.Width*1e3, t.set.Width*1e3)
	}
	return err
}

// word returns a field's cell in lower case, or "" if it is empty or says that nothing is known.
func (c towerColumns) word(r row, f *towerField) string {
	if found, given := c.fields[f]; given {
		return known(r.cell(found.index))
	}
	return ""
}

func known(cell string) string {
	cell = strings.ReplaceAll(strings.ToLower(cell), "−", "-")
	if slices.Contains([]string{"-", "?", "na", "n/a", "nan", "null", "none", "unknown"}, cell) {
		return ""
	}
	return cell
}

var slotWords = map[string]string{"left": "0", "middle": "1", "centre": "1", "center": "1", "right": "2"}

func (c towerColumns) spot(r row) (sim.Spot, error) {
	layer, ok := wholeBelow(c.word(r, layerField), mostLayers)
	if !ok {
		return 0, fmt.Errorf("the layer is %.40q; give a number from 0, at the bottom, to %d", c.word(r, layerField), mostLayers-1)
	}
	word := c.word(r, slotField)
	slot, ok := wholeBelow(cmp.Or(slotWords[word], word), sim.Slots)
	if !ok {
		return 0, fmt.Errorf("the slot is %.40q; give 0, 1 or 2, or left, middle or right", word)
	}
	return sim.SpotAt(layer, slot), nil
}

func wholeBelow(cell string, limit int) (int, bool) {
	x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return int(x), err == nil && x >= 0 && x < float64(limit) && x == math.Floor(x)
}

var (
	yesWords = []string{"1", "1.0", "1,0", "true", "t", "yes", "y", "x", "✓", "wahr", "ja", "vrai", "oui", "verdadero", "sí", "si"}
	noWords  = []string{"0", "0.0", "0,0", "false", "f", "no", "n", "falsch", "nein", "faux", "non", "falso"}
)

// isGap reports whether a row says that its place is empty.
func (c towerColumns) isGap(r row) (gap bool, err error) {
	for _, f := range append([]*towerField{feelField}, gapFields...) {
		if _, given := c.fields[f]; !given {
			continue
		}
		word := c.word(r, f)
		yes, no := slices.Contains(yesWords, word), slices.Contains(noWords, word)
		switch {
		case slices.Contains(removedField.names, word), word == ".", f == presentField && no, f == removedField && yes:
			gap = true
		case f == statusField && no:
			return false, fmt.Errorf("it is unclear what %.40q of %q means; head the column present or removed", c.fields[f].heading, word)
		case f == presentField && !yes && word != "present", f == removedField && !no && word != "":
			return false, fmt.Errorf("%.40q is %.40q; give 1 or 0", c.fields[f].heading, word)
		}
	}
	return gap, nil
}

func (t *Tower) addRow(c towerColumns, r row, spot sim.Spot) (err error) {
	if gap, err := c.isGap(r); gap || err != nil {
		return err
	}
	switch feel := c.word(r, feelField); feel {
	case "loose", "l", "tight", "t":
		t.Loose[spot] = feel[0] == 'l'
	case "", "x", "present":
	default:
		return fmt.Errorf("the feel is %.40q; give loose or tight, or leave it empty", feel)
	}
	piece := sim.Piece{Spot: spot}
	for _, p := range properties {
		if found, given := c.properties[p]; given && known(r.cell(found.index)) != "" {
			if *p.field(&piece.Block), err = found.value(r.cell(found.index), p.inSet(t.set)); err != nil {
				return err
			}
		}
	}
	var errs [4]error
	scale, weight := t.set.Scale(), t.set.Mass/sim.NominalBlock().Mass
	piece.Offset.X, errs[0] = c.measure(r, xField, scale)
	piece.Offset.Y, errs[1] = c.measure(r, yField, scale)
	piece.Offset.Yaw, errs[2] = c.measure(r, yawField, 1)
	if c.word(r, forceField) != "" {
		t.Taps[spot], errs[3] = c.measure(r, forceField, max(1, weight))
		if t.Taps[spot] >= 0 {
			t.Taps[spot] = max(t.Taps[spot], leastTap*weight)
		}
	}
	t.Pieces = append(t.Pieces, piece)
	return cmp.Or(errs[:]...)
}

// measure returns a force or an offset in SI units, or 0 if none is given. Small
// ones are plausible in any unit, so all but 0 must name theirs. The field's range grows by scale.
func (c towerColumns) measure(r row, f *towerField, scale float64) (float64, error) {
	cell, name := c.word(r, f), f.names[0]
	if cell == "" {
		return 0, nil
	}
	number, unitName, ok := splitQuantity(cell)
	if !ok || unitName != "" && f.unit(unitName) == nil {
		return 0, fmt.Errorf("the %s is %.40q; give a number", name, cell)
	}
	if number == 0 {
		return 0, nil
	}
	u, usual := cmp.Or(f.unit(unitName), c.fields[f].stated), f.units[0]
	if u == nil {
		return 0, fmt.Errorf("the %s %g has no unit; name it in the header, as in %s or %s", name, number, f.heading(), f.headingFor(f.units[len(f.units)-1]))
	}
	if x := number * u.si / usual.si; !(x >= scale*f.least && x <= scale*f.greatest) {
		return 0, fmt.Errorf("%s is %.6g; give a value from %.4g to %.4g, or name the right unit", f.heading(), x, scale*f.least, scale*f.greatest)
	}
	return number * u.si, nil
}
