"""Races `jenga train --preset flick` and stable-baselines3's DQN to the score of `bold`, in CPU time.

    OMP_NUM_THREADS=1 python python/benchmarks/peer_flick.py

Each side is tested after every so many moves, on the same evaluation towers, and the tests are free.
The peer's time is that of Python and of its `jenga env`. It gets all of our method that leaves its
algorithm as it is: one network for all moves, a stop worth exactly 0, only the best few moves kept
in memory, exploring by value, returns of several steps, weight decay and averaged weights.
It has no double Q, dueling or collapse network. This needs Linux, and nothing here ships.
"""

import argparse
import copy
import json
import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from peer import RULED_OUT, Games, cpu_seconds
from stable_baselines3 import DQN
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.torch_layers import create_mlp
from stable_baselines3.common.type_aliases import PyTorchObs
from stable_baselines3.common.utils import polyak_update
from stable_baselines3.common.vec_env import VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvObs, VecEnvStepReturn
from stable_baselines3.dqn.policies import DQNPolicy, QNetwork

from jenga._binary import find_binary
from jenga.gym import JengaVectorEnv, Observation, evaluate

GAME: dict[str, Any] = {"like": "flick"}
# Tuned for a single output. Each can be changed with --set.
RECIPE: dict[str, Any] = {
    "hidden": [96, 64],
    "envs": 32,
    "gradient_steps": 11,  # for each step of all the environments
    "batch_size": 128,
    "n_steps": 3,
    "moves": 160_000,  # over which the learning rate falls to a twentieth
    "learning_rate": 0.001,
    "weight_decay": 0.4,
    "average": 5000,  # batches
    "buffer_size": 200_000,
    "learning_starts": 500,
    "target_update_interval": 1000,
    "gamma": 1.0,
    "reward_scale": 0.004,  # keeps a collapse about within the squared part of the Huber loss
    "keep_next": 8,
    "epsilon_end": 0.2,
    "epsilon_moves": 1000,  # over which epsilon falls from 1
    "explore_gap": 20,  # points by which a move trails the best when it is tried e times less
}
TEST_EVERY = 10_000  # moves


def values_of(network: torch.nn.Module, seen: Observation) -> NDArray[np.float32]:
    """Return the value of each action but the stop."""
    legal = seen["action_mask"][:, :-1].astype(bool)
    values = np.full(legal.shape, RULED_OUT, np.float32)
    with torch.no_grad():
        values[legal] = network(torch.from_numpy(seen["features"][:, :-1][legal])).numpy()[:, 0]
    return values


