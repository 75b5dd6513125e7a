"""Recognises the files of the first release, which left no inventory, by their contents."""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

# What differs between builds of that release, with the zlib and the line endings that made them.
_VARYING = re.compile(
    rb"""
    \r
    | \b[0-9a-f]{12}\b | sha256-[\w+/]{43}= | (?<=\.bin",)\d+  # names, hashes and sizes of files
    | H4sI[\w+/=]* | base64,[\w+/=]*  # files inside the page
    | \b[A-Za-z_]{1,2}\b | \$  # minified names
    """,
    re.VERBOSE,
)
# How the SHA-256 of the rest of each file begins.
_TOP_LEVEL = {
    "index.html": "15ad208eb96e88e2",
    "liarsdice.html": "0ef72fba173218df",
    "licences.txt": "445cf6dc87a72472",
    "manifest.webmanifest": "82de0205fbcd95c5",
    "service-worker.js": "77a6dfba29e81372",
}
_ASSETS = (
    *("apple-*.png", "icon-*.png", "icon-*.svg", "maskable-*.png", "fraunces-bold-*.woff2"),
    *("game-*.bin", "late-*.bin", "library-*.bin", "interpreter-*.js", "styles-*.css"),
)
_ASSET_FOLDERS = {
    "pyodide-*": ("pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide.mjs"),
    "pyscript-*": ("core-C9KDLldu.js", "core.js", "error-D2315lOB.js"),
}


def first_release_files(folder: Path) -> Iterator[Path]:
    """The files under `folder` that are as the first release wrote them."""
    for name, start in _TOP_LEVEL.items():
        file = folder / name
        if file.is_file():
            lasting = _VARYING.sub(b"", file.read_bytes())
            if sha256(lasting).hexdigest().startswith(start):
                yield file
    for pattern in _ASSETS:
        for file in folder.glob(f"assets/{pattern}"):
            if file.is_file() and _is_named_after(file, file.read_bytes()):
                yield file
    for pattern, names in _ASSET_FOLDERS.items():
        for group in folder.glob(f"assets/{pattern}"):
            files = [group / name for name in names if (group / name).is_file()]
            parts = (part for file in files for part in (file.name.encode(), file.read_bytes()))
            if _is_named_after(group, *parts):
                yield from files


def _is_named_after(asset: Path, *parts: bytes) -> bool:
    hashes = b"".join(sha256(part).digest() for part in parts)
    return asset.stem.endswith(f"-{sha256(hashes).hexdigest()[:12]}")
