package events

import (
	"encoding/binary"
	"errors"
	"math"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
)

// The clock of synctest stands at the start of the year 2000.
const now = 946684800

func TestARecordHasTensorFlowsChecksum(t *testing.T) {
	// The CRC-32C of these digits is e3069283. Turned right by 15 bits it is 2507c60d, to which a282ead8 is added.
	if got := string(appendChecked(nil, []byte("123456789"))); got != "123456789\xe5\xb0\x8a\xc7" {
		t.Errorf("got %q", got)
	}
}

func TestAFileHoldsItsVersionItsStartAndEachStep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		w, err := Create(dir, 7)
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(w.Write(1<<21, []Scalar{{"a", 1.5}, {"b", -2}}), w.Close()); err != nil {
			t.Fatal(err)
		}
		var want []byte
		for _, fields := range []string{
			"\x10\x07" + "\x1a\x0dbrain.Event:2",
			"\x10\x07" + "\x3a\x02\x08\x01",
			"\x10\x80\x80\x80\x01" + "\x2a\x14" + "\x0a\x08\x0a\x01a\x15\x00\x00\xc0\x3f" + "\x0a\x08\x0a\x01b\x15\x00\x00\x00\xc0",
		} {
			event := append(binary.LittleEndian.AppendUint64([]byte{0x09}, math.Float64bits(now)), fields...)
			want = appendChecked(appendChecked(want, []byte{byte(len(event)), 7: 0}), event)
		}
		if got, err := os.ReadFile(filepath.Join(dir, "events.out.tfevents.946684800.jenga")); string(got) != string(want) {
			t.Errorf("got  %q, %v\nwant %q", got, err, want)
		}
	})
}

func TestANewFileSortsAfterTheOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		for _, name := range []string{"events.out.tfevents.946684805.jenga", "999999999.txt"} {
			if err := os.WriteFile(filepath.Join(dir, name), nil, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got := nextStamp(dir); got != now+6 {
			t.Errorf("got %d", got)
		}
	})
}
