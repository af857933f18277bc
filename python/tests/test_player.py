import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from conftest import SINGLE

from jenga import Model, Player
from jenga._player import _read_layers
from jenga.gym import JengaEnv, compare

ROOT = Path(__file__).parents[2]
SHIPPED = [
    file.stem for file in ROOT.glob("models/*.npz") if Model(file).meta["feature_set"].startswith(("plain/", "robot/"))
]
CONSTANT = {"zero": [], "solo": ["game_stake"]}


def save_model(path, bias=1, meta=None, **settings):
    """Save a random network that fears falls and loads, so that its games last."""
    with JengaEnv(**{"features": "plain"} | settings) as env:
        names, feature_set = env.feature_names, env._batch._connection.greeting["feature_set"]
        own = {"format_version": 1, "agent": "dqn", "feature_set": feature_set, "features": names, "game": env.game}
    rng = np.random.default_rng(1)
    hidden, last = rng.normal(0, 0.1, (16, len(names))), rng.normal(0, 0.2, (1, 16))
    hidden[0], last[0, 0] = [{"game_falls": 9, "block_share": 1}.get(name, 0) for name in names], -2
    arrays = {"0.weight": hidden, "0.bias": np.zeros(16), "2.weight": last, "2.bias": [bias]}
    text = json.dumps(own | {"activations": ["relu"]} | (meta or {})).encode()
    np.savez(path, meta=np.frombuffer(text, np.uint8), **{name: np.float32(a) for name, a in arrays.items()})
    return path


def as_tuple(move, direction):
    return move["layer"], move["slot"], 0 if direction == "random" else move["direction"], move["place"]


def assert_plays_as_go(go, path, towers, player=None, against=None, seat="first", **settings):
    """Compare each column of each legal move, and each choice. Return the rows of features that were met."""
    player, model, rows = player or Player(path), Model(path), []
    flags = [f"--{name}={value}" for name, value in settings.items()]
    if against:
        settings["against"] = against
    if against not in (None, "self"):
        flags, settings["seat"] = [*flags, f"--against={against}", f"--seat={seat}"], seat
    with JengaEnv(like=path, towers="evaluation", **settings) as env:
        for tower in range(towers):
            native = go("play", path, "--tower", tower, "--json", *flags)
            (observation, info), moves, chances = env.reset(seed=1, options={"game": tower}), [], []
            player.reset()
            while info["status"] == "playing":
                action = player.act(observation["blocks"])
                own, _ = player._observe(_read_layers(observation["blocks"]) / player._units)
                legal = np.flatnonzero(observation["action_mask"])
                assert np.flatnonzero(own["action_mask"]).tolist() == legal.tolist()
                errors = np.abs(own["features"][legal] - observation["features"][legal]).max(axis=0)
                assert [name for name, error in zip(model.feature_names, errors, strict=True) if not error < 1e-5] == []
                rows.append(observation["features"][legal])
                moves.append(player.move)
                chances.append(player.collapse_chance)
                observation, *_, info = env.step(action)
            played = native["moves"][seat == "second" :: 1 if against in (None, "self") else 2]
            direction = env.game.get("direction", "random")
            assert moves == [as_tuple(move, direction) for move in played] + [None] * native["stopped"]
            stated = [move.get("collapse_chance") for move in played] + [None] * native["stopped"]
            assert chances == pytest.approx(stated, rel=1e-3)
    return np.concatenate(rows)


@pytest.mark.parametrize("sense", ["touch", "sight"])
@pytest.mark.parametrize("direction", ["random", "chosen", "forward"])
@pytest.mark.parametrize("rules", ["zero", "solo", "classic"])
def test_it_computes_gos_features_and_picks_gos_moves(x86, go, tmp_path, rules, direction, sense):
    path = save_model(tmp_path / "m.npz", rules=rules, direction=direction, sense=sense, layers=8, pull_speed=600)
    assert len(assert_plays_as_go(go, path, 2, against="self" if rules == "classic" else None)) > 100


@pytest.mark.parametrize("rules", ["zero", "solo"])
def test_the_games_that_compare_them_vary_every_column(x86, go, tmp_path, rules):
    game = {"rules": rules, "direction": "chosen", "layers": 10, "pull_speed": 1000, "tap_noise": 0.5}
    path = save_model(tmp_path / "m.npz", bias=5, features="plain/1", **game)  # version 2 only adds their means
    spreads = np.ptp(assert_plays_as_go(go, path, 4), axis=0)
    constant = [name for name, spread in zip(Model(path).feature_names, spreads, strict=True) if spread < 0.01]
    assert constant == CONSTANT[rules]


