"""Gymnasium environments, and the scoring of policies in them. docs/python.md is the manual."""

import gymnasium

from jenga._conversion import register_conversions
from jenga._envs import JengaEnv, JengaVectorEnv, Observation
from jenga._scoring import compare, evaluate

__all__ = ["JengaEnv", "JengaVectorEnv", "Observation", "compare", "evaluate"]

gymnasium.register("Jenga-v0", entry_point="jenga.gym:JengaEnv", vector_entry_point="jenga.gym:JengaVectorEnv")
register_conversions()
