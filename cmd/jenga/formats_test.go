package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// These tests use ideal physics and files that name every setting, so that no
// change of physics, defaults or shipped models can excuse a failure.

func amongVersion1(t *testing.T) {
	t.Helper()
	amongStored(t, "v1")
}

// amongStored moves to a copy of a folder in testdata.
func amongStored(t *testing.T, folder string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/"+folder)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

type playedGame struct {
	Score int
	Moves []struct {
		Layer, Slot, Direction int
		Value                  float64
	}
}

func TestAVersion1ModelPlaysAsItDid(t *testing.T) {
	amongVersion1(t)
	game := decodeReport[playedGame](t, succeed(t, "play", "dqn/last.npz", "--json"))
	if len(game.Moves) == 0 || game.Score != 30 || !(math.Abs(game.Moves[0].Value-27.0699) < 1e-3) {
		t.Errorf("got %+v", game)
	}
}

func TestAVersion1RecordReplays(t *testing.T) {
	amongVersion1(t)
	game := decodeReport[playedGame](t, succeed(t, "play", "--replay", "game.json", "--json"))
	if len(game.Moves) != 4 || game.Score != 3 || game.Moves[0].Layer != 0 || game.Moves[0].Slot != 0 {
		t.Errorf("got %+v", game)
	}
}

func TestAVersion1ConfigKeepsItsMeaning(t *testing.T) {
	amongVersion1(t)
	succeed(t, "train", "--config", "dqn/config.toml", "--run", "again")
	was, _ := settings.Decode(trainedFile(t, "dqn/config.toml"))
	is, _ := settings.Decode(trainedFile(t, "again/config.toml"))
	if delete(was, "format-version"); len(was) < 50 {
		t.Fatalf("the config has only %d settings", len(was))
	}
	was["collapse-network"], was["normalise-inputs"], was["min-batches"] = false, false, int64(0)
	for key, value := range was {
		if !reflect.DeepEqual(is[key], value) && settings.UpgradeStep(key) == "" {
			t.Errorf("%s was %v, and is %v", key, value, is[key])
		}
	}
}

func TestVersion1RunsResume(t *testing.T) {
	amongVersion1(t)
	numbers := func(path string) []any {
		m, err := model.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		if m.Network == nil {
			return []any{m.Extra}
		}
		return []any{m.Network.Layers()}
	}
	for _, run := range []string{"dqn", "tabular", "evolve"} {
		want, rows := numbers(run+"/last.npz"), trainedFile(t, run, "metrics.jsonl")
		if err := os.Remove(run + "/last.npz"); err != nil {
			t.Fatal(err)
		}
		if got := numbers(trainJSON(t, "train", "--resume", run).Last); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the checkpoint gave other weights than it held", run)
		}
		longer := trainJSON(t, "train", "--resume", run, "--episodes", "96")
		if longer.Episodes != 96 || reflect.DeepEqual(numbers(longer.Last), want) || !bytes.HasPrefix(trainedFile(t, run, "metrics.jsonl"), rows) {
			t.Errorf("%s did not go on learning, or lost its metrics: %+v", run, longer)
		}
	}
	succeed(t, "plot", "dqn", "--baselines", "none", "-o", "curve.svg")
}

// rewrite replaces some text in a file. In a checkpoint, the checksum follows.
func rewrite(t *testing.T, path, old, replacement string) {
	t.Helper()
	data := trainedFile(t, path)
	if !bytes.Contains(data, []byte(old)) {
		t.Fatalf("%s has no %q", path, old)
	}
	data = bytes.Replace(data, []byte(old), []byte(replacement), 1)
	if end := len(data) - crc32.Size; strings.HasSuffix(path, ".bin") {
		binary.BigEndian.PutUint32(data[end:], crc32.Checksum(data[:end], crc32.MakeTable(crc32.Castagnoli)))
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestARunResumesWithSettingsThatItNeverHad(t *testing.T) {
	amongVersion1(t)
	for _, setting := range []string{`"epochs":1,`, `epochs = 1`, `"tap_noise":0.1,`, `tap-noise = 0.1`} {
		rewrite(t, "dqn/checkpoint.bin", setting, strings.Repeat(" ", len(setting)))
	}
	succeed(t, "train", "--resume", "dqn", "--episodes", "80")
}

func TestANewerVersionIsRefusedByName(t *testing.T) {
	amongVersion1(t)
	archive, err := zip.OpenReader("dqn/last.npz")
	if err != nil {
		t.Fatal(err)
	}
	meta, _ := fs.ReadFile(archive, "meta.npy")
	_ = archive.Close()
	var newer bytes.Buffer
	w := zip.NewWriter(&newer)
	entry, _ := w.Create("meta.npy")
	_, _ = entry.Write(bytes.Replace(meta, []byte(`"format_version":1`), []byte(`"format_version":9`), 1))
	_ = w.Close() // it writes to memory
	if err := os.WriteFile("newer.npz", newer.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	rewrite(t, "dqn/checkpoint.bin", "jenga checkpoint\x01", "jenga checkpoint\x09")
	rewrite(t, "dqn/config.toml", "format-version = 1", "format-version = 9\nnew-setting = 1")
	rewrite(t, "evolve/metrics.jsonl", `"version":1`, `"version":9`)
	rewrite(t, "game.json", `"version":1`, `"version":9,"seed":"of another type"`)

	for _, line := range []string{"play newer.npz", "train --resume dqn", "train --config dqn/config.toml", "plot evolve", "play --replay game.json"} {
		refuse(t, "version 9", strings.Fields(line)...)
	}
}
