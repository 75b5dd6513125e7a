"""The page's CSS, in three parts: for the first paint, for Python's first page, and the extras'."""

import re
from collections.abc import Callable

from tools.build.toolchain import esbuild
from tools.build.workspace import SITE, read_files


def first_styles(address: Callable[[str], str]) -> str:
    """The CSS of the first paint. `address` says where a file of `site/` will be found."""
    return _styles([*read_files(SITE, "css/first/*.css"), "css/boot.css"], address)


def later_styles(address: Callable[[str], str]) -> str:
    """The CSS that is in place before Python draws."""
    paths = [path for path in read_files(SITE, "css/*.css") if path != "css/boot.css"]
    return _styles(paths, address)


def extra_styles() -> str:
    """The CSS that comes with the extras. It follows all the rest, and refers to no file."""
    return _minified(list(read_files(SITE, "css/extras/*.css")))


def _styles(paths: list[str], address: Callable[[str], str]) -> str:
    link = r"url\((?:\.\./)+([^)]+)\)"
    return re.sub(link, lambda found: f"url({address(found[1])})", _minified(paths))


def _minified(paths: list[str]) -> str:
    source = "\n".join((SITE / path).read_text("utf-8") for path in paths)
    return esbuild("--loader=css", source=source)
