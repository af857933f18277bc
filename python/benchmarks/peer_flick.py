"""Races `jenga train --preset flick` and stable-baselines3's DQN to the score of `bold`, in CPU time.

    OMP_NUM_THREADS=1 python python/benchmarks/peer_flick.py

A model has reached the score if its mean is at least bold's on the same evaluation towers. Tests are free.
Each side may fit its falling learning rate to the length of a run, and its shortest run that succeeds counts:
jenga tries ever longer runs and is tested at their ends; the peer is tested as it goes, and tries ever
shorter ones. A peer that fails within its time gives a lower bound. Started again, the race skips finished runs.

The peer's time is that of Python and of its `jenga env`. It has the same features, and these parts of our
method, which leave its algorithm as it is: one network for all moves, a stop worth exactly 0, only the best
few moves kept in memory, exploring by value, returns of several steps, weight decay and averaged weights.
It has no double Q, dueling, collapse network or normalisation. This needs Linux, and nothing here ships.
"""

import argparse
import copy
import hashlib
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import takewhile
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

GAME: dict[str, Any] = {"pull_speed": 1000, "direction": "chosen"}  # that of the preset, with the default features
# Tuned for a single output. Each can be changed with --set.
RECIPE: dict[str, Any] = {
    "hidden": [96, 64],
    "envs": 32,
    "gradient_steps": 11,  # for each step of all the environments
    "batch_size": 128,
    "n_steps": 3,
    "moves": 160_000,  # over which the learning rate falls to a twentieth, unless the time ends first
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
LONGER = 2**0.5  # the factor between the lengths of runs
FIRST_TOWERS = 100  # a test ends after these if the model is clearly behind

Result = tuple[float, float, int]  # score, CPU seconds and moves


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
        self.bold = self.scores(games, "bold", "--pull-speed=1000", "--direction=chosen")
        self.goal = float(self.bold.mean())

    def scores(self, games: int, *player: str) -> NDArray[np.float64]:
        return np.array(jenga("eval", *player, f"--towers={self.towers}", f"--games={games}")["scores"])

    def mean(self, play: Callable[[int], NDArray[np.float64]]) -> float:
        """Spare the other towers if the first leave a model three standard errors behind bold, and below the goal."""
        if self.games > FIRST_TOWERS:
            first = play(FIRST_TOWERS)
            leads, score = first - self.bold[:FIRST_TOWERS], float(np.nanmean(first))
            if score < self.goal and np.nanmean(leads) < -3 * np.nanstd(leads) / FIRST_TOWERS**0.5:
                return score
        return float(np.nanmean(play(self.games)))

    def of_model(self, path: Path) -> float:
        return self.mean(lambda games: self.scores(games, str(path)))

    def of_network(self, network: torch.nn.Module) -> float:
        def policy(seen: Observation) -> NDArray[Any]:
            return np.asarray(np.pad(values_of(network, seen), ((0, 0), (0, 1))).argmax(axis=1))

        with closing(JengaVectorEnv(min(64, self.games), towers=self.towers, **GAME)) as envs:
            return self.mean(partial(evaluate, policy, envs))


def seconds_of(pid: int) -> float:
    """Return the CPU time of a child so far. The system counts it as ours only once the child has ended."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


class Race(BaseCallback):
    """Runs the schedules, averages the weights, and tests them until they reach the goal or the time is up."""

    def __init__(self, games: Shortlist, recipe: dict[str, Any], test: Test, limit: float) -> None:
        super().__init__()
        self.games, self.recipe, self.test, self.limit = games, recipe, test, limit
        self.uncounted = cpu_seconds()
        self.results: list[Result] = []
        self.progress = 0.0  # towards the end of the schedule

    def seconds(self) -> float:
        return cpu_seconds() + seconds_of(self.games.envs._connection._process.pid) - self.uncounted

    def learning_rate(self, _: float) -> float:
        return float(self.recipe["learning_rate"] * (1 - 0.95 * self.progress))

    def _on_training_start(self) -> None:
        self.average = copy.deepcopy(self.games.network)

    def _on_step(self) -> bool:
        recipe, moves = self.recipe, self.num_timesteps
        self.games.epsilon = max(recipe["epsilon_end"], 1 - moves / recipe["epsilon_moves"])
        span = max(1, min(recipe["average"], self.model._n_updates / 10))
        share = -np.expm1(-recipe["gradient_steps"] / span)
        polyak_update(self.games.network.parameters(), self.average.parameters(), share)

        seconds = self.seconds()
        self.progress = min(1, max(moves / recipe["moves"], seconds / self.limit))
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


def train_jenga(seed: int, moves: int, test: Test) -> Result:
    """Run the preset for so many moves. The evaluation and the plot that follow training are left out."""
    with tempfile.TemporaryDirectory() as scratch:
        run = Path(scratch, "run")
        flags = f"--seed={seed}", f"--max-moves={moves}", f"--episodes={moves}", "--select-games=2", f"--run={run}"
        command = find_binary(), "train", "--preset=flick", *flags
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as trainer:
            assert trainer.stderr
            said = "".join(takewhile(lambda line: not line.startswith("evaluating"), trainer.stderr))
            seconds = seconds_of(trainer.pid)
            trainer.kill()
        if trainer.returncode > 0:
            sys.exit(said)
        result = test.of_model(run / "last.npz"), seconds, moves
    print(f"jenga: {describe(*result)}", file=sys.stderr)
    return result


class Runs:
    """Keeps the result of each finished run in a folder, under a name that changes with the binary and the settings."""

    def __init__(self, folder: Path, test: Test) -> None:
        self.folder, self.test = folder, test
        self.setting = hashlib.sha256(Path(find_binary()).read_bytes()).hexdigest(), test.games

    def once(self, key: object, run: Callable[[], Result]) -> Result:
        path = self.folder / f"{hashlib.sha256(json.dumps([self.setting, key]).encode()).hexdigest()[:16]}.json"
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".part").write_text(json.dumps({"run": key, "result": run()}))
            path.with_suffix(".part").replace(path)
        score, seconds, moves = json.loads(path.read_text())["result"]
        return score, seconds, moves

    def of_jenga(self, seed: int, limit: float) -> Result:
        """Return the shortest run that reaches the goal, or else the longest that the limit allows."""
        moves = TEST_EVERY
        while True:
            result = self.once(["jenga", seed, moves], partial(train_jenga, seed, moves, self.test))
            if result[0] >= self.test.goal or result[1] * LONGER > limit:
                return result
            moves = round(moves * LONGER)

    def of_peer(self, recipe: dict[str, Any], seed: int, limit: float) -> Result:
        """Return the quickest run that reaches the goal, or else the end of one that took all of the limit."""

        def within(seconds: float) -> Result:
            key = ["peer", seed, seconds, recipe]
            return self.once(key, lambda: train_peer(recipe, seed, self.test, seconds).results[-1])

        best = within(limit)
        while best[0] >= self.test.goal and (quicker := within(best[1] / LONGER))[0] >= self.test.goal:
            if quicker[1] >= best[1]:
                break
            best = quicker
        return best


def verdict(ours: float, theirs: list[Result], goal: float) -> str:
    """Compare the medians. A run that failed would have needed more than its time."""
    median = statistics.median(seconds for _, seconds, _ in theirs)
    exact = median == statistics.median(seconds if score >= goal else math.inf for score, seconds, _ in theirs)
    bound, ratio = "" if exact else "more than ", median / ours
    return f"medians: jenga {ours:.1f} s, the peer {bound}{median:.1f} s, which is {bound}{ratio:.1f} times as long"


def compare(recipe: dict[str, Any], seeds: list[int], runs: Runs, factor: float, limit: float) -> None:
    goal = runs.test.goal

    def report(side: str, seed: int, result: Result) -> Result:
        print(f"{side}, seed {seed}: {'reached' if result[0] >= goal else 'only'} {describe(*result)}", flush=True)
        return result

    print(f"bold: {goal:.1f} on {runs.test.games} towers", flush=True)
    ours = [report("jenga", seed, runs.of_jenga(seed, limit)) for seed in seeds]
    median = statistics.median(seconds if score >= goal else math.inf for score, seconds, _ in ours)
    if median == math.inf:
        sys.exit(f"jenga did not reach the score of bold on most seeds within {limit:g} s; raise --limit")
    theirs = [report("peer", seed, runs.of_peer(recipe, seed, factor * median)) for seed in seeds]
    print(verdict(median, theirs, goal))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, nargs="+", default=[1, 2, 3, 4, 5], help="of both trainings")
    parser.add_argument("--games", type=int, default=500, help="towers in a test")
    parser.add_argument("--limit", type=float, default=90, help="about the most CPU seconds in a run of jenga")
    parser.add_argument("--factor", type=float, default=8, help="the most CPU time in a peer's run, over our median")
    parser.add_argument("--results", type=Path, default=Path("logs/race"), help="the folder of finished runs")
    parser.add_argument("--set", type=json.loads, default={}, help="changes to the recipe, as a JSON object")
    parser.add_argument("--tune", type=float, metavar="SECONDS", help="only train the peer, on the selection towers")
    options = parser.parse_args()
    if unknown := options.set.keys() - RECIPE.keys():
        parser.error(f"the recipe has no {', '.join(sorted(unknown))}; it has {', '.join(RECIPE)}")
    if not min(options.limit, options.factor) > 0:
        parser.error("--limit and --factor must be above 0")
    torch.set_num_threads(1)
    os.environ["GOMAXPROCS"] = "1"  # or idle cores would spin, and count
    if options.tune:
        train_peer(RECIPE | options.set, options.seed[0], Test("selection", options.games), options.tune)
    else:
        runs = Runs(options.results, Test("evaluation", options.games))
        compare(RECIPE | options.set, options.seed, runs, options.factor, options.limit)


if __name__ == "__main__":
    main()
