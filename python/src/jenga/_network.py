"""One network of a model, worked out quickly or with jenga's own rounding."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_ROWS_AT_ONCE = 512  # few enough to stay in the cache from layer to layer
# How far rounding could move a value: ten times the greatest error seen, in parts of the value and of its terms.
_VALUE_ROUNDING, _TERM_ROUNDING = np.float32(3e-6), np.float32(5e-7)
_LANES = 8  # of the vectors in which jenga sums the last layer


@functools.cache
def _zeros(shape: tuple[int, ...]) -> Floats:
    """numpy compares with an array of zeros three times as fast as with a scalar."""
    return np.zeros(shape, np.float32)


def _relu(x: Floats) -> Floats:
    return np.maximum(x, _zeros(x.shape) if len(x) == _ROWS_AT_ONCE else 0, out=x)


_ACTIVATIONS: dict[str, Callable[[Floats], Floats]] = {
    "relu": _relu,
    "leaky_relu": lambda x: np.maximum(x, np.float32(0.01) * x),
    "tanh": lambda x: np.tanh(x, dtype=np.float64).astype(np.float32),
}


class Network:
    """The layers whose arrays' names start with a prefix. They give one number for each row."""

    def __init__(self, arrays: Mapping[str, Any], prefix: str, inputs: int, activations: Sequence[str]) -> None:
        self._activations = [_ACTIVATIONS[name] for name in activations]
        self._layers: list[tuple[Floats, Floats]] = []  # weights [in, out] and biases
        squares = np.ones(inputs)  # a typical square of each unit's terms
        for i in range(0, 2 * len(self._activations) + 1, 2):
            name = f"{prefix}{i}"
            weights, biases = (np.ascontiguousarray(arrays[name + end].T, np.float32) for end in (".weight", ".bias"))
            if biases.ndim != 1 or weights.shape != (len(squares), len(biases)):
                raise ValueError(f"{name}.weight is not [out, in] between {len(squares)} inputs and its biases")
            self._layers.append((weights, biases))
            squares = squares @ np.square(weights, dtype=np.float64) + np.square(biases, dtype=np.float64)
        if len(squares) != 1 or not np.isfinite(squares[0]):
            raise ValueError("it does not end in one finite value")
        self._term_size = np.float32(np.sqrt(squares[0]))
        # numpy is three times as fast on arrays of one shape as when it broadcasts.
        self._tiled = [(weights, np.tile(biases, (_ROWS_AT_ONCE, 1))) for weights, biases in self._layers[:-1]]

    def rounding(self, outputs: Floats) -> Floats:
        """Return how far each of these outputs of `at` could be from that of `exact`."""
        return _VALUE_ROUNDING * np.abs(outputs) + _TERM_ROUNDING * self._term_size

    def at(self, rows: Floats, wanted: NDArray[np.intp]) -> Floats:
        values = np.empty(len(wanted), np.float32)
        for start in range(0, len(wanted), _ROWS_AT_ONCE):
            part = slice(start, start + _ROWS_AT_ONCE)
            x = rows.take(wanted[part], axis=0)
            for (weights, biases), activation in zip(self._tiled, self._activations, strict=True):
                x = x @ weights
                x += biases[: len(x)]
                x = activation(x)
            weights, bias = self._layers[-1]
            values[part] = x @ weights[:, 0] + bias
        return values

    def exact(self, x: Floats) -> Floats:
        """Add in the order of jenga's x86 kernels. It is slow, but equal rows get equal values."""
        for (weights, biases), activation in zip(self._layers, self._activations, strict=False):
            x = activation(_add_in_turn(biases, x.T[:, :, None], weights[:, None, :]))

        (weights, bias), padding = self._layers[-1], (0, -x.shape[1] % _LANES)
        vectors = np.pad(x, ((0, 0), padding)).reshape(len(x), -1, _LANES).swapaxes(0, 1)
        factors = np.pad(weights[:, 0], padding).reshape(-1, 1, _LANES)
        sums = _add_in_turn(np.zeros(1, np.float32), np.roll(vectors, 1, axis=0), np.roll(factors, 1, axis=0))
        for half in 4, 2, 1:
            sums = sums[:, :half] + sums[:, half:]
        return (sums + bias).reshape(-1)


def _add_in_turn(start: Floats, a: Floats, b: Floats) -> Floats:
    """Return start + a[0] * b[0] + a[1] * b[1] + ..., rounding once a term, as a fused multiply-add does."""
    total = np.broadcast_to(start, np.broadcast_shapes(a.shape[1:], b.shape[1:])).copy()
    for left, right in zip(a.astype(np.float64), b.astype(np.float64), strict=True):
        total[...] = left * right + total  # in float64, where the product is exact
    return total
