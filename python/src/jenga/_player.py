"""Plays a model of plain features from raw senses, with numpy alone."""

import itertools
import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from jenga import _memory, _scale
from jenga._binary import StrPath
from jenga._model import Model
from jenga._plain import VERSIONS, Moves, column_names, features
from jenga._plain_tower import Array, Tower

# The directions that a move can have, in the order of their actions. 0 is left to chance.
_DIRECTIONS = {"random": [0], "forward": [1], "chosen": [1, -1]}
_COLUMNS = "present", "tap_n", "x_mm", "y_mm", "yaw_rad", "lean_x_mm", "lean_y_mm"
_SAME_SPEED = 0.05  # the logarithm of the ratio within which two speeds count as one


class _Choice(NamedTuple):
    layer: int
    slot: int
    direction: int
    """1 pulls forwards along the block's own length, and -1 backwards. 0 is either."""
    place: int | None
    """The slot to fill on top, or None under the zero rules."""


class Move(_Choice):
    """The tuple (layer, slot, direction, place), with attributes that say how to make the move."""

    towards: tuple[float, float]
    """The unit vector of the pull in the table's x and y. It follows the block, however far that has turned.
    If `direction` is 0, the opposite vector does as well."""
    speed_mm_s: float
    """The speed that the model assumes."""
    collapse_chance: float | None
    """The model's chance that the tower falls, or None if it has no collapse network."""


class Player:
    """A model of plain or robot features that plays one game at a time. It needs no jenga program.

    `direction` is that setting of the game, if it is not the one that the model was trained with.
    Given the arm's `speed_mm_s`, it refuses a model that was trained for another speed.
    It stops if its best move has a chance of collapse above `max_collapse_chance`.
    `block_mm` is the length, width and thickness of your blocks, and `block_mass_g` the mass of one,
    if they are not those that the model was trained on. Without a mass, that of like wood is taken.
    """

    move: Move | None
    """What the last action stands for. It is None if the player stops, or has nothing to take."""

    collapse_chance: float | None
    """The chance that the model gives that move of a collapse. It is None without a move or a collapse network."""

    rules: str
    speed_mm_s: float
    """The speed of the pulls that the model was trained on."""

    def __init__(
        self,
        path: StrPath,
        *,
        direction: Literal["random", "chosen", "forward"] | None = None,
        speed_mm_s: float | None = None,
        max_collapse_chance: float | None = None,
        block_mm: Sequence[float] | None = None,
        block_mass_g: float | None = None,
    ) -> None:
        self._model = Model(path)
        feature_set, game = self._model.meta["feature_set"], self._model.meta.get("game", {})
        if not feature_set.startswith(("plain/", "robot/")):
            raise ValueError(
                f"{path} takes the {feature_set} features, and Player computes only the plain ones; "
                "train with --features plain, or give jenga.Model the features themselves"
            )
        whole_set = feature_set.split()[0]  # an ablation goes on to say what it lacks
        if whole_set not in VERSIONS:
            raise ValueError(f"{path} takes the {feature_set} features, which are newer than this package")
        self._version, self._remembers = VERSIONS[whole_set], whole_set.startswith("robot/")
        self.rules, self.speed_mm_s = game.get("rules", "zero"), game.get("pull_speed", 75)
        self._places = self.rules != "zero"
        self._direction = direction or game.get("direction", "random")
        if self._direction not in _DIRECTIONS:
            raise ValueError(f"direction is {self._direction!r}; give one of {', '.join(map(repr, _DIRECTIONS))}")
        known = column_names(self._version, self._places, _memory.COLUMNS if self._remembers else ())
        if unknown := [name for name in self._model.feature_names if name not in known]:
            raise ValueError(f"{path} takes {unknown[0]}, which {whole_set} does not have in its game; train it again")
        if speed_mm_s is not None:
            _check_speed(path, speed_mm_s, self.speed_mm_s, game.get("speed_spread", 0))
        self._units = _scale.units(game, block_mm, block_mass_g)
        self._limit = max_collapse_chance
        if self._limit is not None and not 0 <= self._limit <= 1:
            raise ValueError(f"max_collapse_chance is {self._limit}; give a chance from 0 to 1, such as 0.05 for 5 %")
        no_rows = np.zeros((0, len(self._model.feature_names)))
        if self._limit is not None and self._model.collapse_chances(no_rows) is None:
            raise ValueError(f"{path} has no collapse network, so it cannot keep to max_collapse_chance")
        self.reset()

    def reset(self) -> None:
        """Start a game, and forget the taps of the last one."""
        self.move = self.collapse_chance = None
        self._memory: _memory.Memory | None = None

    def act(self, blocks: ArrayLike) -> int:
        """Return the action that jenga would play, given the `blocks` of an observation.

        A model of robot features counts each call as one more reading of every block.
        If `max_collapse_chance` stops a game whose rules have no action for that, the result is -1.
        """
        self.move = self.collapse_chance = None
        layers = _read_layers(blocks) / self._units
        if self._remembers and len(layers):
            if not (self._memory and self._memory.continues(layers)):
                self._memory = _memory.Memory(layers)
            self._memory.add(layers)
        observation, moves = self._observe(layers)
        action = int(self._model.act(observation)) if moves else 0
        if (move := moves.get(action)) is None:
            return action
        chances = self._model.collapse_chances(observation["features"][action])
        chance = None if chances is None else float(chances)
        if chance is not None and self._limit is not None and chance > self._limit:
            return -1 if self._places else len(observation["action_mask"]) - 1
        heading, sign = move.layer % 2 * math.pi / 2 + layers[move.layer, move.slot, 4], move.direction or 1
        move.towards = sign * math.cos(heading), sign * math.sin(heading)
        move.speed_mm_s, move.collapse_chance = self.speed_mm_s, chance
        self.move, self.collapse_chance = move, chance
        return action

    def _observe(self, layers: Array) -> tuple[dict[str, Array], dict[int, Move]]:
        """Return the features and the mask as the environment would, and the move of each legal action."""
        if len(layers) == 0:  # the environment shows this if the opponent's first move ended the game
            return {}, {}
        remembered: dict[str, Array] = {}
        if self._memory:
            layers = layers.copy()
            layers[:, :, 1], remembered = self._memory.average()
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
        columns = Moves(*map(np.array, zip(*moves.values(), strict=True)))
        rows[list(moves)] = features(self._version, tower, columns, self._model.feature_names, remembered)
        return {"features": rows, "action_mask": mask}, moves


def _check_speed(path: StrPath, arm: float, trained: float, spread: float) -> None:
    """Refuse an arm's speed that is over two standard deviations from those of the model's training."""
    ratio = math.exp(max(_SAME_SPEED, 2 * spread))
    if not trained / ratio <= arm <= trained * ratio:
        raise ValueError(
            f"{path} needs pulls at {trained / ratio:.0f} to {trained * ratio:.0f} mm/s, and the arm's are at {arm:g}; "
            "give another model, or train one with --pull-speed"
        )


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
    if (bad := ~np.isfinite(rows).all(axis=1)).any():
        layer, slot = divmod(int(bad.argmax()), 3)
        raise ValueError(f"layer {layer} slot {slot} has a sense that is not finite; measure it again")
    layers = rows.reshape(-1, 3, len(_COLUMNS))
    filled = layers[:, :, 0].any(axis=1)
    if not filled[: filled.sum()].all():
        raise ValueError(f"layer {filled.argmin()} is empty, with blocks above it; list the layers from the bottom up")
    return layers[filled]
