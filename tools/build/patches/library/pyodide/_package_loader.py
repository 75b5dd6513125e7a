"""The game installs no packages, so this is only what Pyodide asks for while it starts."""


class _Folder:
    """As much of a `Path` as Pyodide uses, since pathlib is slow to import."""

    def __str__(self) -> str:
        return "/usr/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    """There are none."""
