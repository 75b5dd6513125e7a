"""Which library modules the game can come to import, read from its source."""

import ast
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from tools.build.bytecode import library_sources
from tools.build.workspace import BuildError

PROVIDED = {"_loader", "_sentences", "js", "liarsdice", "pyodide", "pyscript"}
NOT_IN_A_PAGE = {"asyncio", "socket", "ssl", "subprocess"}
# Imported from C or by a computed name, where no scan of the source can see it.
CODECS = {"encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig"}
BY_MENTION = {
    b"strptime": "_strptime",
    b"from zipfile": "encodings.cp437",
    b"from email": "encodings.raw_unicode_escape",
}
# What library modules import only for command lines, self-tests, file URLs and other processes, to
# report a broken installation or a syntax error, or to stand in for a C module that Pyodide has.
NEVER_NEEDED = {
    *("argparse", "doctest", "statistics", "unittest", "urllib.request"),
    *("subprocess", "logging", "difflib"),
    *("_pydatetime", "_pydecimal"),
}
# The library may be too new for this Python to parse, but its imports are all plain lines.
INDENTED_IMPORT = re.compile(r"^ +(?:from ([\w.]+) import |import ([\w.]+)(?: as \w+)?$)", re.M)


def check_imports(sources: Mapping[str, bytes], not_sent: Sequence[str]) -> None:
    """Raise `BuildError` if a file imports something that the page will not have."""
    available = (sys.stdlib_module_names | PROVIDED) - NOT_IN_A_PAGE
    absent = {path.removesuffix(".py").strip("/").replace("/", ".") for path in not_sent}
    for path, name in _imports(sources):
        parts = name.split(".")
        if parts[0] not in available or ".".join(parts[:2]) in absent:
            raise BuildError(f"{path} imports {name}, which the page does not have.")


def library_imports(sources: Mapping[str, bytes]) -> set[str]:
    """The modules of Pyodide's library that `sources` import, at any depth."""
    return {name for _, name in _imports(sources) if name in _library()}


def needed_imports(sources: Mapping[str, bytes]) -> set[str]:
    """The `library_imports` of `sources`, and what those modules import inside their functions."""
    direct = library_imports(sources)
    on_demand = {
        "".join(names)
        for module in direct
        for names in INDENTED_IMPORT.findall(_library()[module].decode())
    }
    hidden = {
        name for word, name in BY_MENTION.items() if any(word in it for it in sources.values())
    }
    return direct | (on_demand & _library().keys()) - NEVER_NEEDED | hidden | CODECS


@cache
def _library() -> dict[str, bytes]:
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): source
        for path, source in library_sources().items()
    }


def _imports(sources: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    for path, source in sources.items():
        if path.endswith(".py"):
            yield from ((path, name) for name in imported_names(parsed(path, source)))


@cache
def parsed(path: str, source: bytes) -> ast.Module:
    """A file's syntax. Raises `BuildError` if it has none."""
    try:
        return ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error


@cache
def imported_names(tree: ast.AST) -> list[str]:
    """Each name that is imported there, which may be a module."""
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return names
