package blockset

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/jenga-alpha/jenga/sim"
)

// A property is one measure of a block.
type property struct {
	names []string // the first is the usual one
	units []unit   // the first is the usual one
	field func(*sim.Block) *float64
}

type unit struct {
	names []string
	si    float64
}

var (
	lengthUnits = []unit{
		{[]string{"mm", "millimetres", "millimeters", "millimetre", "millimeter"}, 1e-3},
		{[]string{"cm", "centimetres", "centimeters"}, 1e-2},
		{[]string{"m", "metres", "meters"}, 1},
		{[]string{"in", "inch", "inches"}, 0.0254},
	}
	massUnits = []unit{
		{[]string{"g", "gram", "grams"}, 1e-3},
		{[]string{"kg", "kilograms"}, 1},
		{[]string{"oz", "ounces"}, 0.028349523125},
	}
	lengthProperty = &property{[]string{"length"}, lengthUnits, func(b *sim.Block) *float64 { return &b.Length }}
	widthProperty  = &property{[]string{"width"}, lengthUnits, func(b *sim.Block) *float64 { return &b.Width }}
	massProperty   = &property{[]string{"mass", "weight"}, massUnits, func(b *sim.Block) *float64 { return &b.Mass }}
	// sizes are the properties that decide the set.
	sizes      = []*property{lengthProperty, widthProperty}
	properties = []*property{
		lengthProperty, widthProperty,
		{[]string{"thickness", "height"}, lengthUnits, func(b *sim.Block) *float64 { return &b.Thickness }},
		massProperty,
		{[]string{"friction", "mu", "μ", "µ"}, []unit{{[]string{""}, 1}}, func(b *sim.Block) *float64 { return &b.Friction }},
	}
	// fillers are words of a heading that change nothing; alone, they head a label.
	fillers = []string{"block", "blocks", "of", "coefficient", "coeff", "id", "no", "number", "name", "index", "is"}
)

func (p *property) describeDefault(nominal sim.Block) string {
	return strings.TrimSpace(fmt.Sprintf("%s %.4g %s", p.names[0], *p.field(&nominal)/p.units[0].si, p.units[0].names[0]))
}

func (p *property) unit(name string) *unit {
	if i := slices.IndexFunc(p.units, func(u unit) bool { return slices.Contains(u.names, name) }); i >= 0 {
		return &p.units[i]
	}
	return nil
}

// A check reports a value, in SI units, that a property cannot have.
type check func(si float64) error

// inSet checks that a block of the nominal one's set can have the value.
func (p *property) inSet(nominal sim.Block) check {
	return func(si float64) error {
		b := nominal
		*p.field(&b) = si
		return b.Validate()
	}
}

// inAnySet checks that some set has blocks of this length or width.
func (p *property) inAnySet(si float64) error {
	least, greatest := sim.MinWidth, sim.MaxWidth
	if p == lengthProperty {
		least, greatest = sim.Slots*least, sim.Slots*greatest
	}
	const rounding = 1e-9
	if !(si >= least-rounding && si <= greatest+rounding) {
		return fmt.Errorf("%s is %.6g mm; give a value from %.4g to %.4g mm", p.names[0], si*1e3, least*1e3, greatest*1e3)
	}
	return nil
}

var wordStart = regexp.MustCompile(`(\p{Ll}{2})(\p{Lu})`)

// splitHeading returns the property that a heading such as "Height (mm)" names,
// or nil, and its other words.
func splitHeading(heading string) (*property, []string) {
	spaced := strings.ToLower(wordStart.ReplaceAllString(spellUnits(heading), "$1 $2"))
	words := strings.FieldsFunc(spaced, func(r rune) bool { return !unicode.IsLetter(r) })
	words = slices.DeleteFunc(words, func(w string) bool { return slices.Contains(fillers, w) })
	for _, p := range properties {
		if len(words) > 0 && slices.Contains(p.names, words[0]) {
			rest := slices.DeleteFunc(words, func(w string) bool { return slices.Contains(p.names, w) })
			if len(rest) == 2 && rest[0] == "in" { // as in "length in mm"
				rest = rest[1:]
			}
			return p, slices.Compact(rest) // a row of units may repeat the header's
		}
	}
	return nil, words
}

// A column is where a table gives one property.
type column struct {
	*property
	index   int
	heading string
	stated  *unit // nil if the heading has none
}

func findColumns(headings []string) (columns map[*property]column, ignored []string, err error) {
	columns = map[*property]column{}
	for i, heading := range headings {
		p, rest := splitHeading(heading)
		if p == nil {
			if len(rest) > 0 {
				ignored = append(ignored, heading)
			}
			continue
		}
		c := column{p, i, heading, p.unit(strings.Join(rest, " "))}
		if c.stated == nil && len(rest) > 0 {
			return nil, nil, fmt.Errorf("the heading %.40q has an unknown unit; write %q", heading, p.headingFor(p.units[0]))
		}
		if first, twice := columns[p]; twice {
			return nil, nil, fmt.Errorf("both %.40q and %.40q give the %s; remove one", first.heading, heading, p.names[0])
		}
		columns[p] = c
	}
	return columns, ignored, nil
}

func (p *property) headingFor(u unit) string {
	return strings.TrimSuffix(p.names[0]+"_"+u.names[0], "_")
}

// read sets the column's property in each block.
func (c column) read(rows []row, blocks []sim.Block, fits check) error {
	for i, r := range rows {
		si, err := c.value(r.cell(c.index), fits)
		if err != nil {
			return fmt.Errorf("%s: %w", r.where, err)
		}
		*c.field(&blocks[i]) = si
	}
	return nil
}

// value reads a cell such as "14.8", "14,8" or "14.8 mm".
func (c column) value(cell string, fits check) (si float64, err error) {
	if cell == "" {
		return 0, fmt.Errorf("the %s is missing; fill it in, or remove the row or the column", c.names[0])
	}
	number, unitName, ok := splitQuantity(cell)
	if !ok || unitName != "" && c.unit(unitName) == nil {
		return 0, fmt.Errorf("the %s is %.40q; give a number", c.names[0], cell)
	}
	u := cmp.Or(c.unit(unitName), c.stated)
	if u == nil {
		if err := c.checkUnstated(number, fits); err != nil {
			return 0, err
		}
		u = &c.units[0]
	}
	return number * u.si, fits(number * u.si)
}

// checkUnstated refuses a number without a unit that could be in another unit
// than the usual one. A size that fits a set in millimetres is taken as that.
func (c column) checkUnstated(number float64, fits check) error {
	if slices.Contains(sizes, c.property) && c.inAnySet(number*c.units[0].si) == nil {
		return nil
	}
	var headings []string
	other := false
	for i, u := range c.units {
		if fits(number*u.si) == nil {
			headings, other = append(headings, c.headingFor(u)), other || i > 0
		}
	}
	if !other {
		return nil
	}
	return fmt.Errorf("the %s %g has no unit; name it in the header, as in %s", c.names[0], number, strings.Join(headings, " or "))
}
