"""The networks' weights and the end-games' solutions, as `tools/training/master` writes them."""


def read(name: str) -> bytes:
    """A file from this folder."""
    # pathlib would be one more module for the page to download.
    with open(__file__.rpartition("__init__")[0] + name, "rb") as file:  # noqa: PTH123
        return file.read()
