"""Plays an exported model with numpy alone. docs/formats.md describes the file."""

import functools
import json
import zipfile
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jenga._binary import StrPath
from jenga._files import find_model

_Floats = NDArray[np.float32]

_VERSION = 1
_SLOTS = 3  # of a layer
_ROWS_AT_ONCE = 512  # few enough to stay in the cache from layer to layer
# How far rounding could move a value: ten times the greatest error seen, in parts of the value and of its terms.
_VALUE_ROUNDING, _TERM_ROUNDING = np.float32(3e-6), np.float32(5e-7)
_LANES = 8  # of the vectors in which jenga sums the last layer


@functools.cache
def _zeros(shape: tuple[int, ...]) -> _Floats:
    """numpy compares with an array of zeros three times as fast as with a scalar."""
    return np.zeros(shape, np.float32)


def _relu(x: _Floats) -> _Floats:
    return np.maximum(x, _zeros(x.shape) if len(x) == _ROWS_AT_ONCE else 0, out=x)


_ACTIVATIONS: dict[str, Callable[[_Floats], _Floats]] = {
    "relu": _relu,
    "leaky_relu": lambda x: np.maximum(x, np.float32(0.01) * x),
    "tanh": lambda x: np.tanh(x, dtype=np.float64).astype(np.float32),
}


class Model:
    """A network from `jenga train` or `jenga export`, by its file, its folder or its shipped name."""

    def __init__(self, path: StrPath) -> None:
        found = find_model(path)
        try:
            if found.is_dir():
                self._read({file.stem: np.load(file) for file in found.glob("*.npy")})
            else:
                with found.open("rb") as file:
                    self._read(np.lib.npyio.NpzFile(file))
        except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
            raise ValueError(f"cannot play {path}: {error}; give an .npz file from jenga export") from error
        self._path = found.absolute()

    def _read(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.meta: Mapping[str, Any] = json.loads(arrays["meta"].tobytes())
        if self.meta["format_version"] > _VERSION:
            raise ValueError(f"its format {self.meta['format_version']} is newer than this package")
        if self.meta["agent"] == "tabular":
            raise ValueError("it is a table, not a network")
        self.feature_names: tuple[str, ...] = tuple(self.meta["features"])
        self._activations = [_ACTIVATIONS[name] for name in self.meta["activations"]]
        self._layers: list[tuple[_Floats, _Floats]] = []  # weights [in, out] and biases
        squares = np.ones(len(self.feature_names))  # a typical square of each unit's terms
        for i in range(0, 2 * len(self._activations) + 1, 2):
            weights, biases = (np.ascontiguousarray(arrays[f"{i}.{part}"].T, np.float32) for part in ("weight", "bias"))
            if biases.ndim != 1 or weights.shape != (len(squares), len(biases)):
                raise ValueError(f"{i}.weight is not [out, in] between {len(squares)} inputs and its biases")
            self._layers.append((weights, biases))
            squares = squares @ np.square(weights, dtype=np.float64) + np.square(biases, dtype=np.float64)
        if len(squares) != 1 or not np.isfinite(squares[0]):
            raise ValueError("it does not end in one finite value")
        self._term_size = np.float32(np.sqrt(squares[0]))
        # numpy is three times as fast on arrays of one shape as when it broadcasts.
        self._tiled = [(weights, np.tile(biases, (_ROWS_AT_ONCE, 1))) for weights, biases in self._layers[:-1]]

    def values(self, features: ArrayLike) -> _Floats:
        """Return the value of each row of features. The last axis is the row."""
        rows = np.asarray(features, np.float32)
        if rows.shape[-1:] != (len(self.feature_names),):
            raise ValueError(
                f"the model takes rows of {len(self.feature_names)} {self.meta['feature_set']} features, "
                f"and these have shape {rows.shape}; make the environment with like= the model's path"
            )
        flat = rows.reshape(-1, rows.shape[-1])
        return self._values_at(flat, np.arange(len(flat))).reshape(rows.shape[:-1])

    def act(self, observation: Mapping[str, NDArray[Any]]) -> Any:
        """Return the action that jenga would play: an integer for one observation, and an array for a batch."""
        features, mask = observation["features"], observation["action_mask"]
        self.values(features[..., :0, :])  # checks the width
        rows, legal = features.reshape(-1, features.shape[-1]), mask.reshape(-1, mask.shape[-1]).astype(np.bool_)
        values = np.full(legal.shape, -np.inf, np.float32)
        can_stop = legal.shape[1] % _SLOTS == 1
        if can_stop:  # it is one more action after those of the spots, and is worth exactly 0
            values[legal[:, -1], -1], legal[:, -1] = 0, False
        values[legal] = self._values_at(rows, np.flatnonzero(legal))

        # Where rounding could decide, round as jenga does.
        best = values.max(axis=1, keepdims=True)
        close = values >= best - _VALUE_ROUNDING * np.abs(best) - _TERM_ROUNDING * self._term_size
        close &= legal & (close.sum(axis=1, keepdims=True) > 1)
        if close.any():
            values[close] = self._exact_values(rows[close.reshape(-1)])

        actions = values.argmax(axis=1)
        if can_stop:
            actions[values.max(axis=1) <= 0] = values.shape[1] - 1
        return actions.reshape(mask.shape[:-1])[()]

    def _values_at(self, rows: _Floats, wanted: NDArray[np.intp]) -> _Floats:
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

    def _exact_values(self, x: _Floats) -> _Floats:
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


def _add_in_turn(start: _Floats, a: _Floats, b: _Floats) -> _Floats:
    """Return start + a[0] * b[0] + a[1] * b[1] + ..., rounding once a term, as a fused multiply-add does."""
    total = np.broadcast_to(start, np.broadcast_shapes(a.shape[1:], b.shape[1:])).copy()
    for left, right in zip(a.astype(np.float64), b.astype(np.float64), strict=True):
        total[...] = left * right + total  # in float64, where the product is exact
    return total
