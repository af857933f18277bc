import copy
import json
from contextlib import closing

import pytest

from jenga import JengaError
from jenga.gym import JengaEnv, JengaVectorEnv


@pytest.mark.parametrize(
    ("settings", "actions", "moves"),
    [
        ({"direction": "chosen"}, [1, 6, 12], [(0, 0, None, -1), (1, 0, None, 1)]),
        ({"direction": "forward"}, [0, 3, 6], [(0, 0, None, 1), (1, 0, None, 1)]),
        ({"direction": "chosen", "rules": "solo"}, [5, 18], [(0, 0, 2, -1), (1, 0, 0, 1)]),
    ],
)
def test_a_record_has_the_moves_that_the_actions_stand_for(go, tmp_path, settings, actions, moves):
    with JengaEnv(layers=4, pull_speed=1000, physics="ideal", **settings) as env:
        env.reset()
        for action in actions:
            *_, info = env.step(action)
        env.save_record(tmp_path / "game.json", "Zoë")
    replayed = go("play", "--replay", tmp_path / "game.json", "--json")
    assert [(m["layer"], m["slot"], m["place"], m["direction"]) for m in replayed["moves"]] == moves
    assert (replayed["players"], replayed["score"], replayed["game"]["pull_speed"]) == (["Zoë"], info["score"], 1000)
    assert replayed["stopped"] == (info["status"] == "stopped")


def test_each_game_of_a_batch_is_saved_with_its_seats_and_can_be_filmed(go, tmp_path, monkeypatch):
    with closing(JengaVectorEnv(2, rules="classic", layers=4, against="careful", direction="chosen")) as envs:
        envs.step(envs.reset(seed=1)[0]["action_mask"].argmax(axis=1))
        monkeypatch.chdir(tmp_path)
        for index, players in enumerate([["mine", "careful"], ["careful", "mine"]]):
            envs.save_record("game.json", "mine", index)
            assert json.loads((tmp_path / "game.json").read_text())["players"] == players
        with closing(copy.deepcopy(envs)) as twin:
            twin.save_record("twin.json", "mine", 1)
    assert (tmp_path / "twin.json").read_bytes() == (tmp_path / "game.json").read_bytes()
    go("play", "--replay", "game.json", "--gif", "game.gif")
    assert (tmp_path / "game.gif").read_bytes().startswith(b"GIF89a")


def test_a_record_replaces_no_other_file_and_the_game_goes_on(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with JengaEnv(layers=4, physics="ideal") as env:
        env.reset()
        for name, cause in ("notes.txt", "not a game record"), (".", "is a folder"), ("no/game.json", "no folder"):
            with pytest.raises(JengaError, match=cause):
                env.save_record(tmp_path / name)
        assert env.step(0)[1] == 10
    assert (tmp_path / "notes.txt").read_text() == "mine"
