"""Writes the site to a folder, which may be in use and may hold other people's files."""

import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from liarsdice.host.errors import HostError

# These name all the other files, so they go last, and in this order.
ENTRY_POINTS = ("index.html", "service-worker.js")
OUR_PAGE = b'<meta name="application-name" content="Liar\'s Dice">'
OUR_ASSET = re.compile(r"\w[\w.-]*-[0-9a-f]{12}(\.[a-z]\w*)?")


def read_site(folder: Path) -> dict[str, bytes]:
    """Every file under `folder`, by its relative path."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """Write `files` under `folder`, and remove the assets of the release that was there.

    Other files are left alone. Raises `HostError` rather than replace another site's page.
    """
    try:
        page = folder / "index.html"
        replacing = page.exists()
        if replacing and OUR_PAGE not in page.read_bytes():
            raise HostError(f"{page} belongs to another site. Choose another folder.")
        for path in [*(path for path in files if path not in ENTRY_POINTS), *ENTRY_POINTS]:
            _write_whole(folder / path, files[path])
        if replacing:
            _remove_old_assets(folder / "assets", files)
    except OSError as error:
        raise HostError(f"Cannot write the site to {folder}: {error.strerror}.") from error


def _write_whole(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _remove_old_assets(assets: Path, files: Mapping[str, bytes]) -> None:
    current = {path.split("/")[1] for path in files if path.startswith("assets/")}
    for entry in assets.iterdir():
        if OUR_ASSET.fullmatch(entry.name) and entry.name not in current:
            if entry.is_dir():
                shutil.rmtree(entry)
            else:
                entry.unlink(missing_ok=True)
