package blockset

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// summaries give away a row of statistics even among blocks that have names.
var summaries = []string{"total", "sum", "mean", "average", "avg", "median", "min", "max"}

var (
	// serial matches a block's number, such as 7, 7.0, B7 or "Block 7a".
	serial = regexp.MustCompile(`^[^\d(=]*\d+(?:[.,]0|\D)?$`)
	worded = regexp.MustCompile(`\pL{3}|^\D+$`)
)

// checkNoSummary refuses a row of statistics under or among the blocks. In any
// language, it is the one with a word where the others have their numbers.
func (t table) checkNoSummary() error {
	var labels []int
	for i, heading := range t.headings {
		if p, _ := splitHeading(heading); p == nil {
			labels = append(labels, i)
		}
	}
	for _, r := range t.rows {
		if label := strings.ToLower(strings.TrimSuffix(r.cell(0), ":")); slices.Contains(summaries, label) {
			return fmt.Errorf("%s is the %s, not a block; remove it", r.where, label)
		}
	}
	for _, column := range labels {
		for _, r := range t.unnumbered(column) {
			for _, i := range append([]int{column}, labels...) {
				if label := r.cell(i); worded.MatchString(known(label)) && (i == column || r.cell(column) == "") {
					return fmt.Errorf("%s is labelled %.40q among numbered rows, so it may be a mean or a total and not a block; remove it, or give it a number", r.where, label)
				}
			}
		}
	}
	return nil
}

// unnumbered returns the rows without a number in a column that numbers most rows, each differently.
func (t table) unnumbered(column int) (rows []row) {
	numbers := map[string]bool{}
	for _, r := range t.rows {
		switch cell := r.cell(column); {
		case numbers[cell]:
			return nil
		case serial.MatchString(cell):
			numbers[cell] = true
		default:
			rows = append(rows, r)
		}
	}
	if len(numbers) <= len(rows) {
		return nil
	}
	return rows
}
