// Package numpy reads numpy's .npz files through npyio, adding the checks that
// files from strangers need, and writes them.
package numpy

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// An Array holds either Floats or Bytes, in row-major order.
type Array struct {
	Shape  []int
	Floats []float32
	Bytes  []byte // always one-dimensional
}

// WriteNPZ writes arrays in the order of their names. Equal arrays give equal bytes.
func WriteNPZ(w io.Writer, arrays map[string]Array) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(arrays)) {
		file, err := archive.Create(name + ".npy")
		if err == nil {
			err = arrays[name].write(file)
		}
		if err != nil {
			return fmt.Errorf("array %q: %w", name, err)
		}
	}
	return archive.Close()
}

// write writes an .npy file. Unlike npyio, it starts the data at a multiple of
// 64 bytes, as the format asks for the sake of memory maps.
func (a Array) write(w io.Writer) error {
	const magic, lengthBytes, alignment = "\x93NUMPY\x01\x00", 2, 64
	kind, shape, data := "<f4", a.Shape, any(a.Floats)
	if a.Bytes != nil {
		kind, shape, data = "|u1", []int{len(a.Bytes)}, a.Bytes
	} else if n, ok := elements(shape); !ok || n != len(a.Floats) {
		return fmt.Errorf("%d numbers do not fill shape %v", len(a.Floats), shape)
	}
	var tuple strings.Builder
	for _, length := range shape {
		fmt.Fprintf(&tuple, "%d,", length)
	}
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%s), }", kind, &tuple)
	header += strings.Repeat(" ", alignment-1-(len(magic)+lengthBytes+len(header))%alignment) + "\n"
	if _, err := w.Write(append(binary.LittleEndian.AppendUint16([]byte(magic), uint16(len(header))), header...)); err != nil {
		return err
	}
	return binary.Write(w, binary.LittleEndian, data)
}
