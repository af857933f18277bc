import json
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts/real_wood.py"
SIZES = json.dumps({str(block): {"height": height} for block, height in enumerate([14.8, 15, 15, 15, 15.2, 15])})
# A thin centre is loose, and so are both sides of a thick one. The last label says otherwise.
LAYERS = "1,0,2,3\n3,4,5,4\n1,0,2,0\n"


@pytest.fixture
def check(binary, tmp_path):
    def check(*flags, sizes=SIZES, layers=LAYERS, encoding="utf-8"):
        for name, text in ("block_sizes.json", sizes), ("loose_layers.csv", layers):
            if text is not None:
                (tmp_path / name).write_bytes(text.encode(encoding))
        command = [sys.executable, SCRIPT, tmp_path, "--jenga", binary, *flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    return check


def test_blocks_are_counted_against_their_labels(check):
    printed = check().stdout
    assert "Blocks: 9." in printed and "of which 1 have no loose block" in printed
    assert "| it is the centre | 5 | 55.6 % | needs two towers | 0 |" in printed
    assert "under 5 % of the load | 8 | 88.9 % | needs two towers | 0 |" in printed
    assert (
        check(layers=LAYERS.replace(",", ", ").replace("\n", "\r\n") + "\r\n", encoding="utf-8-sig").stdout == printed
    )


def test_the_interval_spans_the_towers(check):
    printed = check(layers="1,0,2,3\n" * 17 + "1,0,2,4\n").stdout
    assert "Towers: 2." in printed and "under 5 % of the load | 51 | 94.4 % | 0.0 to 100.0 | 0 |" in printed


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"sizes": None}, "block_sizes.json; give the folder"),
        ({"layers": None}, "loose_layers.csv; give the folder"),
        ({"sizes": LAYERS}, "does not give each block a height"),
        ({"sizes": '{"0": 14.8}'}, "does not give each block a height"),
        ({"sizes": SIZES.replace("14.8", "0.0148")}, "thickness"),
        ({"layers": ""}, "has no layers"),
        ({"layers": "a,b,c,loose\n" + LAYERS}, "line 1: give three ids"),
        ({"layers": LAYERS + "1,0,2,5\n"}, "line 4: give three ids"),
        ({"layers": "1,0,9,3\n"}, "block '9' is not in block_sizes.json"),
        ({"encoding": "utf-16"}, "not UTF-8"),
    ],
)
def test_wrong_data_is_refused_in_a_line(check, files, cause):
    done = check(**files)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_missing_program_is_named(check):
    assert "cannot run no-such-jenga" in check("--jenga", "no-such-jenga").stderr
