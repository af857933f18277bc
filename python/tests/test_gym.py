import copy
import os
import pickle
import re
import signal
import warnings
from contextlib import closing
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from jenga import JengaError, Model
from jenga.gym import JengaEnv, JengaVectorEnv, evaluate

GAMES = [
    {},
    {"rules": "solo", "layers": 5},
    {"rules": "classic", "layers": 5, "seat": "second"},
    {"rules": "classic", "layers": 5, "physics": "ideal", "against": "self"},
    {"sense": "sight", "features": "bits", "layers": 6, "blocks": "identical"},
    {"physics": "rigid", "layers": 3},
    {"layers": 6, "pull_speed": 1000, "direction": "chosen"},
    {"rules": "classic", "layers": 5, "pull_speed": 300, "direction": "chosen", "placement_error": 0},
]


def first_legal(observation):
    return observation["action_mask"].argmax(axis=-1)


@pytest.mark.parametrize("settings", GAMES, ids=str)
def test_check_env_passes(settings):
    with gymnasium.make("jenga.gym:Jenga-v0", **settings) as env, warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", ".*value is -?infinity")  # as for any unbounded observation
        check_env(env.unwrapped)


@pytest.mark.parametrize("settings", GAMES, ids=str)
def test_a_batch_plays_as_single_games_do_and_deals_again_at_the_next_step(settings):
    with closing(gymnasium.make_vec("Jenga-v0", 3, **settings)) as envs, JengaEnv(**settings) as single:
        observation, info = envs.reset(seed=5)
        envs.action_space.seed(5)
        steps = {game: [] for game in info["game"]}
        assert list(steps) == [0, 1, 2]
        ended = np.zeros(3, bool)
        while len(steps) < 7:
            assert (envs.action_masks() == observation["action_mask"]).all()
            actions = envs.action_space.sample(tuple(observation["action_mask"]))
            observation, rewards, terminated, truncated, info = envs.step(actions)
            assert observation in envs.observation_space
            for i, game in enumerate(info["game"]):
                if ended[i]:
                    assert (game, rewards[i], terminated[i]) == (len(steps), 0, False)
                    steps[game] = []
                else:
                    seen = {key: arrays[i] for key, arrays in observation.items()}
                    steps[game].append((actions[i], (seen, float(rewards[i]), bool(terminated[i]), False)))
            ended = terminated | truncated

        for game, played in steps.items():
            single.reset(seed=5, options={"game": game})
            for action, result in played:
                assert data_equivalence(single.step(action)[:4], result, exact=True)


def test_stopping_keeps_the_score_and_an_illegal_action_loses_it():
    with JengaEnv(physics="ideal", layers=4, render_mode="ansi") as env:
        for last, reward, score, status in (env.stop_action, 0, 10, "stopped"), (3, -10, 0, "illegal"):
            env.reset()
            assert env.step(3)[1:3] == (10, False)
            assert env.render() == "XXX\nXXX\n.XX\nXXX\n"
            assert env.action_masks().tolist() == [True, True, True, False, True, True, True]
            _, got, terminated, _, info = env.step(last)
            assert (got, terminated, info["score"], info["status"]) == (reward, True, score, status)
            assert not env.action_masks().any()
            with pytest.raises(gymnasium.error.ResetNeeded):
                env.step(0)


def test_self_play_says_whose_turn_it_is():
    with JengaEnv(rules="classic", physics="ideal", layers=4, against="self") as env:
        infos = [env.reset()[1], *(env.step(action)[-1] for action in (0, 10, 14))]
    assert [(info["mover"], info["status"]) for info in infos] == [
        (0, "playing"),
        (1, "playing"),
        (0, "playing"),
        (0, "collapsed"),
    ]
    with JengaEnv(rules="classic", layers=4) as env:
        assert set(env.reset()[1]) == {"game", "score", "status"}


def test_training_never_meets_the_towers_of_selection_or_evaluation():
    taps = set()
    for towers in "training", "selection", "evaluation":
        with closing(JengaVectorEnv(20, towers=towers, layers=4, tap_noise=0)) as envs:
            taps |= {blocks[:, 1].tobytes() for blocks in envs.reset(seed=1)[0]["blocks"]}
    assert len(taps) == 60


def test_max_episode_steps_truncates_a_batch_as_gymnasiums_time_limit_does():
    settings = {"max_episode_steps": 2, "physics": "ideal", "layers": 4}
    endings = {}
    for mode in "vector_entry_point", "sync":
        with closing(gymnasium.make_vec("Jenga-v0", 2, mode, **settings)) as envs:
            envs.reset(seed=1)
            steps = [envs.step(actions) for actions in ([0, 6], [3, 0], [0, 0], [0, 0], [3, 0])]
            endings[mode] = [[part.tolist() for part in step[1:4]] for step in steps]
    assert endings["vector_entry_point"] == endings["sync"]
    assert [truncated[0] for *_, truncated in endings["sync"]] == [False, True, False, False, True]

    with closing(JengaVectorEnv(2, **settings)) as envs:
        envs.reset()
        envs.step([0, 0])
        envs.reset(options={"reset_mask": np.array([False, True])})  # which is no step of the other game
        assert envs.step([3, 0])[3].tolist() == [True, False]
        assert evaluate(lambda seen: 3 - 3 * seen["action_mask"][:, 0], envs, 3).tolist() == [20, 20, 20]


