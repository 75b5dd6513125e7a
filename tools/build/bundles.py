"""Which archive each of the page's files travels in, worked out from what imports what.

The first download has all that the page can come to import without entering a bundle from inside a
function. A module that no bundle claims goes with the one that uses it, or else in `SHARED`.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from liarsdice.app.features import COLLECTIONS, FEATURES
from tools.build.imports import imported_names, parsed
from tools.build.workspace import ROOT, BuildError, Files, read_files

FIRST, SHARED = "game", "shared"
NOT_SENT = (
    "liarsdice/__main__.py",
    "liarsdice/arena/",
    "liarsdice/cli.py",
    "liarsdice/host/",
    "liarsdice/py.typed",
)
_FEATURES = "liarsdice.features"
_OWNED = re.compile(r"liarsdice/site/(?:screens|words/[^/]+)/(\w+)")


def page_sources() -> Files:
    """The files of `src/` that the page is sent."""
    files = read_files(ROOT / "src", "liarsdice/**/*")
    return {path: data for path, data in files.items() if not path.startswith(NOT_SENT)}


class _Module(NamedTuple):
    path: str
    at_top: set[str]
    """What importing it imports."""
    inside: set[str]
    """What its functions import."""
    bundle: str | None


class Plan:
    """`archives` has each module's archive, and `needs` the archives that each bundle is."""

    def __init__(self, sources: Files) -> None:
        self._sources = sources
        self._modules = {
            _name(path): _read(path, data) for path, data in sources.items() if path.endswith(".py")
        }
        claims = self._claims = {name: self._claim(name) for name in self._modules}
        roots = [f"{_FEATURES}.{name}" for name in FEATURES] + ["liarsdice.browser.main"]
        roots += [module for module, _ in COLLECTIONS]
        first = self._reach(roots + [name for name in claims if claims[name] == FIRST])
        self._reached = {FIRST: first} | {
            bundle: self._reach(name for name in claims if claims[name] == bundle) - first
            for bundle in sorted(set(filter(None, claims.values())) - {FIRST})
        }
        self.archives = {name: self._place(name) for name in self._modules}
        self.needs = {
            bundle: {bundle, *map(self.archives.__getitem__, names)}
            for bundle, names in self._reached.items()
            if bundle != FIRST
        }

    def sources_of(self, bundle: str) -> Files:
        """The code that comes with a bundle, or with `FIRST`."""
        paths = (self._modules[name].path for name in self._reached[bundle])
        return {path: self._sources[path] for path in paths}

    def archive_of(self, path: str) -> str:
        """Data goes with the nearest package; templates and sentences, with their namesake."""
        if owner := _OWNED.match(path):
            return owner[1] if owner[1] in self.needs else FIRST
        names = _and_parents(_name(path))
        return next((self.archives[name] for name in names if name in self.archives), FIRST)

    def _claim(self, name: str) -> str | None:
        for inner in _and_parents(name):
            package, _, last = inner.rpartition(".")
            if self._modules[inner].bundle:
                return self._modules[inner].bundle
            if package == _FEATURES:
                return FIRST if FEATURES[last].first else last
        return None

    def _reach(self, roots: Iterable[str]) -> set[str]:
        reached: set[str] = set()
        ahead = list(roots)
        while ahead:
            if (name := ahead.pop()) in self._modules and name not in reached:
                reached.add(name)
                module = self._modules[name]
                ahead += [*_and_parents(name), *module.at_top]
                ahead += [inner for inner in module.inside if not self._claims.get(inner)]
        return reached

    def _place(self, name: str) -> str:
        users = [bundle for bundle, names in self._reached.items() if name in names]
        if not users:
            raise BuildError(f"Nothing in the page imports {name}.")
        if FIRST in users:
            return FIRST
        return self._claims[name] or (SHARED if users[1:] else users[0])


def _name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _and_parents(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]


def _read(path: str, source: bytes) -> _Module:
    at_top: set[str] = set()
    inside: set[str] = set()
    bundle = None
    for statement in parsed(path, source).body:
        match statement:
            case ast.Assign([ast.Name("BUNDLE")], ast.Constant(str() as bundle)):
                pass
            case ast.If(ast.Name("TYPE_CHECKING")):
                pass
            case ast.FunctionDef() | ast.ClassDef():
                inside.update(imported_names(statement))
            case _:
                at_top.update(imported_names(statement))
    return _Module(path, at_top, inside, bundle)
