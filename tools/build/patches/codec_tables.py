"""Blanks the interpreter's tables for East Asian encodings, so that they compress to nothing.

Only `encodings.gbk` and its like read them, and the page is sent none of those modules.
"""

from pathlib import Path

from tools.build.bytecode import run_in_pyodide
from tools.build.patches import PATCHES
from tools.build.toolchain import packages
from tools.build.workspace import BuildError, Files, cached, digest, read_files

_FINDER = PATCHES / "find_codec_tables.py"


def without_codec_tables(wasm: bytes) -> bytes:
    """The interpreter's `wasm`, with zeros for those tables. Nothing in it moves."""

    def make(folder: Path) -> None:
        library = packages() / "pyodide/python_stdlib.zip"
        run_in_pyodide(_FINDER, library, folder, "Pyodide could not list its codecs' tables:")

    folder = cached("codecs", digest(wasm, _FINDER.read_bytes()), make)
    return blanked(wasm, read_files(folder, "*"))


def blanked(wasm: bytes, tables: Files) -> bytes:
    """`wasm` with zeros for each of `tables`, which must stand in it just once."""
    for name, table in tables.items():
        before, *after = wasm.split(table)
        if len(after) != 1:
            raise BuildError(f"codec-tables expects {name} once in Pyodide. See docs/runtime.md.")
        wasm = before + bytes(len(table)) + after[0]
    return wasm
