"""The files that the page loads, each named after its contents so that releases never mix."""

import base64
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

from liarsdice.app.features import OWNERS
from tools.build.archives import python_archives
from tools.build.carrier import carrier_script
from tools.build.patches import check_patches
from tools.build.runtime import runtime_files
from tools.build.toolchain import packages
from tools.build.workspace import SITE, BuildError, Files, digest

FOLDER = "assets"
MEDIA_TYPES = {".png": "image/png", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


class Assets:
    """A release's files. `paths` gives the published path of each by its plain name."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.paths: dict[str, str] = {}
        self.bundles: dict[str, list[str]] = {}
        """The plain names of the files that each bundle needs."""

    def about_bundles(self) -> dict[str, object]:
        """What the loader knows of them."""
        by_word = {word: name for word, name in OWNERS.items() if name in self.bundles}
        return {"bundles": self.bundles, "addresses": by_word}

    def add(self, name: str, data: bytes) -> str:
        """Publish one file, and return its path."""
        plain = PurePosixPath(name)
        self.paths[name] = f"{FOLDER}/{plain.stem}-{digest(data)}{plain.suffix}"
        self.files[self.paths[name]] = data
        return self.paths[name]

    def add_from_site(self, path: str) -> str:
        """Publish the file at `path` under `site/`, and return its new path."""
        return self.add(path, _site_file(path))


def program_assets() -> Assets:
    """PyScript, Pyodide, our Python and the carrier: what both editions run."""
    check_patches(packages())
    assets = Assets()
    with ThreadPoolExecutor() as meanwhile:
        runtime = meanwhile.submit(runtime_files)
        archives, assets.bundles = python_archives()
    for name, data in (runtime.result() | archives).items():
        assets.add(name, data)
    assets.add("carrier.js", carrier_script())
    return assets


def data_url(path: str) -> str:
    """The file at `path` under `site/`, as an address that holds it."""
    media_type = MEDIA_TYPES[PurePosixPath(path).suffix]
    return f"data:{media_type};base64,{base64.b64encode(_site_file(path)).decode()}"


def _site_file(path: str) -> bytes:
    if not (SITE / path).is_file():
        raise BuildError(f"The page refers to site/{path}, which does not exist.")
    return (SITE / path).read_bytes()