@pytest.mark.parametrize(("features", "rules"), [("robot", "zero"), ("plain", "zero"), ("plain/1", "solo")])
def test_it_computes_gos_features_from_noisy_senses(x86, go, tmp_path, features, rules):
    noise = {"gauge_noise": 0.4, "camera_noise": 0.5, "aim_error": 1, "speed_spread": 0.2}
    path = save_model(tmp_path / "m.npz", bias=3, features=features, rules=rules, layers=12, **noise)
    assert len(assert_plays_as_go(go, path, 4)) > 300


@pytest.mark.filterwarnings("ignore::UserWarning")  # the notes on the block file
@pytest.mark.parametrize(("features", "rules", "width"), [("robot", "zero", 50), ("plain", "solo", 15)])
def test_it_plays_blocks_of_another_size(x86, go, tmp_path, features, rules, width):
    size, blocks = (3 * width, width, 0.6 * width), tmp_path / "set.csv"
    thicknesses = np.random.default_rng(1).normal(size[2], 0.01 * size[2], 24)
    blocks.write_text("width,thickness,mass_g\n" + "".join(f"{width},{t},{width**3 / 1000}\n" for t in thicknesses))
    path = save_model(tmp_path / "m.npz", bias=3, features=features, rules=rules, layers=8)
    assert_plays_as_go(go, path, 1, Player(path, block_mm=size, block_mass_g=width**3 / 1000), blocks=blocks)

    game = f"--blocks={blocks}", f"--features={features}", f"--rules={rules}", "--layers=8"
    go("train", *game, "--episodes=10", "--select-games=2", "--run", tmp_path / "run")
    assert_plays_as_go(go, tmp_path / "run" / "last.npz", 1)


@pytest.mark.parametrize("told", [{"block_mm": (75, 15, 15)}, {"block_mm": (7.5, 2.5, 1.5)}, {"block_mass_g": 0.02}])
def test_it_refuses_blocks_that_make_no_tower(told):
    with pytest.raises(ValueError, match=next(iter(told))):
        Player(ROOT / "models" / "flick.npz", **told)


@pytest.mark.parametrize("seat", ["first", "second"])
def test_it_plays_against_an_opponent(x86, go, tmp_path, seat):
    path = save_model(tmp_path / "m.npz", rules="classic", direction="chosen", layers=8)
    assert_plays_as_go(go, path, 3, against="loosest", seat=seat)


@pytest.mark.parametrize(
    "settings", [{"physics": "ideal"}, {"sense": "sight", "blocks": "identical", "placement_error": 0}], ids=str
)
@pytest.mark.parametrize("rules", ["zero", "solo"])
def test_it_breaks_ties_as_go_does(x86, go, tmp_path, rules, settings):
    assert_plays_as_go(go, save_model(tmp_path / "m.npz", rules=rules, direction="chosen", layers=6, **settings), 2)


@pytest.mark.parametrize("physics", ["statics", "rigid"])
def test_it_shares_out_a_load_that_is_only_rounding_as_go_does(x86, go, tmp_path, physics):
    exact = {"blocks": "identical", "tap_noise": 0, "placement_error": 0}  # so the top layer feels exactly idle
    hand = {"direction": "chosen", "pull_speed": 1000}
    assert_plays_as_go(go, save_model(tmp_path / "m.npz", rules="solo", physics=physics, layers=6, **exact, **hand), 2)


@pytest.mark.parametrize("rules", ["zero", "solo"])
def test_it_computes_version_1_of_the_features(x86, go, tmp_path, rules):
    path = save_model(tmp_path / "m.npz", features="plain/1", rules=rules, direction="chosen", layers=8, pull_speed=600)
    assert assert_plays_as_go(go, path, 2).shape[1] == {"zero": 65, "solo": 92}[rules]


def test_it_states_the_chance_of_collapse_until_it_is_reset(x86, go, trained):
    player = Player(trained)
    assert_plays_as_go(go, trained, 2, player)
    assert 0 < player.collapse_chance <= 1
    player.reset()
    assert player.collapse_chance is None


def test_it_plays_a_trained_ablation_from_its_run_and_its_exports(x86, go, tmp_path):
    run = tmp_path / "run"
    game = ["--layers=6", "--direction=chosen", "--drop-features=balance,block_tap"]
    go("train", "--run", run, *game, "--episodes=300", "--hidden=16", "--average=0", "--select-games=4")
    go("export", run / "best.npz", "-o", tmp_path / "weights.npz")
    go("export", run / "best.npz", "-o", f"{tmp_path}/arrays/")
    assert "block_tap" not in Model(run).feature_names
    for path in run, tmp_path / "weights.npz", tmp_path / "arrays":
        assert_plays_as_go(go, run / "best.npz", 2, Player(path))


