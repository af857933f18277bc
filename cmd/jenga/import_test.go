package main

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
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
		succeed(t, "import", "out.npz", "-o", "back.npz", "--force")
		succeed(t, "import", "out.npz", "-o", "back.npz", "--force", "--like", name)
	}
}

func TestImportRefusesANetworkThatDoesNotFitItsFeatureSet(t *testing.T) {
	q, _ := exportFixture(t, 1)
	m := model.Model{Network: q.Value, Meta: model.Meta{Agent: model.DQN, FeatureSet: "bits/1", Features: []string{"a", "b", "c"}}}
	if err := m.Save("narrow.npz"); err != nil {
		t.Fatal(err)
	}
	refuse(t, "takes 3 inputs, but the feature set bits/1 has 108", "import", "narrow.npz", "-o", "no.npz")
}
