import json
import subprocess
import sys

import numpy as np
import pytest
from conftest import SINGLE

from jenga import Model
from jenga.gym import JengaEnv


def with_meta(arrays, **changes):
    meta = json.loads(arrays["meta"].tobytes()) | changes
    return {**arrays, "meta": np.frombuffer(json.dumps(meta).encode(), np.uint8)}


def assert_plays_as_go(go, path, towers, **settings):
    """Compare whole games move for move, and return the number of moves."""
    model, moves = Model(path), 0
    flags = [f"--{name}={value}" for name, value in settings.items()]
    with JengaEnv(like=path, towers="evaluation", **settings) as env:
        for tower in range(towers):
            native = go("play", path, "--seed", 3, "--tower", tower, "--json", *flags)
            observation, info = env.reset(seed=3, options={"game": tower})
            for move in native["moves"]:
                spot, action = 3 * move["layer"] + move["slot"], model.act(observation)
                assert action == (spot if move["place"] is None else 3 * spot + move["place"])
                assert (observation["features"][action] == np.float32(move["features"])).all()
                assert model.values(move["features"]) == pytest.approx(move["value"], rel=1e-4, abs=1e-3)
                assert model._exact_values(np.float32([move["features"]])) == np.float32(move["value"])
                assert model.collapse_chances(move["features"]) == pytest.approx(move.get("collapse_chance"), rel=1e-3)
                observation, *_, info = env.step(action)
            if native["stopped"]:
                assert model.act(observation) == env.stop_action
                *_, info = env.step(env.stop_action)
            assert info["status"] != "playing"
            assert (info["score"], info["status"] == "collapsed") == (native["score"], native["collapsed"])
            moves += len(native["moves"])
    return moves


@pytest.mark.filterwarnings("ignore:.*was trained with taps")
@pytest.mark.parametrize(
    ("name", "settings"),
    [("zero", {}), ("solo", {"layers": 10}), ("zero", {"sense": "sight", "blocks": "identical"})],  # full of ties
)
def test_it_picks_the_moves_that_go_picks(x86, go, exported, name, settings):
    assert assert_plays_as_go(go, exported(name), 4, **settings) > 0


@pytest.mark.parametrize("settings", [{}, {"physics": "ideal"}], ids=str)  # the second is full of ties
@pytest.mark.filterwarnings("ignore:.*was trained")
def test_it_plays_a_model_of_three_networks_as_go_does(x86, go, trained, settings):
    assert assert_plays_as_go(go, trained, 4, **settings) >= 4


@pytest.mark.parametrize("prefixes", [[""], ["value.", "collapse.", "collapse_reward."]], ids=len)
@pytest.mark.parametrize("activations", [[], ["tanh", "leaky_relu"], ["relu"]])
def test_it_plays_any_shape_of_network(x86, go, tmp_path, activations, prefixes):
    shipped, rng = np.load(SINGLE), np.random.default_rng(1)
    arrays = with_meta({"meta": shipped["meta"]}, activations=activations)
    for prefix in prefixes:
        widths = [shipped["0.weight"].shape[1], *[21] * len(activations) * ("reward" not in prefix), 1]
        for i in range(len(widths) - 1):
            arrays[f"{prefix}{2 * i}.weight"] = rng.normal(0, 0.2, (widths[i + 1], widths[i])).astype(np.float32)
            arrays[f"{prefix}{2 * i}.bias"] = rng.uniform(0, 1, widths[i + 1]).astype(np.float32)
    arrays[f"{prefixes[0]}{2 * len(activations)}.bias"] += 10  # so that it does not stop at once
    np.savez(tmp_path / "random.npz", **arrays)
    assert assert_plays_as_go(go, tmp_path / "random.npz", 6) >= 6


def test_it_takes_shipped_names_and_folders(go, exported, tmp_path):
    go("export", "solo", "-o", f"{tmp_path}/arrays/")
    (tmp_path / "run").mkdir()
    exported("zero").rename(tmp_path / "run" / "last.npz")
    exported("solo").rename(tmp_path / "run" / "best.npz")
    model = Model(exported("solo"))
    rows = np.random.default_rng(1).random((3, len(model.feature_names)))
    for name in "solo", tmp_path / "run", tmp_path / "arrays":
        assert (Model(name).values(rows) == model.values(rows)).all()
    for name, cause in ("loosest", "no model 'loosest'.* solo, zero"), (tmp_path, "holds no model"):
        with pytest.raises(FileNotFoundError, match=cause):
            Model(name)


def test_it_needs_numpy_alone(exported):
    program = """
import sys
sys.path[:0] = sys.argv[2:]
sys.modules.update(dict.fromkeys(["gymnasium", "ray", "torch"]))
import jenga
model = jenga.Model(sys.argv[1])
print(model.values([[0] * len(model.feature_names)] * 2).shape)
"""
    done = subprocess.run([sys.executable, "-c", program, exported("zero"), *sys.path], capture_output=True, check=True)
    assert done.stdout.strip() == b"(2,)"


def test_bad_files_and_features_name_their_cause(trained, tmp_path):
    path = tmp_path / "bad.npz"
    good, three = dict(np.load(SINGLE)), dict(np.load(trained))
    for arrays, cause in [
        ({"0.weight": good["0.weight"]}, "meta"),
        (with_meta(good, format_version=3), "newer"),
        (with_meta(good, agent="tabular"), "a table"),
        (with_meta(three, network="mine"), "'mine' is Go code"),
        (good | {"0.weight": good["0.weight"][:, 1:]}, r"not \[out, in\]"),
        (good | {"0.bias": good["0.bias"] * np.nan}, "finite"),
        (three | {"collapse.0.weight": three["collapse.0.weight"][:, 1:]}, r"collapse.0.weight is not \[out, in\]"),
        ({name: array for name, array in three.items() if "reward" not in name}, "collapse_reward.0.weight"),
    ]:
        np.savez(path, **arrays)
        with pytest.raises(ValueError, match=cause):
            Model(path)
    path.write_text("weights")
    with pytest.raises(ValueError, match="not a zip file"):
        Model(path)
    with JengaEnv(features="bits") as env, pytest.raises(ValueError, match="like="):
        Model(SINGLE).act(env.reset()[0])
