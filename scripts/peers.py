#!/usr/bin/env python3
"""Time jenga beside MuJoCo, JAX, PyTorch and Keras, and print the tables of docs/speed.md."""

import argparse
import gzip
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent
CASES = SCRIPTS.parent / "internal/cases/reference/testdata/pulls.jsonl.gz"
REPEATS = {"statics": 200, "rigid": 4}  # of the cases, to hide the start-up
# Each framework's quickest way, by its name in the output of learner_speed.py.
FRAMEWORKS = {
    "jax": ("step", "forward"),
    "torch": ("step_fused", "forward"),
    "keras": ("train_on_batch", "predict_on_batch"),
}

Times = dict[tuple[str, str], float]  # by work and by who did it


def run(*command: str | Path) -> tuple[str, float]:
    """Return what a command prints, and its CPU seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(
        command, capture_output=True, text=True, check=False, env={"KERAS_BACKEND": "jax", **os.environ}
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stderr.strip()}")
    return done.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def time_physics(options: argparse.Namespace) -> Times:
    """Return the milliseconds that each engine takes to build an 18-layer tower and pull a block."""
    with gzip.open(CASES, "rt") as lines:
        cases = [line for line in lines if json.loads(line)["layers"] == 18]
    work = f"{len(cases)} cases of 18 layers"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cases.jsonl")
        path.write_text("".join(cases))
        printed, _ = run(options.mujoco_python, SCRIPTS / "mujoco_pulls.py", "time", path)
        times = {(work, "MuJoCo"): 1e3 * json.loads(printed)["cpu_s"] / len(cases)}
        for engine, repeats in REPEATS.items():
            path.write_text("".join(cases * repeats))
            _, seconds = run(options.jenga, "sim", path, "--physics", engine)
            times[work, engine] = 1e3 * seconds / (repeats * len(cases))
    return times


def time_networks(options: argparse.Namespace) -> Times:
    """Return the microseconds of a learner step and of scoring, in jenga and each framework."""
    ours = json.loads(run(options.jenga, "bench", "--episodes=1", "--json")[0])
    scoring = ours["scoring"]
    score_work = f"Scoring {scoring['rows']} candidates, {scoring['shape']}"
    steps = {f"Step, {step['shape']}, batch {step['rows']}": step for step in ours["learner_steps"]}
    times = {(work, "jenga"): step["microseconds"] for work, step in steps.items()}
    times[score_work, "jenga"] = scoring["microseconds"]
    shapes = dict.fromkeys(work["shape"] for work in (*steps.values(), scoring))
    for framework, (train, score) in FRAMEWORKS.items():
        printed, _ = run(options.python, SCRIPTS / "learner_speed.py", framework, *shapes)
        theirs = json.loads(printed.splitlines()[-1])["cpu_us"]
        times |= {(work, framework): theirs[step["shape"]][f"{train}_{step['rows']}"] for work, step in steps.items()}
        times[score_work, framework] = theirs[scoring["shape"]][score]
    return times


def print_table(title: str, rounds: list[Times]) -> None:
    """Print the median of the rounds, with their range."""
    cells: dict[str, dict[str, str]] = defaultdict(dict)
    for work, who in rounds[0]:
        seen = [times[work, who] for times in rounds]
        cells[work][who] = f"{statistics.median(seen):.4g} ({min(seen):.4g} to {max(seen):.4g})"
    columns = list(next(iter(cells.values())))
    print(f"\n| {title} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}", flush=True)
    for work, row in cells.items():
        print(f"| {work} | {' | '.join(row[who] for who in columns)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("unused", nargs="?", help=argparse.SUPPRESS)  # released command lines name a folder of peers
    parser.add_argument("--jenga", default="jenga", help="the binary to time")
    parser.add_argument("--python", default=sys.executable, help="a Python with JAX, PyTorch and Keras")
    parser.add_argument("--mujoco-python", default=sys.executable, help="a Python with MuJoCo 3.6")
    parser.add_argument(
        "--rounds", type=int, default=3, choices=range(1, 100), metavar="N", help="times that all are run in turn"
    )
    options = parser.parse_args()
    for binary in (options.jenga, options.python, options.mujoco_python):
        if not shutil.which(binary):
            parser.error(f"cannot find {binary}")
    print_table("CPU ms a case", [time_physics(options) for _ in range(options.rounds)])
    print_table("CPU µs", [time_networks(options) for _ in range(options.rounds)])


if __name__ == "__main__":
    main()
