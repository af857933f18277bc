package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/numpy"
	"github.com/jenga-alpha/jenga/internal/pytest"
	"github.com/jenga-alpha/jenga/models"
)

func TestEveryWayOfSavingComesBackAndPlaysTheSame(t *testing.T) {
	python := pytest.Find(t, "numpy")
	t.Chdir(t.TempDir())
	succeed(t, "export", "zero", "-o", "zero.npz")
	names := decodeReport[[]string](t, python.Run(t, `
import itertools, json
import numpy as np
weights = dict(np.load("zero.npz"))
meta, names = weights.pop("meta"), []
for save, kind, order in itertools.product([np.savez, np.savez_compressed], ["float32", "float64"], "CF"):
    names.append(f"{save.__name__}-{kind}-{order}.npz")
    save(names[-1], meta=meta, **{k: np.array(v, kind, order=order) for k, v in weights.items()})
print(json.dumps(names))
`))
	moves := func(player string) []json.RawMessage {
		return decodeReport[struct{ Moves []json.RawMessage }](t, succeed(t, "play", player, "--json")).Moves
	}
	want := moves("zero")
	if len(names) != 8 || len(want) == 0 {
		t.Fatalf("%d files and %d moves", len(names), len(want))
	}
	for _, name := range names {
		succeed(t, "import", name, "-o", "back.npz", "--force")
		if !reflect.DeepEqual(moves("back.npz"), want) {
			t.Errorf("%s plays other moves, or gives them other values", name)
		}
	}
}

func TestEveryShippedModelComesBackFromItsExport(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range models.Names() {
		succeed(t, "export", name, "-o", "out.npz", "--force")
		want, _ := models.Load(name)
		for _, like := range []string{"", "classic-ideal"} { // the file's own meta counts, whatever --like says
			succeed(t, "import", "out.npz", "-o", "back.npz", "--force", "--like", like)
			if got, err := model.Load("back.npz"); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, like %q, came back as another model: %v", name, like, err)
			}
		}
	}
}

func TestBareWeightsGiveTheirOwnValuesInTheGameOfLike(t *testing.T) {
	t.Chdir(t.TempDir())
	like := model.Meta{Agent: model.DQN, FeatureSet: "test", Features: []string{"a", "b"}, Game: json.RawMessage(`{"layers":5}`), Training: map[string]any{"seed": 1}}
	net, err := network.New(network.Spec{Inputs: 2, Hidden: []int{2}, Activations: []string{"relu"}}, rand.New(rand.NewPCG(1, 0)))
	var bare bytes.Buffer
	if err := errors.Join(err, (&model.Model{Network: net, Meta: like}).Save("like.npz"), numpy.WriteNPZ(&bare, map[string]numpy.Array{
		"0.weight": {Shape: []int{2, 2}, Floats: []float32{1, 2, 3, -4}}, "0.bias": {Shape: []int{2}, Floats: []float32{0.5, 1}},
		"2.weight": {Shape: []int{1, 2}, Floats: []float32{10, 100}}, "2.bias": {Shape: []int{1}, Floats: []float32{7}},
	})); err != nil {
		t.Fatal(err)
	}
	typeFile(t, "bare.npz", bare.String())
	refuse(t, "--like PLAYER", "import", "bare.npz", "-o", "mine.npz")
	refuse(t, "end the name with .npz", "import", "bare.npz", "--like", "like.npz", "-o", "mine.onnx")
	succeed(t, "import", "bare.npz", "--like", "like.npz", "-o", "mine.npz")
	m, err := model.Load("mine.npz")
	if err != nil {
		t.Fatal(err)
	}
	values := make([]float32, 2)
	if m.Valuer()([]float32{1, 0, 0, 1}, values); !slices.Equal(values, []float32{10*1.5 + 100*4 + 7, 10*2.5 + 7}) {
		t.Errorf("the values are %v", values)
	}
	var game struct{ Layers int }
	if err := json.Unmarshal(m.Meta.Game, &game); err != nil || game.Layers != 5 || !slices.Equal(m.Meta.Features, like.Features) || len(m.Meta.Training) > 0 {
		t.Errorf("the meta is %+v; want the game and features of --like, without its training", m.Meta)
	}
}

func TestImportRefusesANetworkThatDoesNotFitItsFeatureSet(t *testing.T) {
	q, _ := exportFixture(t, 1)
	m := model.Model{Network: q.Value, Meta: model.Meta{Agent: model.DQN, FeatureSet: "bits/1", Features: []string{"a", "b", "c"}}}
	if err := m.Save("narrow.npz"); err != nil {
		t.Fatal(err)
	}
	refuse(t, "takes 3 inputs, but the feature set bits/1 has 108", "import", "narrow.npz", "-o", "no.npz")

	succeed(t, "export", "zero", "-o", "swapped.npz")
	editModel(t, "swapped.npz", func(meta *model.Meta) { slices.Reverse(meta.Features) })
	refuse(t, "names other features", "import", "swapped.npz", "-o", "no.npz")
}
