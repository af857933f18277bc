package numpy

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

// npz returns an uncompressed archive that has one array under each of the names.
func npz(kind, fortran, shape string, order binary.ByteOrder, numbers any, names ...string) []byte {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': %s, }\n", kind, fortran, shape)
	var data bytes.Buffer // which cannot fail
	archive := zip.NewWriter(&data)
	for _, name := range names {
		file, _ := archive.CreateHeader(&zip.FileHeader{Name: name + ".npy"})
		_, _ = file.Write(append([]byte{0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, byte(len(header)), 0}, header...))
		_ = binary.Write(file, order, numbers)
	}
	_ = archive.Close()
	return data.Bytes()
}

func takeA(data []byte) (Array, error) {
	archive, err := OpenNPZ(data)
	if err != nil {
		return Array{}, err
	}
	return archive.TakeFloats("a")
}

func TestEveryLayoutIsReadInRowMajorOrder(t *testing.T) {
	// The number at [i, j, k] has the digits i, j and k, but for the first, which tests precision.
	want := []float32{1e-9, 1, 10, 11, 20, 21, 100, 101, 110, 111, 120, 121}
	columns := []float64{1e-9, 100, 10, 110, 20, 120, 1, 101, 11, 111, 21, 121}
	for name, data := range map[string][]byte{
		"little-endian":     npz("<f4", "False", "(2, 3, 2)", binary.LittleEndian, want, "a"),
		"big-endian":        npz(">f4", "False", "(2, 3, 2)", binary.BigEndian, want, "a"),
		"float64 by column": npz("<f8", "True", "(2, 3, 2)", binary.LittleEndian, columns, "a"),
	} {
		if got, err := takeA(data); err != nil || !slices.Equal(got.Floats, want) || !slices.Equal(got.Shape, []int{2, 3, 2}) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestAnArchiveThatCouldBeMisreadIsRefused(t *testing.T) {
	four := func(shape string, names ...string) []byte {
		return npz("<f4", "False", shape, binary.LittleEndian, []byte("four numbers: ok"), names...)
	}
	var huge bytes.Buffer
	archive := zip.NewWriter(&huge)
	for _, name := range []string{"a.npy", "b.npy"} {
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: MaxBytes/2 + 1})
	}
	_ = archive.Close()
	for cause, data := range map[string][]byte{
		"do not fill shape [3]": four("(3,)", "a"),
		"do not fill shape [5]": four("(5,)", "a"),
		`two arrays named "a"`:  four("(4,)", "a", "a"),
		"damaged":               bytes.Replace(four("(4,)", "a"), []byte(": ok"), []byte(": no"), 1),
		"unpacks to more":       huge.Bytes(),
	} {
		if _, err := takeA(data); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestNumbersThatDoNotFillTheirShapeAreNotWritten(t *testing.T) {
	if err := WriteNPZ(io.Discard, map[string]Array{"a": {Shape: []int{2, 2}, Floats: make([]float32, 3)}}); err == nil {
		t.Error("three numbers were written as four")
	}
}

func TestAnArrayIsTakenOnceAndOnlyAsItsOwnType(t *testing.T) {
	archive, err := OpenNPZ(npz("|u1", "False", "(2,)", binary.LittleEndian, []byte("hi"), "a", "b"))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := archive.TakeBytes("a"); err != nil || string(got) != "hi" || !slices.Equal(archive.Names(), []string{"b"}) {
		t.Errorf("got %q, %v, which leaves %v", got, err, archive.Names())
	}
	if got, err := archive.TakeFloats("b"); err == nil {
		t.Errorf("bytes were read as the floats %v", got)
	}
}

func TestEveryVersionOfTheHeaderIsRead(t *testing.T) {
	const header = "{'descr': '<f4', 'fortran_order': False, 'shape': (1,), }\n"
	for _, version := range []byte{2, 3} { // whose header has a length of four bytes
		data := append([]byte{0x93, 'N', 'U', 'M', 'P', 'Y', version, 0, byte(len(header)), 0, 0, 0}, header+"\x00\x00\xc0\x3f"...)
		if got, err := readNPY(data, "float32", []string{"<f4"}); err != nil || !slices.Equal(got.Floats, []float32{1.5}) {
			t.Errorf("version %d: got %v, %v", version, got, err)
		}
	}
}

func TestAnArrayIsWrittenAsTheFormatSays(t *testing.T) {
	var got strings.Builder
	err := Array{Shape: []int{1, 2}, Floats: []float32{1.5, -2}}.write(&got)
	// The header is padded to 118 bytes, so that the data starts at byte 128.
	want := fmt.Sprintf("\x93NUMPY\x01\x00\x76\x00%-117s\n\x00\x00\xc0\x3f\x00\x00\x00\xc0", "{'descr': '<f4', 'fortran_order': False, 'shape': (1,2,), }")
	if err != nil || got.String() != want {
		t.Errorf("got  %q, %v\nwant %q", &got, err, want)
	}
}
