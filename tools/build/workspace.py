"""Where the build reads from, what it remembers between runs, and how it calls other programs."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "site"
STEPS = ROOT / "tools" / "build"
CACHE = (ROOT / ".cache").resolve()  # Deno would not write through a link.
KEPT_PER_STEP = 8
LONGEST_BUILD_SECONDS = 3600

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


class BuildError(Exception):
    """The build cannot go on. The message says why, and what to try."""


def digest(*parts: bytes) -> str:
    """A short name that changes whenever any of `parts` does."""
    hashes = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(hashes).hexdigest()[:12]


def digest_files(files: Mapping[str, bytes]) -> str:
    """A short name that changes whenever a file's path or contents do."""
    return digest(*(part for path in sorted(files) for part in (path.encode(), files[path])))


def read_files(folder: Path, *patterns: str) -> Files:
    """The files under `folder` that match a pattern, without hidden files and Python's caches."""
    found = {path.relative_to(folder) for pattern in patterns for path in folder.glob(pattern)}
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in sorted(found, key=Path.as_posix)
        if (folder / path).is_file()
        and not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def cached(step: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for this `key`, now or in an earlier build.

    A folder appears only once it is whole, so builds may be interrupted or run side by side.
    """
    home = CACHE / step
    folder = home / key
    if not folder.is_dir():
        try:
            home.mkdir(parents=True, exist_ok=True)
            draft = Path(tempfile.mkdtemp(dir=home, prefix="draft-"))
        except OSError as error:
            raise BuildError(f"The build must write to {CACHE}: {error.strerror}.") from error
        try:
            make(draft)
            with suppress(OSError):  # Another build got there first, with the same contents.
                draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        _forget_old(home)
    os.utime(folder)
    return folder


def _forget_old(home: Path) -> None:
    with suppress(FileNotFoundError):  # Another build is tidying too.
        by_age = sorted((entry.stat().st_mtime, entry) for entry in home.iterdir())
        for used, entry in by_age[:-KEPT_PER_STEP]:
            if time.time() - used > LONGEST_BUILD_SECONDS:
                shutil.rmtree(entry, ignore_errors=True)


def run(
    command: Sequence[str | Path],
    *,
    failure: str,
    cwd: Path = ROOT,
    stdin: bytes = b"",
    env: Mapping[str, str] | None = None,
) -> bytes:
    """The output of `command`. If it fails, a `BuildError` says `failure` and quotes its words."""
    try:
        done = subprocess.run(
            command, cwd=cwd, input=stdin, env={**(env or {}), **os.environ}, capture_output=True
        )
    except OSError as error:
        raise BuildError(f"{failure}\n  {error}") from error
    if done.returncode:
        words = (done.stderr or done.stdout).decode(errors="replace").strip().splitlines()
        raise BuildError("\n  ".join([failure, *words[-30:]]))
    return done.stdout
