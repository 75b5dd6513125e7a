"""The programs and packages that the build fetches, each at a pinned version.

Deno comes from pip. It installs the packages of `package.json`, and refuses any whose hash is not
the one in `deno.lock`.
"""

import importlib.metadata
import os
import shutil
import sys
import tomllib
from functools import cache
from pathlib import Path

from tools.build.workspace import CACHE, ROOT, STEPS, cached, digest_files, read_files, run

DENO_ENV = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
# So that the installed packages can be moved into place.
WITHOUT_LINKS = ("--node-modules-dir=manual", "--node-modules-linker=hoisted")
BROWSERS = "chrome112,firefox115,safari16.4"


@cache
def deno() -> Path:
    """The pinned Deno: this environment's if it has that version, or else a private copy."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pin = next(each for each in project["build-system"]["requires"] if each.startswith("deno=="))
    version = pin.removeprefix("deno==")
    # Its own `find_deno_bin` does not look in the environment that pip makes for a build.
    for package in importlib.metadata.distributions(name="deno"):
        for file in (Path(each.locate()) for each in package.files or ()):
            if package.version == version and file.name in ("deno", "deno.exe") and file.is_file():
                return file.resolve()

    def install(folder: Path) -> None:
        print("Fetching Deno, which runs the build's tools (first build only)...", flush=True)
        make_venv(folder)
        run(
            [venv_program(folder, "python"), "-m", "pip", "install", "--retries=2", pin],
            failure="Could not download Deno. Check the connection, and try again.",
        )

    return venv_program(cached("deno", version, install), "deno")


def make_venv(folder: Path) -> None:
    """Make `folder` a virtual environment with pip, unless it is one."""
    if not venv_program(folder, "pip").exists():
        run(
            [sys.executable, "-m", "venv", folder],
            failure="Python cannot make a virtual environment. On Debian, install python3-venv.",
        )


def venv_program(venv: Path, name: str) -> Path:
    """Where the virtual environment `venv` keeps the program `name`."""
    return venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name


@cache
def packages() -> Path:
    """The `node_modules` folder with PyScript, Pyodide, esbuild and axe-core."""
    manifests = read_files(STEPS, "package.json", "deno.lock")

    def install(folder: Path) -> None:
        print("Fetching PyScript and Pyodide (first build only)...", flush=True)
        for name in manifests:
            shutil.copy(STEPS / name, folder)
        run(
            [deno(), "install", "--frozen", "--quiet", *WITHOUT_LINKS],
            cwd=folder,
            env={**DENO_ENV, "DENO_DIR": str(CACHE / "downloads")},
            failure="Could not download PyScript and Pyodide. Check the connection, and try again.",
        )

    return cached("packages", digest_files(manifests), install) / "node_modules"


def esbuild(*arguments: str, source: str = "") -> str:
    """Minify `source`, or the file that `arguments` name, for the browsers that can run Pyodide."""
    program = next(path for path in packages().glob("@esbuild/*/**/esbuild*") if path.is_file())
    flags = ["--minify", "--charset=utf8", f"--target={BROWSERS}", "--log-level=error"]
    output = run([program, *flags, *arguments], stdin=source.encode(), failure="Could not minify:")
    return output.decode().strip()
