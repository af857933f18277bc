import copy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from test_player import save_model

from jenga import Player
from jenga.gym import JengaEnv

ROOT = Path(__file__).parents[2]


def first_senses(model, **settings):
    with JengaEnv(like=model, **settings) as env:
        return env.reset(seed=1)[0]["blocks"]


@pytest.mark.parametrize("yaw_deg", [0, 20, -35])
def test_a_move_follows_the_blocks_own_length(yaw_deg):
    blocks, player = first_senses("flick"), Player("flick")
    blocks[:, 4] = np.radians(yaw_deg)
    player.act(blocks)
    layer, _, direction, _ = move = player.move
    heading = np.degrees(np.arctan2(move.towards[1], move.towards[0]))
    assert (heading - yaw_deg - 90 * (layer % 2) - 180 * (direction < 0) + 1) % 360 == pytest.approx(1, abs=1e-3)
    assert np.hypot(*move.towards) == pytest.approx(1)
    assert (move.speed_mm_s, move.collapse_chance) == (1000, player.collapse_chance)
    assert copy.deepcopy(move).towards == move.towards


def test_an_arm_of_another_speed_is_refused():
    with pytest.raises(ValueError, match=r"needs pulls at 951 to 1051 mm/s, and the arm's are at 150"):
        Player("flick", speed_mm_s=150)
    with pytest.raises(ValueError, match="the arm's are at 1000"):
        Player("robot", speed_mm_s=1000)
    assert Player("robot", speed_mm_s=50).speed_mm_s == 75
    assert Player("flick", speed_mm_s=1000).speed_mm_s == 1000


@pytest.mark.parametrize(("model", "stop"), [("robot", 48), ("flick-solo", -1)])
def test_it_stops_above_the_chance_that_the_caller_allows(model, stop):
    blocks, free = first_senses(model), Player(model)
    action = free.act(blocks)
    assert Player(model, max_collapse_chance=free.collapse_chance).act(blocks) == action
    wary = Player(model, max_collapse_chance=free.collapse_chance / 2)
    assert (wary.act(blocks), wary.move) == (stop, None)


def test_a_limit_that_cannot_be_kept_is_refused(tmp_path):
    with pytest.raises(ValueError, match="from 0 to 1"):
        Player("robot", max_collapse_chance=5)
    with pytest.raises(ValueError, match="no collapse network"):
        Player(save_model(tmp_path / "single.npz"), max_collapse_chance=0.1)


def test_a_new_tower_clears_the_memory_without_a_reset():
    def chances(player, env, game):
        observation, info = env.reset(seed=1, options={"game": game})
        stated = []
        while info["status"] == "playing":
            observation, *_, info = env.step(player.act(observation["blocks"]))
            stated.append(player.collapse_chance)
        return stated

    used = Player("robot")
    with JengaEnv(like="robot") as env:
        assert len(chances(used, env, 0)) > 5
        assert chances(used, env, 1) == chances(Player("robot"), env, 1)


def test_noise_that_is_added_outside_is_found_and_survived():
    player, rng, scores = Player("robot"), np.random.default_rng(1), []
    with JengaEnv(towers="evaluation") as env:
        for game in range(12):
            observation, info = env.reset(seed=1, options={"game": game})
            player.reset()
            while info["status"] == "playing":
                noise = rng.normal(0, [0, 0.5, 0.5, 0.5, np.radians(0.5), 0, 0], observation["blocks"].shape)
                observation, *_, info = env.step(player.act(observation["blocks"] + noise))
            scores.append(info["score"])
    assert np.mean(scores) > 170  # a model without memory scores about 100


def test_the_example_is_safe_by_default(tmp_path):
    def robot(*arguments):
        command = [sys.executable, ROOT / "examples/robot.py", *arguments]
        done = subprocess.run(command, env={"PYTHONPATH": str(ROOT / "python/src")}, capture_output=True, text=True)
        return done.stdout + done.stderr

    tower = ROOT / "examples/tower.csv"
    assert " at 75 mm/s; chance of collapse " in robot(tower)
    assert robot(tower, "--max-collapse-chance=0") == "stop\n"
    assert "needs pulls at" in robot(tower, "--model=flick", "--speed=150")
    (tmp_path / "empty.csv").write_text("layer;slot\n0;1\n")
    assert "commas between the columns" in robot(tmp_path / "empty.csv")
