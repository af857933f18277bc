"""Gives stable-baselines3's DQN ten times the wall time of `jenga train`, and scores both.

    python python/benchmarks/peer.py

The peer learns from the hand-made pull features of every block. It also gets what it can be given
without changing its algorithm: one network shared by all blocks, masked actions, a stop
worth exactly 0, scaled rewards, and a choice of its best model on the selection towers.
Its settings were the best of six short runs of --tune, on those towers too.
Nothing here ships.
"""

import argparse
import copy
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3 import DQN
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.torch_layers import create_mlp
from stable_baselines3.common.type_aliases import PyTorchObs
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvObs, VecEnvStepReturn
from stable_baselines3.dqn.policies import MultiInputPolicy, QNetwork

from jenga._binary import find_binary
from jenga.gym import JengaVectorEnv, Observation, evaluate

# Each can be changed with --set, which is how they were chosen.
RECIPE: dict[str, Any] = {
    "shared": True,  # false gives SB3's own network, with one input for each feature of each block
    "hidden": [64, 64],
    "envs": 32,
    "gradient_steps": 1,  # for each step of all the environments
    "batch_size": 64,
    "learning_rate": 0.004,  # falls linearly to a thirtieth
    "buffer_size": 100_000,
    "learning_starts": 2000,
    "target_update_interval": 1000,
    "gamma": 1.0,
    "reward_scale": 0.004,  # keeps a collapse within the squared part of the Huber loss
    "epsilon_end": 0.02,
    "epsilon_share": 0.1,  # of the time, over which epsilon falls from 1
}
SELECTIONS, SELECTION_GAMES = 4, 500  # as in jenga train
FEATURES = "pull"  # the set that the recipe was tuned on
RULED_OUT = -1e4


class Games(VecEnv):
    """The vector environment as SB3 wants it: a game that ends is dealt again in the same step."""

    def __init__(self, envs: JengaVectorEnv, reward_scale: float) -> None:
        self.envs, self.reward_scale = envs, reward_scale
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> VecEnvObs:
        return self.envs.reset(seed=self._seeds[0])[0]

    def step_async(self, actions: NDArray[Any]) -> None:
        self.actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observation, rewards, terminated, truncated, _ = self.envs.step(self.actions)
        if (ended := terminated | truncated).any():
            observation, _ = self.envs.reset(options={"reset_mask": ended})
        return observation, self.reward_scale * rewards, ended, [{} for _ in ended]

    def close(self) -> None:
        self.envs.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name)] * self.num_envs

    def set_attr(self, *args: Any, **kwargs: Any) -> None:
        raise NotImplementedError("the games have no attributes of their own")

    def env_method(self, *args: Any, **kwargs: Any) -> list[Any]:
        raise NotImplementedError("the games have no methods of their own")

    def env_is_wrapped(self, *args: Any, **kwargs: Any) -> list[bool]:
        return [False] * self.num_envs


class MaskedNetwork(QNetwork):
    """Gives an illegal action no chance, in play or in a target, and values the stop at 0."""

    rows: torch.nn.Module | None  # if set, it values each block from its own features

    def forward(self, obs: PyTorchObs) -> torch.Tensor:
        assert isinstance(obs, dict)
        legal = obs["action_mask"].bool()
        if self.rows is None:
            values = super().forward(obs).masked_fill(~legal, RULED_OUT)
        else:
            values = torch.full(legal.shape, RULED_OUT).masked_scatter(legal, self.rows(obs["features"][legal]))
        values[:, -1] = 0
        return values


class MaskedPolicy(MultiInputPolicy):
    def __init__(self, *args: Any, shared: bool, **kwargs: Any) -> None:
        self.shared = shared
        super().__init__(*args, **kwargs)

    def make_q_net(self) -> QNetwork:
        network = MaskedNetwork(**self._update_features_extractor(self.net_args))
        network.rows = None
        if self.shared:
            width = network.observation_space["features"].shape[1]
            network.rows, network.q_net = (
                torch.nn.Sequential(*create_mlp(width, 1, self.net_arch)),
                torch.nn.Sequential(),
            )
        return network


class MaskedDQN(DQN):
    """Explores as jenga does: among the legal pulls, and never into a stop."""

    fatal_column: int

    def _sample_action(self, *args: Any, **kwargs: Any) -> tuple[NDArray[Any], NDArray[Any]]:
        seen, rng = self._last_obs, self.action_space.np_random
        assert isinstance(seen, dict)
        actions, _ = self.policy.predict(seen, deterministic=True)
        # A pull that leaves its layer unable to hold teaches little, and is tried more rarely.
        weights = seen["action_mask"][:, :-1] * (1 - 0.9 * seen["features"][:, :-1, self.fatal_column])
        at_random = (weights / rng.exponential(size=weights.shape)).argmax(axis=1)
        actions = np.where(rng.random(len(actions)) < self.exploration_rate, at_random, actions)
        return actions, actions


