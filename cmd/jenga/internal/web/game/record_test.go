package game

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

func TestLongListsAreRefusedBeforeTheyAreDecoded(t *testing.T) {
	long := "[" + strings.Repeat("0,", 200_000) + "0]"
	for _, fields := range []string{`"moves":L`, `"MOVES":L,"moves":[]`, `"players":1,"start":L`, `"moves":[1,{"poses":L}]`, `"blocks":L`} {
		data := []byte(`{"format":"jenga-record",` + strings.Replace(fields, "L", long, 1) + "}")
		webtest.Frugal(t, 10, func() {
			if _, err := ReadReplay(data); !fault.IsInput(err) || !strings.Contains(err.Error(), "too long") {
				t.Errorf("%s: %v", fields, err)
			}
		})
	}
}

// smallRecords returns a short game of each of the rules that ends in a fall.
func smallRecords(f *testing.F) (files [][]byte) {
	for _, rules := range []env.Rules{env.Zero, env.Solo, env.Classic} {
		data, err := json.Marshal(fatalRecord(f, rules, 4))
		must(f, err)
		files = append(files, data)
	}
	return files
}

// checkUpload requires a file to be refused as bad input, or to play to its end.
func checkUpload(t *testing.T, data []byte) {
	webtest.Frugal(t, 64, func() {
		replay, err := ReadReplay(data)
		if err != nil {
			if !fault.IsInput(err) {
				t.Errorf("%v is not a refusal", err)
			}
			return
		}
		d := driver{t, NewPlayback(replay)}
		for _, move := range []int{len(replay.record.Moves), 0} {
			d.do(Input{Action: Seek, Move: move})
			for ticks := 0; !replay.over(); ticks++ {
				if d.Tick(0.5); ticks > 100*longestList {
					t.Fatal("the replay does not end")
				}
			}
			_, err := json.Marshal(d.View())
			must(t, err)
			for _, pose := range d.poses() {
				if c := pose.Centre; math.IsNaN(c.X + c.Y + c.Z + pose.Rotation.Real) {
					t.Fatalf("a block is at %v", pose)
				}
			}
		}
	})
}

func FuzzUploadedRecord(f *testing.F) {
	for _, file := range smallRecords(f) {
		f.Add(file)
		f.Add(file[:len(file)/2])
	}
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Add([]byte(`{"format":"jenga-record","version":1,"game":{"layers":1000000000}}`))
	f.Fuzz(checkUpload)
}

// FuzzNumbersOfARecord keeps the JSON whole, and so reaches the physics more often.
func FuzzNumbersOfARecord(f *testing.F) {
	files := smallRecords(f)
	for i, value := range []float64{-1, 0, 0.5, 4, 900, 1e18} {
		f.Add(uint8(i), uint16(61*i), value, uint16(500-37*i), 2.0)
	}
	number := regexp.MustCompile(`[:,\[]-?\d[\d.e+-]*`)
	f.Fuzz(func(t *testing.T, file uint8, i uint16, x float64, j uint16, y float64) {
		data := files[int(file)%len(files)]
		for k, value := range []float64{x, y} {
			numbers := number.FindAllIndex(data, -1)
			at := numbers[int([]uint16{i, j}[k])%len(numbers)]
			data = slices.Concat(data[:at[0]+1], strconv.AppendFloat(nil, value, 'f', -1, 64), data[at[1]:])
		}
		checkUpload(t, data)
	})
}
