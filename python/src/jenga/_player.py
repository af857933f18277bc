"""Plays a model of plain features from raw senses, with numpy alone."""

import itertools
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from jenga._binary import StrPath
from jenga._model import Model
from jenga._plain import VERSIONS, Moves, column_names, features
from jenga._plain_tower import Array, Tower

# The directions that a move can have, in the order of their actions. 0 is left to chance.
_DIRECTIONS = {"random": [0], "forward": [1], "chosen": [1, -1]}
_COLUMNS = "present", "tap_n", "x_mm", "y_mm", "yaw_rad", "lean_x_mm", "lean_y_mm"


class Move(NamedTuple):
    layer: int
    slot: int
    direction: int
    """1 pulls along +x in an even layer and +y in an odd one, and -1 the other way. 0 is either."""
    place: int | None
    """The slot to fill on top, or None under the zero rules."""


class Player:
    """A model of plain features that plays one game at a time. It needs no jenga program.

    `direction` is that setting of the game, if it is not the one that the model was trained with.
    """

    move: Move | None
    """What the last action stands for. It is None if the player stops, or has nothing to take."""

    collapse_chance: float | None
    """The chance that the model gives that move of a collapse. It is None without a move or a collapse network."""

    def __init__(self, path: StrPath, *, direction: Literal["random", "chosen", "forward"] | None = None) -> None:
        self._model = Model(path)
        feature_set, game = self._model.meta["feature_set"], self._model.meta.get("game", {})
        if not feature_set.startswith("plain/"):
            raise ValueError(
                f"{path} takes the {feature_set} features, and Player computes only the plain ones; "
                "train with --features plain, or give jenga.Model the features themselves"
            )
        whole_set = feature_set.split()[0]  # an ablation goes on to say what it lacks
        if whole_set not in VERSIONS:
            raise ValueError(f"{path} takes the {feature_set} features, which are newer than this package")
        self._version = VERSIONS[whole_set]
        self._places = game.get("rules", "zero") != "zero"
        self._direction = direction or game.get("direction", "random")
        if self._direction not in _DIRECTIONS:
            raise ValueError(f"direction is {self._direction!r}; give one of {', '.join(map(repr, _DIRECTIONS))}")
        known = column_names(self._version, self._places)
        if unknown := [name for name in self._model.feature_names if name not in known]:
            raise ValueError(f"{path} takes {unknown[0]}, which {whole_set} does not have in its game; train it again")
        self.reset()

    def reset(self) -> None:
        """Start a game."""
        self.move = self.collapse_chance = None

    def act(self, blocks: ArrayLike) -> int:
        """Return the action that jenga would play, given the `blocks` of an observation."""
        self.move = self.collapse_chance = None
        observation, moves = self._observe(blocks)
        action = int(self._model.act(observation)) if moves else 0
        self.move = moves.get(action)
        if self.move and (chance := self._model.collapse_chances(observation["features"][action])) is not None:
            self.collapse_chance = float(chance)
        return action

    def _observe(self, blocks: ArrayLike) -> tuple[dict[str, Array], dict[int, Move]]:
        """Return the features and the mask as the environment would, and the move of each legal action."""
        layers = _read_layers(blocks)
        if len(layers) == 0:  # the environment shows this if the opponent's first move ended the game
            return {}, {}
        tower = Tower(layers, self._places)
        places = (0, 1, 2) if self._places else (None,)
        actions = list(itertools.product(range(tower.unlocked), range(3), places, _DIRECTIONS[self._direction]))
        moves = {
            action: Move(layer, slot, direction, place)
            for action, (layer, slot, place, direction) in enumerate(actions)
            if tower.present[layer, slot] and (place is None or not tower.filled[place])
        }
        if not moves:
            return {}, {}
        mask = np.ones(len(actions) + (not self._places), np.int8)  # the one more stops
        mask[: len(actions)] = [action in moves for action in range(len(actions))]
        rows = np.zeros((len(mask), len(self._model.feature_names)), np.float32)
        rows[list(moves)] = features(
            self._version, tower, Moves(*map(np.array, zip(*moves.values(), strict=True))), self._model.feature_names
        )
        return {"features": rows, "action_mask": mask}, moves


def _read_layers(blocks: ArrayLike) -> Array:
    """Return the senses by layer, slot and column, up to the top block, with zeros in the gaps."""
    rows = np.asarray(blocks)
    if rows.ndim != 2 or rows.shape[1] != len(_COLUMNS) or len(rows) % 3:
        raise ValueError(
            f"blocks has shape {rows.shape}; give one game's observation['blocks']: "
            f"three rows a layer, with the columns {', '.join(_COLUMNS)}"
        )
    if not np.isin(rows[:, 0], (0, 1)).all():
        raise ValueError("the first column of blocks says whether each is present; give 0 or 1")
    rows = np.where(rows[:, :1] == 1, rows, 0).astype(np.float64)
    if (bad := ~np.isfinite(rows).all(axis=1) | (rows[:, 1] < 0)).any():
        layer, slot = divmod(int(bad.argmax()), 3)
        raise ValueError(
            f"layer {layer} slot {slot} has a negative tap, or a sense that is not finite; measure it again"
        )
    layers = rows.reshape(-1, 3, len(_COLUMNS))
    filled = layers[:, :, 0].any(axis=1)
    if not filled[: filled.sum()].all():
        raise ValueError(f"layer {filled.argmin()} is empty, with blocks above it; list the layers from the bottom up")
    return layers[filled]
