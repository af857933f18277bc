"""What the plain features of all moves have in common, as env/plain_tower.go has it.

Arrays are by layer, and then by slot or by edge: towards slot 0, and towards slot 2.
Lengths are in metres, and a point seen from above is the complex number x + iy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

WIDTH, THICKNESS, WEIGHT = 0.025, 0.015, 0.0193 * 9.81  # of the block that a player has to assume
PITCH = 0.0255  # between neighbouring slots
FRICTION = 0.4
IDLE_TAP = FRICTION * WEIGHT  # of a block that carries nothing
LOOSE_SHARE, LIGHT_SHARE = 0.05, 0.25


def dot(a: Array, b: Array) -> Array:
    return np.asarray((a * b.conj()).real)


def across_axis(layer: Array | int, yaw: Array) -> Array:
    """Return the direction in which the slots of a turned layer rise."""
    return np.asarray(np.where(layer % 2, 1, 1j) * np.exp(1j * yaw))


def _kinds_of(present: Array, shares: Array) -> dict[str, Array]:
    """Say of each kind whether a layer is of it: which blocks it has, and which of them carry it."""
    count, side, centre = present.sum(axis=1), shares[:, ::2].max(axis=1), shares[:, 1]
    full, pair = count == 3, (count == 2) & present[:, 1]
    return {
        "full_on_centre": full & (side < LOOSE_SHARE),
        "full_on_sides": full & (centre < LOOSE_SHARE),
        "full_other": full & (side >= LOOSE_SHARE) & (centre >= LOOSE_SHARE),
        "pair_loose": pair & (side < LOOSE_SHARE),
        "pair_light": pair & (side >= LOOSE_SHARE) & (side < LIGHT_SHARE),
        "pair_loaded": pair & (side >= LIGHT_SHARE),
        "lone": count < 2,
        "both_sides": (count == 2) & ~pair,
    }


def _sum_above(values: Array) -> Array:
    return np.append(np.cumsum(values[:0:-1])[::-1], 0)


class Tower:
    """A tower as it is sensed. `blocks` is by layer, slot and column, with zeros in the gaps."""

    def __init__(self, blocks: Array, places: bool) -> None:
        present, self.taps, x_mm, y_mm, yaws, lean_x_mm, lean_y_mm = np.moveaxis(blocks, -1, 0)
        self.present, count, layer = present == 1, present.sum(axis=1), np.arange(len(blocks))

        # The rules. The next block goes in the layer `top`, which has the slots `filled`.
        self.places = places
        self.unlocked = int(layer[count == 3].max(initial=0)) if places else max(0, len(blocks) - 2)
        self.stake = 0 if places else 10 * int((~self.present).sum())
        self.top, self.filled = len(blocks) - int(count[-1] < 3), self.present[-1] & (count[-1] < 3)

        loads = np.maximum(0, (self.taps / IDLE_TAP - 1) / 2)  # a load presses on both faces
        loads = np.where(loads.any(axis=1, keepdims=True), loads, present)
        self.shares = loads / loads.sum(axis=1, keepdims=True)
        self.kinds = _kinds_of(self.present, self.shares)

        offsets = (x_mm + lean_x_mm + 1j * (y_mm + lean_y_mm)) / 1000
        centres = present * (offsets + np.outer(across_axis(layer, 0 * layer), [-PITCH, 0, PITCH]))
        self.yaw, self.above = yaws.sum(axis=1) / count, _sum_above(count)
        blocks_above = np.maximum(1, self.above)
        mass = _sum_above(centres.sum(axis=1)) / blocks_above
        self.shift = offsets.sum(axis=1) / count
        self.mass = mass - self.shift  # the centre of mass above, from the layer's own middle
        height = (_sum_above(count * layer) / blocks_above - layer - 0.5) * THICKNESS

        # How far each layer's edges lie beyond that centre of mass, and the tilt that would tip all on it.
        self.distances = distances = dot(centres - mass[:, None], across_axis(layer, self.yaw)[:, None])
        margins = np.stack([(WIDTH / 2 + way * distances).max(1, where=self.present, initial=-1) for way in (-1, 1)], 1)
        angles = np.where(self.above[:, None] > 0, margins / height[:, None], 1)

        # The next three are by layer, by whether the other layers cross it, and by edge.
        rise = (layer[:, None] - layer)[:, None, :, None]  # of each layer over each other
        alike = rise % 2 == np.arange(2)[:, None, None]
        self.margin_below = np.where(alike & (rise > 0), margins, 1).min(axis=2)
        self.angle_above = np.where(alike & (rise < 0), angles, 1).min(axis=2)
        # The greatest moment of a pull of one block's weight, over the righting moment of a layer below.
        righting = blocks_above[:, None] * np.maximum(margins, 0.001)
        self.leverage = np.where(alike & (rise > 0), (rise - 0.5) * THICKNESS / righting, 0).max(axis=2)
