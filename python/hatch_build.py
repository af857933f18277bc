"""Copies the shipped models into the package as it is built."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ShippedModels(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or Path(self.root, "src/jenga/models").is_dir():  # a source archive has them
            return
        folder = "src/jenga/models" if self.target_name == "sdist" else "jenga/models"
        for model in Path(self.root).parent.glob("models/*.npz"):
            build_data["force_include"][str(model)] = f"{folder}/{model.name}"
