"""The running mean of a game's taps and the robot features, as env/memory.go and env/robot.go have them."""

import numpy as np

from jenga._plain_tower import IDLE_TAP, LIGHT_SHARE, Array

COLUMNS = tuple(f"memory_{name}" for name in ("share", "error", "doubt", "latest", "readings", "noise", "grip"))

_LIGHT_TAP = 4 * IDLE_TAP  # the mean under which a block's readings vary by the gauge's noise alone
_LAYER_SPREAD = 0.15  # of the total of a layer's shares, which comes of uneven friction


class Memory:
    """The readings of one game. Arrays are by layer and slot, and `layers` is as Tower takes it."""

    def __init__(self, layers: Array) -> None:
        self._present = layers[:, :, 0] == 1
        self._taps, self._above, self._latest = np.zeros((3, *self._present.shape))
        self._count, self._scatter, self._scatter_count = 0, 0.0, 0

    def continues(self, layers: Array) -> bool:
        """Say whether these can be the same game's senses: no block comes back under the zero rules."""
        return len(layers) == len(self._present) and not (layers[~self._present, 0] == 1).any()

    def add(self, layers: Array) -> None:
        self._present, self._latest, n = layers[:, :, 0] == 1, layers[:, :, 1], self._count
        if n == 0:
            misses = -self._latest[self._latest < 0]  # only noise gives such a reading
        else:
            light = self._present & (self._taps < _LIGHT_TAP * n)
            misses = np.abs(self._latest - self._taps / n)[light] * np.sqrt(n / (n + 1))
        self._scatter, self._scatter_count = self._scatter + misses.sum(), self._scatter_count + len(misses)
        blocks = self._present.sum(axis=1, keepdims=True)
        self._taps, self._count = self._taps + self._latest, n + 1
        self._above = self._above + blocks.sum() - blocks.cumsum(axis=0)

    def average(self) -> tuple[Array, dict[str, Array]]:
        """Return the mean taps, scaled to add up to those of typical blocks, and each of COLUMNS."""
        present, n = self._present, self._count
        blocks, means, above = present.sum(axis=1, keepdims=True), present * self._taps / n, self._above / n
        noise = np.sqrt(np.pi / 2) * self._scatter / max(1, self._scatter_count)  # from the mean absolute deviation
        grip = np.clip(means.sum() / (IDLE_TAP * (1 + 2 * above / blocks))[present].sum(), 0.25, 4)

        whole_load = 2 * IDLE_TAP * np.maximum(1, above)
        share = present * (means / grip - IDLE_TAP) / whole_load
        variance = (noise / grip / whole_load) ** 2 / n
        gain = variance / (blocks * variance + _LAYER_SPREAD**2)  # a layer's shares must add up to about 1
        share, error = share - gain * (share.sum(axis=1, keepdims=True) - 1), np.sqrt(variance * (1 - gain))
        columns = (
            4 * share,
            4 * error,
            (share - LIGHT_SHARE) / np.hypot(error, 0.05) / 2,
            2 * (self._latest / grip - IDLE_TAP) / whole_load,
            1 / np.sqrt(n),
            2 * noise,
            2 * np.log(grip),
        )
        return means / grip, {name: np.broadcast_to(x, present.shape) for name, x in zip(COLUMNS, columns, strict=True)}
