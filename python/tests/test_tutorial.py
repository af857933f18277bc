import re
import shlex
import subprocess
import sys

from conftest import ROOT

# Later flags win, so these make each command small.
SMALL = {
    "train": "--layers 6 --episodes 96 --select-games 4",
    "eval": "--games 4",
    "inspect": "--games 4",
    "play": "--delay 0",
}


def test_the_tutorial_runs(go, need, tmp_path, monkeypatch):
    need("gymnasium")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.DOTALL)
    commands = [shlex.split(line) for kind, text in blocks if kind == "sh" for line in text.splitlines()]
    for program, verb, *arguments in commands:
        assert program == "jenga"
        go(verb, *arguments, *SMALL.get(verb, "").split())
    assert {verb for _, verb, *_ in commands} == {"train", "play", "eval", "inspect", "plot", "export"}
    assert (tmp_path / "logs/first/curves.png").exists() and (tmp_path / "ablation.png").exists()

    (script,) = (text for kind, text in blocks if kind == "python")
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "python/src"))
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    shape, score = done.stdout.splitlines()
    assert re.fullmatch(r"\(\d+, 128\)", shape)
    assert 0 <= float(score) <= 80
