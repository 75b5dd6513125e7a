"""The weights that `tools/training/review` fits."""

from liarsdice.rules import Rules
from liarsdice.rules.families import CLASSIC

FOLDER = __file__.rpartition("__init__")[0]


def named_for(name: str, rules: Rules) -> str:
    """Each network has weights for the classic games, and others for the rest."""
    return name if CLASSIC.has(rules) else f"world-{name}"


def read(name: str) -> bytes:
    """One set of weights."""
    with open(f"{FOLDER}{name}.bin", "rb") as file:  # noqa: PTH123 (the page has no pathlib)
        return file.read()
