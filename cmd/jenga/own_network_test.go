package main

import (
	"bytes"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
)

func TestAnotherProgramsNetworkIsPlottedAndExportedButNotPlayed(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, strings.Fields("train --layers 4 --episodes 3 --select-games 2 --run r")...)
	replaceInFile(t, "r/config.toml", `network = ""`, `network = "mine"`)
	for _, path := range []string{"r/best.npz", "r/last.npz"} {
		m, err := model.Load(path)
		if err == nil {
			m = &model.Model{Meta: m.Meta, Extra: map[string]model.Array{"value.first.bias": {Shape: []int{2}, Data: []float32{1, 2}}}}
			m.Meta.Network = "mine"
			err = m.Save(path)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	succeed(t, "plot", "r", "--baselines", "loosest")
	succeed(t, "inspect", "r")
	succeed(t, "export", "r", "-o", "folder/")
	succeed(t, "export", "r", "-o", "m.npz")
	if trainedFile(t, "folder/value.first.bias.npy"); !bytes.Equal(trainedFile(t, "m.npz"), trainedFile(t, "r/best.npz")) {
		t.Error("the export differs from the model")
	}
	refuse(t, "which ONNX cannot hold", "export", "r", "-o", "m.onnx")
	for _, command := range []string{"play r", "play r+search", "eval loosest r", "train --from r", "train --config r/config.toml", "train --network mine"} {
		refuse(t, `does not have the network "mine"`, strings.Fields(command)...)
	}
}
