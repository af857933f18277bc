package model

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/numpy"
	"github.com/jenga-alpha/jenga/internal/parsetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample() *Model {
	spec := network.Spec{Inputs: 2, Hidden: []int{3}, Activations: []string{"relu"}}
	return &Model{
		Network: must(network.New(spec, rand.New(rand.NewPCG(1, 0)))),
		Meta: Meta{
			1, DQN, "test", []string{"a", "b"}, spec.Activations,
			"", json.RawMessage(`{"layers":18}`), map[string]any{"seed": json.Number("18446744073709551615")},
		},
	}
}

// withCollapse returns the sample as a model of version 2.
func withCollapse() *Model {
	m, rng := sample(), rand.New(rand.NewPCG(2, 0))
	m.Meta.Version = 2
	m.Collapse = must(network.New(network.Spec{Inputs: 2, Hidden: []int{5}, Activations: []string{"relu"}}, rng))
	m.CollapseReward = must(network.FromLayers([]network.Layer{{In: 2, Out: 1, Weights: []float32{-3, 0}, Biases: []float32{-1}}}, nil))
	return m
}

func TestNetworksThatWouldComeBackAsOthersAreNotSaved(t *testing.T) {
	tanh := must(network.New(network.Spec{Inputs: 2, Hidden: []int{5}, Activations: []string{"tanh"}}, rand.New(rand.NewPCG(2, 0))))
	for cause, spoil := range map[string]func(*Model){
		"activations": func(m *Model) { m.Collapse = tanh },
		"linear":      func(m *Model) { m.CollapseReward = tanh },
		"only half":   func(m *Model) { m.CollapseReward = nil },
		"NaN":         func(m *Model) { m.Collapse.Parameters()[0] = float32(math.NaN()) },
	} {
		m := withCollapse()
		spoil(m)
		if err := m.Write(new(bytes.Buffer)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func encode(m *Model) []byte {
	var data bytes.Buffer
	must(0, m.Write(&data))
	return data.Bytes()
}

func TestModelsSurviveSavingUnchanged(t *testing.T) {
	table := &Model{
		Meta:  Meta{Version: 1, Agent: "other", FeatureSet: "test", Activations: []string{}},
		Extra: map[string]Array{"table": {[]int{2, 1, 2}, []float32{1, 2, 3, 4}}},
	}
	for _, m := range []*Model{sample(), withCollapse(), table} {
		path := filepath.Join(t.TempDir(), "m.npz")
		must(0, m.Save(path))
		if back := must(Load(path)); !reflect.DeepEqual(back, m) || !bytes.Equal(encode(back), encode(m)) {
			t.Errorf("saved %+v, loaded %+v", m, back)
		}
	}
}

func TestADivergedModelDoesNotReplaceAGoodOne(t *testing.T) {
	m, path := sample(), filepath.Join(t.TempDir(), "m.npz")
	must(0, m.Save(path))
	m.Network.Parameters()[0] = float32(math.NaN())
	if m.Save(path) == nil || !reflect.DeepEqual(must(Load(path)), sample()) {
		t.Error("NaN weights were saved")
	}
}

// npyFile returns an .npy file with any header.
func npyFile(kind, shape, body string) []byte {
	header := "{'descr': '" + kind + "', 'fortran_order': False, 'shape': " + shape + ", }\n"
	return []byte("\x93NUMPY\x01\x00" + string([]byte{byte(len(header)), 0}) + header + body)
}

var sampleFile = encode(sample())

// withFile returns the sample's archive with one file added or replaced.
func withFile(name string, content []byte) []byte {
	original := sampleFile
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, file := range must(zip.NewReader(bytes.NewReader(original), int64(len(original)))).File {
		if file.Name != name {
			must(0, w.Copy(file))
		}
	}
	must(must(w.CreateHeader(&zip.FileHeader{Name: name})).Write(content))
	must(0, w.Close())
	return data.Bytes()
}

func TestBadFilesAreRefusedWithTheirCause(t *testing.T) {
	var bomb bytes.Buffer
	w := zip.NewWriter(&bomb)
	must(w.CreateRaw(&zip.FileHeader{Name: "meta.npy", Method: zip.Deflate, UncompressedSize64: 1 << 40}))
	must(0, w.Close())
	for _, tc := range []struct {
		cause string
		data  []byte
	}{
		{"not an .npz", []byte("hello")},
		{"256 MiB", bomb.Bytes()},
		{"not a numpy array", withFile("data.pkl", nil)},
		{"upgrade jenga", withFile("meta.npy", npyFile("|u1", "(30,)", `{"agent":7,"format_version":3}`))},
		{"no format_version", withFile("meta.npy", npyFile("|u1", "(2,)", "{}"))},
		{"do not fill", withFile("0.weight.npy", npyFile("<f4", "(4294967296, 4294967296)", ""))},
		{"do not fill", withFile("2.bias.npy", npyFile("<f4", "(-1, -1)", "1234"))},
		{"damaged", withFile("2.bias.npy", []byte("\x93NUMPY\x02\x00\xff\xff\xff\xff"))},
		{"damaged", withFile("2.bias.npy", npyFile("<f4", "(1,)", "1234")[:20])},
		{"NaN", withFile("2.bias.npy", npyFile("<f4", "(1,)", "\xff\xff\xff\xff"))},
		{"float32 or float64", withFile("2.bias.npy", npyFile("|O", "(1,)", "1234"))},
		{"unexpected", withFile("1.weight.npy", npyFile("<f4", "(1,)", "1234"))},
	} {
		if _, err := Read(tc.data); !fault.IsInput(err) || !strings.Contains(err.Error(), tc.cause) {
			t.Errorf("got %v, want an input error with %q", err, tc.cause)
		}
	}
	whole := encode(sample())
	for n := range whole {
		if _, err := Read(whole[:n]); !fault.IsInput(err) {
			t.Fatalf("the first %d bytes gave %v", n, err)
		}
	}
}

func TestArraysOfOtherNamesAreListed(t *testing.T) {
	like := sample().Meta
	for _, names := range [][]string{
		{"net.0.bias", "net.0.weight", "net.2.bias", "net.2.weight"},
		{"arr_0", "arr_1", "arr_2", "arr_3"},
		{"0.bias", "0.weight", "3.bias", "3.weight"},
	} {
		arrays := map[string]numpy.Array{}
		for _, name := range names {
			arrays[name] = numpy.Array{Shape: []int{1}, Floats: []float32{1}}
		}
		var file bytes.Buffer
		must(0, numpy.WriteNPZ(&file, arrays))
		for _, meta := range []*Meta{&like, nil} {
			if _, err := decode(file.Bytes(), meta); err == nil || !strings.Contains(err.Error(), strings.Join(names, ", ")) {
				t.Errorf("%v gave %v", names, err)
			}
		}
	}
}

func TestEveryVersionOfNPYIsRead(t *testing.T) {
	first := npyFile("<f4", "(1,)", "\x00\x00\xc0\x3f")
	for version := byte(2); version <= 3; version++ {
		file := slices.Concat(first[:6], []byte{version, 0, first[8], 0, 0, 0}, first[10:])
		if m, err := Read(withFile("2.bias.npy", file)); err != nil || m.Network.Layers()[1].Biases[0] != 1.5 {
			t.Errorf("version %d gave %v, %v", version, m, err)
		}
	}
}

func TestDataStartsAtAMultipleOf64Bytes(t *testing.T) {
	archive := must(zip.NewReader(bytes.NewReader(sampleFile), int64(len(sampleFile))))
	for _, file := range archive.File {
		data := must(fs.ReadFile(archive, file.Name))
		if start := 10 + int(data[8]) + int(data[9])<<8; start%64 != 0 || data[start-1] != '\n' {
			t.Errorf("the data of %s starts at byte %d", file.Name, start)
		}
	}
}

// An archive's checksums stop most mutations, so the data is also tried as a file inside one.
func FuzzRead(f *testing.F) {
	like, table := sample().Meta, FromTable(map[uint64]float32{1: 2, 3: 4})
	table.Meta.FeatureSet = "test"
	f.Add(encode(sample()))
	f.Add(encode(table))
	f.Add(must(json.Marshal(like)))
	f.Add(bytes.Replace(npyFile("<f8", "(3, 2)", strings.Repeat("12345678", 6)), []byte("False"), []byte("True "), 1))
	f.Add(npyFile("<f4", "(1,)", "1234"))
	f.Add(npyFile(">f8", "()", "12345678"))
	f.Add(npyFile("|u1", "(20,)", `{"format_version":1}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		asMeta := npyFile("|u1", fmt.Sprintf("(%d,)", len(data)), string(data))
		for _, file := range [][]byte{data, withFile("extra.npy", data), withFile("0.weight.npy", data), withFile("meta.npy", data), withFile("meta.npy", asMeta)} {
			var m *Model
			if parsetest.Check(t, len(file), func() (err error) {
				m, err = decode(file, &like)
				return err
			}) {
				m = must(Read(encode(m)))
				if value := m.Valuer(); value != nil {
					value(make([]float32, len(m.Meta.Features)), make([]float32, 1))
				}
			}
		}
	})
}
