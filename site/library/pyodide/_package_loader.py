"""The game installs no packages, so this is only what Pyodide asks for while it starts."""

import site
from pathlib import Path

SITE_PACKAGES = Path(site.getsitepackages()[0])
DSO_DIR = Path("/usr/lib")


def init_loaded_packages() -> None:
    """There are none."""
