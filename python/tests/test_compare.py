import subprocess

import pytest
from conftest import SINGLE

from jenga import JengaError, Model
from jenga.gym import compare


def flags(settings):
    return [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]


@pytest.mark.parametrize("num_envs", [None, 5])
@pytest.mark.parametrize(
    ("name", "settings"),
    [("zero", {"layers": 8, "tap_noise": 1.5}), ("solo", {"layers": 5, "seed": 4, "towers": "selection"})],
)
def test_it_reports_what_jenga_eval_reports(x86, go, binary, name, settings, num_envs):
    report = compare(Model(name), "loosest", "careful", name=name, games=12, num_envs=num_envs, **settings)
    arguments = ["eval", name, "loosest", "careful", "--games=12", *flags(settings)]
    native = go(*arguments, "--json")
    assert report.pop("game") | {"features": "auto"} == native.pop("game")
    assert report == native
    assert report["collapse_rate"] > 0
    table = subprocess.run([binary, *arguments], capture_output=True, text=True, check=True).stdout
    assert str(report) == table.rstrip()


@pytest.mark.parametrize("seat", ["both", "second"])
def test_under_classic_it_meets_each_player(x86, go, seat):
    settings = {"layers": 5, "games": 11, "seat": seat}
    report = compare(Model("classic").act, "random", "loosest", "classic", name="classic", **settings)
    for match, rival in zip([report, *report["others"]], ["random", "loosest", "classic"], strict=True):
        native = go("eval", "classic", "--against", rival, "--json", *flags(settings))
        assert all(match[key] == native[key] for key in report["others"][0])


def test_a_policy_is_reset_for_each_game_and_loses_by_an_illegal_action():
    class Stubborn(list):
        def reset(self):
            self.append(0)

        def __call__(self, observation):
            self[-1] += 1
            return 0

    policy = Stubborn()
    report = compare(policy, "sides", games=3, layers=4, physics="ideal")
    assert policy == [2, 2, 2]
    assert (report["scores"], report["moves"], report["collapse_rate"]) == ([0, 0, 0], 3, 1)
    assert report["others"][0]["paired_diff"] == {"mean": -40, "ci95": [-40, -40]}


@pytest.mark.parametrize(
    ("players", "keywords", "error", "cause"),
    [
        ([], {}, ValueError, "give the players"),
        ([["loosest"]], {}, ValueError, "by name or path"),
        (["losest"], {}, JengaError, 'no player "losest"'),
        (["solo"], {"rules": "zero"}, JengaError, "do not fit the zero rules"),
        (["loosest"], {"games": 0}, ValueError, "games is 0"),
        (["loosest"], {"towers": "training"}, ValueError, "towers is 'training'"),
        (["loosest"], {"against": "careful"}, ValueError, "leave against out"),
        (["loosest"], {"max_episode_steps": 3}, ValueError, "whole games"),
    ],
)
def test_a_mistake_is_named_before_any_game(players, keywords, error, cause):
    with pytest.raises(error, match=cause):
        compare(lambda _: pytest.fail("a game was played"), *players, **keywords)


@pytest.mark.parametrize("path", [SINGLE, SINGLE.with_name("dropped.npz")], ids=["whole", "ablation"])
def test_a_stored_models_act_gets_its_own_features(x86, go, path):
    native = go("eval", path, "--layers=6", "--games=3", "--json")
    assert compare(Model(path).act, "careful", layers=6, games=3)["scores"] == native["scores"]
