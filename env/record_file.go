package env

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/textfile"
)

const (
	maxRecordBytes = 64 << 20
	// maxRecordItems is the longest list; the tallest tower lasts under 600 moves.
	maxRecordItems = 1000
)

// Save replaces the file at path with the record, or leaves it untouched.
func (r *Record) Save(path string) error {
	data, err := json.Marshal(r)
	if err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	return atomicfile.WriteBytes(path, append(data, '\n'))
}

// LoadRecord reads a record and checks it against the rules.
func LoadRecord(path string) (*Record, error) {
	data, err := textfile.Read(path, maxRecordBytes)
	if err != nil {
		return nil, err
	}
	r, err := parseRecord(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

func parseRecord(data []byte) (*Record, error) {
	if textfile.HasLongList(data, maxRecordItems) {
		return nil, fault.Input("not a game record: it has a list of over %d items; give a file from jenga play --record", maxRecordItems)
	}
	r := &Record{Game: DefaultConfig()}
	err := json.Unmarshal(data, r)
	switch {
	case r.Format != recordFormat:
		return nil, fault.Input("not a whole game record; give a file from jenga play --record")
	case r.Version > recordVersion:
		return nil, newerVersion("a record", r.Version, recordVersion)
	case r.Version < 1:
		err = errors.New("it has no version")
	case err == nil:
		_, err = r.Positions()
	}
	if err != nil {
		return nil, fault.Input("the record is damaged (%.300v); record the game again", fault.PlainJSON(err))
	}
	return r, nil
}
