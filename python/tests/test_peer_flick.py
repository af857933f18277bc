from types import SimpleNamespace

import numpy as np
import pytest


@pytest.fixture
def flick(need):
    need("stable_baselines3")
    return need("peer_flick")


def test_the_peer_learns_from_legal_moves_and_its_tests_are_free(flick, monkeypatch):
    monkeypatch.setattr(flick, "GAME", flick.GAME | {"layers": 5})
    monkeypatch.setattr(flick, "TEST_EVERY", 80)
    step, scores, spent = flick.JengaVectorEnv.step, iter([0, 1]), [0]
    monkeypatch.setattr(flick, "cpu_seconds", lambda: spent[0])

    def checked_step(envs, actions):
        assert envs.action_masks()[np.arange(envs.num_envs), actions].all()
        return step(envs, actions)

    class CostlyTest:
        goal = 1

        def of_network(self, network):
            spent[0] += 1000
            return next(scores)

    monkeypatch.setattr(flick.JengaVectorEnv, "step", checked_step)
    recipe = flick.RECIPE | {"envs": 8, "gradient_steps": 1, "buffer_size": 400, "learning_starts": 40}
    race = flick.train_peer(recipe, 1, CostlyTest(), limit=500)
    assert race.model._n_updates > 0
    assert [(score, moves) for score, _, moves in race.results] == [(0, 80), (1, 160)]
    assert race.results[-1][1] < 500


def test_a_failed_peer_gives_a_lower_bound_only_where_it_could_move_the_median(flick):
    reached, failed = [(1, seconds, 0) for seconds in (20, 30)], (0, 80, 0)
    assert flick.verdict(10, [*reached, failed], goal=1).endswith("which is 3.0 times as long")
    assert flick.verdict(10, [reached[0], failed, failed], goal=1).endswith("more than 8.0 times as long")


def test_each_side_gets_its_shortest_run_and_no_run_is_made_twice(flick, monkeypatch, tmp_path):
    made = []

    def train_jenga(seed, moves, test):
        made.append(moves)
        return float(moves > 15_000), moves / 1000, moves

    def train_peer(recipe, seed, test, limit):
        made.append(limit)
        return SimpleNamespace(results=[(float(limit > 60), limit, 0)])

    monkeypatch.setattr(flick, "train_jenga", train_jenga)
    monkeypatch.setattr(flick, "train_peer", train_peer)
    for _ in range(2):
        runs = flick.Runs(tmp_path, SimpleNamespace(goal=1, games=5))
        assert runs.of_jenga(1, limit=90) == (1, 20, 20_000)
        assert runs.of_jenga(1, limit=15)[0] == 0
        assert runs.of_peer({}, 1, limit=100) == pytest.approx((1, 70.7, 0), abs=0.1)
        assert len(made) == 6
