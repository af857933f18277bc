"""What Gymnasium promises of any environment, and its wrappers and stable-baselines3 rely on."""

import multiprocessing
import os
import subprocess
import sys
from contextlib import closing
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

from jenga.gym import JengaVectorEnv, evaluate

ID = "jenga.gym:Jenga-v0"
make = partial(gymnasium.make, ID, layers=5)
ONE_AND_MANY = pytest.mark.parametrize("make_any", [make, partial(gymnasium.make_vec, ID, 2, layers=5)], ids=["1", "2"])
TOWERS = pytest.mark.parametrize("towers", ["training", "selection", "evaluation"])
forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")


def make_many(num_envs, mode=None, **keywords):
    return closing(gymnasium.make_vec(ID, num_envs, mode, **{"layers": 5} | keywords))


def dealt(env, **how):
    return env.reset(**how)[0]["blocks"].tobytes()


def count_different(blocks):
    return len({tower.tobytes() for tower in blocks})


def lightest(observation):
    """The action of the loosest block of one game of five layers, or of each game."""
    return np.where(observation["action_mask"][..., :9], observation["blocks"][..., :9, 1], np.inf).argmin(axis=-1)


@TOWERS
@pytest.mark.parametrize("mode", ["vector_entry_point", "sync", "async"])
def test_unseeded_copies_get_different_towers(mode, towers):
    with make_many(2, mode, towers=towers) as envs, make_many(2, mode, towers=towers) as others:
        assert count_different(tower for each in (envs, others, envs) for tower in each.reset()[0]["blocks"]) == 6


@forks
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
@pytest.mark.parametrize(("name", "keywords"), [("DummyVecEnv", {}), ("SubprocVecEnv", {"start_method": "fork"})])
def test_unseeded_copies_get_different_towers_in_stable_baselines3(need, name, keywords):
    vector = getattr(need("stable_baselines3.common.vec_env"), name)
    with closing(vector([partial(make, towers="evaluation")] * 3, **keywords)) as envs:
        assert count_different(envs.reset()["blocks"]) == 3


@pytest.mark.parametrize(
    ("rules", "features"), [("zero", "plain"), ("solo", "plain"), ("zero", "bits"), ("solo", "auto")]
)
def test_bounds_are_true_or_infinite(rules, features):
    with make_many(8, rules=rules, features=features, tap_noise=1) as envs:
        for key in "features", "blocks":
            box = envs.single_observation_space[key]
            assert all((np.isinf(bound) | (np.abs(bound) <= 3)).all() for bound in (box.low, box.high))
        observation, _ = envs.reset(seed=1)
        for _ in range(20):
            assert observation in envs.observation_space
            observation, *_ = envs.step(observation["action_mask"].argmax(axis=1))


def test_the_bounds_hold_when_much_is_at_stake():
    with make(layers=40, physics="ideal", features="plain") as env:
        env.reset(seed=1)
        for spot in sorted([*range(0, 99, 3), *range(2, 99, 3)]):
            observation, *_, info = env.step(spot)
        assert info["score"] == 660
        assert observation in env.observation_space


def test_rescaling_keeps_the_plain_features():
    with make(features="plain", drop_features="game_stake") as env:
        features = gymnasium.wrappers.TransformObservation(
            env, lambda o: o["features"], env.observation_space["features"]
        )
        rescaled = gymnasium.wrappers.RescaleObservation(features, np.float32(-1), np.float32(1))
        np.testing.assert_allclose(3 * rescaled.reset(seed=1)[0], features.reset(seed=1)[0], atol=1e-6)


@pytest.mark.parametrize("mode", ["SameStep", AutoresetMode.SAME_STEP])
def test_same_step_autoreset_reports_as_gymnasiums_own_vector_does(mode):
    settings = {"physics": "ideal", "max_episode_steps": 2}
    with (
        make_many(2, autoreset_mode=mode, **settings) as ours,
        make_many(2, "sync", vector_kwargs={"autoreset_mode": mode}, **settings) as theirs,
        make_many(2, "sync", **settings) as default,
    ):
        assert ours.metadata["autoreset_mode"] is theirs.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
        assert (
            default.metadata["autoreset_mode"] is JengaVectorEnv.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
        )
        ours.reset(seed=1), theirs.reset(seed=1)
        for actions, ended, games in ([0, 9], [1], [0, 2]), ([3, 0], [0], [3, 2]), ([0, 0], [1], [3, 4]):
            (*got, info), (*wanted, reference) = ours.step(np.array(actions)), theirs.step(np.array(actions))
            assert data_equivalence(got, wanted, exact=True)
            assert (info.keys(), info["game"].tolist()) == (reference.keys(), games)
            for key in "_final_obs", "_final_info":
                assert np.flatnonzero(info[key]).tolist() == np.flatnonzero(reference[key]).tolist() == ended
            assert data_equivalence(list(info["final_obs"]), list(reference["final_obs"]), exact=True)
            for key in "score", "status":
                assert info[key].tolist() == reference[key].tolist()
                assert info["final_info"][key][ended] == reference["final_info"][key][ended]
                assert info["final_info"][f"_{key}"].tolist() == reference["final_info"][f"_{key}"].tolist()


