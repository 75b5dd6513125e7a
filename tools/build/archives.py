"""The page's Python, as archives: what Python starts on, the game, the extras and the unpackers."""

import gzip
import io
import tarfile
from collections.abc import Mapping
from pathlib import Path

from tools.build.bytecode import compiled, library_files
from tools.build.imports import check_imports, library_imports, needed_imports
from tools.build.styles import extra_styles
from tools.build.toolchain import packages
from tools.build.workspace import ROOT, SITE, BuildError, Files, cached, digest, read_files

EXTRAS = tuple(
    f"liarsdice/{folder}/"
    for folder in (
        "bots/master",
        "bots/regulars",
        "bots/v2",
        "league",
        "live",
        "play/regulars",
        "rating",
        "review",
        "site/screens/board",
        "site/screens/ladder",
        "site/screens/league",
        "site/screens/live",
        "site/screens/noticed",
        "site/screens/practice",
        "site/screens/rating",
        "site/words/en/extras",
        "ui/board",
        "ui/coach",
        "ui/ladder",
        "ui/league",
        "ui/live",
        "ui/noticed",
        "ui/practice",
        "ui/rating",
        "ui/review",
    )
) + tuple(
    f"liarsdice/bots/v1/{module}."
    for module in ("hard", "inference", "lookahead", "opponent_model")
)
EXTRAS += ("liarsdice/store/own_skills.",)
UNPACKERS = "liarsdice/league/unpacking/"
# What `zipfile` and `email` ask for by name.
UNPACKERS_CODECS = {"encodings.cp437", "encodings.raw_unicode_escape"}
NOT_SENT = (
    "liarsdice/__main__.py",
    "liarsdice/arena/",
    "liarsdice/cli.py",
    "liarsdice/host/",
    "liarsdice/py.typed",
)
TEXTS = ("screens/**/*.html", "words/**/*.txt")


def python_archives() -> Files:
    """The archives by name. Each unpacks into a folder on Python's path."""
    sources = {
        path: data
        for path, data in read_files(ROOT / "src", "liarsdice/**/*").items()
        if not path.startswith(NOT_SENT)
    }
    check_imports(sources, NOT_SENT)
    pyscript = read_files(packages() / "@pyscript/core/src/stdlib", "pyscript/*.py")
    others = {path: data for path, data in sources.items() if not path.startswith(UNPACKERS)}
    imports = needed_imports(others) | library_imports(pyscript)
    usual = library_files(imports) | pyscript
    whole = library_files(imports | needed_imports(sources) | UNPACKERS_CODECS)
    library = compiled(usual | whole)
    texts = {f"liarsdice/site/{path}": data for path, data in read_files(SITE, *TEXTS).items()}
    game = library | compiled(sources) | texts
    rare = (UNPACKERS, *(f"{path}c" for path in whole.keys() - usual.keys()))
    unpackers = {path: game.pop(path) for path in list(game) if path.startswith(rare)}
    extras = {path: game.pop(path) for path in list(game) if path.startswith(EXTRAS)}
    first = {f"{path}c" for path in library_files([])} | {"snippets.bin"}
    starting = {path: game.pop(path) for path in first & game.keys()}
    return {
        "library.bin": pack(starting),
        "game.bin": pack(game),
        "extras.bin": pack(extras | {"extras.css": extra_styles().encode()}),
        "unpackers.bin": pack(unpackers),
    }


def pack(files: Mapping[str, bytes]) -> bytes:
    """`files` as a gzipped tar, which the loader unpacks: no host has to compress it."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for path in sorted(files):
            if len(path.encode()) > tarfile.LENGTH_NAME:
                raise BuildError(f"The path {path} is longer than {tarfile.LENGTH_NAME} bytes.")
            entry = tarfile.TarInfo(path)
            entry.size = len(files[path])
            archive.addfile(entry, io.BytesIO(files[path]))
    return gzipped(buffer.getvalue())


def gzipped(data: bytes) -> bytes:
    """`data` as gzip, with no date or system in its header."""

    def make(folder: Path) -> None:
        with (
            (folder / "gzip").open("wb") as file,
            gzip.GzipFile(filename="", fileobj=file, mode="wb", mtime=0) as packed,
        ):
            packed.write(data)

    return (cached("gzip", digest(data), make) / "gzip").read_bytes()
