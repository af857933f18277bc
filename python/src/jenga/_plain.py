"""The plain features, as env/plain.go has them, for all moves at once. env/plain.md describes the columns.

Each is seen from the pulled block, mirrored so that it moves forwards and lies on the right. Where that leaves
a choice, as for a centre block or a direction that chance decides, the row is the mean of the mirror images.
"""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from jenga._plain_place import describe_placing
from jenga._plain_tower import IDLE_TAP, LOOSE_SHARE, WEIGHT, WIDTH, Array, Tower, across_axis, dot

VERSIONS = {"plain/1": 1, "plain/2": 2, "robot/1": 2}  # of the plain columns in each set

_MEAN = "mean_"
_CM, _TEN_DEGREES = 0.01, np.pi / 18
_SIDEWAYS, _LENGTHWAYS = ("left", "centre", "right"), ("back", "centre", "front")
_Columns = Iterator[tuple[str, ArrayLike]]


class Moves(NamedTuple):
    """Each has an entry for each move."""

    layer: Array
    slot: Array
    direction: Array
    place: Array


def column_names(version: int, places: bool, more: Iterable[str]) -> set[str]:
    tower, move = Tower(np.ones((3, 3, 7)), places), Moves(*np.zeros((4, 1), int))
    names = set(dict(_describe(tower, move, tower.present[:1], 1, 1))).union(more)
    return names if version == 1 else names | {_MEAN + name for name in names - set(dict(_describe_game(tower, False)))}


def features(version: int, t: Tower, m: Moves, names: Sequence[str], more: Mapping[str, Array]) -> Array:
    """Return a row of the named columns for each move. The moves must be all the legal ones.

    `more` has any columns beyond the plain ones, by layer and slot.
    """
    own = [name.removeprefix(_MEAN) for name in names]
    rows, holds = _own_columns(t, m, own)
    for column, name in enumerate(own):
        if name in more:
            rows[holds, column] = more[name][m.layer, m.slot][holds].clip(-3, 3)
    if version > 1:
        rows[:, [name == "game_stake" for name in names]] = t.stake / 200  # without the cap
        means = [name.startswith(_MEAN) for name in names]
        rows[np.ix_(holds, means)] = rows[:, means].sum(axis=0, dtype=np.float64) / max(1, holds.sum())
    return rows


def _own_columns(t: Tower, m: Moves, names: Sequence[str]) -> tuple[Array, Array]:
    """Return the columns of version 1, and whether each move leaves a tower."""

    def table(columns: _Columns) -> Array:
        named = dict(columns)
        return np.stack([np.broadcast_to(named.get(name, 0.0), m.layer.shape) for name in names], axis=1).clip(-3, 3)

    after = t.present[m.layer] & (np.arange(3) != m.slot[:, None])
    holds = after[:, 1] | (after[:, 0] & after[:, 2])
    weight = np.where(m.direction == 0, 0.5, 1) * np.where(m.slot == 1, 0.5, 1)
    rows = np.zeros((len(holds), len(names)), np.float32)
    for forward, right in itertools.product((-1, 1), repeat=2):
        fits = holds & (m.direction != -forward) & (m.slot - 1 != -right)
        rows[fits] += (weight[:, None] * table(_describe(t, m, after, forward, right)))[fits].astype(np.float32)
    rows[~holds] = table(_describe_game(t, falls=True))[~holds]  # they leave no tower to describe
    return rows, holds


def _describe_game(t: Tower, falls: bool) -> _Columns:
    yield "game_falls", falls
    yield "game_stake", t.stake / 200


def _describe(t: Tower, m: Moves, after: Array, forward: int, right: int) -> _Columns:
    """Give one mirror image. Slots rise to the right and to the front if right and forward are 1."""
    layer, tap, share = m.layer, t.taps[m.layer, m.slot].clip(0), t.shares[m.layer, m.slot]
    rightwards = forward * right * (1 - 2 * (layer % 2))  # the sign of a yaw that turns the front to the right
    yield from _describe_game(t, falls=False)

    yield "block_share", share
    yield "block_loose", share < LOOSE_SHARE
    yield "block_tap", np.log(np.maximum(tap / IDLE_TAP, 0.5)) / 3
    yield "block_load", t.above[layer] / 32
    yield "block_lightness", 3 / np.maximum(1, t.above[layer])
    yield "block_height", layer / 16

    yield from _describe_slots("layer", _SIDEWAYS[::right], after, t.shares[layer])
    for group, other in ("below", layer - 1), ("above", layer + 1):
        crossing = np.maximum(other, 0)
        present = t.present[crossing] & (other >= 0)[:, None]  # the table has no blocks
        yield from _describe_slots(group, _LENGTHWAYS[::forward], present, t.shares[crossing])
        yield f"{group}_yaw", rightwards * (t.yaw[crossing] - t.yaw[layer]) / _TEN_DEGREES
    for slot, name in enumerate(_SIDEWAYS[::right]):
        yield f"above_next_{name}", np.append(t.present[:, slot], False)[layer + 2]

    yield "balance_forward", forward * dot(t.mass[layer], across_axis(layer + 1, t.yaw[layer])) / _CM
    yield "balance_rightward", right * dot(t.mass[layer], across_axis(layer, t.yaw[layer])) / _CM
    yield "balance_top_yaw", rightwards * (t.yaw[-1] - t.yaw[layer]) / (3 * _TEN_DEGREES)
    for crosses, ways in enumerate([_SIDEWAYS[:: 2 * right], _LENGTHWAYS[:: 2 * forward]]):
        for edge, way in enumerate(ways):
            yield f"balance_margin_{way}", np.minimum(2, t.margin_below[layer, crosses, edge] / (WIDTH / 2))
            yield f"balance_angle_{way}", np.minimum(2, t.angle_above[layer, crosses, edge] * 4)
    yield "balance_tipping", np.sqrt(tap / WEIGHT * t.leverage[layer, 1, (1 + forward) // 2])

    for name, is_kind in t.kinds.items():
        so_far = is_kind[: t.unlocked].cumsum()
        yield f"layer_{name}", is_kind[layer]
        yield f"lower_{name}", (so_far[layer] - is_kind[layer]) / 4
        yield f"upper_{name}", (so_far[-1] - so_far[layer]) / 4
    if t.places:
        yield from describe_placing(t, layer, m.slot, m.place)


def _describe_slots(group: str, names: Sequence[str], present: Array, shares: Array) -> _Columns:
    for slot, name in enumerate(names):
        yield f"{group}_{name}", present[:, slot]
        yield f"{group}_{name}_share", present[:, slot] * shares[:, slot]
