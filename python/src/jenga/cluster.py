"""Runs a sweep file on a Ray cluster, and collects the run folders here.

The jenga program reads the file and ranks the results, so the folders and the ranking
are those of `jenga sweep`. The nodes need neither a shared disk nor this package.
"""

import argparse
import contextlib
import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jenga import _worker
from jenga._binary import JengaError, find_binary

__all__ = ["main"]

_RESULT = "result.json"  # it marks a run as finished
_EXIT_FAILURE, _EXIT_BAD_INPUT, _EXIT_INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit code. A Ray that is already initialised is used as it is."""
    options = _parse(argv)
    try:
        binary = find_binary(options.binary)
        sweep = [binary, "sweep", f"--dir={options.dir}"]
        listed = subprocess.run([*sweep, "--list-jobs", "--", options.file], stdout=subprocess.PIPE, check=False)
        if listed.returncode != 0:
            return listed.returncode
        jobs = listed.stdout.splitlines()
        with contextlib.redirect_stdout(sys.stderr), contextlib.ExitStack() as cleanup:  # Ray prints to both
            failures = _run_on_ray(jobs, binary, options, cleanup) if jobs else 0
        if failures:
            return _fail(f"{failures} of {len(jobs)} runs did not come back; run this again for those", _EXIT_FAILURE)
        return subprocess.run([*sweep, f"--json={options.json}", "--", options.file], check=False).returncode
    except JengaError as error:
        return _fail(str(error), _EXIT_BAD_INPUT)
    except OSError as error:
        return _fail(str(error), _EXIT_FAILURE)
    except KeyboardInterrupt:
        return _fail("interrupted; give the same command again for the runs that are left", _EXIT_INTERRUPTED)


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m jenga.cluster",
        description=__doc__,
        epilog="example: python -m jenga.cluster examples/sweep.toml --cpus 4",
    )
    parser.add_argument("file", help="a sweep file, as jenga sweep takes it")
    parser.add_argument("--dir", default="", help="the sweep's folder (default: logs/sweep-NAME for NAME.toml)")
    parser.add_argument("--address", default="auto", help="the cluster, as ray.init takes it (default: auto)")
    parser.add_argument("--cpus", type=int, default=1, help="cores for each run (default: 1)")
    parser.add_argument("--binary", help="the jenga program here (default: $JENGA_BINARY, or jenga on PATH)")
    parser.add_argument("--node-binary", help="the jenga program on the nodes (default: send them this machine's)")
    parser.add_argument("--json", action="store_true", help="print the ranking as one JSON object")
    options = parser.parse_args(argv)
    if not 1 <= options.cpus <= 1024:
        parser.error(f"--cpus is {options.cpus}; give 1 to 1024")
    return options


def _run_on_ray(jobs: Sequence[bytes], binary: str, options: argparse.Namespace, cleanup: contextlib.ExitStack) -> int:
    """Store each run as it comes back, and return how many did not."""
    try:
        import ray
        import ray.cloudpickle
    except ImportError:
        raise JengaError("Ray is not installed; install ray, or use jenga sweep on this machine") from None
    folders = [Path(json.loads(job)["run"]) for job in jobs]
    for folder in folders:  # find out now, not after the training, if they cannot be written
        folder.parent.mkdir(parents=True, exist_ok=True)
    if not ray.is_initialized():
        try:
            ray.init(address=options.address, log_to_driver=False)
        except ConnectionError:
            raise JengaError(f"no Ray cluster answers at {options.address}; start one, or give --address") from None
        except (ValueError, RuntimeError) as error:
            if "ray[client]" in str(error):
                raise JengaError(
                    "a ray:// address needs Ray's client; pip install 'ray[client]', "
                    "or run this on a node of the cluster with --address auto"
                ) from None
            reason = str(error).partition("\n")[0]
            raise JengaError(f"Ray cannot join {options.address} ({reason}); check --address") from None
        cleanup.callback(ray.shutdown)
    _check_cpus(options.cpus, ray.nodes())

    ray.cloudpickle.register_pickle_by_value(_worker)
    task = ray.remote(_worker.run_job).options(num_cpus=options.cpus)
    program = options.node_binary or ray.put(_read_program(binary))
    pending = {
        task.remote(job, _worker.read_run(folder), program, options.cpus): folder
        for job, folder in zip(jobs, folders, strict=True)
    }
    failures = 0
    try:
        while pending:
            (ready,), _ = ray.wait(list(pending))
            folder, news = pending.pop(ready), "finished"
            try:
                _store_run(folder, ray.get(ready))
            except ray.exceptions.RayError as error:
                failures, news = failures + 1, f"failed: {getattr(error, 'cause', error)}"
            print(f"{len(jobs) - len(pending)}/{len(jobs)} {folder} {news}", file=sys.stderr)
    finally:
        for unfinished in pending:
            ray.cancel(unfinished)
    return failures


def _check_cpus(cpus: int, nodes: Sequence[Mapping[str, Any]]) -> None:
    """Refuse tasks that fit no node, for which Ray would wait for ever."""
    most = int(max((node["Resources"].get("CPU", 0) for node in nodes if node["Alive"]), default=0))
    if most == 0:  # a head alone, whose autoscaler starts workers once there are tasks
        print(f"note: no node has any cores yet; waiting for one with {cpus}", file=sys.stderr)
    elif cpus > most:
        raise JengaError(f"--cpus is {cpus}, and the largest node has {most}; give that or fewer, or add a larger node")


def _read_program(binary: str) -> bytes:
    program = Path(binary).read_bytes()
    if b"\nbuild\tCGO_ENABLED=1\n" in program:  # as Go notes it in every binary
        print(
            f"note: {binary} was built with cgo, so it may not start on a node with another C library; "
            "'CGO_ENABLED=0 go install ./cmd/jenga' builds one that needs none",
            file=sys.stderr,
        )
    return program


def _store_run(folder: Path, files: _worker.Files) -> None:
    """Write a run's files, each of them whole, and last the one that marks it as finished."""
    folder.mkdir(exist_ok=True)
    for name in sorted(files, key=lambda name: name == _RESULT):
        if Path(name).name != name:
            raise JengaError(f"a node sent the file {name!r}, which is no part of a run; check the cluster")
        draft = folder / f".{name}.tmp"
        draft.write_bytes(files[name])
        draft.replace(folder / name)
    for checkpoint in folder.glob("checkpoint*.bin"):
        if checkpoint.name not in files:
            checkpoint.unlink()


def _fail(message: str, code: int) -> int:
    print(f"jenga: {message}", file=sys.stderr)
    return code


if __name__ == "__main__":
    sys.exit(main())
