package replay

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

const (
	version = 3
	// chunkValues bounds what a damaged length can make Load allocate.
	chunkValues = 1 << 16
)

type header struct {
	Version, Width, Capacity, Len, Next uint32
	Highest                             float64 // priority; 0 in a uniform memory
}

// A slotHeader precedes the slot's rows.
type slotHeader struct {
	Stats    stats
	Priority float64
	Values   uint32
}

// Save writes the memory's whole state, cached values and priorities included.
// It makes many small writes, so w should be buffered.
func (m *Memory) Save(w io.Writer) error {
	h := header{version, uint32(m.width), uint32(m.capacity), uint32(len(m.slots)), uint32(m.next), 0}
	if m.priorities != nil {
		h.Highest = m.priorities.highest
	}
	if err := binary.Write(w, binary.LittleEndian, &h); err != nil {
		return err
	}
	var record []byte
	for i, s := range m.slots {
		sh := slotHeader{Stats: s.stats, Values: uint32(len(s.rows))}
		if m.priorities != nil {
			sh.Priority = m.priorities.tree.get(i)
		}
		// Append fails only for types whose size is not fixed.
		record, _ = binary.Append(record[:0], binary.LittleEndian, &sh)
		for start := 0; start < len(s.rows); start += m.width {
			record = appendDelta(record, s.rows[start:][:m.width], m.referenceRow(i, s.rows[:start]))
		}
		if _, err := w.Write(record); err != nil {
			return err
		}
	}
	return nil
}

// Load fills an empty memory with what Save wrote from one of the same kind,
// capacity and width. After an error the memory is of no further use.
func (m *Memory) Load(r io.Reader) error {
	var h header
	if err := binary.Read(r, binary.LittleEndian, &h); err != nil {
		return fmt.Errorf("replay memory: %w", err)
	}
	switch {
	case h.Version < 1 || h.Version > version:
		return fmt.Errorf("replay memory has format version %d, and this build reads up to %d", h.Version, version)
	case int(h.Width) != m.width || int(h.Capacity) != m.capacity || (h.Highest > 0) != (m.priorities != nil):
		return errors.New("replay memory is of another kind, capacity or width")
	case h.Len > h.Capacity || h.Next >= h.Capacity || h.Len < h.Capacity && h.Next != h.Len:
		return errors.New("replay memory has an impossible length")
	}
	m.next = int(h.Next)
	if m.priorities != nil {
		m.priorities.highest = h.Highest
	}
	for i := range h.Len {
		if err := m.loadSlot(r, h.Version); err != nil {
			return fmt.Errorf("replay memory, transition %d: %w", i, err)
		}
	}
	return nil
}

// readSlotHeader also reads that of version 1, which knew nothing of collapses.
func readSlotHeader(r io.Reader, version uint32) (sh slotHeader, err error) {
	if version > 1 {
		err = binary.Read(r, binary.LittleEndian, &sh)
		return sh, err
	}
	s := &sh.Stats
	for _, field := range []any{&s.Reward, &s.Discount, &s.CanStop, &s.Continues, &s.Value, &s.Version, &sh.Priority, &sh.Values} {
		err = cmp.Or(err, binary.Read(r, binary.LittleEndian, field))
	}
	return sh, err
}

func (m *Memory) loadSlot(r io.Reader, version uint32) error {
	sh, err := readSlotHeader(r, version)
	if err != nil {
		return err
	}
	if sh.Values == 0 || sh.Values%uint32(m.width) != 0 {
		return errors.New("impossible length")
	}
	if m.priorities != nil {
		if !(sh.Priority > 0 && sh.Priority < math.MaxFloat32) {
			return errors.New("impossible priority")
		}
		m.priorities.tree.set(len(m.slots), sh.Priority)
	}
	read := m.readDeltaRows
	if version < 3 {
		read = readHalves
	}
	rows, err := read(r, int(sh.Values))
	m.slots = append(m.slots, slot{sh.Stats, rows})
	return err
}

// readHalves reads rows as they were stored before version 3: in full.
func readHalves(r io.Reader, n int) (all []half, err error) {
	for len(all) < n && err == nil {
		start := len(all)
		all = append(all, make([]half, min(n-start, chunkValues))...)
		err = binary.Read(r, binary.LittleEndian, all[start:])
	}
	return all, err
}
