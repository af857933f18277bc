import importlib
import json
import os
import platform
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SINGLE = ROOT / "cmd/jenga/testdata/3eca609/zero.npz"  # a model of one network, on the pull features


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {what}")


@pytest.fixture(scope="session")
def need():
    """Import an optional package, or skip the test, or fail it if CI is set."""

    def need(module):
        try:
            return importlib.import_module(module)
        except ImportError:
            lacking(f"the Python package {module}")

    return need


@pytest.fixture(scope="session", autouse=True)
def binary(tmp_path_factory):
    """Build jenga from this checkout, and have the package find it."""
    if not shutil.which("go"):
        lacking("go on PATH")
    folder = tmp_path_factory.mktemp("bin")
    subprocess.run(["go", "build", "-o", folder, "./cmd/jenga"], cwd=ROOT, check=True)
    (path,) = folder.iterdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JENGA_BINARY", str(path))
        yield path


@pytest.fixture(scope="session")
def go(binary):
    """Run a command of jenga, and return its result if it was asked for in JSON."""

    def go(*arguments):
        done = subprocess.run([binary, *map(str, arguments)], capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout) if "--json" in arguments else None

    return go


@pytest.fixture
def x86():
    if platform.machine().lower() not in ("x86_64", "amd64"):
        pytest.skip("the numpy player rounds close calls as jenga does on x86-64")


@pytest.fixture
def exported(go, tmp_path):
    """Return the path of a shipped model's export."""

    def exported(name):
        go("export", name, "-o", tmp_path / f"{name}.npz")
        return tmp_path / f"{name}.npz"

    return exported


@pytest.fixture(scope="session")
def trained(go, tmp_path_factory):
    """Return the path of a small model of three networks."""
    run = tmp_path_factory.mktemp("trained") / "run"
    go("train", "--run", run, "--rules=solo", "--layers=6", "--episodes=60", "--select-games=2")  # it cannot stop
    return run / "best.npz"
