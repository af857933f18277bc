package numpy

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/sbinet/npyio/npy"
)

// MaxBytes limits an archive, both as it is stored and unpacked.
const MaxBytes = 256 << 20

const (
	maxArrays     = 256
	maxDimensions = 8
)

var errDamaged = errors.New("it is damaged or cut short")

// An Archive holds the arrays of an .npz file that have not been taken yet.
// Reading one uses memory for the data that is there, not for what is claimed.
type Archive struct {
	files map[string]*zip.File
}

// OpenNPZ opens what numpy's savez or savez_compressed wrote.
func OpenNPZ(data []byte) (Archive, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case err != nil && bytes.HasPrefix(data, []byte("PK")):
		return Archive{}, errDamaged
	case err != nil:
		return Archive{}, errors.New("it is not an .npz archive")
	case len(archive.File) > maxArrays:
		return Archive{}, fmt.Errorf("it holds %d files, over the limit of %d", len(archive.File), maxArrays)
	}
	room := uint64(MaxBytes)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return Archive{}, fmt.Errorf("it unpacks to more than the limit of %d MiB", MaxBytes>>20)
		}
		room -= file.UncompressedSize64
	}
	files := map[string]*zip.File{}
	for _, file := range archive.File {
		name, ok := strings.CutSuffix(file.Name, ".npy")
		if !ok {
			return Archive{}, fmt.Errorf("it holds %.60q, which is not a numpy array", file.Name)
		}
		if files[name] != nil {
			return Archive{}, fmt.Errorf("it holds two arrays named %.60q", name)
		}
		files[name] = file
	}
	return Archive{files}, nil
}

// Has reports whether an array of that name is left.
func (a Archive) Has(name string) bool { return a.files[name] != nil }

// Names lists the arrays that are left, in order.
func (a Archive) Names() []string { return slices.Sorted(maps.Keys(a.files)) }

// TakeFloats reads and removes a float32 or float64 array, of either byte
// order and in C or Fortran order.
func (a Archive) TakeFloats(name string) (Array, error) {
	return a.take(name, "float32 or float64", "<f4", ">f4", "<f8", ">f8")
}

// TakeBytes reads and removes a uint8 array.
func (a Archive) TakeBytes(name string) ([]byte, error) {
	array, err := a.take(name, "uint8", "|u1")
	return array.Bytes, err
}

func (a Archive) take(name, wanted string, types ...string) (Array, error) {
	file := a.files[name]
	if file == nil {
		return Array{}, fmt.Errorf("it has no array %q", name)
	}
	delete(a.files, name)
	array, err := readEntry(file, wanted, types)
	if err != nil {
		return Array{}, fmt.Errorf("array %.60q: %w", name, err)
	}
	return array, nil
}

func readEntry(file *zip.File, wanted string, types []string) (Array, error) {
	entry, err := file.Open()
	if err != nil {
		return Array{}, errDamaged
	}
	// The zip reader stops at the declared size and verifies the checksum.
	data, err := io.ReadAll(entry)
	if errors.Join(err, entry.Close()) != nil {
		return Array{}, errDamaged
	}
	return readNPY(data, wanted, types)
}

var elementBytes = map[string]int{"|u1": 1, "<f4": 4, ">f4": 4, "<f8": 8, ">f8": 8}

func readNPY(data []byte, wanted string, types []string) (Array, error) {
	body := bytes.NewReader(data)
	reader, err := readHeader(body, data)
	if err != nil {
		return Array{}, err
	}
	header := reader.Header.Descr
	if !slices.Contains(types, header.Type) {
		return Array{}, fmt.Errorf("its type is %.20q, not %s", header.Type, wanted)
	}
	size := elementBytes[header.Type]
	if n, ok := elements(header.Shape); !ok || n*size != body.Len() {
		return Array{}, fmt.Errorf("its %d bytes do not fill shape %v", body.Len(), header.Shape[:min(len(header.Shape), maxDimensions+1)])
	}

	a := Array{Shape: header.Shape}
	switch size {
	case 1:
		a.Bytes = data[len(data)-body.Len():]
		return a, nil
	case 4:
		err = reader.Read(&a.Floats)
	case 8:
		var wide []float64
		err = reader.Read(&wide)
		a.Floats = make([]float32, len(wide))
		for i, v := range wide {
			a.Floats[i] = float32(v)
		}
	}
	if err != nil {
		return Array{}, errDamaged
	}
	if header.Fortran {
		a.Floats = toRowMajor(a.Floats, a.Shape)
	}
	return a, nil
}

// readHeader guards npyio, which allocates whatever length a header claims
// and panics on a malformed one.
func readHeader(body io.Reader, data []byte) (reader *npy.Reader, err error) {
	const versionAt, lengthAt = 6, 8
	if len(data) < lengthAt+4 || data[versionAt] > 1 && binary.LittleEndian.Uint32(data[lengthAt:]) > 1<<16 {
		return nil, errDamaged
	}
	if data[versionAt] == 3 {
		data[versionAt] = 2 // the same but for UTF-8 in the names of fields, which plain arrays lack
	}
	defer func() {
		if recover() != nil || err != nil {
			reader, err = nil, errDamaged
		}
	}()
	return npy.NewReader(body)
}

// elements returns the size of a shape, unless it is empty or past the limits.
func elements(shape []int) (n int, ok bool) {
	n = 1
	for _, length := range shape {
		if length < 1 || length > MaxBytes/n {
			return 0, false
		}
		n *= length
	}
	return n, len(shape) <= maxDimensions
}

// toRowMajor reorders data in which the first index varies fastest.
func toRowMajor(data []float32, shape []int) []float32 {
	ordered := make([]float32, len(data))
	for from, v := range data {
		to := 0
		for _, length := range shape {
			to, from = to*length+from%length, from/length
		}
		ordered[to] = v
	}
	return ordered
}
