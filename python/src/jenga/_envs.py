"""The Gymnasium environments, played by the jenga program."""

import contextlib
import operator
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from jenga._binary import StrPath, find_binary
from jenga._connection import Connection, Order

Observation = dict[str, NDArray[Any]]
_Info = dict[str, Any]
_Step = tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], _Info]
Setting = str | int | float | StrPath | Sequence[StrPath] | None
_RenderMode = Literal["ansi", "rgb_array"] | None

_RENDERING: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 1}
_TOWERS, _SEATS = ("training", "selection", "evaluation"), ("first", "second", "both")
_UNBOUNDED = -np.inf, np.inf
_BLOCK_BOUNDS = {"present": (0, 1)}
_PLAIN_BOUNDS = -3, 3  # of every plain feature but the stake


class JengaVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Games that move together on all cores. One that ends is dealt again as `autoreset_mode` says.

    The settings are the flags of `jenga env`, as in `rules="solo"`, `tap_noise=0.2` or
    `like="model.npz"`. Games are numbered in the order in which they are dealt, and each
    number has its own tower among the `towers` of the seed given to `reset`. A game is
    truncated after `max_episode_steps` steps. A deep copy, a pickle or a forked process
    goes on with the same games, and leaves the original alone.
    """

    metadata = _RENDERING | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        towers: Literal["training", "selection", "evaluation"] = "training",
        seat: Literal["first", "second", "both"] = "both",
        render_mode: _RenderMode = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        binary: StrPath | None = None,
        **settings: Setting,
    ) -> None:
        check_choice("towers", towers, _TOWERS)
        check_choice("seat", seat, _SEATS)
        check_choice("render_mode", render_mode, (None, *self.metadata["render_modes"]))
        if not isinstance(autoreset_mode, AutoresetMode):
            check_choice("autoreset_mode", autoreset_mode, tuple(mode.value for mode in AutoresetMode))
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        if max_episode_steps == -1:  # as gymnasium.make takes it
            max_episode_steps = None
        if not (
            max_episode_steps is None or (isinstance(max_episode_steps, int | np.integer) and max_episode_steps > 0)
        ):
            raise ValueError(f"max_episode_steps is {max_episode_steps!r}; give a whole number from 1, or None")
        if "seed" in settings:
            raise ValueError("the seed is no setting; give it to reset()")
        self._connection = Connection(find_binary(binary), list(_flags(settings)))
        greeting = self._connection.greeting
        if not 1 <= num_envs <= greeting["max_games"]:
            raise ValueError(f"num_envs is {num_envs}; give 1 to {greeting['max_games']} for this game")
        if greeting["against"] is None and seat != "both":
            raise ValueError(f"seat is {seat!r}, but there is no opponent; leave it out")

        self.num_envs, self.render_mode = operator.index(num_envs), render_mode
        self.game: Mapping[str, Any] = greeting["game"]
        self.feature_names: tuple[str, ...] = tuple(greeting["features"])
        self.stop_action: int | None = greeting["stop"]
        self.single_action_space = spaces.Discrete(greeting["actions"])
        self.single_observation_space = _observation_space(greeting)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

        self._towers, self._seat = towers, seat if greeting["against"] else "first"
        self._seeded_by: np.random.Generator | None = None
        self._seed = self._next_game = 0
        self._games = np.zeros(self.num_envs, np.int64)
        self._steps, self._max_steps = np.zeros(self.num_envs, np.int64), max_episode_steps or np.inf
        self._ended = np.zeros(self.num_envs, np.bool_)
        self._seen: Observation | None = None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, _Info]:
        """Deal the next games. A seed, or a generator newly put in `np_random`, starts again from its game 0.

        `options["game"]` is the number to go on from. `options["reset_mask"]` deals only where it is true.
        """
        options = dict(options or {})
        first, mask = options.pop("game", None), options.pop("reset_mask", None)
        if options:
            raise ValueError(f"unknown options {list(options)}; give game or reset_mask")
        seed, first = _whole("seed", seed), _whole("game", first)
        if first is not None and first >= 2**63:
            raise ValueError(f"game is {first}; give a number below 2**63")
        chosen = np.ones(self.num_envs, np.bool_) if mask is None else self._one_each("reset_mask", mask, "b")
        if not (chosen.all() or (self._seen is not None and self._connection.is_open)):
            raise gymnasium.error.ResetNeeded("there are no games to keep; call reset() without reset_mask first")
        if not self._connection.is_open:
            self._connection.open()
            self.closed = False

        super().reset(seed=seed)
        restarts, old_seed = self.np_random is not self._seeded_by, self._seed
        if restarts:
            self._seeded_by, self._seed = self.np_random, _tower_seed(self.np_random, self.np_random_seed)
        numbers = None
        if first is not None:
            self._next_game = first
        elif restarts:
            # Each place gets the game that it would get without a mask. One still in play is not dealt again.
            goes_on = self._seed == old_seed and not chosen.all()
            numbers = np.flatnonzero(chosen).tolist()
            self._next_game = max(self.num_envs, self._next_game if goes_on else 0)
        observation, *_, info = self._exchange([None] * self.num_envs, chosen, numbers)
        return observation, info

    def step(self, actions: ArrayLike) -> _Step:
        """Make a move in each game. An action that the mask rules out ends its game as a collapse would."""
        self._observation()
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise gymnasium.error.ResetNeeded("a game is over; call reset()")
        step = self._exchange(self._one_each("actions", actions, "iu").tolist(), deal=self._ended)
        if self.autoreset_mode is not AutoresetMode.SAME_STEP or not self._ended.any():
            return step

        (last, reward, terminated, truncated, last_info), ended = step, self._ended
        observation, *_, info = self._exchange([None] * self.num_envs, deal=ended)
        final_obs = np.full(self.num_envs, None, object)
        for i in np.flatnonzero(ended):
            final_obs[i] = {key: arrays[i].copy() for key, arrays in last.items()}
        final_info = {key: ended.copy() if key.startswith("_") else values for key, values in last_info.items()}
        info |= {"final_obs": final_obs, "_final_obs": ended, "final_info": final_info, "_final_info": ended.copy()}
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions are legal in each game."""
        return self._observation()["action_mask"].astype(np.bool_)

    def render(self) -> tuple[Any, ...] | None:
        """Draw each tower: under "ansi" as `jenga advise` reads it, and under "rgb_array" as a film shows it."""
        if self.render_mode is None:
            return None
        towers = self._observation()["blocks"][:, :, 0].reshape(self.num_envs, -1, 3)
        if self.render_mode == "rgb_array":
            return tuple(self._connection.pictures())
        return tuple(
            "".join("".join(np.where(layer, "X", ".")) + "\n" for layer in tower[::-1] if layer.any())
            for tower in towers
        )

    def save_record(self, path: StrPath, player: str = "python", index: int = 0) -> None:
        """Save one game of the batch as it stands, for `jenga play --replay`. It replaces no file but a record."""
        self._observation()
        self._connection.ask(
            {"record": {"game": operator.index(index), "player": player, "file": os.path.abspath(path)}}
        )

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_connection"):  # Gymnasium also closes an environment whose settings were refused
            self._connection.close()

    def _observation(self) -> Observation:
        if self._seen is None:
            raise gymnasium.error.ResetNeeded("no game has been dealt; call reset() first")
        return self._seen

    def _one_each(self, name: str, values: ArrayLike, kinds: str) -> NDArray[Any]:
        array = np.asarray(values)
        if array.shape != (self.num_envs,) or array.dtype.kind not in kinds:
            wanted = "bool" if kinds == "b" else "integer"
            raise ValueError(f"{name} is {array.dtype} {array.shape}; give one {wanted} a game, ({self.num_envs},)")
        return array

    def _deal(self, game: int) -> Order:
        # As in jenga eval, both seats play each tower.
        tower, seat = divmod(game, 2) if self._seat == "both" else (game, _SEATS.index(self._seat))
        return {"towers": self._towers, "seed": self._seed, "tower": tower, "seat": seat}

    def _exchange(self, orders: list[Order], deal: NDArray[np.bool_], numbers: Sequence[int] | None = None) -> _Step:
        """Carry out the orders, but where `deal` is true deal the games of the given numbers, or else the next."""
        dealt, next_game = np.flatnonzero(deal), self._next_game
        if numbers is None:
            next_game += len(dealt)
            numbers = range(self._next_game, next_game)
        for i, game in zip(dealt, numbers, strict=True):
            orders[i] = self._deal(game)
        batch = self._connection.exchange(orders)  # a refusal changes nothing, here or there
        self._games[dealt], self._next_game = numbers, next_game
        self._steps = np.where(deal, 0, self._steps + [order is not None for order in orders])

        terminated = (batch.status != "playing") & (batch.status != "failed")
        truncated = (batch.status == "failed") | (self._steps >= self._max_steps)
        self._ended = terminated | truncated
        self._seen = {"features": batch.features, "action_mask": batch.action_mask, "blocks": batch.blocks}
        info = {"game": self._games.copy(), "score": batch.score, "status": batch.status.astype(object)}
        if batch.mover is not None:
            info["mover"] = batch.mover
        info |= {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
        return dict(self._seen), batch.reward, terminated, truncated, info


class JengaEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """One game at a time. It takes the options of `JengaVectorEnv`, and its keywords but `autoreset_mode`."""

    metadata = dict(_RENDERING)  # noqa: RUF012

    def __init__(self, *, render_mode: _RenderMode = None, **keywords: Any) -> None:
        if "autoreset_mode" in keywords:
            raise ValueError("autoreset_mode is for vectors; give it to Gymnasium's own in vector_kwargs")
        self._batch = JengaVectorEnv(1, render_mode=render_mode, autoreset_mode=AutoresetMode.DISABLED, **keywords)
        self.metadata = dict(self.metadata)  # Gymnasium's vectors write their autoreset mode in it
        self.render_mode = render_mode
        self.observation_space = self._batch.single_observation_space
        self.action_space = self._batch.single_action_space
        self.game = self._batch.game
        self.feature_names = self._batch.feature_names
        self.stop_action = self._batch.stop_action

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, _Info]:
        batch = self._batch  # it shares this environment's generator
        batch._np_random, batch._np_random_seed = self._np_random, self._np_random_seed
        observation, info = batch.reset(seed=seed, options=options)
        self._np_random, self._np_random_seed = batch._np_random, batch._np_random_seed
        return _only(observation, info)

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, _Info]:
        observation, reward, terminated, truncated, info = self._batch.step([operator.index(action)])
        observation, info = _only(observation, info)
        return observation, float(reward[0]), bool(terminated[0]), bool(truncated[0]), info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions are legal."""
        return self._batch.action_masks().reshape(-1)

    def render(self) -> Any:
        drawings = self._batch.render()
        return drawings and drawings[0]

    def save_record(self, path: StrPath, player: str = "python") -> None:
        """Save the game as it stands, for `jenga play --replay`. It replaces no file but a record."""
        self._batch.save_record(path, player)

    def close(self) -> None:
        self._batch.close()


def _whole(name: str, value: Any) -> int | None:
    if value is None:
        return None
    with contextlib.suppress(TypeError):
        if (number := operator.index(value)) >= 0:
            return number
    raise ValueError(f"{name} is {value!r}; give one whole number from 0")


def _tower_seed(generator: np.random.Generator, seed: int | None) -> int:
    """Return the seed for jenga, which has 64 bits. Gymnasium's own have 128, and a generator that was given has -1."""
    if seed is None or seed < 0:
        return int(generator.integers(2**63))
    return seed if seed < 2**64 else int(np.random.SeedSequence(seed).generate_state(1, np.uint64)[0])


