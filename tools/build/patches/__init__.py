"""Every change that we make to Pyodide and PyScript: see docs/runtime.md."""

import json
import tomllib
import zipfile
from functools import cache
from pathlib import Path

from tools.build.workspace import BuildError, Files, read_files

PATCHES = Path(__file__).parent
INJECTED = ("streaming.js", "database.js")
"""Within the runtime's one script, what these export replaces the global of that name."""


@cache
def stand_ins() -> Files:
    """Python modules that replace those of Pyodide's library."""
    return read_files(PATCHES / "library", "**/*.py")


def check_patches(packages: Path) -> None:
    """Refuse installed `packages` that are not what the patches were made for."""
    expected = tomllib.loads((PATCHES / "expected.toml").read_text("utf-8"))
    problems = []
    for name, wanted in expected["versions"].items():
        version = json.loads((packages / name / "package.json").read_bytes())["version"]
        if version != wanted:
            problems.append(f"The patches were checked with {name} {wanted}, not {version}.")
    for patch, files in expected["patches"].items():
        for pattern, texts in files.items():
            source = _source(packages, pattern)
            missing = (text for text in texts if text.encode() not in source)
            problems += [f"{patch} expects `{text}` in {pattern}." for text in missing]
    if problems:
        raise BuildError("\n  ".join(["See Upgrading in docs/runtime.md.", *problems]))


def _source(packages: Path, pattern: str) -> bytes:
    """The contents of the files that match `pattern`, which may lead into a zip file."""
    archive, inside, member = pattern.partition(".zip/")
    if not inside:
        return b"".join(read_files(packages, pattern).values())
    try:
        return zipfile.Path(packages / f"{archive}.zip", member).read_bytes()
    except (FileNotFoundError, KeyError):
        return b""
