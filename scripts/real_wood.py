#!/usr/bin/env python3
"""Check which blocks statics calls loose against towers of real wood.

The JengaRobot project (github.com/svetliy95/JengaRobot) measured the data. It gives no licence, so the
data is not in this repository. The folder needs two files:

  block_sizes.json   each block's sizes in mm by its id, as in {"0": {"height": 14.76}}
  loose_layers.csv   a row for each layer, from the bottom, with no header: the ids of its three blocks,
                     and which were loose (0 none, 1 the first, 2 the third, 3 the centre, 4 both sides)

The meaning of the labels is inferred from that project's code, and the rows at which towers start from
where ids repeat. Each tower is rebuilt in `jenga sim` with the measured thicknesses, 19.3 g, friction 0.4
and one more layer of 15 mm on top. A block is loose if it carries under 5 % of its layer's load, as in the
game's features. This tests how load is shared at rest. It says nothing of pulling or collapse.
"""

import argparse
import csv
import json
import random
import statistics
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

TOWER_STARTS = (*range(0, 154, 17), 171)  # rows, from 0
MASS_G, FRICTION, TOP_THICKNESS_MM = 19.3, 0.4, 15.0
LOOSE_SHARE, OTHER_SHARES = 0.05, (0.001, 0.01, 0.1, 0.2, 0.25)
RESAMPLES = 10_000

Slots = frozenset[int]
LABELS: dict[str, Slots] = {
    label: frozenset(slots) for label, slots in {"0": [], "1": [0], "2": [2], "3": [1], "4": [0, 2]}.items()
}


@dataclass(frozen=True)
class Layer:
    thickness_mm: Sequence[float]
    loose: Slots


Tower = Sequence[Layer]


class InputError(Exception):
    """The data or the program is not what this script needs."""


def read_thicknesses(path: Path) -> dict[str, float]:
    try:
        return {block: float(sizes["height"]) for block, sizes in json.loads(path.read_bytes()).items()}
    except (AttributeError, KeyError, TypeError, ValueError):
        raise InputError(f'{path} does not give each block a height, as in {{"0": {{"height": 14.76}}}}') from None


def read_towers(folder: Path) -> list[Tower]:
    sizes, path = folder / "block_sizes.json", folder / "loose_layers.csv"
    for needed in sizes, path:
        if not needed.is_file():
            raise InputError(f"there is no {needed}; give the folder that has {sizes.name} and {path.name}")
    thicknesses, layers = read_thicknesses(sizes), []
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as CSV in UTF-8") from None
    for number, row in enumerate(csv.reader(lines), 1):
        cells = [cell.strip() for cell in row]
        if not any(cells):
            continue
        if len(cells) != 4 or cells[3] not in LABELS:
            raise InputError(
                f"{path}, line {number}: give three ids and a label from 0 to 4, with commas and no header"
            )
        if unknown := [block for block in cells[:3] if block not in thicknesses]:
            raise InputError(f"{path}, line {number}: block {unknown[0]!r} is not in {sizes.name}")
        layers.append(Layer([thicknesses[block] for block in cells[:3]], LABELS[cells[3]]))
    if not layers:
        raise InputError(f"{path} has no layers")
    return [layers[first:end] for first, end in pairwise((*TOWER_STARTS, len(layers))) if first < len(layers)]


def load_shares(tower: Tower, jenga: str) -> list[list[float]]:
    """Return the part of each layer's load that each of its blocks carries."""
    blocks = [
        {"layer": layer, "slot": slot, "thickness_mm": thickness, "mass_g": MASS_G, "friction": FRICTION}
        for layer, row in enumerate([*(layer.thickness_mm for layer in tower), [TOP_THICKNESS_MM] * 3])
        for slot, thickness in enumerate(row)
    ]
    # jenga sim gives the load on the block that it is about to pull.
    pulls = [{"layer": block["layer"], "slot": block["slot"], "direction": 1} for block in blocks[:-3]]
    cases = "".join(json.dumps({"blocks": blocks, "pull": pull}) + "\n" for pull in pulls)
    try:
        done = subprocess.run([jenga, "sim", "-", "--physics=statics"], input=cases, capture_output=True, text=True)
    except OSError as error:
        raise InputError(f"cannot run {jenga} ({error.strerror}); give the program's path in --jenga") from None
    if done.returncode:
        raise InputError(f"jenga sim could not simulate a tower: {done.stderr.strip().removeprefix('jenga: ')}")
    loads = [json.loads(line)["load_n"] for line in done.stdout.splitlines()]
    if None in loads:
        raise InputError("a tower does not stand; check that the heights are in mm")
    return [[load / sum(loads[i : i + 3]) for load in loads[i : i + 3]] for i in range(0, len(loads), 3)]


def called_loose(shares: Sequence[Sequence[float]], limit: float) -> list[Slots]:
    return [frozenset(slot for slot, share in enumerate(layer) if share < limit) for layer in shares]


def table_row(name: str, towers: Sequence[Tower], calls: Sequence[Sequence[Slots]]) -> str:
    """Return how well the calls for each layer of each tower match the wood."""
    counts = [
        (sum(3 - len(layer.loose ^ call) for layer, call in zip(tower, called, strict=True)), 3 * len(tower))
        for tower, called in zip(towers, calls, strict=True)
    ]

    def percent(sample: Sequence[tuple[int, int]]) -> float:
        return 100 * sum(right for right, _ in sample) / sum(blocks for _, blocks in sample)

    # The blocks of a tower bear on each other, so it is towers that are drawn again.
    rng = random.Random(1)
    resampled = [percent(rng.choices(counts, k=len(counts))) for _ in range(RESAMPLES)]
    low, *_, high = statistics.quantiles(resampled, n=40)
    interval = f"{low:.1f} to {high:.1f}" if len(towers) > 1 else "needs two towers"
    right, tight_layers = sum(right for right, _ in counts), sum(not call for called in calls for call in called)
    return f"| {name} | {right} | {percent(counts):.1f} % | {interval} | {tight_layers} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with the two files")
    parser.add_argument("--jenga", default="jenga", help="the binary to check")
    options = parser.parse_args()
    try:
        towers = read_towers(options.data)
        shares = [load_shares(tower, options.jenga) for tower in towers]
    except (InputError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        sys.exit(2)

    layers = [layer for tower in towers for layer in tower]
    print(f"Measured by the JengaRobot project. Towers: {len(towers)}. Blocks: {3 * len(layers)}.")
    print(f"Layers: {len(layers)}, of which {sum(not layer.loose for layer in layers)} have no loose block.\n")
    print("| A block is loose if | Called rightly | Share | 95 % bootstrap interval | Layers with none loose |")
    print("|---|--:|--:|--:|--:|")
    rules = {"it is the centre": [[LABELS["3"]] * len(tower) for tower in towers]}
    for limit in LOOSE_SHARE, *OTHER_SHARES:
        rules[f"statics gives it under {100 * limit:g} % of the load"] = [called_loose(s, limit) for s in shares]
    for name, calls in rules.items():
        print(table_row(name, towers, calls))


if __name__ == "__main__":
    main()
