package model

import (
	"errors"
	"maps"
	"math"
	"slices"
	"sort"
)

// A table is two arrays: keys, in rising order, and the value of each. As
// arrays hold float32, a key is cut into four 16-bit parts, the highest first.
const (
	keysName, valuesName = "keys", "values"
	keyParts, partBits   = 4, 16
)

// Key returns the hash under which a table holds a row of features.
func Key(row []float32) (key uint64) {
	for i, x := range row {
		if x != 0 { // the steps of SplitMix64
			key = (key ^ uint64(i)<<32 ^ uint64(math.Float32bits(x))) + 0x9e3779b97f4a7c15
			key = (key ^ key>>30) * 0xbf58476d1ce4e5b9
			key = (key ^ key>>27) * 0x94d049bb133111eb
			key ^= key >> 31
		}
	}
	return key
}

// FromTable returns a [Tabular] model with a copy of these values, by [Key].
func FromTable(table map[uint64]float32) *Model {
	if len(table) == 0 {
		table = map[uint64]float32{0: 0} // a file has no empty arrays
	}
	n := len(table)
	keys, values := make([]float32, 0, keyParts*n), make([]float32, 0, n)
	for _, key := range slices.Sorted(maps.Keys(table)) {
		for part := keyParts - 1; part >= 0; part-- {
			keys = append(keys, float32(uint16(key>>(partBits*part))))
		}
		values = append(values, table[key])
	}
	return &Model{Meta: Meta{Agent: Tabular}, Extra: map[string]Array{keysName: {[]int{n, keyParts}, keys}, valuesName: {[]int{n}, values}}}
}

type qTable struct{ keys, values []float32 }

func (m *Model) qTable() qTable { return qTable{m.Extra[keysName].Data, m.Extra[valuesName].Data} }

func (t qTable) key(i int) (key uint64) {
	for _, part := range t.keys[keyParts*i:][:keyParts] {
		key = key<<partBits | uint64(uint16(part))
	}
	return key
}

// value returns 0 for a row that was never played.
func (t qTable) value(row []float32) float32 {
	key := Key(row)
	if i := sort.Search(len(t.values), func(i int) bool { return t.key(i) >= key }); i < len(t.values) && t.key(i) == key {
		return t.values[i]
	}
	return 0
}

func (m *Model) checkTable() error {
	t := m.qTable()
	if m.Network != nil || !slices.Equal(m.Extra[keysName].Shape, []int{len(t.values), keyParts}) {
		return errors.New(`a table needs "keys" of shape [n, 4] and n "values", and no network`)
	}
	for i := 1; i < len(t.values); i++ {
		if t.key(i-1) >= t.key(i) {
			return errors.New("its keys are not in rising order")
		}
	}
	return nil
}
