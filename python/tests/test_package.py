import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]


@pytest.mark.parametrize("source", ["checkout", "sdist"])
def test_pip_installs_a_typed_package_that_plays(need, tmp_path, source):
    need("pip")
    need("hatchling")
    project = PROJECT
    if source == "sdist":
        subprocess.run(
            [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path], cwd=PROJECT, check=True
        )
        (project,) = tmp_path.iterdir()
    install = ["install", "--quiet", "--no-index", "--no-build-isolation", "--no-deps", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", *install, "--target", tmp_path, project], check=True)
    assert (tmp_path / "jenga" / "py.typed").exists()
    shipped = {file.name for file in PROJECT.parent.glob("models/*.npz")}
    assert {file.name for file in (tmp_path / "jenga" / "models").iterdir()} == shipped
    program = """
import gymnasium, jenga
jenga.Model("zero").act(gymnasium.make("jenga.gym:Jenga-v0", like="zero").reset()[0])
print(jenga.__file__)
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert Path(done.stdout.strip()).is_relative_to(tmp_path.resolve())
