package replay

import (
	"encoding/binary"
	"io"
	"math/bits"
	"slices"
)

// The candidates of one position share many features, so rows are saved by delta encoding: each holds only what
// differs from an earlier row. First comes a bit for each column, set if it differs,
// and then those columns' values.

// referenceRow returns the row that the next one of slot i is compared with, given the slot's rows before it.
func (m *Memory) referenceRow(i int, before []half) []half {
	switch {
	case len(before) > 0:
		return before[len(before)-m.width:]
	case i > 0 && len(m.slots[i-1].rows) > m.width:
		return m.slots[i-1].rows[m.width:][:m.width] // the best candidate, which is mostly the one played
	}
	return make([]half, m.width)
}

func appendDelta(dst []byte, row, reference []half) []byte {
	marks, end := len(dst), len(dst)+(len(row)+7)/8
	dst = slices.Grow(dst, end-marks+2*len(row))[:end+2*len(row)]
	clear(dst[marks:end])
	for j, h := range row {
		differs := (uint32(h^reference[j]) + 0xffff) >> 16 // 1 or 0, without a branch
		dst[marks+j/8] |= byte(differs << (j % 8))
		binary.LittleEndian.PutUint16(dst[end:], h)
		end += 2 * int(differs)
	}
	return dst[:end]
}

// readDeltaRows reads the rows of the next slot, which have n values in all.
func (m *Memory) readDeltaRows(r io.Reader, n int) ([]half, error) {
	rows, scratch := make([]half, 0, min(n, chunkValues)), make([]byte, (m.width+7)/8+2*m.width)
	for len(rows) < n {
		marks, values := scratch[:(m.width+7)/8], scratch[(m.width+7)/8:]
		if _, err := io.ReadFull(r, marks); err != nil {
			return nil, err
		}
		changed := 0
		for _, b := range marks {
			changed += bits.OnesCount8(b)
		}
		if _, err := io.ReadFull(r, values[:2*min(changed, m.width)]); err != nil {
			return nil, err
		}
		for j, h := range m.referenceRow(len(m.slots), rows) {
			if marks[j/8]>>(j%8)&1 == 1 {
				h, values = binary.LittleEndian.Uint16(values), values[2:]
			}
			rows = append(rows, h)
		}
	}
	return rows, nil
}