class Shortlist(VecEnvWrapper):
    """Offers the best few of a hundred moves, then one drawn to explore, then the stop.

    It also says which to play, since a return of several steps must end before a move that is not the greedy one.
    """

    network: torch.nn.Module
    epsilon = 1.0

    def __init__(self, games: Games, recipe: dict[str, Any], seed: int) -> None:
        self.kept, self.gap = recipe["keep_next"], recipe["explore_gap"] * recipe["reward_scale"]
        self.rng, self.stop, self.stopped = np.random.default_rng(seed), self.kept + 1, np.zeros(games.num_envs, bool)
        rows = spaces.Box(-np.inf, np.inf, (self.kept + 1, len(games.envs.feature_names)), np.float32)
        super().__init__(games, rows, spaces.Discrete(self.kept + 2))

    def reset(self) -> VecEnvObs:
        return self.offer(self.venv.reset())[0]

    def step_async(self, actions: NDArray[Any]) -> None:
        self.venv.step_async(self.actions[np.arange(self.num_envs), actions])

    def step_wait(self) -> VecEnvStepReturn:
        seen, rewards, ended, _ = self.venv.step_wait()
        self.stopped &= ~ended
        rows, strays = self.offer(seen)
        return rows, rewards, ended, [{"TimeLimit.truncated": cut} for cut in strays & ~ended]

    def offer(self, seen: Any) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Return the rows on offer, and where the choice among them is not the greedy one."""
        values, games = values_of(self.network, seen), np.arange(self.num_envs)[:, None]
        best = np.argsort(-values, axis=1)[:, : self.kept]
        best = np.where(values[games, best] == RULED_OUT, best[:, :1], best)
        drawn = (values / self.gap + self.rng.gumbel(size=values.shape)).argmax(axis=1)
        self.actions = np.column_stack([best, drawn, np.full(self.num_envs, values.shape[1])])

        explores = self.rng.random(self.num_envs) < self.epsilon
        afraid = values.max(axis=1) <= 0
        # As in jenga, the first wish to stop is overruled, to learn whether it was right.
        stops, self.stopped = afraid & self.stopped & ~explores, self.stopped | (afraid & ~explores)
        self.choices = np.where(explores, self.kept, np.where(stops, self.stop, 0))
        return seen["features"][games, self.actions[:, :-1]], (afraid & ~stops) | (explores & (drawn != best[:, 0]))


class SharedNetwork(QNetwork):
    """Values each move from its own row, and the stop at 0."""

    def forward(self, obs: PyTorchObs) -> torch.Tensor:
        return torch.nn.functional.pad(self.q_net(obs)[..., 0], (0, 1))


class SharedPolicy(DQNPolicy):
    def make_q_net(self) -> QNetwork:
        network = SharedNetwork(**self._update_features_extractor(self.net_args))
        assert self.observation_space.shape
        network.q_net = torch.nn.Sequential(*create_mlp(self.observation_space.shape[1], 1, self.net_arch))
        return network


class ShortlistDQN(DQN):
    def _sample_action(self, *args: Any, **kwargs: Any) -> tuple[NDArray[Any], NDArray[Any]]:
        assert isinstance(self.env, Shortlist)
        return self.env.choices, self.env.choices


class Test:
    """Gives mean scores on the first towers of seed 1. The goal is that of bold."""

    def __init__(self, towers: Any, games: int) -> None:
        self.towers, self.games = towers, games
        self.goal = self.of_player("bold", "--pull-speed=1000", "--direction=chosen")

    def of_player(self, *player: str) -> float:
        return float(np.mean(jenga("eval", *player, f"--towers={self.towers}", f"--games={self.games}")["scores"]))

    def of_network(self, network: torch.nn.Module) -> float:
        def policy(seen: Observation) -> NDArray[Any]:
            return np.asarray(np.pad(values_of(network, seen), ((0, 0), (0, 1))).argmax(axis=1))

        with closing(JengaVectorEnv(min(64, self.games), towers=self.towers, **GAME)) as envs:
            return float(np.nanmean(evaluate(policy, envs, self.games)))


class Race(BaseCallback):
    """Runs the schedules, averages the weights, and tests them until they reach the goal or the time is up."""

    def __init__(self, games: Shortlist, recipe: dict[str, Any], test: Test, limit: float) -> None:
        super().__init__()
        self.games, self.recipe, self.test, self.limit = games, recipe, test, limit
        self.uncounted = cpu_seconds()
        self.results: list[tuple[float, float, int]] = []  # score, CPU seconds and moves

    def seconds(self) -> float:
        # The system counts a child's time as ours only once it has ended.
        pid = self.games.envs._connection._process.pid
        ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return cpu_seconds() + sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") - self.uncounted

    def learning_rate(self, _: float) -> float:
        return float(self.recipe["learning_rate"] * (1 - 0.95 * min(1, self.num_timesteps / self.recipe["moves"])))

    def _on_training_start(self) -> None:
        self.average = copy.deepcopy(self.games.network)

    def _on_step(self) -> bool:
        recipe, moves = self.recipe, self.num_timesteps
        self.games.epsilon = max(recipe["epsilon_end"], 1 - moves / recipe["epsilon_moves"])
        span = max(1, min(recipe["average"], self.model._n_updates / 10))
        share = -np.expm1(-recipe["gradient_steps"] / span)
        polyak_update(self.games.network.parameters(), self.average.parameters(), share)

        seconds = self.seconds()
        if seconds < self.limit and moves < (len(self.results) + 1) * TEST_EVERY:
            return True
        score = self.test.of_network(self.average)
        self.uncounted += self.seconds() - seconds
        self.results.append((score, seconds, moves))
        print(f"peer:  {describe(*self.results[-1])}", file=sys.stderr)
        return seconds < self.limit and score < self.test.goal


def jenga(*arguments: str) -> Any:
    done = subprocess.run([find_binary(), *arguments, "--json"], check=False, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def describe(score: float, seconds: float, moves: int) -> str:
    return f"{score:.1f} after {moves} moves and {seconds:.1f} s of CPU"


def train_peer(recipe: dict[str, Any], seed: int, test: Test, limit: float) -> Race:
    passed_on = "gradient_steps batch_size n_steps buffer_size learning_starts target_update_interval gamma"
    optimizer = {"weight_decay": recipe["weight_decay"], "fused": True}
    games = Games(JengaVectorEnv(recipe["envs"], **GAME), recipe["reward_scale"])
    with closing(Shortlist(games, recipe, seed)) as shortlist:
        race = Race(shortlist, recipe, test, limit)
        peer = ShortlistDQN(
            SharedPolicy,
            shortlist,
            learning_rate=race.learning_rate,
            train_freq=1,
            policy_kwargs={
                "net_arch": recipe["hidden"],
                "optimizer_class": torch.optim.AdamW,
                "optimizer_kwargs": optimizer,
            },
            seed=seed,
            device="cpu",
            **{name: recipe[name] for name in passed_on.split()},
        )
        shortlist.network = peer.q_net.q_net
        peer.learn(sys.maxsize, race)
    return race


def train_jenga(seed: int, test: Test) -> tuple[float, float, int]:
    """Return the score, CPU seconds and moves of the shortest run that reaches the goal, or of the whole preset."""
    limit = 0
    while True:
        with tempfile.TemporaryDirectory() as scratch:
            limit, began = limit + TEST_EVERY, cpu_seconds()
            flags = f"--seed={seed}", f"--max-moves={limit}", "--select-games=2", f"--run={Path(scratch, 'run')}"
            run = jenga("train", "--preset=flick", *flags)
            seconds = cpu_seconds() - began
            score = test.of_player(run["last"])
        print(f"jenga: {describe(score, seconds, run['moves'])}", file=sys.stderr)
        if score >= test.goal or run["moves"] < limit:
            return score, seconds, run["moves"]


def compare(recipe: dict[str, Any], seed: int, games: int, factor: float) -> None:
    test = Test("evaluation", games)
    print(f"bold:  {test.goal:.1f} on {games} towers", flush=True)
    ours = train_jenga(seed, test)
    print(f"jenga: {describe(*ours)}", flush=True)
    results = train_peer(recipe, seed, test, factor * ours[1]).results
    print(f"peer:  {describe(*max(results))}")
    if ours[0] < test.goal:
        print("jenga did not reach the score of bold")
    elif max(results)[0] < test.goal:
        print(f"the peer did not reach the score of bold in {results[-1][1] / ours[1]:.1f} times the CPU time of jenga")
    else:
        print(f"the peer took {results[-1][1] / ours[1]:.1f} times the CPU time of jenga")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1, help="of both trainings")
    parser.add_argument("--games", type=int, default=500, help="towers in a test")
    parser.add_argument("--factor", type=float, default=10, help="the most CPU time that the peer gets, over ours")
    parser.add_argument("--set", type=json.loads, default={}, help="changes to the recipe, as a JSON object")
    parser.add_argument("--tune", type=float, metavar="SECONDS", help="only train the peer, on the selection towers")
    options = parser.parse_args()
    if unknown := options.set.keys() - RECIPE.keys():
        parser.error(f"the recipe has no {', '.join(sorted(unknown))}; it has {', '.join(RECIPE)}")
    torch.set_num_threads(1)
    if options.tune:
        train_peer(RECIPE | options.set, options.seed, Test("selection", options.games), options.tune)
    else:
        compare(RECIPE | options.set, options.seed, options.games, options.factor)


if __name__ == "__main__":
    main()
