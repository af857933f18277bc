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
