"""The files that the page loads, each named after its contents so that releases never mix."""

import base64
import json
import re
from collections.abc import Callable
from pathlib import PurePosixPath

from tools.build.archives import python_archives
from tools.build.runtime import without_linking
from tools.build.toolchain import esbuild, packages
from tools.build.workspace import SITE, BuildError, Files, digest, digest_files, read_files

FOLDER = "assets"
MEDIA_TYPES = {".png": "image/png", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


class Assets:
    """A release's files. `paths` gives the published path of each by its plain name."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.paths: dict[str, str] = {}

    def add(self, name: str, data: bytes) -> str:
        """Publish one file, and return its path."""
        plain = PurePosixPath(name)
        return self._add(name, f"{plain.stem}-{digest(data)}{plain.suffix}", data)

    def add_from_site(self, path: str) -> str:
        """Publish the file at `path` under `site/`, and return its new path."""
        return self.add(path, _site_file(path))

    def add_together(self, group: str, files: Files) -> None:
        """Publish files that find each other by name, in a folder of their own."""
        folder = f"{group}-{digest_files(files)}"
        for name, data in files.items():
            # PyScript's own files carry a hash already, which the loader need not know.
            self._add(re.sub(r"-[\w-]{8}\.js$", "-chunk.js", name), f"{folder}/{name}", data)

    def _add(self, name: str, path: str, data: bytes) -> str:
        self.paths[name] = f"{FOLDER}/{path}"
        self.files[self.paths[name]] = data
        return self.paths[name]


def program_assets() -> Assets:
    """PyScript, Pyodide and our Python: what both editions run."""
    assets = Assets()
    pyscript = read_files(packages() / "@pyscript/core/dist", "core.js", "core-*.js", "error-*.js")
    pyodide = read_files(packages() / "pyodide", "pyodide.mjs", "pyodide.asm.*")
    assets.add_together("pyscript", pyscript)
    assets.add_together("pyodide", without_linking(pyodide))
    assets.add("interpreter.js", esbuild(str(SITE / "loader" / "interpreter.js")).encode())
    for name, data in python_archives().items():
        assets.add(name, data)
    return assets


def pyodide_lock() -> object:
    """Pyodide's list of packages with none listed, since the game loads none."""
    lock = json.loads((packages() / "pyodide" / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def first_styles(address: Callable[[str], str]) -> str:
    """The CSS of the first paint. `address` says where a file of `site/` will be found."""
    return _styles([*read_files(SITE, "css/first/*.css"), "css/boot.css"], address)


def later_styles(address: Callable[[str], str]) -> str:
    """All other CSS, which is in place before Python draws."""
    paths = [path for path in read_files(SITE, "css/*.css") if path != "css/boot.css"]
    return _styles(paths, address)


def data_url(path: str) -> str:
    """The file at `path` under `site/`, as an address that holds it."""
    media_type = MEDIA_TYPES[PurePosixPath(path).suffix]
    return f"data:{media_type};base64,{base64.b64encode(_site_file(path)).decode()}"


def _styles(paths: list[str], address: Callable[[str], str]) -> str:
    source = "\n".join(_site_file(path).decode() for path in paths)
    return re.sub(
        r"url\((?:\.\./)+([^)]+)\)",
        lambda link: f"url({address(link[1])})",
        esbuild("--loader=css", source=source),
    )


def _site_file(path: str) -> bytes:
    if not (SITE / path).is_file():
        raise BuildError(f"The page refers to site/{path}, which does not exist.")
    return (SITE / path).read_bytes()
