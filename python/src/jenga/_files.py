"""Finds a model, as jenga does."""

from pathlib import Path

from jenga._binary import StrPath

_PACKAGE = Path(__file__).resolve().parent
# Building the package copies the models into it. A checkout has them at its top.
_SHIPPED = _PACKAGE / "models" if (_PACKAGE / "models").is_dir() else _PACKAGE.parent.parent.parent / "models"


def find_model(name: StrPath) -> Path:
    """Return the file of a shipped model or of a run folder's best one, or else the path as it is."""
    path = Path(name)
    shipped = {file.stem: file for file in sorted(_SHIPPED.glob("*.npz"))}
    if path.is_file():
        return path
    if name in shipped:
        return shipped[str(name)]
    if not path.is_dir():
        raise FileNotFoundError(
            f"there is no model {str(name)!r}; give a model file, a run folder or one of {', '.join(shipped)}"
        )
    if (path / "meta.npy").exists():  # an export of one file for each array
        return path
    if (path / "best.npz").exists():
        return path / "best.npz"
    raise FileNotFoundError(f"{name} holds no model; give an export, or the folder of a run that has its best.npz")
