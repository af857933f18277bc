package runfolder

import (
	"errors"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
)

func folderWith(t *testing.T, contents ...string) *Folder {
	t.Helper()
	f, err := Create(t.TempDir(), false)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = f.Close() })
	for _, content := range contents {
		err := f.WriteCheckpoint(func(w io.Writer) error {
			_, err := io.WriteString(w, content)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return f
}

func contentOf(f *Folder) (content, warning string, err error) {
	warning, err = ReadCheckpoint(f.Dir, func(r io.Reader) error {
		data, err := io.ReadAll(r)
		content = string(data)
		return err
	})
	return content, warning, err
}

func TestAFailedWriteLeavesBothCheckpoints(t *testing.T) {
	f := folderWith(t, "one", "two")
	if err := f.WriteCheckpoint(func(io.Writer) error { return syscall.ENOSPC }); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("got %v", err)
	}
	if content, warning, err := contentOf(f); content != "two" || warning != "" || err != nil {
		t.Errorf("got %q, %q, %v", content, warning, err)
	}
	if err := os.Remove(f.Path(Checkpoint)); err != nil {
		t.Fatal(err)
	}
	if content, warning, err := contentOf(f); content != "one" || !strings.Contains(warning, "missing") || err != nil {
		t.Errorf("got %q, %q, %v", content, warning, err)
	}
}

func TestDamageAnywhereIsNoticedAndANewerVersionIsRefused(t *testing.T) {
	f := folderWith(t, "one", "two")
	sound, err := os.ReadFile(f.Path(Checkpoint))
	if err != nil {
		t.Fatal(err)
	}
	replace := func(data []byte) {
		if err := os.WriteFile(f.Path(Checkpoint), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for i := range sound {
		changed := []byte(string(sound))
		changed[i]++
		for _, data := range [][]byte{changed, sound[:i]} {
			replace(data)
			if content, warning, err := contentOf(f); content != "one" || warning == "" || err != nil {
				t.Fatalf("%q: got %q, %q, %v", data, content, warning, err)
			}
		}
	}

	newer, checksum := sound[:len(sound)-checksumSize], newChecksum()
	newer[len(magic)]++
	checksum.Write(newer)
	replace(checksum.Sum(newer))
	if _, _, err := contentOf(f); err == nil || !strings.Contains(err.Error(), "newer jenga") {
		t.Errorf("got %v", err)
	}
}

func TestARunKilledBeforeItsFirstCheckpointWasNamedCanStartAgain(t *testing.T) {
	f := folderWith(t, "one")
	if err := errors.Join(os.Rename(f.Path(Checkpoint), f.Path(incoming)), f.Close()); err != nil {
		t.Fatal(err)
	}
	again, err := Create(f.Dir, false)
	if err != nil {
		t.Fatal(err)
	}
	_ = again.Close()
}
