"""A robot's loop: measured taps and poses in, the next move out. It needs numpy, and no jenga program.

    python examples/robot.py examples/tower.csv

The files are the turns of one game, in order. On a real robot, `measure` would read the sensors, and `pull` drive
the arm. docs/robot.md says what to measure, and how far to trust the moves.
"""

import argparse
import csv

import numpy as np
from numpy.typing import NDArray

import jenga

COLUMNS = "layer", "slot", "force_n", "x_mm", "y_mm", "yaw_deg"


def measure(path: str) -> NDArray[np.float64]:
    """Return a row for each spot, 3 * layer + slot. Gaps keep their zeros."""
    with open(path, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, restval=""))
    if not rows or not rows[0].keys() >= set(COLUMNS):
        raise ValueError(f"{path} needs a row for each block, with commas between the columns {', '.join(COLUMNS)}")
    blocks = np.zeros((3 * (1 + max(int(row["layer"]) for row in rows)), 7))
    for row in rows:
        # The force that starts the block sliding, and how far it has moved and turned from its place.
        tap, x, y, yaw = (float(row[name]) for name in COLUMNS[2:])
        # A camera sees the slide and the tower's lean as one, so the last two columns stay 0.
        blocks[3 * int(row["layer"]) + int(row["slot"]), :5] = 1, tap, x, y, np.radians(yaw)
    return blocks


def pull(move: jenga.Move) -> None:
    x, y = (round(part, 3) + 0.0 for part in move.towards)  # along the block, which may have turned
    words = f"pull layer {move.layer} slot {move.slot} towards x {x:.3f}, y {y:.3f}"
    if move.direction == 0:
        words += " (or the opposite way)"
    words += f" at {move.speed_mm_s:g} mm/s"
    if move.place is not None:
        words += f", and put it in slot {move.place} on top"
    if move.collapse_chance is not None:
        words += f"; chance of collapse {move.collapse_chance:.2%}"
    print(words)


def main() -> None:
    parser = argparse.ArgumentParser(description="Say the next move for each turn's measurements.")
    parser.add_argument("turns", nargs="+", help="CSV files like examples/tower.csv")
    parser.add_argument("--model", default="robot", help="a model of robot or plain features (default: robot)")
    parser.add_argument("--speed", type=float, help="the arm's speed in mm/s; a model that needs another is refused")
    parser.add_argument("--max-collapse-chance", type=float, help="stop if the best move is riskier, as in 0.02")
    options = parser.parse_args()

    try:
        player = jenga.Player(options.model, speed_mm_s=options.speed, max_collapse_chance=options.max_collapse_chance)
        for turn in options.turns:
            player.act(measure(turn))
            if player.move is None:
                print("stop")
                break
            pull(player.move)
    except (OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