class Clock(BaseCallback):
    """Runs the schedules by the time, tests the model now and then, and ends the training."""

    def __init__(self, seconds: float, recipe: dict[str, Any], seed: int, selections: int) -> None:
        super().__init__()
        self.began, self.seconds, self.recipe = time.perf_counter(), seconds, recipe
        self.selections, self.seed = selections, seed
        self.tests: list[tuple[float, dict[str, Any]]] = []

    def share_gone(self) -> float:
        return min(1, (time.perf_counter() - self.began) / self.seconds)

    def learning_rate(self, _: float) -> float:
        return float(self.recipe["learning_rate"] * (1 - self.share_gone() * 29 / 30))

    def epsilon(self, _: float) -> float:
        return float(max(self.recipe["epsilon_end"], 1 - self.share_gone() / self.recipe["epsilon_share"]))

    def _on_step(self) -> bool:
        if self.share_gone() >= (len(self.tests) + 1) / self.selections:
            paused = time.perf_counter()
            score = float(np.nanmean(play(self.model, "selection", SELECTION_GAMES, self.seed)))
            self.tests.append((score, copy.deepcopy(self.model.policy.state_dict())))
            print(f"peer: {self.num_timesteps} steps, selection score {score:.1f}", file=sys.stderr)
            self.began += time.perf_counter() - paused  # unlike jenga's, its tests are free
        return len(self.tests) < self.selections


def play(peer: BaseAlgorithm, towers: Any, games: int, seed: int) -> NDArray[np.float64]:
    def policy(observation: Observation) -> NDArray[Any]:
        return np.asarray(peer.policy.predict(observation, deterministic=True)[0])

    with closing(JengaVectorEnv(64, towers=towers, features=FEATURES)) as envs:
        return evaluate(policy, envs, games, seed)


def train_peer(seconds: float, recipe: dict[str, Any], seed: int, selections: int = SELECTIONS) -> DQN:
    clock = Clock(seconds, recipe, seed, selections)
    passed_on = ("gradient_steps", "batch_size", "buffer_size", "learning_starts", "target_update_interval", "gamma")
    with closing(Games(JengaVectorEnv(recipe["envs"], features=FEATURES), recipe["reward_scale"])) as games:
        peer = MaskedDQN(
            MaskedPolicy,
            games,
            learning_rate=clock.learning_rate,
            train_freq=1,
            policy_kwargs={"net_arch": recipe["hidden"], "shared": recipe["shared"]},
            seed=seed,
            device="cpu",
            **{name: recipe[name] for name in passed_on},
        )
        peer.fatal_column, peer.exploration_schedule = games.envs.feature_names.index("fatal"), clock.epsilon
        peer.learn(sys.maxsize, clock)
    peer.policy.load_state_dict(max(clock.tests, key=lambda test: test[0])[1])
    return peer


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def describe(values: NDArray[np.float64]) -> str:
    """Return the mean with a 95 % percentile bootstrap interval, as jenga eval gives it."""
    means = np.random.default_rng(1).choice(values, (2000, len(values))).mean(axis=1)
    return "{:.1f} ({:.1f} to {:.1f})".format(values.mean(), *np.percentile(means, [2.5, 97.5]))


def compare(recipe: dict[str, Any], seed: int, games: int, factor: float) -> None:
    def jenga(*arguments: str) -> Any:
        return json.loads(
            subprocess.run([find_binary(), *arguments, "--json"], check=True, stdout=subprocess.PIPE).stdout
        )

    with tempfile.TemporaryDirectory() as scratch:
        began, cpu = time.perf_counter(), cpu_seconds()
        run = jenga("train", f"--seed={seed}", f"--run={Path(scratch, 'run')}")
        seconds, cpu = time.perf_counter() - began, cpu_seconds() - cpu
        result = jenga("eval", run["model"], f"--games={games}")
    ours = np.array(result["scores"])
    print(f"jenga: {describe(ours)}, {result['collapse_rate']:.1%} collapses", end="; ")
    print(f"{run['moves']} moves in {seconds:.0f} s, {cpu:.0f} s of CPU", flush=True)

    cpu = cpu_seconds()
    peer = train_peer(factor * seconds, recipe, seed)
    cpu = cpu_seconds() - cpu
    theirs = play(peer, "evaluation", games, result["seed"])
    print(f"peer:  {describe(theirs)}, {np.mean(theirs == 0):.1%} scored 0", end="; ")
    print(f"{peer.num_timesteps} steps in {factor * seconds:.0f} s and its tests, {cpu:.0f} s of CPU")
    print(f"jenga leads by {describe(ours - theirs)} on the same {games} towers")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1, help="of both trainings")
    parser.add_argument("--games", type=int, default=1000, help="evaluation towers")
    parser.add_argument("--factor", type=float, default=10, help="the peer's wall time over ours")
    parser.add_argument("--set", type=json.loads, default={}, help="changes to the recipe, as a JSON object")
    parser.add_argument("--tune", type=float, metavar="SECONDS", help="only train the peer, and test it once")
    options = parser.parse_args()
    if unknown := options.set.keys() - RECIPE.keys():
        parser.error(f"the recipe has no {', '.join(sorted(unknown))}; it has {', '.join(RECIPE)}")
    torch.set_num_threads(1)
    if options.tune:
        train_peer(options.tune, RECIPE | options.set, options.seed, selections=1)
    else:
        compare(RECIPE | options.set, options.seed, options.games, options.factor)


if __name__ == "__main__":
    main()