def pickled(env):
    return pickle.loads(pickle.dumps(env))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
@pytest.mark.parametrize("settings", [{}, {"rules": "classic", "layers": 6, "against": "random"}, GAMES[-1]], ids=str)
def test_a_copy_of_a_batch_goes_on_with_the_same_games(duplicate, settings):
    def play(envs, steps):
        return [envs.step(envs.action_space.sample(tuple(envs.action_masks().astype(np.int8)))) for _ in range(steps)]

    with closing(gymnasium.make_vec("Jenga-v0", 4, max_episode_steps=3, **settings)) as envs:
        envs.reset()
        play(envs, 6)
        with closing(duplicate(envs)) as twin, closing(duplicate(twin)) as triplet:
            future = [*play(envs, 8), envs.reset()]
            envs.close()
            for other in twin, triplet:
                assert data_equivalence([*play(other, 8), other.reset()], future, exact=True)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
def test_a_game_can_be_copied_at_any_time(duplicate):
    with gymnasium.make("Jenga-v0", layers=6, towers="evaluation", render_mode="rgb_array") as env:
        with duplicate(env) as twin:
            observation, _ = start = env.reset(seed=1)
            assert data_equivalence(twin.reset(seed=1), start, exact=True)
        taps = observation["blocks"][:12, 1]
        assert not env.step(taps.argmin())[2]
        picture = env.render()
        with duplicate(env) as twin:
            assert (twin.render() == picture).all()
            assert data_equivalence(twin.step(taps.argmax()), env.step(taps.argmax()), exact=True)
            assert data_equivalence(twin.reset(), env.reset(), exact=True)
        env.step(env.unwrapped.stop_action)
        with duplicate(env) as twin, pytest.raises(gymnasium.error.ResetNeeded):
            twin.step(0)
    with duplicate(env) as twin:  # of one that is closed
        assert twin.reset()[1]["game"] == 2


def test_a_copy_finds_its_files_from_another_folder_and_notices_a_change(tmp_path, monkeypatch):
    def write_blocks(mass):
        rows = [f"75,25,{14.6 + i / 40},{mass},0.4\n" for i in range(12)]
        (tmp_path / "blocks.csv").write_text("length_mm,width_mm,thickness_mm,mass_g,friction\n" + "".join(rows))

    write_blocks(19)
    monkeypatch.chdir(tmp_path)
    with JengaEnv(blocks="blocks.csv", layers=4) as env:
        env.reset()
        monkeypatch.chdir(tmp_path.parent)
        with pickled(env) as twin:
            assert data_equivalence(twin.reset(), env.reset(), exact=True)
        write_blocks(25)
        with pytest.raises(JengaError, match="needs the same jenga, models and blocks"):
            pickled(env)


def test_rgb_array_shows_the_tower_and_its_fall():
    def wood(picture):
        assert (picture.shape, picture.dtype) == ((480, 480, 3), np.uint8)
        return np.argwhere(picture[..., 0].astype(int) - picture[..., 2] > 60)

    with closing(JengaVectorEnv(2, layers=8, physics="ideal", render_mode="rgb_array")) as envs:
        envs.reset(seed=1)
        whole, _ = envs.render()
        envs.step([0, 0])
        assert envs.step([2, 1])[-1]["status"].tolist() == ["playing", "collapsed"]
        standing, fallen = envs.render()
    assert 0.8 * len(wood(whole)) < len(wood(standing)) < len(wood(whole))
    (tall, narrow), (low, wide) = wood(standing).std(axis=0), wood(fallen).std(axis=0)
    assert tall > narrow and low < wide


