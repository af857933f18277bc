import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from jenga import _worker, cluster

SWEEP = """
seeds = [1, 2]
rank-games = 10

[train]
from = "start.npz"
blocks = "blocks.csv"
layers = 5
episodes = 64
memory = 1000
memory-start = 20
select-games = 4

[grid]
learning-rate = [0.0001, 0.01]
"""


@pytest.fixture(scope="module")
def local_ray(need):
    """Start a Ray that talks to the loopback address alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # on any system, this means loopback
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO", "0")
        ray = need("ray")
        assert not ray._private.ray_constants.ENABLE_RAY_CLUSTER, "Ray was imported too early to stay on loopback"
        # With the dashboard and the statistics off, Ray still starts their process, which
        # asks the clouds' metadata addresses where it is and reports that it is switched off.
        patch.setattr(ray._private.node.Node, "start_api_server", lambda *args, **kwargs: None)
        ray.init(address="local", num_cpus=2, include_dashboard=False, object_store_memory=200 << 20)
        yield ray
        ray.shutdown()


@pytest.fixture
def sweep(exported, tmp_path, monkeypatch):
    """A sweep that needs files, in a working directory that Ray's workers do not have."""
    exported("zero").rename(tmp_path / "start.npz")
    rows = [f"75,25,{14.6 + i / 40},19,0.4\n" for i in range(15)]
    (tmp_path / "blocks.csv").write_text("length_mm,width_mm,thickness_mm,mass_g,friction\n" + "".join(rows))
    (tmp_path / "rates.toml").write_text(SWEEP)
    monkeypatch.chdir(tmp_path)
    return "rates.toml"


def content(path):
    if path.name != "started-from.npz":
        return path.read_bytes()
    # Its meta holds the run's config, whose workers and paths are those of the node.
    return {name: array.tobytes() for name, array in np.load(path).items() if name != "meta"}


def models(folder):
    return {path.relative_to(folder): content(path) for path in Path(folder).glob("*/*/*.npz")}


def test_ray_gives_the_weights_and_the_ranking_of_a_local_sweep(local_ray, go, sweep, capfd):
    here = go("sweep", sweep, "--dir", "here", "--json")
    assert cluster.main([sweep, "--dir", "there", "--json"]) == 0
    out, err = capfd.readouterr()
    assert "4/4 there" in err and "training in" not in err  # nothing was trained on this side
    assert json.loads(out.replace('"there', '"here')) == here
    assert models("there") == models("here")
    assert len({weights for path, weights in models("there").items() if path.name == "last.npz"}) == 4
    for run in Path("there").glob("*/seed-*"):
        assert {"config.toml", "metrics.jsonl", "result.json"} < {path.name for path in run.iterdir()}

    assert cluster.main([sweep, "--dir", "there"]) == 0
    assert "finished\n" not in capfd.readouterr().err

    stale = next(Path("there").glob("*/seed-1/result.json"))  # as an earlier release left it
    stale.write_text(json.dumps({"version": 1, "trial": json.loads(stale.read_text())["trial"], "score": 999}))
    assert cluster.main([sweep, "--dir", "there", "--json"]) == 0
    out, err = capfd.readouterr()
    assert "1/1 there" in err and "run 1 of" not in err  # a node scored it
    assert json.loads(out.replace('"there', '"here')) == here


def test_an_unfinished_run_goes_on_from_its_checkpoint(local_ray, go, sweep, capfd):
    Path(sweep).write_text("keep-checkpoints = true\n" + SWEEP)
    go("sweep", sweep, "--dir", "runs")
    finished, run = models("runs"), next(Path("runs").glob("*/seed-1"))
    (events,) = run.glob("events.*")
    events = events.rename(run / "events.out.tfevents.1000000000.jenga")  # names go by the second
    for name in "result.json", "best.npz", "last.npz":
        (run / name).unlink()  # the checkpoint is left

    Path(sweep).write_text(SWEEP)
    assert cluster.main([sweep, "--dir", "runs"]) == 0
    assert "1/1 runs" in capfd.readouterr().err
    assert models("runs") == finished
    assert events.exists() and len(list(run.glob("events.*"))) == 2
    assert not list(run.glob("checkpoint*"))


def test_a_node_that_cannot_run_jenga_is_reported(local_ray, sweep, capfd):
    assert cluster.main([sweep, "--node-binary", "no-such-jenga"]) == 1
    err = capfd.readouterr().err
    assert "cannot run no-such-jenga" in err and "4 of 4 runs did not come back" in err


def test_more_cpus_than_any_node_has_are_refused(local_ray, sweep, capfd):
    assert cluster.main([sweep, "--cpus", "3"]) == 2
    assert "--cpus is 3, and the largest node has 2" in capfd.readouterr().err


def test_cpus_are_those_of_one_living_node(capfd):
    def node(cpus, alive=True):
        return {"Alive": alive, "Resources": {"CPU": cpus} if cpus else {}}

    cluster._check_cpus(4, [node(0), node(4.0)])
    with pytest.raises(cluster.JengaError, match="largest node has 4;"):
        cluster._check_cpus(5, [node(4.0), node(4.0), node(8.0, alive=False)])
    cluster._check_cpus(5, [node(0)])
    assert "waiting for one with 5" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("scheme", "cause"), [("ray", "pip install 'ray[client]'"), ("rya", "Ray cannot join rya://127.0.0.1")]
)
def test_an_address_that_ray_cannot_use_is_explained(local_ray, sweep, capfd, monkeypatch, scheme, cause):
    monkeypatch.setattr(local_ray, "is_initialized", lambda: False)
    monkeypatch.setattr("ray.client_builder.get_ray_client_dependency_error", lambda: ImportError("no grpc"))
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert cluster.main([sweep, "--address", f"{scheme}://127.0.0.1:{unused.getsockname()[1]}"]) == 2
    assert cause in capfd.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="these are the ways in which Linux fails to start a program")
@pytest.mark.parametrize(
    ("program", "cause"),
    [
        (b"#!/bin/sh\necho \"$0: version 'GLIBC_2.34' not found\" >&2; exit 1", "(version 'GLIBC_2.34' not found)"),
        (b"#!/no/such/loader\n", "C library is missing"),
        (b"\x7fELF for another processor", "Exec format error"),
    ],
)
def test_a_node_says_why_the_program_does_not_start(program, cause):
    with pytest.raises(RuntimeError, match=re.escape(cause) + ".*CGO_ENABLED=0.*--node-binary"):
        _worker.run_job(b"{}", {}, program, 1)


def test_a_program_that_needs_a_c_library_is_sent_with_a_note(binary, capfd):
    built = subprocess.run(["go", "version", "-m", binary], capture_output=True, text=True, check=True).stdout
    assert cluster._read_program(binary) == binary.read_bytes()
    assert ("CGO_ENABLED=0 go install" in capfd.readouterr().err) == ("CGO_ENABLED=1" in built)


def test_a_bad_file_is_refused_before_ray_is_needed(sweep, capfd, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    assert cluster.main([sweep]) == 2
    assert "Ray is not installed" in capfd.readouterr().err
    Path(sweep).write_text(SWEEP.replace("0.01", "-1"))
    assert cluster.main([sweep]) == 2
    assert "with learning-rate=-1" in capfd.readouterr().err
    assert not Path("logs").exists()
