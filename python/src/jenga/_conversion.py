"""Lets `info` through Gymnasium's array wrappers, such as NumpyToTorch.

They convert every value of `info`, but garble text and refuse arrays of objects. `status` is one or the other.
"""

from typing import Any

import numpy as np
from gymnasium.error import DependencyNotInstalled
from numpy.typing import NDArray


def register_conversions() -> None:
    try:
        from gymnasium.wrappers.array_conversion import array_conversion
    except (ImportError, DependencyNotInstalled):  # without array-api-compat there are no such wrappers
        return
    convert_numbers = array_conversion.dispatch(np.ndarray)

    def convert_array(array: NDArray[Any], xp: object, device: object = None) -> Any:
        if array.dtype != object:
            return convert_numbers(array, xp, device)
        return np.frompyfunc(lambda item: array_conversion(item, xp, device), 1, 1)(array)

    array_conversion.register(np.ndarray, convert_array)
    array_conversion.register(str, lambda text, xp, device=None: text)
