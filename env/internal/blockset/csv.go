package blockset

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// readCSV tries each separator, and keeps the one whose header names most properties.
func readCSV(text []byte) (sheet, error) {
	var best []row
	most := 0
	for _, separator := range ";\t,| " {
		rows := splitRows(text, separator)
		header, named := findHeader(rows)
		// A single column splits alike by all; the semicolon then keeps its decimal commas whole.
		if named > most || named == most && named > 0 && separator != ' ' && len(rows[header].cells) > len(best[0].cells) {
			best, most = rows[header:], named
		}
	}
	if most == 0 {
		return sheet{}, errNoHeader
	}
	return newSheet(best, namesAUnit)
}

// newSheet takes a header, perhaps a row of units, and the data, in which the header may come again.
func newSheet(rows []row, isUnits func(row) bool) (sheet, error) {
	header := rows[0].cells
	t := sheet{slices.Clone(header), slices.DeleteFunc(rows[1:], func(r row) bool { return slices.Equal(r.cells, header) })}
	if len(t.rows) > 0 && !strings.ContainsAny(strings.Join(t.rows[0].cells, ""), "0123456789") && isUnits(t.rows[0]) {
		for i := range t.headings {
			t.headings[i] += " " + t.rows[0].cell(i)
		}
		t.rows = t.rows[1:]
	}
	for _, r := range t.rows {
		if extra := r.cells[min(len(header), len(r.cells)):]; !blank(extra) {
			return sheet{}, fmt.Errorf("%s has %d cells but the header has %d; with decimal commas, separate the cells by semicolons",
				r.where, len(r.cells), len(header))
		}
	}
	return t, nil
}

// spreadsheetError matches a cell such as #DIV/0!, #NAME? or #N/A, which is no comment.
var spreadsheetError = regexp.MustCompile(`^#(\p{Lu}[\p{Lu}/0]*[!?]|N/?[AV])$`)

// splitRows returns the rows that are neither empty nor comments.
func splitRows(text []byte, separator rune) []row {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	var rows []row
	for {
		cells, err := reader.Read()
		if err != nil { // with lazy quotes and free widths, only at the end
			return rows
		}
		// A lone # heads a column of numbers.
		comment := strings.HasPrefix(cells[0], "#") && (len(cells) == 1 || separator == ' ' || strings.Trim(cells[0], "#0123456789 ") != "")
		comment = comment && !spreadsheetError.MatchString(cells[0])
		if line, _ := reader.FieldPos(0); !blank(cells) && !comment {
			rows = append(rows, row{fmt.Sprintf("line %d", line), cells})
		}
	}
}

func blank(cells []string) bool { return strings.TrimSpace(strings.Join(cells, "")) == "" }

// findHeader returns the row that names most properties, and how many. Of
// equals it takes the one whose names are barest, since a title may name one too.
func findHeader(rows []row) (header, named int) {
	const latestHeader = 50
	leastWords := 0
	for i, r := range rows[:min(len(rows), latestHeader)] {
		n, words := 0, 0
		for _, cell := range r.cells {
			if p, rest := splitHeading(cell); p != nil {
				n, words = n+1, words+len(rest)
			}
		}
		if n > named || n == named && words < leastWords {
			header, named, leastWords = i, n, words
		}
	}
	return header, named
}

func namesAUnit(r row) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool {
		name := strings.ToLower(strings.Trim(spellUnits(cell), " ()[]."))
		return name != "" && slices.ContainsFunc(properties, func(p *property) bool { return p.unit(name) != nil })
	})
}
