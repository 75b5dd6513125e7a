"""Writes the site to a folder, which may be in use and may hold other people's files."""

import argparse
import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from liarsdice.host.errors import HostError
from liarsdice.host.inventory import INVENTORY, Entry, format_inventory, parse_inventory

# These name all the other files, so they go last, and in this order.
ENTRY_POINTS = ("index.html", "service-worker.js")


def add_out_flag(parser: argparse.ArgumentParser, description: str) -> None:
    """Add `--out`."""
    parser.add_argument("--out", type=_folder, metavar="DIR", help=description)


def read_site(folder: Path) -> dict[str, bytes]:
    """Every file under `folder` but the inventory, by its relative path."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != INVENTORY)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """Write `files` under `folder`, in place of what an earlier release wrote there.

    Nothing else is changed. If anything else is in the way, `HostError` comes before any writing.
    """
    new = {Entry.of(path, data) for path, data in files.items()}
    try:
        if os.path.lexists(folder) and not folder.is_dir():
            raise HostError(f"Cannot write the site to {folder}: it is not a folder.")
        # Looked at first, so that a file from a build running beside this one is known as ours.
        found = {path: _found_at(folder, path) for path in files}
        known = new | _listed(folder)
        ours = _unchanged(folder, known)
        our_paths = {entry.path for entry in ours}
        if in_the_way := {each for path, each in found.items() if each and path not in our_paths}:
            raise _refusal(folder, in_the_way)
        # Both releases are listed until the end, so that a later run can finish this one.
        _write_whole(folder / INVENTORY, format_inventory(ours | new))
        for path in [*(path for path in files if path not in ENTRY_POINTS), *ENTRY_POINTS]:
            _write_whole(folder / path, files[path])
        for path in {entry.path for entry in known} - files.keys():
            # A run that was stopped may have made a folder, and not the file.
            if path in our_paths or not _found_at(folder, path):
                _remove(folder, path)
        _write_whole(folder / INVENTORY, format_inventory(new))
    except OSError as error:
        raise HostError(f"Cannot write the site to {folder}: {error.strerror}.") from error


def _folder(text: str) -> Path:
    if not text:  # Most likely an unset variable, and `Path` would take it for this folder.
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(text)


def _listed(folder: Path) -> set[Entry]:
    if not _found_at(folder, INVENTORY):
        return set()
    data = _contents(folder, INVENTORY)
    entries = None if data is None else parse_inventory(data)
    if entries is None:
        raise _refusal(folder, {INVENTORY})
    return entries


def _unchanged(folder: Path, entries: set[Entry]) -> set[Entry]:
    """Those of `entries` that the folder holds."""
    contents = {path: _contents(folder, path) for path in {entry.path for entry in entries}}
    return entries & {Entry.of(path, data) for path, data in contents.items() if data is not None}


def _found_at(folder: Path, path: str) -> str | None:
    """`path` if anything is there, or the link or file that stands for a folder on the way."""
    for parent in reversed(PurePosixPath(path).parents[:-1]):
        if (folder / parent).is_symlink() or not (folder / parent).is_dir():
            path = str(parent)
            break
    return path if os.path.lexists(folder / path) else None


def _contents(folder: Path, path: str) -> bytes | None:
    """What is at `path`, if that is an ordinary file. We make no links, so none is followed."""
    file = folder / path
    ordinary = _found_at(folder, path) == path and file.is_file() and not file.is_symlink()
    return file.read_bytes() if ordinary else None


def _refusal(folder: Path, paths: set[str]) -> HostError:
    listing = "".join(f"\n  {folder / path}" for path in sorted(paths))
    return HostError(
        "Nothing was written. What follows is in the way, and Liar's Dice did not write it, or it "
        f"has been changed since. Move it, or choose another folder.{listing}"
    )


def _write_whole(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{secrets.token_hex(8)}")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _remove(folder: Path, path: str) -> None:
    (folder / path).unlink(missing_ok=True)
    with suppress(OSError):  # A folder goes only once it is empty.
        for parent in PurePosixPath(path).parents[:-1]:
            (folder / parent).rmdir()
