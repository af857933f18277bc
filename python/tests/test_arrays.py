"""Runs the manual's code for exported arrays, as it is now and as the release 3eca609 printed it."""

import re
import textwrap

import numpy as np
import pytest
from conftest import ROOT, SINGLE

RELEASED_NUMPY = """
import json
import numpy as np

model = np.load("weights.npz")
meta = json.loads(model["meta"].tobytes())

def value(x: np.ndarray) -> np.ndarray:
    last = 2 * len(meta["activations"])
    for i in range(0, last, 2):
        x = np.maximum(x @ model[f"{i}.weight"].T + model[f"{i}.bias"], 0)
    return (x @ model[f"{last}.weight"].T + model[f"{last}.bias"])[:, 0]
"""

RELEASED_PYTORCH = """
import numpy as np
import torch
from torch import nn

arrays = {k: torch.from_numpy(v) for k, v in np.load("zero.npz").items() if k != "meta"}
net = nn.Sequential()
for i in range(0, len(arrays), 2):
    net.extend([nn.Linear(*reversed(arrays[f"{i}.weight"].shape)), nn.ReLU()])
del net[-1]  # the output is linear
net.load_state_dict(arrays)
np.savez("edited.npz", **{k: v.numpy() for k, v in net.state_dict().items()})
"""


def printed(page):
    blocks = re.findall(r"```python\n(.*?) *```", (ROOT / page).read_text(), re.DOTALL)
    (code,) = (block for block in blocks if "def value(" in block)
    return textwrap.dedent(code)


@pytest.fixture
def run(go, tmp_path, monkeypatch):
    """Run code on a model's export, and return the names that it defines."""
    monkeypatch.chdir(tmp_path)

    def run(code, model):
        for file in "weights.npz", "zero.npz":
            go("export", model, "-o", file, "--force")
        exec(code, names := {})
        return names

    return run


def assert_gives(go, model, function, key="value", array=np.float32):
    moves = go("play", model, "--json")["moves"]
    assert moves
    got = function(array([move["features"] for move in moves])).reshape(-1).tolist()
    assert got == pytest.approx([move[key] for move in moves], rel=1e-4, abs=1e-3 if key == "value" else 1e-6)


def test_the_numpy_code_reads_both_versions(go, run, trained):
    code = printed("docs/formats.md")
    assert printed("CHANGELOG.md") == code
    for model in SINGLE, trained:
        assert_gives(go, model, run(code, model)["value"])
    assert_gives(go, trained, run(code, trained)["collapse_chance"], "collapse_chance")


def test_the_released_numpy_code_reads_version_1_and_fails_on_version_2(go, run, trained):
    assert_gives(go, SINGLE, run(RELEASED_NUMPY, SINGLE)["value"])
    with pytest.raises(KeyError, match=r"0\.weight"):
        assert_gives(go, trained, run(RELEASED_NUMPY, trained)["value"])


def test_the_released_pytorch_code_reads_version_1_and_fails_on_version_2(need, go, run, trained):
    torch = need("torch")
    assert_gives(go, SINGLE, run(RELEASED_PYTORCH, SINGLE)["net"], array=torch.tensor)
    with pytest.raises(KeyError, match=r"0\.weight"):
        run(RELEASED_PYTORCH, trained)


@pytest.mark.parametrize("version", [1, 2])
def test_weights_edited_in_pytorch_come_back(need, go, run, trained, version):
    torch, code, model = need("torch"), printed("docs/python.md"), trained
    if version == 1:
        code, model = re.sub(r"net = .*", 'net = sequential("")', code), SINGLE
    names, before = run(code, model), go("play", model, "--json")
    net, value = names["net"], names["net" if version == 1 else "value"]
    assert_gives(go, model, value, array=torch.tensor)

    def imported():
        go("import", "edited.npz", "--like", model, "-o", "mine.npz", "--force")
        return go("play", "mine.npz", "--json")

    assert imported()["moves"] == before["moves"]

    optimizer = torch.optim.Adam(net.parameters(), lr=0.01)
    (-value(torch.tensor([move["features"] for move in before["moves"]])).mean()).backward()
    optimizer.step()
    np.savez("edited.npz", **{key: array.numpy() for key, array in net.state_dict().items()})
    assert imported()["moves"][0]["value"] > before["moves"][0]["value"]
    assert_gives(go, "mine.npz", value, array=torch.tensor)
