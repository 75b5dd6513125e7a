"""Asks Pyodide to compile Python, and which of its library a set of imports needs."""

import json
import zipfile
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from tools.build.patches import stand_ins
from tools.build.toolchain import DENO_ENV, deno, packages
from tools.build.workspace import STEPS, Files, cached, digest, digest_files, read_files, run


@cache
def library_sources() -> Files:
    """Pyodide's whole standard library, with the stand-ins in place."""
    with zipfile.ZipFile(packages() / "pyodide" / "python_stdlib.zip") as library:
        stock = {name: library.read(name) for name in library.namelist() if name.endswith(".py")}
    return stock | stand_ins()


def compiled(sources: Mapping[str, bytes]) -> Files:
    """`sources` with each `.py` file replaced by its `.pyc`."""
    python = {path: text for path, text in sources.items() if path.endswith(".py")}
    rest = {path: data for path, data in sources.items() if path not in python}
    return rest | read_files(_job("bytecode", _quick_library(), python) / "bytecode", "**/*")


def library_files(*imports: Iterable[str]) -> list[Files]:
    """For each set of `imports`, the sources of the library modules that it and the start load."""
    return _loaded(_job("imports", _quick_library(), imports=imports))


def run_in_pyodide(script: Path, library: Path, folder: Path, failure: str) -> None:
    """Run `script` on that standard `library`. It sees `folder` as `/job`."""
    # Not the folder's path: Deno would split that at any comma in it.
    rights = ["--allow-read", "--allow-env", "--allow-sys", "--allow-write=."]
    arguments = [STEPS / "run_pyodide.mjs", script, packages() / "pyodide", library, folder]
    run(
        [deno(), "run", "--no-lock", "--cached-only", *rights, *arguments],
        cwd=folder,
        env=DENO_ENV,
        failure=failure,
    )


def _zip(files: Files, target: Path) -> Path:
    with zipfile.ZipFile(target, "w") as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return target


@cache
def _quick_library() -> Path:
    """The library with its start-up modules compiled, which saves seconds on every later job."""

    def make(folder: Path) -> None:
        print("Compiling Python's library (first build only)...", flush=True)
        slow = _zip(library_sources(), folder / "sources.zip")
        job = _job("bytecode", slow, *_loaded(_job("imports", slow, imports=[[]])))
        _zip(library_sources() | read_files(job / "bytecode", "**/*"), folder / "library.zip")

    return cached("library", _compiler_key(), make) / "library.zip"


def _loaded(job: Path) -> list[Files]:
    lists = json.loads((job / "loaded.json").read_bytes())
    return [{path: library_sources()[path] for path in paths} for paths in lists]


def _compiler_key() -> str:
    compiler = read_files(STEPS, "deno.lock", "in_pyodide.py", "run_pyodide.mjs")
    return digest_files(compiler | stand_ins())


def _job(
    step: str, library: Path, sources: Files | None = None, imports: Iterable[Iterable[str]] = ()
) -> Path:
    texts = {path: data.decode() for path, data in (sources or {}).items()}
    inputs = {
        "sources.json": json.dumps(texts, sort_keys=True).encode(),
        "imports.json": json.dumps(list(map(sorted, imports))).encode(),
    }

    def make(folder: Path) -> None:
        for name, data in inputs.items():
            (folder / name).write_bytes(data)
        failure = "Pyodide could not compile the game:"
        run_in_pyodide(STEPS / "in_pyodide.py", library, folder, failure)

    key = digest(_compiler_key().encode(), library.name.encode(), *inputs.values())
    return cached(step, key, make)