def test_the_manuals_names_exist_where_it_says():
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`((?:env\.)?(?:unwrapped\.)?)(action_masks|stop_action|feature_names)\b", manual))
    with gymnasium.make("Jenga-v0") as env:
        assert named == {("env.unwrapped.", name) for name in ("action_masks", "stop_action", "feature_names")}
        assert all(hasattr(env.unwrapped, name) for _, name in named)


def test_a_reset_mask_leaves_the_other_games_alone():
    with closing(JengaVectorEnv(3, layers=6)) as envs:
        envs.reset(seed=1)
        before, *_ = envs.step([0, 0, 0])
        after, info = envs.reset(options={"reset_mask": np.array([False, True, False])})
    assert info["game"].tolist() == [0, 3, 2]
    assert (after["features"] == before["features"]).all(axis=(1, 2)).tolist() == [True, False, True]


@pytest.mark.parametrize("against", ["loosest", "random"])  # random often loses with its first move
def test_an_opponent_plays_as_in_jenga_eval(x86, go, exported, against):
    path = exported("classic")
    native = go("eval", path, "--against", against, "--layers", 6, "--games", 40, "--json")
    with closing(JengaVectorEnv(8, like=path, layers=6, against=against, towers="evaluation")) as envs:
        results = evaluate(Model(path).act, envs, 40)
    assert set(results) <= {1, -1}
    assert [np.sum(results[seat::2] == 1) for seat in (0, 1)] == native["wins_by_seat"]


def test_stable_baselines3_dqn_learns_a_small_game(need):
    sb3 = need("stable_baselines3")
    settings = {"physics": "ideal", "layers": 4, "features": "bits"}
    with gymnasium.make("Jenga-v0", **settings) as env:
        only_blocks = gymnasium.wrappers.FilterObservation(env, ["action_mask"])
        dqn = sb3.DQN(
            "MultiInputPolicy",
            only_blocks,
            learning_rate=0.01,
            buffer_size=2000,
            target_update_interval=50,
            train_freq=2,
            exploration_fraction=0.5,
            seed=1,
        ).learn(1200)
        (observation, _), over = only_blocks.reset(), False
        while not over:
            observation, _, over, _, info = only_blocks.step(dqn.predict(observation, deterministic=True)[0])
        assert info["score"] >= 30  # of 40; an untrained network repeats its first action, and scores 0

    with gymnasium.make("Jenga-v0") as env:
        dqn = sb3.DQN("MultiInputPolicy", env, buffer_size=200, seed=1)
        before = dqn.policy.parameters_to_vector()
        after = dqn.learn(150).policy.parameters_to_vector()
    assert np.isfinite(after).all() and (after != before).any()


def test_stable_baselines3_takes_the_id(need):
    sb3 = need("stable_baselines3")
    with closing(need("stable_baselines3.common.env_util").make_vec_env("jenga.gym:Jenga-v0", 2)) as envs:
        envs.reset()
        assert envs.render().shape == (2 * 480, 480, 3)
    dqn = sb3.DQN("MultiInputPolicy", "jenga.gym:Jenga-v0", buffer_size=100).learn(10)
    dqn.env.close()
    assert dqn.num_timesteps >= 10


@pytest.mark.parametrize(
    ("keywords", "error", "cause"),
    [
        ({"rules": "zeros"}, JengaError, 'rules is "zeros"'),
        ({"pull_speed": 2000}, JengaError, "pull-speed is 2000"),
        ({"direction": "back"}, JengaError, 'direction is "back"'),
        ({"layer": 6}, JengaError, "unknown flag: --layer"),
        ({"against": "careful"}, JengaError, "needs two players"),
        ({"blocks": "--help"}, JengaError, 'file "--help"'),
        ({"binary": "no-such-jenga"}, JengaError, "'no-such-jenga' is not a program"),
        ({"towers": "test"}, ValueError, "towers is 'test'"),
        ({"seat": "second"}, ValueError, "no opponent"),
        ({"render_mode": "human"}, ValueError, "render_mode is 'human'"),
        ({"max_episode_steps": 0}, ValueError, "max_episode_steps is 0"),
        ({"max_episode_steps": "5"}, ValueError, "max_episode_steps is '5'"),
        ({"autoreset_mode": "same"}, ValueError, "autoreset_mode is 'same'; give one of 'NextStep'"),
        ({"seed": 1}, ValueError, "give it to reset"),
        ({"num_envs": 10**9}, ValueError, "give 1 to 4096"),
    ],
)
def test_bad_settings_name_their_cause(keywords, error, cause):
    with pytest.raises(error, match=cause):
        JengaVectorEnv(**keywords)


def test_the_program_is_found_on_path_or_missed_clearly(binary, monkeypatch, tmp_path):
    monkeypatch.delenv("JENGA_BINARY")
    monkeypatch.setenv("PATH", str(binary.parent))
    JengaEnv().close()
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(JengaError, match=r"no jenga program on PATH.*go install"):
        JengaEnv()
    JengaEnv(binary=binary).close()


def test_a_refused_step_changes_nothing():
    with closing(JengaVectorEnv(2, physics="ideal", layers=4)) as envs:
        with pytest.raises(gymnasium.error.ResetNeeded):
            envs.step([0, 0])
        with pytest.raises(ValueError, match="one whole number"):
            envs.reset(seed=[1, 2])
        envs.reset()
        for actions in [0], [0.0, 1.0]:
            with pytest.raises(ValueError, match="one integer a game"):
                envs.step(actions)
        with pytest.raises(JengaError, match="game 1: 7 is no action"):
            envs.step([0, 7])
        assert envs.step([0, 0])[1].tolist() == [10, 10]


def test_reset_recovers_from_the_death_of_the_program():
    with closing(JengaVectorEnv(2, layers=4)) as envs:
        start, _ = envs.reset(seed=1)
        os.kill(envs._connection._process.pid, signal.SIGTERM)
        envs._connection._process.wait()
        with pytest.raises(JengaError, match=r"interrupted|ended with status"):
            envs.step(first_legal(start))
        with pytest.raises(JengaError, match="call reset"):
            envs.step(first_legal(start))
        assert data_equivalence(envs.reset(seed=1)[0], start, exact=True)
