#!/usr/bin/env python3
"""Play whole games of the zero rules in MuJoCo: an example of wiring a model to an outside world.

    python scripts/mujoco_games.py robot --games 3 --gauge-noise 0.5

It needs MuJoCo 3.6.0 and the package jenga, but no jenga program. It prints a line of JSON for each game.
The world is three functions: `build` a tower, `sense` it, and `pull` a block. A robot would replace them, and
keep `play`.
"""

import argparse
import json

import numpy as np
from mujoco_pulls import FINE_ALT, LENGTH, MAIN, PITCH, Block, Floats, Tower

import jenga

TAP_NOISE = 0.1  # relative, as in jenga's own game


def build(layers: int, speed_mm_s: float, rng: np.random.Generator) -> Tower:
    """Return a tower of blocks like jenga's real ones. One that falls by itself is drawn again."""
    while True:
        blocks = [
            Block(
                layer=spot // 3,
                slot=spot % 3,
                thickness_mm=14.84 + 0.175 * float(np.clip(rng.normal(), -3, 3)),
                mass_g=rng.normal(19.3, 1.4),
                friction=rng.uniform(0.3, 0.5),
            )
            for spot in range(3 * layers)
        ]
        tower = Tower(blocks, MAIN if speed_mm_s <= 100 else FINE_ALT)  # a fast pull needs short steps
        if tower.build():
            return tower


def sense(tower: Tower, options: argparse.Namespace, rng: np.random.Generator) -> Floats:
    """Return what a force gauge and a camera would report, with a row for each spot."""
    spots = len(tower.layer)
    across = (np.arange(spots) % 3 - 1) * PITCH
    homes = np.where(tower.layer[:, None] % 2, [1, 0], [0, 1]) * across[:, None]
    rows = np.zeros((spots, 7))
    rows[:, 0] = tower.present
    rows[:, 1] = tower.taps() * np.exp(rng.normal(0, TAP_NOISE, spots)) + rng.normal(0, options.gauge_noise, spots)
    # A camera sees a block's slide and the tower's lean as one, so the last two columns stay 0.
    rows[:, 2:4] = 1e3 * (tower.pose[:, :2] - homes) + rng.normal(0, options.camera_noise, (spots, 2))
    rows[:, 4] = tower.yaws() + rng.normal(0, options.camera_noise * np.sqrt(2) / (1e3 * LENGTH), spots)
    return rows


def pull(tower: Tower, move: jenga.Move, rng: np.random.Generator) -> bool:
    """Make the move, and return whether the tower fell. The camera's error in the block's turn is the aim's."""
    sign = 1 if move.direction else rng.choice([-1, 1])
    return bool(tower.pull_towards(move.layer, move.slot, sign * np.array(move.towards), move.speed_mm_s)["collapsed"])


def play(player: jenga.Player, options: argparse.Namespace, game: int) -> dict[str, int | bool]:
    rng = np.random.default_rng(game)
    tower, taken, fell = build(options.layers, player.speed_mm_s, rng), 0, False
    player.reset()
    while not fell:
        player.act(sense(tower, options, rng))
        if player.move is None:
            break
        fell = pull(tower, player.move, rng)
        taken += not fell
    return {"game": game, "taken": taken, "collapsed": fell, "score": 0 if fell else 10 * taken}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", help="a model of the zero rules: robot, flick, or a file")
    parser.add_argument("--layers", type=int, default=18, help="height of the tower (default: 18)")
    parser.add_argument("--games", type=int, default=1, help="games to play; each takes a minute or more (default: 1)")
    parser.add_argument("--first", type=int, default=0, help="number of the first game, which seeds it (default: 0)")
    parser.add_argument("--gauge-noise", type=float, default=0, help="standard deviation added to a tap, in N")
    parser.add_argument("--camera-noise", type=float, default=0, help="the same for a block's position, in mm")
    options = parser.parse_args()
    player = jenga.Player(options.model)
    if player.rules != "zero":
        parser.error(f"{options.model} plays the {player.rules} rules, and this world places no blocks")
    for game in range(options.first, options.first + options.games):
        print(json.dumps(play(player, options, game)), flush=True)


if __name__ == "__main__":
    main()
