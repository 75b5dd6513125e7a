"""The relays that `build.py` names or starts when it is given none."""

import argparse
import sys
import tomllib
from pathlib import Path

from liarsdice.host import HostError
from liarsdice.host.relays import relay_address
from tools.build.toolchain import make_venv, venv_program
from tools.build.workspace import ROOT, SITE, BuildError, cached, digest, run


def public_relays() -> list[str]:
    """Those of `site/relays.txt`. Only a site meant for players names them."""
    lines = map(str.strip, (SITE / "relays.txt").read_text("utf-8").splitlines())
    try:
        return [relay_address(line) for line in lines if line and not line.startswith("#")]
    except argparse.ArgumentTypeError as error:
        raise BuildError(f"In site/relays.txt, {error}.") from error


def relay_python() -> Path:
    """A Python with the relay's package. Raises `HostError` if that cannot be installed."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pin = project["project"]["optional-dependencies"]["relay"][0]

    def install(folder: Path) -> None:
        print("Fetching a relay for live tables (first time only)...", flush=True)
        make_venv(folder)
        pip = [venv_program(folder, "python"), "-m", "pip", "install", "--retries=1"]
        run([*pip, "--only-binary=:all:", pin], failure=f"Could not install {pin}.")

    try:
        folder = cached("relay", digest(pin.encode(), sys.version.encode()), install)
    except BuildError as error:
        raise HostError(str(error).partition("\n")[0]) from error
    return venv_program(folder, "python")
