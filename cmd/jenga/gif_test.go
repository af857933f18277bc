package main

import (
	"bytes"
	"image/gif"
	"os"
	"path/filepath"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/commentary"
	"github.com/jenga-alpha/jenga/env"
)

func TestReplayFilmsAsTheGameDid(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "play", "sides", "--layers=3", "--physics=ideal", "--record=game.json", "--gif=live.gif")
	succeed(t, "play", "--replay=game.json", "--gif=again.gif")
	live, _ := os.ReadFile("live.gif")
	again, _ := os.ReadFile("again.gif")
	if film, err := gif.DecodeAll(bytes.NewReader(live)); err != nil || len(film.Image) < 10 || !bytes.Equal(live, again) {
		t.Errorf("films of %d and %d bytes, error %v; want one animation twice", len(live), len(again), err)
	}

	record, err := env.LoadRecord("game.json")
	if err != nil {
		t.Fatal(err)
	}
	record.Moves[1].Value = new(float32(12))
	script, err := commentary.Script(record)
	if err != nil {
		t.Fatal(err)
	}
	if c := script.Captions[1]; c.Left.Number != "10" || c.Right.Number != "12" || script.Verdict != "Stopped" {
		t.Errorf("the second caption is %+v and the verdict %q", c, script.Verdict)
	}
}

func TestGIFNeedsAUsableName(t *testing.T) {
	refuse(t, ".gif", "play", "sides", "--gif", "model.npz")
	refuse(t, "no folder", "play", "sides", "--gif", filepath.Join(t.TempDir(), "missing", "game.gif"))
}
