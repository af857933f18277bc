"""How a set of blocks compares with a standard one, as sim/set.go and env/scale.go have it."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from jenga._plain_tower import Array

_SIZE_MM, _MASS_G, _PITCH_MM = (75, 25, 15), 19.3, 25.5
_STANDARD_WIDTH_MM = 24  # a set from there to the pitch is a standard one


def units(game: Mapping[str, Any], size_mm: Sequence[float] | None, mass_g: float | None) -> Array:
    """Return what each column of the senses is divided by to give those of standard blocks.

    What is not given of the blocks is as the model's game has it.
    """
    length = weight = 1.0
    measured = game.get("measured_blocks")
    if size_mm is not None:
        _check_size(size_mm)
        if not _STANDARD_WIDTH_MM <= size_mm[1] <= _PITCH_MM:
            length, weight = size_mm[1] / _SIZE_MM[1], math.prod(size_mm) / math.prod(_SIZE_MM)
    elif measured and "pitch_mm" in measured[0]:
        length = measured[0]["pitch_mm"] / _PITCH_MM
        weight = sum(block["mass_g"] for block in measured) / len(measured) / _MASS_G
    if mass_g is not None:
        least, greatest = length**3, 200 * length**3
        if not least <= mass_g <= greatest:
            raise ValueError(f"block_mass_g is {mass_g}; a block of this size has from {least:.3g} to {greatest:.4g} g")
        weight = mass_g / _MASS_G
    return np.array([1, weight, length, length, 1, length, length])


def _check_size(size_mm: Sequence[float]) -> None:
    if np.shape(size_mm) != (3,) or not (10 <= size_mm[1] <= 110 and 0.2 <= size_mm[2] / size_mm[1] <= 1):
        raise ValueError(
            f"block_mm is {size_mm}; give the length, width and thickness in mm, as in (81, 26, 18), "
            "of blocks that are 10 to 110 mm wide"
        )
    if not 2.7 <= size_mm[0] / size_mm[1] <= 3.6:
        raise ValueError(
            f"blocks of {size_mm[0]:g} by {size_mm[1]:g} mm make no square tower; "
            "check block_mm: a block must be 2.7 to 3.6 times as long as it is wide"
        )
