package metrics

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/jenga-alpha/jenga/internal/parsetest"
)

func TestReadReturnsTheWholeRows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "metrics.jsonl")
	want := []Row{{Version: version, Episodes: 8, Games: &Games{MeanScore: 3}}, {Version: version, Episodes: 16, Loss: new(0.5)}}
	log, err := Open(path, Mark{})
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range append(want, Row{Episodes: 24}) {
		if err := log.Write(row); err != nil {
			t.Fatal(err)
		}
	}
	if err := log.Close(); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, log.end.Bytes-5); err != nil { // as a kill leaves it
		t.Fatal(err)
	}
	text, _ := os.ReadFile(path)
	if got, err := Parse(path, text); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(`{"version":1,"episodes":8,"loss":0.5,"avg_score":3}` + "\n\n" + `{"version":1,"selection_score":1}` + "\n{"))
	f.Add([]byte(`{"version":2}`))
	f.Add([]byte("[]\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var rows []Row
		parsetest.Check(t, len(text), func() (err error) {
			rows, err = Parse("metrics.jsonl", text)
			return err
		})
		if lines := 1 + bytes.Count(text, []byte("\n")); len(rows) > lines {
			t.Errorf("%d lines gave %d rows", lines, len(rows))
		}
	})
}