def _flags(settings: Mapping[str, Setting]) -> Iterator[str]:
    for name, value in settings.items():
        values = value if isinstance(value, list | tuple) else [] if value is None else [value]
        if values and name != "compare":  # the one flag that is repeated
            values = [",".join(map(str, values))]
        yield from (f"--{name.replace('_', '-')}={each}" for each in values)


def check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise ValueError(f"{name} is {value!r}; give one of {', '.join(map(repr, choices))}")


def _observation_space(greeting: Mapping[str, Any]) -> spaces.Dict:
    """Wrappers rescale by the bounds, so each is true or infinite."""
    usual = _PLAIN_BOUNDS if greeting["feature_set"].startswith(("plain/", "robot/")) else _UNBOUNDED
    features = [_UNBOUNDED if name == "game_stake" else usual for name in greeting["features"]]
    senses = [_BLOCK_BOUNDS.get(name, _UNBOUNDED) for name in greeting["block_columns"]]
    return spaces.Dict(
        features=_table(greeting["actions"], features),
        action_mask=spaces.MultiBinary(greeting["actions"]),
        blocks=_table(greeting["spots"], senses),
    )


def _table(rows: int, columns: Sequence[tuple[float, float]]) -> spaces.Box:
    low, high = (np.tile(bounds, (rows, 1)) for bounds in np.array(columns, np.float32).T)
    return spaces.Box(low, high, dtype=np.float32)


def _only(observation: Observation, info: _Info) -> tuple[Observation, _Info]:
    """Return the parts of a batch's only game."""
    own_info = {key: values.item() for key, values in info.items() if not key.startswith("_")}
    return {key: arrays[0] for key, arrays in observation.items()}, own_info
