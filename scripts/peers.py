#!/usr/bin/env python3
"""Time jenga beside MuJoCo, JAX, PyTorch, Keras and other builds of itself, and print the tables of docs/speed.md."""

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
from collections.abc import Container
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent
CASES = SCRIPTS.parent / "internal/cases/reference/testdata"
# How often each engine runs the cases, to hide the start-up.
PULL_REPEATS, FLICK_REPEATS = {"statics": 200, "rigid": 4}, {"statics": 40, "rigid": 1}
TABLES = "mujoco", "frameworks", "builds"
LOOSE_GAMES = "statics", "loosest"
EPISODES = 3000  # of training, as in jenga bench
# Each framework's quickest way, by its name in the output of learner_speed.py.
FRAMEWORKS = {
    "jax": ("step", "forward"),
    "torch": ("step_fused", "forward"),
    "keras": ("train_on_batch", "predict_on_batch"),
}

Times = dict[tuple[str, str], float]  # by work and by who did it


def run(*command: str | Path, **environment: str) -> tuple[str, float]:
    """Return what a command prints, and its CPU seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = {"KERAS_BACKEND": "jax", **os.environ, **environment}
    done = subprocess.run(command, capture_output=True, text=True, check=False, env=environment)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stderr.strip()}")
    return done.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def read_cases(name: str, layers: Container[int]) -> list[str]:
    with gzip.open(CASES / f"{name}.jsonl.gz", "rt") as lines:
        return [line for line in lines if json.loads(line)["layers"] in layers]


def time_cases(jenga: str, engine: str, cases: list[str]) -> float:
    """Return the milliseconds of one case."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cases.jsonl")
        path.write_text("".join(cases))
        return 1e3 * run(jenga, "sim", path, "--physics", engine)[1] / len(cases)


def time_physics(options: argparse.Namespace) -> Times:
    """Return the milliseconds that each engine takes to build an 18-layer tower and pull a block."""
    cases = read_cases("pulls", [18])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cases.jsonl")
        path.write_text("".join(cases))
        printed, _ = run(options.mujoco_python, SCRIPTS / "mujoco_pulls.py", "time", path)
    times = {"MuJoCo": 1e3 * json.loads(printed)["cpu_s"] / len(cases)}
    times |= {engine: time_cases(options.jenga, engine, cases * repeats) for engine, repeats in PULL_REPEATS.items()}
    return {(f"{len(cases)} cases of 18 layers", who): ms for who, ms in times.items()} | {
        ("Times as fast as MuJoCo", who): times["MuJoCo"] / ms for who, ms in times.items()
    }


def time_builds(builds: list[str]) -> Times:
    """Return what each build of jenga takes for slow pulls, flicks, loose moves and training."""
    pulls, flicks = read_cases("pulls", [18]), read_cases("flicks", range(12, 1000))
    work = f"statics, {len(pulls)} slow pulls of 18 layers, ms a case"
    times: Times = {(work, build): time_cases(build, "statics", pulls * PULL_REPEATS["statics"]) for build in builds}
    for engine, repeats in FLICK_REPEATS.items():
        work = f"{engine}, {len(flicks)} flicks of 12 layers or more, ms a case"
        times |= {(work, build): time_cases(build, engine, flicks * repeats) for build in builds}
    for build in builds:
        games = json.loads(run(build, "bench", "--seconds=0.5", "--episodes=1", "--json")[0])["engines"]
        loose = {g["layers"]: g["moves_per_second"] for g in games if (g["physics"], g["player"]) == LOOSE_GAMES}
        times["A loose move, 18 layers, µs", build] = 1e6 / loose[18]
        times["A loose move, 54 layers over 18", build] = loose[18] / loose[54]
    for build in builds:
        # On one core, bench trains once. What else it does is taken off.
        whole, rest = (run(build, "bench", "--seconds=0", f"--episodes={n}", GOMAXPROCS="1")[1] for n in (EPISODES, 1))
        times[f"Training, {EPISODES} episodes, s", build] = whole - rest
    return times


def time_networks(options: argparse.Namespace) -> Times:
    """Return the microseconds of a learner step and of scoring, in jenga and each framework."""
    ours = json.loads(run(options.jenga, "bench", "--seconds=0.75", "--episodes=1", "--json")[0])
    scoring = ours["scoring"]
    score_work = f"Scoring {scoring['rows']} candidates, {scoring['shape']}"
    steps = {f"Step, {step['shape']}, batch {step['rows']}": step for step in ours["learner_steps"]}
    times = {(work, "jenga"): step["microseconds"] for work, step in steps.items()}
    times[score_work, "jenga"] = scoring["microseconds"]
    shapes = dict.fromkeys(work["shape"] for work in (*steps.values(), scoring))
    for framework in options.framework or FRAMEWORKS:
        train, score = FRAMEWORKS[framework]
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
    parser.add_argument("--jenga", default="jenga", help="the binary to time")
    parser.add_argument("--python", default=sys.executable, help="a Python with JAX, PyTorch and Keras")
    parser.add_argument("--framework", action="append", choices=FRAMEWORKS, help="time only this; may be repeated")
    parser.add_argument("--mujoco-python", default=sys.executable, help="a Python with MuJoCo 3.6")
    parser.add_argument(
        "--rounds", type=int, default=3, choices=range(1, 100), metavar="N", help="times that all are run in turn"
    )
    parser.add_argument(
        "--beside", action="append", default=[], metavar="JENGA", help="another build to time; may be repeated"
    )
    parser.add_argument(
        "--only", choices=TABLES, help="leave out the other peers; builds named by --beside are always timed"
    )
    options = parser.parse_args()
    tables, builds = [options.only] if options.only else TABLES, [options.jenga, *options.beside]
    if options.only == "builds" and not options.beside:
        parser.error("there is no other build to time; name one with --beside")
    if len(set(builds)) < len(builds):
        parser.error("a build is named twice; give each once")
    for binary in (*builds, options.python, options.mujoco_python):
        if not shutil.which(binary):
            parser.error(f"cannot find {binary}")
    if "mujoco" in tables:
        print_table("CPU ms a case", [time_physics(options) for _ in range(options.rounds)])
    if "frameworks" in tables:
        print_table("CPU µs", [time_networks(options) for _ in range(options.rounds)])
    if options.beside:
        rounds = [time_builds(builds) for _ in range(options.rounds)]
        print_table("CPU time", rounds)
        ratios = [
            {(work, who): t[work, who] / t[work, builds[0]] for work, who in t if who != builds[0]} for t in rounds
        ]
        print_table(f"Over {builds[0]}, within each round", ratios)


if __name__ == "__main__":
    main()
