package blockset

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/internal/fault"
)

const maxJSONKeys = 64

// readJSON takes a list of blocks or an object of them by name, by itself or
// under the key "blocks".
func readJSON(text []byte) (sheet, error) {
	root, err := decodeJSON(text, "blocks")
	if err != nil {
		return sheet{}, err
	}
	return sheetOf(root)
}

// decodeJSON returns what stands under one of the keys, or else the whole value.
func decodeJSON(text []byte, keys ...string) (root any, err error) {
	if err := json.Unmarshal(text, &root); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("line %d: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
		}
		return nil, fmt.Errorf("%w; mend the JSON", fault.PlainJSON(err))
	}
	if object, ok := root.(map[string]any); ok {
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if slices.Contains(keys, strings.ToLower(key)) && (is[[]any](object[key]) || is[map[string]any](object[key])) { // and not a count of them
				return object[key], nil
			}
		}
	}
	return root, nil
}

// sheetOf makes a row of each object in a list.
func sheetOf(root any) (sheet, error) {
	var t sheet
	for _, entry := range entries(root) {
		if len(t.rows) == maxBlocks {
			return sheet{}, errTooMany
		}
		fields, ok := entry.value.(map[string]any)
		if !ok {
			return sheet{}, fmt.Errorf(`%s is not an object; write a block as {"thickness_mm": 14.8}`, entry.where)
		}
		r := row{where: entry.where, cells: make([]string, maxJSONKeys)}
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			column := slices.IndexFunc(t.headings, func(h string) bool { return strings.EqualFold(h, key) })
			if column < 0 {
				column, t.headings = len(t.headings), append(t.headings, key)
			}
			if column == maxJSONKeys {
				return sheet{}, fmt.Errorf("the blocks have over %d different keys; give each block the same few", maxJSONKeys)
			}
			if fields[key] != nil {
				r.cells[column] = fmt.Sprint(fields[key])
			}
		}
		r.cells = slices.Clone(r.cells[:len(t.headings)])
		t.rows = append(t.rows, r)
	}
	return t, nil
}

type entry struct {
	where string
	value any
}

// entries lists the members of a list, or those of an object with "2" before "10".
func entries(root any) (list []entry) {
	switch root := root.(type) {
	case []any:
		for i, value := range root {
			list = append(list, entry{fmt.Sprintf("entry %d", i+1), value})
		}
	case map[string]any:
		byNumber := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
		for _, key := range slices.SortedFunc(maps.Keys(root), byNumber) {
			list = append(list, entry{fmt.Sprintf("block %.40q", key), root[key]})
		}
	}
	return list
}
