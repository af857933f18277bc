package blockset

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// summaries give away a row of statistics even among blocks that have names.
var summaries = []string{"total", "sum", "mean", "average", "avg", "median", "min", "max"}

var (
	// serial matches a block's number, such as 7, 7.0, B7 or "Block 7a".
	serial = regexp.MustCompile(`^[^\d(=]*(\d+)(?:[.,]0|\D)?$`)
	worded = regexp.MustCompile(`\pL{3}|^\D+$`)
)

// checkNoSummary refuses a row of statistics under or among the blocks. In any
// language, it is the one with a word where the others have their numbers.
func (t sheet) checkNoSummary() error {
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

// unnumbered returns the rows without a number in a column that numbers most rows,
// each differently. One that stands in for a skipped number is a block with a name.
func (t sheet) unnumbered(column int) (rows []row) {
	labels := map[string]bool{}
	last, since := 0, 0 // the last number, and the rows since then
	for _, r := range t.rows {
		cell := r.cell(column)
		parts := serial.FindStringSubmatch(cell)
		if labels[cell] {
			return nil
		} else if parts == nil {
			rows, since = append(rows, r), since+1
			continue
		}
		number, _ := strconv.Atoi(parts[1]) // an overflow is just a number that skips many
		if number == last+since+1 {
			rows = rows[:len(rows)-since]
		}
		labels[cell], last, since = true, number, 0
	}
	if len(labels) <= len(rows) {
		return nil
	}
	return rows
}
