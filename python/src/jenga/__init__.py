"""Python's side of the jenga trainer.

`jenga.Player` plays a model from raw senses, and `jenga.Model` from features. Both need numpy alone.
`jenga.gym` has the Gymnasium environments, and `python -m jenga.cluster` runs a sweep on Ray.
"""

from jenga._binary import JengaError
from jenga._model import Model
from jenga._player import Move, Player

__all__ = ["JengaError", "Model", "Move", "Player"]