def test_without_autoreset_an_ended_game_waits_for_a_reset():
    with make_many(2, physics="ideal", autoreset_mode="Disabled") as envs:
        envs.reset(seed=1)
        ended = envs.step([0, envs.stop_action])[2]
        with pytest.raises(gymnasium.error.ResetNeeded):
            envs.step([3, 3])
        envs.reset(options={"reset_mask": ended})
        assert envs.step([3, 3])[-1]["score"].tolist() == [20, 10]
    with pytest.raises(ValueError, match="in vector_kwargs"):
        make_many(2, "sync", autoreset_mode="Disabled")


def test_evaluate_gives_the_same_scores_in_every_autoreset_mode():
    scores = []
    for mode in AutoresetMode:
        with make_many(3, autoreset_mode=mode) as envs:
            scores.append(
                evaluate(lambda seen: np.where(seen["blocks"][:, 1, 0], lightest(seen), 9), envs, 12).tolist()
            )
    assert scores[0] == scores[1] == scores[2]
    assert len(set(scores[0])) > 1


@TOWERS
@ONE_AND_MANY
def test_its_own_seed_deals_an_unseeded_environments_games_again(make_any, towers):
    with closing(make_any(towers=towers)) as env:
        games = dealt(env), dealt(env)
        assert (dealt(env, seed=env.unwrapped.np_random_seed), dealt(env)) == games


@ONE_AND_MANY
def test_every_bit_of_a_seed_counts(make_any):
    seeds = 1, 2**63 + 1, 2**64 + 1, 2**127 + 1
    with closing(make_any()) as env:
        assert len({dealt(env, seed=seed) for seed in seeds}) == len(seeds)
        assert env.unwrapped.np_random_seed == seeds[-1]


@TOWERS
@ONE_AND_MANY
def test_a_given_generator_decides_the_games(make_any, towers):
    def games(env, seed):
        env.np_random = np.random.default_rng(seed)
        return dealt(env), dealt(env)

    with closing(make_any(towers=towers)) as fresh, closing(make_any(towers=towers)) as used:
        used.reset(seed=5)
        assert len({*games(used, 2), *games(used, 1)}) == 4
        assert games(fresh, 1) == games(used, 1)


def test_a_masked_reset_with_a_seed_deals_each_place_its_own_game():
    with make_many(3) as envs:
        last, first = {"reset_mask": np.array([False, False, True])}, {"reset_mask": np.array([True, False, False])}
        with pytest.raises(gymnasium.error.ResetNeeded, match="without reset_mask"):
            envs.reset(options=last)
        start = dealt(envs, seed=1)
        assert dealt(envs, seed=1, options=last) == start
        assert envs.reset(options=first)[1]["game"].tolist() == [3, 1, 2]
        envs.reset(seed=1, options=last)
        observation, info = envs.reset(options=last)  # game 3 is still in play
        assert (info["game"].tolist(), count_different(observation["blocks"])) == ([3, 1, 4], 3)
        assert dealt(envs, seed=1) == start
        assert envs.reset()[1]["game"].tolist() == [3, 4, 5]


def test_info_passes_through_the_torch_wrapper(need):
    torch, _ = need("torch"), need("array_api_compat")
    with gymnasium.wrappers.NumpyToTorch(make(physics="ideal")) as env:
        observation, info = env.reset(seed=1, options={"game": 3})
        assert torch.is_tensor(observation["blocks"])
        assert info == {"game": 3, "score": 0, "status": "playing"}
        assert env.step(torch.tensor(9))[-1]["status"] == "stopped"


@pytest.mark.parametrize(
    ("mode", "keywords"), [(None, {}), ("sync", {}), (None, {"autoreset_mode": "SameStep"})], ids=str
)
def test_info_passes_through_the_torch_wrapper_of_vectors(need, mode, keywords):
    torch, _ = need("torch"), need("array_api_compat")
    with make_many(2, mode, physics="ideal", **keywords) as plain:
        envs = gymnasium.wrappers.vector.NumpyToTorch(plain)
        assert (envs.reset(seed=1)[1]["status"] == "playing").all()
        info = envs.step(torch.tensor([0, 9]))[-1]
    if keywords:
        assert torch.is_tensor(info["final_obs"][1]["blocks"])
        info = info["final_info"]
    assert (info["status"].tolist(), info["score"].tolist()) == (["playing", "stopped"], [10, 0])
    assert torch.is_tensor(info["score"])


@forks
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
@ONE_AND_MANY
def test_a_forked_child_goes_on_with_the_game_and_leaves_its_parents_alone(make_any):
    with closing(make_any()) as env, closing(make_any()) as twin:
        action = lightest(env.reset(seed=1)[0])
        twin.reset(seed=1)
        twin.step(action)
        action = lightest(env.step(action)[0])
        wanted = twin.step(action)[:4]

        def play():
            assert data_equivalence(env.step(action)[:4], wanted, exact=True)

        for work in play, partial(env.reset, seed=2), env.close:
            child = multiprocessing.get_context("fork").Process(target=work, daemon=True)
            child.start()
            child.join()
            assert child.exitcode == 0
        play()


@forks
def test_a_forked_child_can_exit_without_ending_its_parents_game():
    program = """
import os, sys
from jenga.gym import JengaEnv

env = JengaEnv(layers=4, physics="ideal")
env.reset()
if os.fork() == 0:
    sys.exit()
os.wait()
print(env.step(0)[1])
"""
    paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", program], env=os.environ | paths, capture_output=True, check=True)
    assert done.stdout.strip() == b"10.0"