@pytest.mark.filterwarnings("ignore:.*was trained")
def test_it_plays_away_from_its_own_game(x86, go, tmp_path):
    path, away = (
        save_model(tmp_path / "m.npz", rules="solo", direction="chosen"),
        {"rules": "classic", "direction": "random"},
    )
    assert_plays_as_go(go, path, 2, Player(path, direction="random"), against="loosest", layers=5, **away)
    with pytest.raises(ValueError, match="direction is 'back'"):
        Player(path, direction="back")


@pytest.mark.parametrize("name", SHIPPED)
def test_it_plays_the_shipped_models(x86, go, name):
    assert_plays_as_go(go, name, 1, against="self" if "classic" in name else None)


@pytest.mark.parametrize(("rules", "rival"), [("solo", "loosest"), ("classic", "random")])
def test_it_can_be_compared(x86, go, tmp_path, rules, rival):
    path = save_model(tmp_path / "m.npz", rules=rules, direction="chosen", layers=4)
    report, native = (
        compare(Player(path), rival, name=str(path), games=10),
        go("eval", path, rival, "--games=10", "--json"),
    )
    assert report | {"game": None} == native | {"game": None}
    with pytest.raises(ValueError, match="one game at a time"):
        compare(Player(path), rival, num_envs=4)
    with pytest.raises(ValueError, match="give it direction= too"):
        compare(Player(path), rival, direction="forward")


@pytest.mark.parametrize("rules", ["zero", "solo"])
def test_the_robots_loop_needs_numpy_alone(x86, go, tmp_path, rules):
    path = save_model(tmp_path / "m.npz", rules=rules, direction="chosen", layers=6)
    turns, model = [], Model(path)
    with JengaEnv(like=path, towers="evaluation") as env:
        observation, info = env.reset(seed=1)
        while info["status"] == "playing":
            lines = ["layer,slot,force_n,x_mm,y_mm,yaw_deg"]
            for spot, (present, tap, x, y, yaw, lean_x, lean_y) in enumerate(observation["blocks"].tolist()):
                lines += [f"{spot // 3},{spot % 3},{tap},{x + lean_x},{y + lean_y},{np.degrees(yaw)}"] * int(present)
            turns.append(tmp_path / f"{len(turns)}.csv")
            turns[-1].write_text("\n".join(lines))
            observation, *_, info = env.step(model.act(observation))

    def robot(*files):
        (tmp_path / "gymnasium.py").write_text("raise ImportError")
        alone = {"PATH": "", "JENGA_BINARY": "", "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
        command = [sys.executable, ROOT / "examples/robot.py", "--model", path, *files]
        return subprocess.run(command, env=os.environ | alone, capture_output=True, text=True, check=True).stdout

    native = go("play", path, "--json")
    assert len(native["moves"]) > 3
    said = robot(*turns).splitlines()
    assert said[len(native["moves"]) :] == ["stop"] * native["stopped"]
    for words, m in zip(said, native["moves"], strict=False):
        assert words.startswith(f"pull layer {m['layer']} slot {m['slot']} towards x ")
        assert words.endswith("at 75 mm/s" + (f", and put it in slot {m['place']} on top" if rules == "solo" else ""))
    assert robot(ROOT / "examples/tower.csv").startswith("pull layer")


def test_other_features_are_refused_for_the_true_reason(tmp_path):
    for name, cause in [
        (SINGLE, "takes the pull/1 features, and Player computes only the plain ones"),
        (save_model(tmp_path / "own.npz", meta={"feature_set": "plainer/1"}), "only the plain ones"),
        (save_model(tmp_path / "new.npz", meta={"feature_set": "plain/12 without block"}), "newer than this package"),
        (
            save_model(tmp_path / "odd.npz", rules="solo", meta={"game": {}}),
            "place_first, which plain/2 does not have",
        ),
    ]:
        with pytest.raises(ValueError, match=cause):
            Player(name)


def test_bad_senses_name_their_cause_and_those_of_gaps_are_ignored(tmp_path):
    player = Player(save_model(tmp_path / "m.npz"))
    good = np.zeros((18, 7))
    good[1:, :2] = 1

    def changed(where, value):
        blocks = good.copy()
        blocks[where] = value
        return blocks

    for blocks, cause in [
        ({"blocks": good}, r"observation\['blocks'\]"),
        (good[None], r"shape \(1, 18, 7\)"),
        (good[1:], "three rows a layer"),
        (changed((4, 0), 2), "0 or 1"),
        (changed((5, 3), np.nan), "layer 1 slot 2 .* not finite"),
        (changed(slice(6, 9), 0), "layer 2 is empty"),
    ]:
        with pytest.raises(ValueError, match=cause):
            player.act(blocks)
    assert player.act(changed((0, slice(1, 7)), np.nan)) == player.act(good.tolist())
