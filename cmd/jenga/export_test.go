package main

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/pytest"
)

// exportFixture saves source.npz in a new working folder. It is a model of a format version,
// and uses every activation. The sample is JSON: rows, their values and any chances of a collapse.
func exportFixture(t *testing.T, version int) (q network.Q, sample string) {
	t.Helper()
	t.Chdir(t.TempDir())
	rng := rand.New(rand.NewPCG(1, 0))
	random := func(hidden ...int) *network.Network {
		net, err := network.New(network.Spec{Inputs: 3, Hidden: hidden, Activations: []string{"relu", "tanh", "leaky_relu"}[:len(hidden)]}, rng)
		if err != nil {
			t.Fatal(err)
		}
		for i := range net.Parameters() {
			net.Parameters()[i] += rng.Float32() - 0.5
		}
		return net
	}
	if q.Value = random(20, 7, 7); version == 2 {
		q.Collapse, q.CollapseReward = random(9, 5, 4), random()
	}
	m := model.FromQ(q, model.DQN)
	m.Meta.FeatureSet, m.Meta.Features = "test", []string{"a", "b", "c"}
	if err := m.Save("source.npz"); err != nil {
		t.Fatal(err)
	}
	rows, values := make([]float32, 50*3), make([]float32, 50)
	for i := range rows {
		rows[i] = float32(rng.NormFloat64())
	}
	q.Valuer()(rows, values)
	chances, _ := new(network.Scorer).Risks(q, rows)
	text, err := json.Marshal([][]float32{rows, values, append([]float32{}, chances...)})
	if err != nil {
		t.Fatal(err)
	}
	return q, string(text)
}

const exportPrelude = `
import json, pathlib, sys
import numpy as np
rows, values, chances = (np.float32(a) for a in json.loads(sys.argv[1]))
rows = rows.reshape(len(values), -1)
`

func TestNumpyReproducesExportedValues(t *testing.T) {
	python := pytest.Find(t, "numpy")
	for _, version := range []int{1, 2} {
		_, sample := exportFixture(t, version)
		succeed(t, "export", "source.npz", "-o", "out.npz")
		succeed(t, "export", "source.npz", "-o", "out/")
		python.Run(t, exportPrelude+`
functions = {"relu": lambda x: np.maximum(x, 0), "leaky_relu": lambda x: np.maximum(x, x / 100), "tanh": np.tanh}
def network(prefix, activations, x=rows):
    for i, name in enumerate(activations + [None]):
        x = x @ arrays[f"{prefix}{2 * i}.weight"].T + arrays[f"{prefix}{2 * i}.bias"]
        x = functions[name](x) if name else x
    assert x.dtype == np.float32
    return x[:, 0]
folder = {p.stem: np.load(p, allow_pickle=False) for p in pathlib.Path("out").iterdir()}
for arrays in np.load("out.npz", allow_pickle=False), folder:
    meta = json.loads(arrays["meta"].tobytes())
    assert meta["format_version"] == (2 if len(chances) else 1) and meta["features"] == ["a", "b", "c"]
    if len(chances):
        p = 1 / (1 + np.exp(-network("collapse.", meta["activations"])))
        np.testing.assert_allclose(p, chances, rtol=1e-4)
        q = (1 - p) * network("value.", meta["activations"]) + p * network("collapse_reward.", [])
    else:
        q = network("", meta["activations"])
    np.testing.assert_allclose(q, values, rtol=0, atol=1e-4)
`, sample)
	}
}

func TestONNXRuntimeReproducesExportedValues(t *testing.T) {
	python := pytest.Find(t, "numpy", "onnxruntime")
	for _, version := range []int{1, 2} {
		_, sample := exportFixture(t, version)
		succeed(t, "export", "source.npz", "-o", "out.onnx")
		python.Run(t, exportPrelude+`
import onnxruntime
runtime = onnxruntime.InferenceSession("out.onnx", providers=["CPUExecutionProvider"])
assert json.loads(runtime.get_modelmeta().custom_metadata_map["meta"])["feature_set"] == "test"
outputs = {"value": values, "collapse_chance": chances} if len(chances) else {"value": values}
assert [output.name for output in runtime.get_outputs()] == list(outputs)
for n in 1, 7, 50:
    for name, want in outputs.items():
        np.testing.assert_allclose(runtime.run([name], {"features": rows[:n]})[0], want[:n, None], rtol=0, atol=1e-4)
`, sample)
	}
}

