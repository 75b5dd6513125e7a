"""The weights that `tools/training/review` fits."""

FOLDER = __file__.rpartition("__init__")[0]


def read(name: str) -> bytes:
    """One set of weights."""
    with open(f"{FOLDER}{name}.bin", "rb") as file:  # noqa: PTH123 (the page has no pathlib)
        return file.read()
