"""Plays an exported model with numpy alone. docs/formats.md describes the file."""

import json
import zipfile
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jenga._binary import StrPath
from jenga._files import find_model
from jenga._network import Floats, Network

_VERSION = 2
_SLOTS = 3  # of a layer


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
        if network := self.meta.get("network"):
            raise ValueError(f"its network {network!r} is Go code, so only the program that trained it can play it")
        if self.meta["agent"] == "tabular":
            raise ValueError("it is a table, not a network")
        self.feature_names: tuple[str, ...] = tuple(self.meta["features"])
        inputs, activations = len(self.feature_names), self.meta["activations"]
        parts = {"": activations}
        if any(name.startswith(("value.", "collapse.")) for name in arrays):
            parts = {"value.": activations, "collapse.": activations, "collapse_reward.": []}
        self._networks = [Network(arrays, prefix, inputs, names) for prefix, names in parts.items()]

    def values(self, features: ArrayLike) -> Floats:
        """Return the value of each row of features, which allows for a collapse. The last axis is the row."""
        rows = self._rows(features)
        return self._values_at(rows, np.arange(len(rows)))[0].reshape(np.shape(features)[:-1])

    def collapse_chances(self, features: ArrayLike) -> Floats | None:
        """Return each row's chance of a collapse, or None if the model has no collapse network."""
        rows = self._rows(features)
        if len(self._networks) == 1:
            return None
        return _sigmoid(self._networks[1].at(rows, np.arange(len(rows)))).reshape(np.shape(features)[:-1])

    def act(self, observation: Mapping[str, NDArray[Any]]) -> Any:
        """Return the action that jenga would play: an integer for one observation, and an array for a batch."""
        features, mask = observation["features"], observation["action_mask"]
        rows, legal = self._rows(features), mask.reshape(-1, mask.shape[-1]).astype(np.bool_)
        values, errors = np.full(legal.shape, -np.inf, np.float32), np.zeros(legal.shape, np.float32)
        can_stop = legal.shape[1] % _SLOTS == 1
        if can_stop:  # it is one more action after those of the spots, and is worth exactly 0
            values[legal[:, -1], -1], legal[:, -1] = 0, False
        values[legal], errors[legal] = self._values_at(rows, np.flatnonzero(legal))

        # Where rounding could decide, round as jenga does.
        close = values + errors >= (values - errors).max(axis=1, keepdims=True)
        close &= legal & (close.sum(axis=1, keepdims=True) > 1)
        if close.any():
            values[close] = self._exact_values(rows[close.reshape(-1)])

        actions = values.argmax(axis=1)
        if can_stop:
            actions[values.max(axis=1) <= 0] = values.shape[1] - 1
        return actions.reshape(mask.shape[:-1])[()]

    def _rows(self, features: ArrayLike) -> Floats:
        rows = np.asarray(features, np.float32)
        if rows.shape[-1:] != (len(self.feature_names),):
            raise ValueError(
                f"the model takes rows of {len(self.feature_names)} {self.meta['feature_set']} features, "
                f"and these have shape {rows.shape}; make the environment with like= the model's path"
            )
        return rows.reshape(-1, rows.shape[-1])

    def _values_at(self, rows: Floats, wanted: NDArray[np.intp]) -> tuple[Floats, Floats]:
        """Return the values of some rows, and how far rounding could have moved each."""
        outputs = [network.at(rows, wanted) for network in self._networks]
        errors = [network.rounding(output) for network, output in zip(self._networks, outputs, strict=True)]
        if len(outputs) == 1:
            return outputs[0], errors[0]
        standing, logit, reward = outputs
        p = _sigmoid(logit)
        error_of_p = p * ((1 - p) * errors[1] + np.finfo(np.float32).eps)
        return _blend(standing, p, reward), _blend(errors[0], p, errors[2]) + error_of_p * np.abs(standing - reward)

    def _exact_values(self, rows: Floats) -> Floats:
        """Round as jenga does. It is slow, but equal rows get equal values."""
        outputs = [network.exact(rows) for network in self._networks]
        return outputs[0] if len(outputs) == 1 else _blend(outputs[0], _sigmoid(outputs[1]), outputs[2])


def _blend(standing: Floats, chance: Floats, collapsed: Floats) -> Floats:
    return (1 - chance) * standing + chance * collapsed


def _sigmoid(logit: Floats) -> Floats:
    with np.errstate(over="ignore"):  # the chance is then 0
        chance: Floats = (1 / (1 + np.exp(-logit, dtype=np.float64))).astype(np.float32)
    return chance