func TestExportReplacesOnlyWhenForced(t *testing.T) {
	exportFixture(t, 2)
	for _, out := range []string{"a.npz", "a.onnx", "a/"} {
		succeed(t, "export", "source.npz", "-o", out)
		refuse(t, "--force", "export", "source.npz", "-o", out)
	}
	for _, name := range []string{"0.weight.npy", "collapse.8.bias.npy", "notes.txt"} {
		if err := os.WriteFile(filepath.Join("a", name), nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	succeed(t, "export", "source.npz", "-o", "a/", "--force")
	if left, _ := filepath.Glob("a/*"); len(left) != 20 || !slices.Contains(left, filepath.Join("a", "notes.txt")) {
		t.Errorf("found %v; want 18 arrays, meta and the notes, and no stale layer", left)
	}
	refuse(t, ".onnx", "export", "source.npz", "-o", "weights.h5")
	refuse(t, "baseline", "export", "loosest", "-o", "b.npz")
	refuse(t, "missing.npz", "export", "missing.npz", "-o", "b.npz")
}

func TestImportTakesWhatNumpySaves(t *testing.T) {
	python := pytest.Find(t, "numpy")
	for _, version := range []int{1, 2} {
		exportFixture(t, 3-version)
		other, _ := filepath.Abs("source.npz")
		q, _ := exportFixture(t, version)
		python.Run(t, `
import numpy as np
weights = dict(np.load("source.npz"))
meta = weights.pop("meta")
np.savez("plain.npz", meta=meta, **weights)
np.savez_compressed("wide.npz", meta=meta, **{k: np.asfortranarray(v, ">f8") for k, v in weights.items()})
np.savez("bare.npz", **{k: v.astype(">f4") for k, v in weights.items()})
np.savez("turned.npz", meta=meta, **{k: v.T for k, v in weights.items()})
np.savez("half.npz", meta=meta, **{k: v.astype("f2") for k, v in weights.items()})
np.savez("scaled.npz", mean=np.zeros(3), std=np.ones(3), **weights)
np.savez("scaled-meta.npz", meta=meta, mean=np.zeros(3), std=np.ones(3), **weights)
np.savez("part.npz", **{k: v for k, v in weights.items() if not k.startswith(("6.", "collapse_reward."))})
`)
		for _, args := range [][]string{{"plain.npz"}, {"wide.npz"}, {"bare.npz", "--like", "source.npz"}, {"bare.npz", "--like", other}} {
			succeed(t, append([]string{"import", "--force", "-o", "back.npz"}, args...)...)
			back, err := model.Load("back.npz")
			if err != nil || back.Meta.Version != version || !slices.EqualFunc(back.Q().Networks(), q.Networks(), func(a, b *network.Network) bool {
				return slices.Equal(a.Parameters(), b.Parameters())
			}) {
				t.Errorf("version %d: %v did not give the same weights (error: %v)", version, args, err)
			}
		}
		refuse(t, "--like", "import", "bare.npz", "-o", "no.npz")
		refuse(t, "[out, in]", "import", "turned.npz", "-o", "no.npz")
		refuse(t, "float32 or float64", "import", "half.npz", "-o", "no.npz")
		const stray = `arrays "mean, std", which the model would play without; fold any normalisation into the weights`
		refuse(t, stray, "import", "scaled.npz", "--like", "source.npz", "-o", "no.npz")
		refuse(t, stray, "import", "scaled-meta.npz", "-o", "no.npz")
		refuse(t, map[int]string{1: `needs "6.weight`, 2: `needs "collapse_reward.0.weight`}[version], "import", "part.npz", "--like", "source.npz", "-o", "no.npz")
	}
}
