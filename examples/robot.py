"""A robot's loop: measured taps and poses in, the next move out. It needs numpy, and no jenga program.

    python examples/robot.py examples/tower.csv

Each file is one turn's measurements. On a real robot, `measure` would read the sensors, and `move` drive the arm.
"""

import argparse
import csv

import numpy as np
from numpy.typing import NDArray

import jenga


def measure(path: str) -> NDArray[np.float64]:
    """Return a row for each spot, 3 * layer + slot. Gaps keep their zeros."""
    with open(path, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    blocks = np.zeros((3 * (1 + max(int(row["layer"]) for row in rows)), 7))
    for row in rows:
        # The force that starts the block sliding, and how far it has moved and turned from its place.
        tap, x, y, yaw = (float(row[name]) for name in ("force_n", "x_mm", "y_mm", "yaw_deg"))
        # A camera sees the slide and the tower's lean as one, so the last two columns stay 0.
        blocks[3 * int(row["layer"]) + int(row["slot"]), :5] = 1, tap, x, y, np.radians(yaw)
    return blocks


def move(layer: int, slot: int, direction: int, place: int | None) -> None:
    way = {1: "towards +", -1: "towards -", 0: "either way along "}[direction] + "xy"[layer % 2]
    print(f"pull layer {layer} slot {slot} {way}" + ("" if place is None else f", and put it in slot {place} on top"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Say the next move for each turn's measurements.")
    parser.add_argument("turns", nargs="+", help="CSV files like examples/tower.csv")
    parser.add_argument("--model", default="flick", help="a model of plain features (default: flick)")
    arguments = parser.parse_args()

    player = jenga.Player(arguments.model)
    for turn in arguments.turns:
        player.act(measure(turn))
        if player.move is None:
            print("stop")
            break
        move(*player.move)


if __name__ == "__main__":
    main()
