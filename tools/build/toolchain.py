"""The programs and packages that the build fetches, each at a pinned version.

Deno, Babel and Fluent's parser come from pip. Deno installs the packages of `package.json`,
and refuses any whose hash is not the one in `deno.lock`.
"""

import os
import shutil
import sys
import tomllib
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

from tools.build.workspace import CACHE, ROOT, STEPS, cached, digest, digest_files, read_files, run

CONSTRAINTS = ROOT / "tools" / "constraints.txt"
DENO_ENV = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
# So that the installed packages can be moved into place.
WITHOUT_LINKS = ("--node-modules-dir=manual", "--node-modules-linker=hoisted")
BROWSERS = "chrome112,firefox115,safari16.4"


def pin(package: str) -> str:
    """Such as `deno==2.9.8`, from what `pyproject.toml` says that a build requires."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return next(it for it in project["build-system"]["requires"] if it.startswith(f"{package}=="))


@cache
def deno() -> Path:
    """The pinned Deno: this environment's if it has that version, or else a private copy."""
    version = pin("deno").removeprefix("deno==")
    # Its own `find_deno_bin` does not look in the environment that pip makes for a build.
    for package in distributions(name="deno"):
        for file in (Path(each.locate()) for each in package.files or ()):
            if package.version == version and file.name in ("deno", "deno.exe") and file.is_file():
                return file.resolve()

    def install(folder: Path) -> None:
        print("Fetching Deno, which runs the build's tools (first build only)...", flush=True)
        _pip_install(folder, "Deno", pin("deno"))

    return venv_program(cached("deno", version, install), "deno")


def python_with(*names: str) -> Path:
    """This Python if it has those packages at their pinned versions, or else a private one."""
    pins = list(map(pin, names))
    here = (f"{name}=={it.version}" for name in names for it in distributions(name=name))
    if set(pins) <= set(here):
        return Path(sys.executable)

    def install(folder: Path) -> None:
        print(f"Fetching {' and '.join(names)} (first build only)...", flush=True)
        _pip_install(folder, " and ".join(names), "--constraint", CONSTRAINTS, *pins)

    key = digest(" ".join(pins).encode(), sys.version.encode())
    return venv_program(cached("python", key, install), "python")


def _pip_install(venv: Path, what: str, *arguments: str | Path) -> None:
    make_venv(venv)
    run(
        [venv_program(venv, "python"), "-m", "pip", "install", "--retries=2", *arguments],
        failure=f"Could not download {what}. Check the connection, and try again.",
    )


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
