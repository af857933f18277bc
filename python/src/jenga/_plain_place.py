"""The plain features of rules that place, as env/plain_place.go has them. Arrays are by move, layer and slot."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from jenga._plain_tower import FRICTION, PITCH, THICKNESS, WIDTH, Array, Tower, across_axis, dot

_TIGHT_SHARE, _CM = 0.15, 0.01


def _free_blocks(present: Array, tight: Array) -> Array:
    """Return how many blocks a layer can spare without losing one that carries it."""
    sides = (present & ~tight)[..., ::2].sum(axis=-1)
    return np.asarray(np.maximum(present[..., 1] * sides, present.all(axis=-1) & ~tight[..., 1]))


def describe_placing(t: Tower, layer: Array, slot: Array, place: Array) -> Iterator[tuple[str, ArrayLike]]:
    side, filled, support = place - 1, t.filled.sum(), t.top - 1
    layers = np.arange(t.unlocked + (filled == 2))
    across, top_across = across_axis(np.arange(len(t.yaw)), t.yaw), across_axis(t.top, t.yaw[support])
    origin, target = t.shift[layer] + (slot - 1) * PITCH * across[layer], t.shift[support] + side * PITCH * top_across
    dealt, carries = t.present.sum() // 3, t.shares >= _TIGHT_SHARE

    thick = 3 * carries[layer, slot] - carries[layer].sum(axis=1) + (layer < dealt) + 0.5
    yield "place_first", filled == 0
    yield "place_last", filled == 2
    yield "place_thick_centre", thick * (1 - 1.5 * np.abs(side))
    yield "place_heavy_side", side * dot(t.mass[0], top_across) / _CM

    # The tower after each move. A lost side's load falls on the centre, and as much of the other side's.
    here, lower = (layers == layer[:, None])[..., None], layers < layer[:, None]
    present = t.present[layers] & ~(here & (np.arange(3) == slot[:, None, None]))
    shares = t.shares[layers]
    shares = np.where(here, np.maximum(0, shares - shares[:, ::-1]) + (np.arange(3) == 1), shares)
    above, mass = t.above[layers] + ~lower, (t.mass + t.shift)[layers]
    drift = dot(target[:, None] - np.where(lower, origin[:, None], mass), across[layers]) / above
    distances = t.distances[layers] - drift[..., None]
    margins = np.minimum(*[(WIDTH / 2 + way * distances).max(2, where=present, initial=-1) for way in (-1, 1)])
    rise = (np.arange(len(layers) + 1)[:, None] - layers)[None]
    arms = np.where((rise > 0) & (rise % 2 == 1), (rise - 0.5) * THICKNESS, 0)
    leverage = FRICTION * (arms / (above * np.maximum(margins, 0.001))[:, None]).max(axis=2)

    centred, carrying = present[..., 1], shares >= _TIGHT_SHARE
    spare = centred * _free_blocks(present, carrying)
    following = _free_blocks(t.present[support], carries[support]) * (filled == 1)
    free = spare.sum(axis=1) + following * spare.any(axis=1)
    yield "supply_free", free / 8
    yield "supply_odd", free % 2
    for count in range(8):
        yield f"supply_free_{count}", free == count
    yield "supply_next", following / 2
    yield "supply_dealt_sides", spare.sum(axis=1, where=(layers < dealt) & ~carrying[..., ::2].any(axis=2)) / 6

    tight = centred[..., None] & present & carrying & ~carrying[..., ::-1]
    share = np.maximum(0, shares + (-1, 0, 1) * drift[..., None] / PITCH)  # by the lever rule
    slack = np.maximum(0, 1 - (2 * share * above[..., None] + 1) * leverage[:, :-1, None])
    yield "tight_count", tight.sum(axis=(1, 2)) / 4
    yield "tight_relief", 4 * (shares - share).sum(axis=(1, 2), where=tight)
    yield "tight_lightness", np.maximum(0, 1 - 2 * share).sum(axis=(1, 2), where=tight)
    yield "tight_slack", slack.sum(axis=(1, 2), where=tight)
    yield "tight_light_slack", (slack * np.maximum(0, 1 - share)).sum(axis=(1, 2), where=tight)

    crooked = np.abs(dot(t.shift[support] - mass, across[layers]) - t.distances[layers, 1])
    yield "after_margin", margins.min(axis=1, initial=WIDTH / 2) / (WIDTH / 2)
    yield "after_free_margin", 1 - (np.abs(distances[..., 1]) * (spare > 0)).max(axis=1) / (WIDTH / 2)
    yield "after_crooked", (centred * crooked).max(axis=1) / _CM
    yield "after_leverage", leverage[:, -2:].max(axis=1)
    yield "after_top_yaw", abs(t.yaw[support]) / (np.pi / 6)
    yield "after_height", len(layers) / 32
