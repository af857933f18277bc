package metrics

import (
	"bytes"
	"encoding/json"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// Parse returns the rows of a log, without a last one that is still being
// written. The error for a damaged line comes with the sound rows.
func Parse(path string, text []byte) (rows []Row, damage error) {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var row Row
		err := json.Unmarshal(line, &row)
		switch {
		case row.Version > version:
			return nil, fault.Input("%s has version %d, but this jenga reads up to %d; install a newer jenga", path, row.Version, version)
		case err == nil && row.Version > 0:
			rows = append(rows, row)
		case damage == nil && bytes.HasSuffix(line, []byte("\n")):
			damage = fault.Input("%s, line %d, is not a row of metrics; mend or delete that line", path, number)
		}
	}
	return rows, damage
}
