"""Scores a policy, alone or beside jenga's own players."""

import os
from collections.abc import Callable
from contextlib import closing
from typing import Any, Literal

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from jenga._binary import JengaError, StrPath
from jenga._envs import JengaVectorEnv, Observation, check_choice
from jenga._model import Model
from jenga._player import Player

_Policy = Callable[[Observation], ArrayLike]

EVAL_SEED = 1  # the default of jenga eval
_MAX_GAMES = 100_000  # whose rewards fit in one request


class _Report(dict[str, Any]):
    """The result of `jenga eval --json`, which prints as that command's table."""

    table = ""

    def __str__(self) -> str:
        return self.table.rstrip()


def evaluate(
    policy: Callable[[Observation], ArrayLike], envs: JengaVectorEnv, games: int, seed: int = EVAL_SEED
) -> NDArray[np.float64]:
    """Return the total reward of each of a seed's first games, in order, for a policy of batches.

    That is the score with one player, and 1 or -1 against an opponent. A game that the physics
    could not finish gives NaN. Taking whichever games end first would favour the short ones.
    """
    return _play(policy, envs, games, seed)[0]


def compare(
    policy: _Policy | Model | Player,
    *players: StrPath,
    name: str = "python",
    games: int = 200,
    seed: int = EVAL_SEED,
    towers: Literal["evaluation", "selection"] = "evaluation",
    seat: Literal["first", "second", "both"] = "both",
    num_envs: int | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """Return what `jenga eval NAME PLAYER... --json` would, if the policy were the player NAME. It prints as a table.

    The policy takes one observation, and its `reset()`, if it has one, is called before each game. With
    `num_envs` it takes batches of that size. Under two-player rules it meets each of the players.
    """
    check_choice("towers", towers, ("evaluation", "selection"))
    if not players or not all(isinstance(player, str | os.PathLike) for player in players):
        raise ValueError('give the players to compare with by name or path, as in compare(policy, "loosest", "zero")')
    if not (isinstance(games, int | np.integer) and 1 <= games <= _MAX_GAMES // len(players)):
        raise ValueError(f"games is {games!r}; give a whole number from 1 to {_MAX_GAMES // len(players)}")
    if "against" in settings:
        raise ValueError("under two-player rules the policy meets each of the players; leave against out")
    if "max_episode_steps" in settings:
        raise ValueError("the players are compared on whole games; leave max_episode_steps out")
    if "autoreset_mode" in settings:
        raise ValueError("compare deals the games itself; leave autoreset_mode out")
    reset = getattr(policy, "reset", lambda: None)
    if isinstance(policy, Model):
        settings, policy = {"like": policy._path} | settings, policy.act
    elif isinstance(policy, Player):
        settings, act = {"like": policy._model._path, "direction": policy._direction} | settings, policy.act
        if settings["direction"] != policy._direction:
            raise ValueError(f"the Player's direction is {policy._direction!r}; give it direction= too")
        if num_envs is not None:
            raise ValueError("a Player plays one game at a time; leave num_envs out")
        policy = lambda observation: act(observation["blocks"])  # noqa: E731
    elif isinstance(model := getattr(policy, "__self__", None), Model) and "like" not in settings:
        features, _, dropped = model.meta["feature_set"].partition(" without ")  # its act takes no others
        settings = {"features": features} | ({"drop_features": dropped} if dropped else {}) | settings

    def open_envs(against: StrPath | None = None) -> closing[JengaVectorEnv]:
        size = 1 if num_envs is None else num_envs
        return closing(JengaVectorEnv(size, towers=towers, seat=seat, compare=players, against=against, **settings))

    def results_in(envs: JengaVectorEnv) -> dict[str, Any]:
        rewards, moves, collapses = _play(policy if num_envs else _one_at_a_time(policy, reset), envs, games, seed)
        if np.isnan(rewards).any():
            raise JengaError(f"the physics could not decide a move of game {np.isnan(rewards).argmax()} of seed {seed}")
        return {"rewards": rewards.tolist(), "moves": moves, "collapses": collapses}

    with open_envs() as envs:
        results = []
        if envs._connection.greeting["against"] is None:
            results.append(results_in(envs))
        else:
            for player in players:
                with open_envs(player) as matches:
                    results.append(results_in(matches))
        request = {"player": name, "towers": towers, "seed": int(seed), "seat": seat, "results": results}
        reply, _ = envs._connection.ask({"compare": request})
    report = _Report(reply["report"])
    report.table = reply["table"]
    return report


def _one_at_a_time(policy: _Policy, reset: Callable[[], object]) -> _Policy:
    """Return a policy of batches of one game. It spares the given one the positions that have no move."""
    playing = False

    def act(batch: Observation) -> ArrayLike:
        nonlocal playing
        was_playing, playing = playing, bool(batch["action_mask"].any())
        if playing and not was_playing:
            reset()
        return np.reshape(policy({key: arrays[0] for key, arrays in batch.items()}) if playing else 0, -1)

    return act


def _play(policy: _Policy, envs: JengaVectorEnv, games: int, seed: int) -> tuple[NDArray[np.float64], int, int]:
    """Return each game's total reward, and the pulls and the collapses of all."""
    totals, left, pulls, collapses = np.zeros(games), games, 0, 0
    observation, _ = envs.reset(seed=seed)
    while left > 0:
        steps = envs._steps + 1  # of a game that ends now
        observation, rewards, terminated, truncated, info = envs.step(policy(observation))
        info = info.get("final_info", info)
        counted, status, over = info["game"] < games, info["status"], terminated | truncated
        totals[info["game"][counted]] += np.where(status == "failed", np.nan, rewards)[counted]
        if (ended := counted & over).any():
            left -= int(ended.sum())
            collapses += int(np.isin(status[ended], ("collapsed", "illegal")).sum())
            if envs.stop_action is None:  # the score counts the turns of both seats
                pulls += int((info["score"] + (status == "collapsed"))[ended].sum())
            else:
                pulls += int((steps - np.isin(status, ("stopped", "illegal")))[ended].sum())
        if envs.autoreset_mode is AutoresetMode.DISABLED and over.any():
            observation, _ = envs.reset(options={"reset_mask": over})
    return totals, pulls, collapses
