"""What a program written against the first release may import and call."""

import inspect
import pkgutil

import gymnasium
import pytest

import jenga

# Parameters before the * keep their places, and all keep their names and defaults.
CALLS = {
    "jenga:Model": lambda path: None,
    "jenga:Model.values": lambda self, features: None,
    "jenga:Model.act": lambda self, observation: None,
    "jenga.cluster:main": lambda argv=None: None,
    "jenga.gym:JengaEnv": lambda *, render_mode=None, **keywords: None,
    "jenga.gym:JengaEnv.reset": lambda self, *, seed=None, options=None: None,
    "jenga.gym:JengaEnv.step": lambda self, action: None,
    "jenga.gym:JengaEnv.action_masks": lambda self: None,
    "jenga.gym:JengaEnv.render": lambda self: None,
    "jenga.gym:JengaEnv.close": lambda self: None,
    "jenga.gym:JengaVectorEnv": (
        lambda num_envs=1, *, towers="training", seat="both", render_mode=None, binary=None, **settings: None
    ),
    "jenga.gym:JengaVectorEnv.reset": lambda self, *, seed=None, options=None: None,
    "jenga.gym:JengaVectorEnv.step": lambda self, actions: None,
    "jenga.gym:JengaVectorEnv.action_masks": lambda self: None,
    "jenga.gym:JengaVectorEnv.render": lambda self: None,
    "jenga.gym:evaluate": lambda policy, envs, games, seed=1: None,
}


@pytest.mark.parametrize("name", CALLS)
def test_a_call_takes_what_it_took(name):
    now = inspect.signature(pkgutil.resolve_name(name)).parameters
    were = inspect.signature(CALLS[name]).parameters
    for place, was in enumerate(were.values()):
        if was.kind is was.VAR_KEYWORD:
            assert any(p.kind is was.kind for p in now.values())
            continue
        assert was.default in (was.empty, now[was.name].default)
        if was.kind is was.POSITIONAL_OR_KEYWORD:
            assert (list(now)[place], now[was.name].kind) == (was.name, was.kind)
    added = [p for p in now.values() if p.name not in were and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    assert all(p.default is not p.empty for p in added)


def test_names_and_attributes_remain(exported):
    assert issubclass(jenga.JengaError, RuntimeError)
    assert pkgutil.resolve_name("jenga.gym:Observation")
    model = jenga.Model(exported("zero"))
    assert model.meta["features"] == list(model.feature_names)
    for env in gymnasium.make("jenga.gym:Jenga-v0"), gymnasium.make_vec("jenga.gym:Jenga-v0", 2):
        own = env.unwrapped
        assert (own.game["rules"], own.feature_names, own.stop_action) == ("zero", model.feature_names, 48)
        assert set(env.reset()[0]) >= {"features", "action_mask", "blocks"}
        env.close()


def test_the_cluster_keeps_its_flags(need, capsys):
    need("ray")
    with pytest.raises(SystemExit):
        pkgutil.resolve_name("jenga.cluster:main")(["--help"])
    flags = set(capsys.readouterr().out.split())
    assert flags >= {"--dir", "--address", "--cpus", "--binary", "--node-binary", "--json"}
